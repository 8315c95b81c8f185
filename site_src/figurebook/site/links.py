"""Which of the links in a user's text are followed, and where they lead."""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import unquote

OUTSIDE = re.compile(r"https?://|mailto:", re.IGNORECASE)  # but never "javascript:" or "file:"


def resolve_link(href: str, *, path: str, pages: Mapping[str, str], root: str) -> str | None:
    """The address for a link in the file at `path`, or None where it would lead nowhere.

    `pages` gives each description's page by its path.
    """
    if OUTSIDE.match(href):
        return href
    target = href.partition("#")[0]
    page = pages.get(posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(target))))
    return page and root + page
