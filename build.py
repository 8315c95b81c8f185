"""Build the report site: the same as `figurebook build`."""

import sys

try:
    from figurebook.cli import main
except ModuleNotFoundError as error:
    print(f"{error}: run `make`, or `pip install -e .` first", file=sys.stderr)
    sys.exit(2)

if __name__ == "__main__":
    sys.exit(main(["build", *sys.argv[1:]]))
