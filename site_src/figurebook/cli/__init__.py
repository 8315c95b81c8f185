"""The command line: arguments, progress and messages. Nothing else prints."""

from figurebook.cli.app import main

__all__ = ["main"]
