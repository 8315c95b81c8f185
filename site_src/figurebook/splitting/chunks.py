"""Scans a text into the few kinds of block that say where its figures begin and end.

The full outline is made for each figure in a worker, and cached. This pass runs on every file in
every build, so it looks only at how lines begin.
"""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, structs

from figurebook.splitting.converters import (
    CHUNK_START,
    MARKERS,
    UNKNOWN,
    Converter,
    ConverterMarker,
)
from figurebook.splitting.documents.markup import Picture, picture_of
from figurebook.splitting.excerpt import Excerpt
from figurebook.splitting.wording import CAPTION, NOTE, plain

ChunkKind = Literal["heading", "caption", "picture", "table", "chart", "note", "rule", "text"]

_CONTENT = re.compile(r"^[ \t]*(?=\S)|(?=\S)", re.M)  # with its indentation, which nests a list
_PAGE_MARK = re.compile(rf"\{{\d+\}}-{{9,}}|{CHUNK_START}")  # "{2}---------"
_HEADING = re.compile(
    r"(?P<marks>#{1,6})[ \t]+(?P<title>.*)|(?P<underlined>.{1,300}+)\n===+[ \t]*$", re.M
)
_FENCE_END = r".*?(?:\n[ \t]*\1[^\n]*|\Z)"
_BLOCKS: tuple[tuple[ChunkKind, re.Pattern[str]], ...] = (
    ("chart", re.compile(rf"(```)(?:chart\n|mermaid\n|markdown(?=\n\|)){_FENCE_END}", re.S)),
    ("text", re.compile(rf"(```|~~~){_FENCE_END}", re.S)),
    ("rule", re.compile(r"(?:---+|\*\*\*+|___+|===+)[ \t]*$", re.M)),
    ("table", re.compile(r"(?:\[Tabular Chart\] )?\|.*(?:\n[ \t]*\|.*)+", re.I)),
    ("table", re.compile(r"<table(?:(?!</?table).)*+</table>", re.S)),
    ("heading", _HEADING),
)
_NEXT_BLOCK = r"\n|\Z|#{1,6} |!\[|<!--|<figure|<table|<a id|```|\||---+\n|Image /|\W{,2}Sources?:"
_PARAGRAPH_END = re.compile(
    rf"\n(?=[ \t]*(?:{_NEXT_BLOCK}))|\n?(?=<::)"
    r"|(?<=  )\n(?=Fig(?:ure|\.) ?\d)|\Z"  # MinerU puts a caption after a line break
)


class Chunk(Struct, frozen=True):
    kind: ChunkKind
    excerpt: Excerpt
    level: int = 0  # of a heading
    title: str = ""  # of a heading or caption, or a picture's own caption; without markup
    picture: Picture = Picture(UNKNOWN)
    credit: str | None = None  # from the "Source:" line that follows it
    page: int | None = None

    @property
    def text(self) -> str:
        return self.excerpt.text.lstrip()

    @property
    def line(self) -> int:
        return self.excerpt.lines[0]

    @property
    def converter(self) -> Converter | None:
        """Whose markup it is, if it is any converter's."""
        return None if self.picture.converter is UNKNOWN else self.picture.converter


def scan(whole: Excerpt, page: int | None = None) -> Iterator[Chunk]:
    text, position, counted, line = whole.text, 0, 0, 0
    while content := _CONTENT.search(text, position):
        start = content.end()
        if page_mark := _PAGE_MARK.match(text, start):
            position = page_mark.end()
            continue
        line, counted = line + text.count("\n", counted, start), start
        kind: ChunkKind
        marked = _marked(text, start)
        kind, position = ("picture", marked[1].end()) if marked else _block(text, start)
        lines = whole.lines[line : line + text.count("\n", start, position) + 1]
        chunk = Chunk(kind, Excerpt(text[content.start() : position], lines), page=page)
        if marked:
            picture, title = picture_of(*marked, Excerpt(marked[1][0], lines))
            yield structs.replace(chunk, picture=picture, title=title)
        else:
            yield _classified(chunk)


def _marked(text: str, start: int) -> tuple[ConverterMarker, re.Match[str]] | None:
    if text[start] in "<!I>[":
        for marker in MARKERS:
            if found := marker.pattern.match(text, start):
                return marker, found
    return None


def _block(text: str, start: int) -> tuple[ChunkKind, int]:
    for kind, pattern in _BLOCKS:
        if found := pattern.match(text, start):
            return kind, found.end()
    ending = _PARAGRAPH_END.search(text, start + 1)
    return "text", ending.start() if ending else len(text)


def _classified(chunk: Chunk) -> Chunk:
    if chunk.kind == "heading" and (found := _HEADING.match(chunk.text)):
        title = plain(found["title"] or found["underlined"] or "").rstrip("# ")
        return structs.replace(chunk, level=len(found["marks"] or "#"), title=title)
    opening = plain(chunk.text[:200]) if chunk.kind == "text" else ""
    if CAPTION.match(opening):
        return structs.replace(chunk, kind="caption", title=plain(chunk.text))
    return structs.replace(chunk, kind="note") if NOTE.match(opening) else chunk
