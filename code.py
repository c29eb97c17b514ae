"""makenbreak: the building race in a box. The game is in lib/makenbreak."""

if __name__ == "__main__":
    try:
        from makenbreak.main import main

        main()
    except ValueError as error:
        if "mpy" not in str(error).lower():
            raise
        print("screen=error cause=bytecode")
        print("This CircuitPython cannot read the .mpy files. Run: mnb install --source")
