"""The words by which descriptions, captions and a paper's own prose are told apart."""

import html
import re

_CHART = (
    r"(?:chart|graph|plot|diagram|histogram|heat ?map|scatterplot|boxplot|flowchart|matrix|map"
    r"|schematic|infographic)s?"
)
_PHOTO = r"(?:logo(?:type)?|photo(?:graph)?|icon|portrait|signature|stamp|(?:qr|bar)[ _]?code)s?"
_PICTURE = rf"(?:image|picture|figure|illustration|screenshot|{_CHART}|{_PHOTO})"
_WORDS = r"(?:[\w,'’-]+ ){0,4}?"
_NUMBERING = r"(?:\d+(?:\\?\.\d+)*\\?\.?|[IVX]+\.) +"  # "2.1 ", "IV. "

_SHOWS = (
    r"(?:is|has|shows|displays|depicts|presents|represents|illustrates|contains|compares|plots"
    r"|consists|features|appears|provides|visuali[sz]es|tracks|titled)\b"
)
# "Stacked bar chart comparing", "Line graph of"
_NO_ARTICLE = r"(?!(?:the|this|each|our|an?|in|on|for) )"
_TERSE = rf"{_NO_ARTICLE}(?:[\w-]+ ){{1,3}}{_CHART} (?:\w+ing|titled|of|with)\b"
OPENING = re.compile(
    rf"[#* ]*(?:th(?:e|is) {_WORDS}{_PICTURE} {_SHOWS}"  # "The bar chart shows"
    rf"|(?:in th(?:e|is)|this is an?|an?) {_WORDS}{_PICTURE}\b(?!\.? ?\[?\d)"  # "A line graph of"
    rf"|{_TERSE}|{_WORDS}{_CHART}\**:)",  # "Bar Chart: Sales"
    re.I,
)
# A paper's authors write "the figure" and "the chart" too, but hardly this.
MODEL_OPENING = re.compile(
    rf"[* ]*(?:(?:in )?th(?:e|is) (?:\w+ )?(?:image|picture)\b|{_TERSE})", re.I
)
INTRODUCTION = re.compile(  # "The image is a bar chart", "This is a photo", "This line graph shows"
    rf"[* ]*(?:(?:th(?:e|is) (?:\w+ )?(?:image|picture) {_SHOWS}|this is"
    rf"|in this (?:image|picture),? we can see) an? \**{_WORDS}(?:{_CHART}|{_PHOTO}|table)\b"
    rf"|this [\w-]+ {_WORDS}{_CHART} {_SHOWS}(?! that| how))",
    re.I,
)
# "Figure 3: Sales", "Fig. 2.1 Sales", "Chart S4 | Sales", but not "Figure 3 shows"
CAPTION = re.compile(
    r"(?P<label>(?i:fig(?:ure|ura)?|chart|exhibit|graph|abb(?:ildung)?|图|図))\.? ?"
    r"(?P<number>[A-Z]{0,2}\.?\d+(?:[.-]\d+)*[a-z]?|[IVX]+\b)"
    r"(?: ?[:.|—–：-](?!\d) *| +(?=[^\sa-z(\[&,])|$)(?P<caption>.*)",
    re.S,
)
TABLE_CAPTION = re.compile(
    r"(?:<span[^<>]*></span>)?\W{,6}Tab(?:le|LE|\.) ?[A-Z\d][\d.]*(?! [a-z])\b"
)
NOTE = re.compile(r"(?:data )?(?:sources?|notes?) ?:", re.I)
CREDIT = re.compile(r"(?:^|(?<=[.;)] ))(?:data )?sources? ?: *(.+)", re.I)  # "Source: ONS"
CHART_TITLE = re.compile(  # "Grouped Bar Chart: Sales", but not "Type of Chart: Bar"
    rf"(?:(?!(?:of|the|this) )[\w,'’-]+ ){{0,4}}?{_CHART}(?: ?[:—–]| -) *\S", re.I
)
PLACE_TITLE = re.compile(  # "Left Chart: Sales", "(b) Line plot"
    r"(?:left|right|top|bottom|upper|lower|middle|cent(?:er|re)|first|second|third|fourth|panel"
    r"|sub-?plot|inset|main)\b|\(?[a-h][).] ",
    re.I,
)
PANEL_TITLE = re.compile(rf"{PLACE_TITLE.pattern}|(?:chart|graph|plot) \w\b", re.I)  # or "Chart 2"
PANELS = re.compile(  # "two charts", "three stacked panels"
    rf"\b(?:two|three|four|five|six|[2-6]|both|several|(?:pair|set|grid) of) {_WORDS}"
    r"(?:panels|sub-?plots|charts|graphs|plots)\b",
    re.I,
)
OVERVIEW = re.compile(rf"(?:{_NUMBERING})?overview\b", re.I)
DESCRIPTION_SECTION = re.compile(
    r"\b(?:axes|[xy]-axis|legend|key observations|data points|detailed analysis|chart type)\b", re.I
)
CLOSING_SECTION = re.compile(r"\b(?:summary|interpretation|conclusions?|analysis)\b", re.I)
PAPER_SECTION = re.compile(
    rf"(?:{_NUMBERING})?(?:abstract|introduction|(?:materials and )?methods?|related work"
    r"|references|bibliography|acknowledge?ments?|executive summary|(?:table of )?contents)\W*$",
    re.I,
)
NUMBERED = re.compile(_NUMBERING)
SUBSECTION = re.compile(r"[A-Z\d]+\.\d")  # "2.1 Sampling", "A.3 Proofs"
DESCRIPTION_TITLE = re.compile(  # "Image Description", "Description of the Chart"
    rf"{_WORDS}{_PICTURE} (?:description|overview)|description(?: of {_WORDS}{_PICTURE})?:?", re.I
)
PICTURE_CLASS = re.compile(  # a line that Docling's classifier adds: "Bar chart", "Logo"
    rf"(?:\[Classification\] )?(?P<hint>(?:\w+ ){{0,2}}(?:{_CHART}|{_PHOTO}|image|drawing)"
    r"|other|table|screenshot(?: from \w+)?)",
    re.I,
)

