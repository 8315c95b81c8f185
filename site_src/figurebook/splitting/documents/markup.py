"""Takes a picture's description, caption and kind out of the markup that they stand in."""

import re

from msgspec import Struct

from figurebook.splitting.converters import ANY_IMAGE, HINTS, LANDING_AI, Converter, ConverterMarker
from figurebook.splitting.excerpt import Excerpt
from figurebook.splitting.wording import CAPTION, OPENING, names_chart, plain

_FIGCAPTION = re.compile(r"<figcaption>((?:(?!</?figcaption>).)*+)</figcaption>", re.S)
_FIGURE_CONTENT = re.compile(r'<!-- FigureContent="((?:(?!" -->|<!--).)*+)" -->', re.S)
_CAPTION_LINE = re.compile(r"(?:^|(?<=</table>))[ *]*(?:Fig|FIG|Exhibit|Chart)[^\n<]*", re.M)
_CAPTION_END = re.compile(r"(?<=\w{4}\.) (?=[A-Z])")  # where its second sentence starts
_TABLE = re.compile(r"<table|^\|[ :|]*-", re.M)
# LandingAI names the kind at one end or both: "logo: A blue drop", "... 40 in May: bar chart"
_KIND_AT_AN_END = re.compile(r"\A\s*([a-z_]{4,12}):|: ?((?:[a-z-]+ ){,2}[a-z]{3,12})\s*\Z")
_LINE_OPENING = {">": re.compile(r"^> ?", re.M), ":": re.compile(r"^:(?:[ \xa0]|$)", re.M)}
_DESCRIPTION_TAG = re.compile(r"</?description>")
_TABLE_EDGE = re.compile(r"(?<=\S) ?(?=<table)|(?<=</table>) ?(?=\S)")


class Picture(Struct, frozen=True):
    converter: Converter
    description: tuple[Excerpt, ...] = ()
    is_open: bool = False  # its description may go on below it
    is_whole: bool = False  # nothing around it describes it
    needs_caption: bool = False  # there is no picture, so only a caption makes this a figure
    link: str | None = None
    hint: str | None = None


def picture_of(
    marker: ConverterMarker, found: re.Match[str], markup: Excerpt
) -> tuple[Picture, str]:
    """The picture, and any caption that its markup holds."""
    parts = found.groupdict()
    link, hint, title = parts.get("link"), parts.get("hint"), ""
    group = "text" if parts.get("text") else "alt" if _describes(parts.get("alt") or "") else None
    inner = markup.part(*(at - found.start() for at in found.span(group))) if group else None
    if inner and marker.converter is LANDING_AI:
        inner, hint = _without_kind(inner)
        title = _caption_in(inner.text)
    elif inner and marker.is_box:
        image, caption = ANY_IMAGE.search(inner.text), _FIGCAPTION.search(inner.text)
        link, title = image and image["link"], plain(caption[1]) if caption else ""
        title = title or (_caption_in(inner.text) if hint else "")
        inner = _in_element(inner)
    elif inner and "\n>" in inner.text:
        inner = _without(_LINE_OPENING[">"], inner)
    description = (inner.stripped(),) if inner and inner.text.strip() else ()
    link = (link or "").strip("<> ") or None
    picture = Picture(
        marker.converter, description, marker.is_open, marker.is_box, link=link, hint=hint_of(hint)
    )
    return picture, title


def hint_of(written: str | None) -> str | None:
    """ "bar_stacked" is "stacked bar"."""
    words = (written or "").replace("_", " ").strip().lower()
    return HINTS.get(words, words) or None


def _describes(alt: str) -> bool:
    """Most alternative text only names the picture."""
    return alt.count(" ") > 6 and bool(OPENING.match(alt) or names_chart(alt[:80]))


def _without(pattern: re.Pattern[str], excerpt: Excerpt) -> Excerpt:
    """The pattern must match no line's end."""
    return Excerpt(pattern.sub("", excerpt.text), excerpt.lines)


def _without_kind(inner: Excerpt) -> tuple[Excerpt, str | None]:
    kinds = list(_KIND_AT_AN_END.finditer(inner.text))
    if kinds and kinds[-1][2]:
        inner = inner.part(0, kinds[-1].start())
    hint = kinds[-1][1] or kinds[-1][2] if kinds else None
    return _without(_LINE_OPENING[":"], inner), hint


def _caption_in(text: str) -> str:
    lines = (plain(found[0]) for found in _CAPTION_LINE.finditer(text))
    caption = next(filter(None, map(CAPTION.match, lines)), None)
    ending = caption and _CAPTION_END.search(caption[0], caption.start("caption") + 1)
    return caption[0][: ending.start() if ending else None] if caption else ""


def _in_element(content: Excerpt) -> Excerpt | None:
    """A <figure> holds a caption and either a description or just the words that OCR found."""
    text = content.text
    caption, image = _FIGCAPTION.search(text), ANY_IMAGE.search(text)
    start = image.end() if image else 0
    if marked := _FIGURE_CONTENT.search(text):
        content = content.part(*marked.span(1))
    elif caption and not text[caption.end() :].strip():
        content = content.part(start, caption.start())
    else:
        content = content.part(max(start, caption.end() if caption else 0), len(text))
    content = _tables_apart(_without(_DESCRIPTION_TAG, content))
    text = content.text.strip()
    has_sentence = any(
        each.count(" ") > 6 and each.endswith((".", ":")) for each in text.split("\n")
    )
    return content if has_sentence or OPENING.match(text) or _TABLE.search(text) else None


def _tables_apart(content: Excerpt) -> Excerpt:
    """A table that shares its line with a sentence gets lines of its own."""
    lines = [
        (part, number)
        for line, number in zip(content.text.split("\n"), content.lines, strict=True)
        for part in _TABLE_EDGE.sub("\n\n", line).split("\n")
    ]
    return Excerpt("\n".join(part for part, _ in lines), tuple(number for _, number in lines))
