"""Build the report site: the same as `figurebook build`."""

import sys

from figurebook.cli import main

if __name__ == "__main__":
    main(["build", *sys.argv[1:]])
