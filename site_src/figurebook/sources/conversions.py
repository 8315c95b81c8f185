"""Recognises the JSON that PDF converters write, and the Markdown of the same conversion."""

import posixpath
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Literal

from figurebook.sources.listing import TEXT_SUFFIXES, folded, suffix_of

JsonForm = Literal["docling", "mineru", "mineru-pages", "landing-ai", "mistral"]

JSON_SUFFIX = ".json"
_HEAD = 100_000  # bytes
# Only how a file opens is looked at, so that other JSON is never read, however large.
_SIGNS: dict[JsonForm, tuple[str, ...]] = {
    "docling": (r'"schema_name":\s*"DoclingDocument"',),
    "mineru": (r"\A\W*?\[\s*\{", r'"page_idx":', r'"img_path":|"text_level":|"type":\s*"text"'),
    "mineru-pages": (
        r"\A\W*?\[[\s\[\],]*\[\s*\{",
        r'"(?:title|paragraph)_content":|"image_source":',
    ),
    "landing-ai": (r"\A\W*?\{", r"<a id='[0-9a-f-]{36}'>"),
    "mistral": (r'"pages":\s*\[\s*\{', r'"index":\s*\d+,\s*"markdown":|"top_left_x":|"image_annot'),
}
_ENDING = re.compile(r"(?:_content_list(?:_v2)?|_parse_output)?\.json$", re.I)
_MINERU_MARKDOWN = "full"  # as its online service names it, whatever the document is called


def form_of(head: str) -> JsonForm | None:
    forms = (form for form, signs in _SIGNS.items() if all(re.search(s, head) for s in signs))
    return next(forms, None)


def form_of_file(path: Path) -> JsonForm | None:
    if suffix_of(path.name) != JSON_SUFFIX:
        return None
    try:
        with path.open("rb") as file:
            return form_of(file.read(_HEAD).replace(b"\0", b"").decode("ascii", "ignore"))
    except OSError:
        return None


def document_name(path: str) -> str:
    """The path, without suffix, of the document that a file is a conversion of."""
    return _ENDING.sub("", path) if _ENDING.search(path) else posixpath.splitext(path)[0]


def json_by_document(conversions: Iterable[str], files: Collection[str]) -> dict[str, list[str]]:
    """The JSON files of each conversion, by the file that stands for it: its Markdown, if any."""
    texts = (path for path in files if suffix_of(path) in TEXT_SUFFIXES)
    ordered = sorted(texts, key=lambda path: suffix_of(path) != ".txt")
    primaries = {folded(document_name(path)): path for path in ordered}
    by_primary: dict[str, list[str]] = {}
    for path in conversions:
        name = folded(document_name(path))
        online = folded(posixpath.join(posixpath.dirname(path), _MINERU_MARKDOWN))
        if name not in primaries:
            primaries[name] = primaries.get(online, path) if "_content_list" in path else path
        by_primary.setdefault(primaries[name], []).append(path)
    return by_primary
