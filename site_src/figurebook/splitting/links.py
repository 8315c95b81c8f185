"""Finds the images that a description links to or embeds."""

import re

from figurebook.sources import limits
from figurebook.splitting.converters import ANY_IMAGE

_FORMS = (
    ANY_IMAGE,  # ![alt](a.png)
    re.compile(r"""<img\b[^<>]*?\bsrc=["'](?P<link>[^"'<>]+)""", re.I),  # <img src="a.png">
    re.compile(r"!\[\[(?P<link>[^\[\]|\n]+)"),  # ![[a.png]], as Obsidian writes
    re.compile(r"^\[[^\[\]\n]+\]: *(?P<link>\S+)", re.M),  # [image1]: a.png, as Google Docs writes
)
_MOST = 20


def image_links(text: str) -> tuple[str, ...]:
    """As written, in the order of the text."""
    found = (link for form in _FORMS for link in form.finditer(text, 0, limits.DESCRIPTION.most))
    in_order = sorted(found, key=lambda link: link.start())
    return tuple(link["link"].strip("<> ") for link in in_order[:_MOST])
