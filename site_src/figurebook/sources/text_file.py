"""Reads a file as UTF-8 text."""

from pathlib import Path

from figurebook.sources.limits import Limit
from figurebook.sources.refusal import RefusalError, refusing_unreadable

NOT_UTF8 = 'not UTF-8 text; save it again with the encoding "UTF-8" (in Excel, as "CSV UTF-8")'


def read_text(path: Path, limit: Limit) -> str:
    """The file's text, with "\\n" line ends and no byte-order mark."""
    try:
        with refusing_unreadable():
            limit.check(path.stat().st_size)
            return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise RefusalError(NOT_UTF8, error.object.count(b"\n", 0, error.start) + 1) from error


def well_formed(text: str) -> str:
    """With "?" for what UTF-8 cannot hold: half an emoji in JSON, a stray byte in a name."""
    return text.encode(errors="replace").decode()
