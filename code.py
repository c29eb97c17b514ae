"""makenbreak: the building race in a box. The game is in lib/makenbreak."""

from makenbreak.main import main

if __name__ == "__main__":
    main()
