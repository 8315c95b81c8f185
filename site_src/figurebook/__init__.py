"""Figurebook: figure descriptions in, a checked report site out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from figurebook.api import BuildResult, Figure, UsageError, build, check, read

__all__ = ["BuildResult", "Figure", "UsageError", "build", "check", "read"]


def __getattr__(name: str) -> object:
    # Workers and the command line import this package too, and should not pay for the API.
    if name in __all__:
        return getattr(import_module("figurebook.api"), name)
    raise AttributeError(f"module 'figurebook' has no attribute {name!r}")
