"""Which of the links in a user's text are followed, and where they lead."""

import posixpath
from collections.abc import Mapping
from urllib.parse import unquote

from figurebook.chapters.addresses import OUTSIDE


def resolve_link(href: str, *, path: str, pages: Mapping[str, str], root: str) -> str | None:
    """The address for a link in the file at `path`, or None where it would lead nowhere.

    `pages` gives the page of each description and chapter by its path.
    """
    if OUTSIDE.match(href):
        return href
    target = href.partition("#")[0]
    page = pages.get(posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(target))))
    return page and root + page
