"""How each PDF converter writes a picture and its description. A new converter is a new row."""

import re

from msgspec import Struct

_ANCHORS = r"(?:<span id=[^<>\n]*+></span>){0,9}"  # Marker's targets for links
_ANY_LINK = r'<[^<>\n]*+>|(?:[^()"\n]|\([^()\n]*+\))*+'  # "<a b.png>", "chart (1).png"


class Converter(Struct, frozen=True):
    """The patterns match at a line's start, and name their parts `text`, `link` and `hint`."""

    picture: re.Pattern[str]  # with no description
    described: tuple[re.Pattern[str], ...]
    advice: str  # how to have it describe pictures
    caption_first: bool = False


def _pattern(expression: str) -> re.Pattern[str]:
    return re.compile(expression, re.S)


def _until(*ends: str) -> str:
    """The text up to one of the marks. Its own opening is one, so an unclosed mark costs little."""
    return rf"(?P<text>(?:(?!{'|'.join(ends)}).)*+)"


def _image(link: str = _ANY_LINK, alt: str = r"[^\[\]\n]*+") -> str:
    return rf'{_ANCHORS}!\[{alt}\]\((?P<link>{link})(?: ?"[^"\n]*+")?\)'


_DOCLING_IMAGE = rf"(?:<!-- ?(?:image|🖼️❌[^>\n]*?) ?-->|{_image(alt='Image')})"
_ANNOTATION_END = "<!--<annotation/>-->"
_CLASS = rf'(?:<!--<annotation kind="classification">-->(?P<hint>[^<]*){_ANNOTATION_END}\s*)?'
_TITLE_END, _IMAGE_START = r'"\)', r"!\["
_PARAGRAPH = _until(r"\n[ \t]*\n")

DOCLING = Converter(
    picture=_pattern(_CLASS + _DOCLING_IMAGE),
    described=(
        _pattern(
            rf'{_CLASS}<!--<annotation kind="description">-->{_until("<!--<annotation")}'
            rf"{_ANNOTATION_END}(?:\s*{_DOCLING_IMAGE})?"
        ),
    ),
    advice="Docling adds them with --enrich-picture-description",
    caption_first=True,
)
MARKER = Converter(
    picture=_pattern(_image(r"[^\s)]{0,200}?_page_\d+_[A-Za-z]+_\d+\.\w+")),
    described=(
        _pattern(rf"(?:{_image()}\s*)?<!-- Image Description:{_until('-->', '<!--')}-->"),
        _pattern(rf"{_ANCHORS}Image /page/[\w/]+ description:{_PARAGRAPH}"),
    ),
    advice="Marker adds them with --use_llm --disable_image_extraction",
)
MINERU = Converter(
    picture=_pattern(_image(r"images/[0-9a-f]{32,}\.\w+")),
    described=(
        _pattern(
            rf"{_image()}\s*<details>\s*<summary>(?P<hint>[^<]*)</summary>"
            rf"{_until('</?details>')}</details>"
        ),
    ),
    advice="MinerU adds them with a vlm or hybrid backend and --image-analysis true",
)
AZURE = Converter(
    picture=_pattern(_image(r"figures/[\d.]+")),
    described=(
        _pattern(rf"<figure>{_until('</?figure>')}</figure>"),
        # Azure Content Understanding: ![words found by OCR](figures/1.2 "A bar chart ...")
        _pattern(
            rf'!\[[^\[\]]*+\]\((?P<link>figures/[\d.]+) "{_until(_TITLE_END, _IMAGE_START)}"\)'
        ),
    ),
    advice="Azure Document Intelligence writes none, so put a vision model's inside each <figure>",
    caption_first=True,
)
CONVERTERS = (DOCLING, MARKER, MINERU, AZURE)

HINTS = {  # MinerU's words for kinds of picture, where they are not plain English
    "bar_stacked": "stacked bar",
    "area_stacked": "stacked area",
    "bar_line": "combination",
    "text_image": "photo",
}
ANY_IMAGE = _pattern(_image())

# The comments that hold a description or stand for a picture. All others are removed.
MARKUP_COMMENT = _pattern(
    rf'{_DOCLING_IMAGE}|<!--<annotation|<!-- Image Description:|<!-- FigureContent="'
)
# What no model's reasoning reaches across.
FIGURE_EDGE = re.compile(
    rf"<!-- ?image ?-->|^{_image()}|<!--<annotation[^>\n]*>-->|<!-- Image Description:"
    r'|<!-- FigureContent="|^Image /page/\S+ description:|</?(?:figure|figcaption|details|summary)>'
    r"|^[#* ]*Fig(?:ure|\.) ?\d+(?:[.:].*)?$",
    re.M,
)
