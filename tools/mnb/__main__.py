import sys

from mnb.cli import main

sys.exit(main())
