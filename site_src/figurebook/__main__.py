"""`python -m figurebook`, for an environment whose scripts are not on the PATH."""

import sys

from figurebook.cli import main

sys.exit(main())
