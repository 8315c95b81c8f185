"""Content hashes: the keys of the cache."""

import sys
from functools import cache
from pathlib import Path

import msgspec

from figurebook.sources.manifest import digest

PACKAGE = Path(__file__).parents[1]


def fingerprint(*records: object) -> str:
    """A key that changes with the records, with Figurebook's code and with its libraries."""
    everything = (_code_fingerprint(), records)
    try:
        return digest(msgspec.msgpack.encode(everything))
    except (UnicodeError, OverflowError):  # half of a surrogate pair, or a huge integer
        return digest(ascii(everything).encode())


@cache
def _code_fingerprint() -> str:
    code = {
        path.relative_to(PACKAGE).as_posix(): path.read_bytes()
        for path in PACKAGE.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    # A name such as "jinja2-3.1.6.dist-info" holds the version, so no metadata need be parsed.
    libraries = {info.name for folder in sys.path for info in Path(folder).glob("*.*-info")}
    return digest(
        msgspec.msgpack.encode((sys.version_info[:3], sorted(code.items()), sorted(libraries)))
    )
