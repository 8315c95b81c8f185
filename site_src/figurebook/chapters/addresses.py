"""What any link in a user's text may lead to: the web, or a heading."""

import re

OUTSIDE = re.compile(r"https?://|mailto:", re.IGNORECASE)  # but never "javascript:" or "file:"
WORD = re.compile(r"\w+")


def anchor_of(heading: str) -> str:
    """ "Key Observations" gives "key-observations", and so does that anchor."""
    return "-".join(WORD.findall(heading.lower()))
