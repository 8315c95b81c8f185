"""Where things are in the site, relative to its root. These addresses are promised to users."""

from functools import lru_cache
from urllib.parse import quote


def figure_folder(slug: str) -> str:
    """The path of a figure's files, as written to disk."""
    return f"figures/{slug}/"


@lru_cache(maxsize=4096)
def figure_page(slug: str) -> str:
    return quote(figure_folder(slug)) + "index.html"


def thumbnail(slug: str) -> str:
    return quote(figure_folder(slug)) + "thumbnail.svg"


def figure_anchor(slug: str) -> str:
    """A figure's place in the one-file report."""
    return "#figure-" + quote(slug)


def root_of(path: str) -> str:
    """The way from a page back to the root: "../../" from "figures/a/index.html"."""
    return "../" * path.count("/")
