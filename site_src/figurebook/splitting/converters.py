"""How each PDF converter marks a picture and its description. A new converter is a new row."""

import re

from msgspec import Struct


class Converter(Struct, frozen=True):
    advice: str = "convert the document again with picture descriptions turned on"
    caption_first: bool = False
    unmarked: bool = False  # it writes a description as ordinary paragraphs
    classes: bool = False  # it adds a line such as "Bar chart", and may put all before the picture
    up_to_caption: bool = False  # nothing but the description parts a picture from its caption
    appends_table: bool = False  # a chart's values follow its picture as a table


class ConverterMarker(Struct, frozen=True):
    """The pattern matches where a block starts, and names `text`, `alt`, `link` and `hint`."""

    converter: Converter
    pattern: re.Pattern[str]
    is_open: bool = False  # the description may go on below it
    is_box: bool = False  # it holds the whole figure, with any caption


UNKNOWN = Converter()
DOCLING = Converter(
    "Docling adds them with --enrich-picture-description",
    caption_first=True,
    unmarked=True,
    classes=True,
)
MARKER = Converter("Marker adds them with --use_llm --disable_image_extraction", up_to_caption=True)
DATALAB = Converter(unmarked=True, up_to_caption=True)
MINERU = Converter("MinerU adds them with --tier advanced")
LANDING_AI = Converter()
MISTRAL = Converter("Mistral OCR adds them to its JSON when given a bbox_annotation_format")
DOCUMENT_INTELLIGENCE = Converter(
    "Azure Document Intelligence writes none, so put a vision model's inside each <figure>",
    caption_first=True,
)
CONTENT_UNDERSTANDING = Converter(
    "Azure Content Understanding adds them with enableFigureDescription and enableFigureAnalysis",
    caption_first=True,
    appends_table=True,
)


def _marker(converter: Converter, expression: str, **traits: bool) -> ConverterMarker:
    return ConverterMarker(converter, re.compile(expression, re.S), **traits)


def _until(*ends: str) -> str:
    """The text up to one of the marks. Its own opening is one, so an unclosed mark costs little."""
    return rf"(?P<text>(?:(?!{'|'.join(ends)}).)*+)"


_ANCHORS = r"(?:<span id=[^<>\n]*+></span>){0,9}"  # Marker's targets for links
_ANY_LINK = r'<[^<>\n]*+>|(?:[^()"\n]|\([^()\n]*+\))*+'  # "<a b.png>", "chart (1).png"
_ANY_ALT = r"(?:[^\[\]]|\[[^\[\]\n]*+\])*+"  # "Mass [kg] by age"


def _image(link: str = _ANY_LINK, alt: str = f"(?P<alt>{_ANY_ALT})") -> str:
    return rf'{_ANCHORS}!\[{alt}\]\((?P<link>{link})(?: ?"[^"\n]*+")?\)'


_PLACEHOLDER = r"<!-- ?(?:image|🖼️❌[^>\n]*?) ?-->"
_DOCLING_IMAGE = rf"(?:{_PLACEHOLDER}|{_image(alt='Image')})"
_ANNOTATION_END = "<!--<annotation/>-->"
_CLASS = rf'(?:<!--<annotation kind="classification">-->(?P<hint>[^<]*){_ANNOTATION_END}\s*)?'
_ANNOTATION = rf'<!--<annotation kind="description">-->{_until("<!--<annotation")}{_ANNOTATION_END}'
_PARAGRAPH = _until(r"\n[ \t]*\n")
_LINK_TITLE = _until(r'"\)', r"!\[")
_DETAILS = rf"<details>\s*<summary>(?P<hint>[^<]*)</summary>{_until('</?details>')}</details>"
_QUOTED_LABEL = r"> ?\W{0,3}(?i:(?:image|picture|figure|chart) description)[*_.:\]]+"
_UNTIL_UNQUOTED = _until(r"\n(?!>)")
CHUNK_START = r"<a id='[0-9a-f-]{36}'></a>"  # LandingAI's, above each block of the page

MARKERS = (
    _marker(DOCLING, rf"{_CLASS}{_ANNOTATION}(?:\s*{_DOCLING_IMAGE})?"),
    _marker(DOCLING, _CLASS + _DOCLING_IMAGE),
    _marker(MARKER, rf"(?:{_image()}\s*)?<!-- Image Description:{_until('-->', '<!--')}-->"),
    _marker(MARKER, rf"{_ANCHORS}Image /page/[\w/]+ description:{_PARAGRAPH}", is_open=True),
    _marker(MINERU, rf"{_image()}\s*{_DETAILS}"),
    _marker(MINERU, _image(r"images/(?:[0-9a-f]{32,}|page_\d+_\w+)\.\w+")),
    _marker(MARKER, _image(r"[^\s)]{0,200}?_page_\d+_[A-Za-z]+_\d+\.\w+"), is_open=True),
    _marker(DATALAB, _image(r"[^\s)]{0,200}?[0-9a-f]{32}_img\.\w+"), is_open=True),
    _marker(MISTRAL, _image(r"img-\d+\.\w+")),
    # "<::Figure: chart::>", with the description after it
    _marker(LANDING_AI, rf"<::[^\n:]{{,40}}: chart::>{_until('<::', CHUNK_START)}", is_box=True),
    _marker(LANDING_AI, rf"<::{_until('<::', '::>')}::>", is_box=True),
    _marker(
        DOCUMENT_INTELLIGENCE,
        rf'<figure(?: type="(?P<hint>\w+)")?>{_until("</?figure[ >]")}</figure>',
        is_box=True,
    ),
    # ![words found by OCR](figures/1.2 "A bar chart ...")
    _marker(CONTENT_UNDERSTANDING, rf'!\[{_ANY_ALT}\]\(figures/[\d.]+(?: "{_LINK_TITLE}")?\)'),
    _marker(Converter(), rf"(?:{_image()}\s*)?{_QUOTED_LABEL}{_UNTIL_UNQUOTED}"),
    _marker(UNKNOWN, rf"<img>{_until('</?img')}</img>"),
    _marker(UNKNOWN, rf"\[(?i:image|picture)(?i: description)?: (?P<alt>{_ANY_ALT})\](?!\()"),
    _marker(UNKNOWN, _image(), is_open=True),
    _marker(
        UNKNOWN, r'<img(?:\s++(?:alt="(?P<alt>[^"]*+)"|src="(?P<link>[^"]*+)"|[^\s<>]++))*+\s*/?>'
    ),
)
ANY_IMAGE = re.compile(_image(), re.S)

HINTS = {  # converters' words for kinds of picture, where they are not plain English
    "bar stacked": "stacked bar",
    "area stacked": "stacked area",
    "bar line": "combination",
    "text image": "photo",
    "attestation": "signature",
    "scan code": "barcode",
}

# The comments that hold a description or stand for a picture. All others are removed.
MARKUP_COMMENT = re.compile(
    rf'{_PLACEHOLDER}|<!--<annotation|<!-- Image Description:|<!-- FigureContent="'
)
# What no model's reasoning reaches across.
FIGURE_EDGE = re.compile(
    rf"{_PLACEHOLDER}|^{_image()}|<!--<annotation[^>\n]*>-->|<!-- Image Description:|<::|::>"
    r'|<!-- FigureContent="|^Image /page/\S+ description:|</?(?:figure|figcaption|details|summary)>'
    rf"|^{_QUOTED_LABEL}|^[#* ]*Fig(?:ure|\.) ?\d+(?:[.:].*)?$",
    re.M,
)