_PICTURE_PART = re.compile(  # "the graph", "y-axis", "The bars"
    r"\b(?:th(?:e|is) (?:image|picture|chart|graph|legend|bars|slices)|[xy]-axis)\b", re.I
)
# "we found", "in Figure 3", "[12]"
_CITING = re.compile(r"\b(?:[Ww]e|[Oo]ur|Fig(?:ure)?\.? ?\d|Table \d|et al)\b|\[\d")
_PHOTO_WORD = re.compile(rf"\b(?:{_PHOTO}|natural[ _]image)\b", re.I)
_CHART_WORD = re.compile(rf"\b(?:{_CHART}|table)\b", re.I)
_FIRST_SENTENCE = re.compile(r"\W*(.{0,200}?)(?:[.\n]|$)")
_LINK = re.compile(r"\[((?:\\.|[^\[\]\\])*+)\]\([^()]*\)")  # "[words](#page-2)"
_MARKUP = re.compile(r"</?[a-z][^<>]*>|\*+|\\(?=[^\w\s]|_)")  # tags, emphasis and escapes
_FLOWCHART = re.compile(r"```mermaid\s+(?!pie|xychart)")


def plain(markdown: str) -> str:
    return " ".join(html.unescape(_MARKUP.sub("", _LINK.sub(r"\1", markdown[:5000]))).split())


def is_flowchart(text: str, kind_hint: str | None) -> bool:
    """The numbers in its boxes are no values."""
    return bool(_FLOWCHART.search(text)) or (kind_hint or "").replace(" ", "") == "flowchart"


def is_description_section(title: str) -> bool:
    return bool(DESCRIPTION_SECTION.search(title) or OVERVIEW.match(title))


def names_chart(text: str) -> bool:
    return bool(_CHART_WORD.search(text))


def is_by_authors(paragraph: str) -> bool:
    return bool(_CITING.search(paragraph))


def speaks_of_picture(paragraph: str) -> bool:
    """Whether it goes on about the picture as a description does, rather than as its paper."""
    return bool(_PICTURE_PART.search(paragraph)) and not is_by_authors(paragraph)


def is_incidental(text: str, kind_hint: str | None) -> bool:
    """Whether the converter, or the description's first sentence, calls it a logo or a photo."""
    first = _FIRST_SENTENCE.match(text[:200])
    said = f"{kind_hint or ''} {first[1] if first else ''}"
    return bool(_PHOTO_WORD.search(said)) and not names_chart(said)
