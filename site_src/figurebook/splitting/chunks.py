"""Scans a text into the few kinds of block that say where its figures begin and end.

The full outline is made for each figure in a worker, and cached. This pass runs on every file in
every build, so it looks only at how lines begin.
"""

import html
import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from figurebook.splitting.converters import ANY_IMAGE, AZURE, CONVERTERS, HINTS, Converter
from figurebook.splitting.wording import CAPTION, OPENING

_CONTENT = re.compile(r"\S")
_FENCED = re.compile(r"(```|~~~).*?(?:\n[ \t]*\1[^\n]*|\Z)", re.S)
_HEADING = re.compile(r"(?P<marks>#{1,6})[ \t]+(?P<title>.*)|(?P<underlined>.+)\n===+[ \t]*$", re.M)
_RULE = re.compile(r"(?:---+|\*\*\*+|___+|===+)[ \t]*$", re.M)
_PAGE_MARK = re.compile(r"\{\d+\}-{9,}")  # "{2}---------"
_PARAGRAPH_END = re.compile(
    r"\n(?=[ \t]*(?:\n|\Z|#{1,6} |!\[|<!--|<figure|```|---+\n|Image /))"
    r"|(?<=  )\n(?=Fig(?:ure|\.) ?\d)|\Z"  # MinerU puts a caption after a line break
)
_FIGCAPTION = re.compile(r"<figcaption>((?:(?!</?figcaption>).)*+)</figcaption>", re.S)
_FIGURE_CONTENT = re.compile(r'<!-- FigureContent="((?:(?!" -->|<!--).)*+)" -->', re.S)
_TABLE = re.compile(r"<table|^\|[ :|]*-", re.M)
_LINK = re.compile(r"\[((?:\\.|[^\[\]\\])*+)\]\([^()]*\)")  # "[words](#page-2)"
_MARKUP = re.compile(r"</?[a-z][^<>]*>|\*+|\\(?=[^\w\s]|_)")  # tags, emphasis and escapes


class Chunk(Struct, frozen=True):
    kind: Literal["heading", "caption", "picture", "rule", "text"]
    start: int
    end: int
    level: int = 0  # of a heading
    title: str = ""  # of a heading or caption, or the caption inside a <figure>; without markup
    converter: Converter | None = None  # whose markup the picture is in
    description: tuple[int, int] | None = None  # where the picture's is, if that is marked
    link: str | None = None
    hint: str | None = None


def scan(text: str) -> Iterator[Chunk]:
    position = 0
    while content := _CONTENT.search(text, position):
        if page_mark := _PAGE_MARK.match(text, content.start()):
            position = page_mark.end()
            continue
        chunk = _picture(text, content.start()) or _prose(text, content.start())
        position = chunk.end
        yield chunk


def plain(markdown: str) -> str:
    return " ".join(html.unescape(_MARKUP.sub("", _LINK.sub(r"\1", markdown[:5000]))).split())


def _picture(text: str, start: int) -> Chunk | None:
    if text[start] not in "<!I":
        return None
    for converter in CONVERTERS:
        for pattern in converter.described:
            if found := pattern.match(text, start):
                is_element = found[0].startswith("<figure>")
                return _figure_element(found) if is_element else _chunk(found, converter)
    for converter in CONVERTERS:
        if found := converter.picture.match(text, start):
            return _chunk(found, converter)
    found = ANY_IMAGE.match(text, start)
    return _chunk(found, None) if found else None


def _chunk(found: re.Match[str], converter: Converter | None) -> Chunk:
    parts = found.groupdict()
    return Chunk(
        "picture",
        *found.span(),
        converter=converter,
        description=found.span("text") if (parts.get("text") or "").strip() else None,
        link=(parts.get("link") or "").strip("<> ") or None,
        hint=HINTS.get(parts.get("hint") or "", parts.get("hint")),
    )


def _figure_element(found: re.Match[str]) -> Chunk:
    """A <figure> holds a caption and either a description or just the words that OCR found."""
    text, (start, end) = found.string, found.span("text")
    caption = _FIGCAPTION.search(text, start, end)
    image = ANY_IMAGE.search(text, start, end)
    if marked := _FIGURE_CONTENT.search(text, start, end):
        start, end = marked.span(1)
    elif caption and not text[caption.end() : end].strip():
        start, end = image.end() if image else start, caption.start()
    else:
        start = max([start, *(part.end() for part in (caption, image) if part)])
    content = text[start:end].strip()
    described = OPENING.match(content) or _TABLE.search(content) or _has_sentence(content)
    return Chunk(
        "picture",
        *found.span(),
        title=plain(caption[1]) if caption else "",
        converter=AZURE,
        description=(start, end) if described else None,
        link=image["link"] if image else None,
    )


def _has_sentence(content: str) -> bool:
    return any(line.count(" ") > 6 and line.endswith((".", ":")) for line in content.split("\n"))


def _prose(text: str, start: int) -> Chunk:
    if found := _FENCED.match(text, start):
        return Chunk("text", *found.span())
    if found := _RULE.match(text, start):
        return Chunk("rule", *found.span())
    if found := _HEADING.match(text, start):
        title = plain(found["title"] or found["underlined"] or "").rstrip("# ")
        return Chunk("heading", *found.span(), len(found["marks"] or "#"), title)
    ending = _PARAGRAPH_END.search(text, start)
    end = ending.start() if ending else len(text)
    if CAPTION.match(plain(text[start : min(end, start + 200)])):
        return Chunk("caption", start, end, title=plain(text[start:end]))
    return Chunk("text", start, end)
