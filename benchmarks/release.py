"""Installs the last release beside this checkout, so that one run can time both."""

import subprocess
import venv
from pathlib import Path

RELEASE = "63209ab"
REPOSITORY = Path(__file__).parents[1]


def install_release(folder: Path) -> Path:
    """Its `figurebook` command, with the libraries that it pinned."""
    clone, programs = folder / "clone", folder / "venv/bin"
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", REPOSITORY, clone], check=True)
    subprocess.run(["git", "checkout", "--quiet", RELEASE], cwd=clone, check=True)
    venv.create(programs.parent, with_pip=True)
    install = [programs / "pip", "install", "--quiet", "--constraint", "constraints.txt", "."]
    subprocess.run(install, cwd=clone, check=True)
    return programs / "figurebook"
