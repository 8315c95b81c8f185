"""The figure's title. The first finder in `FINDERS` that has one decides."""

import re
from collections.abc import Callable, Sequence

from figurebook.english.lexicon import words
from figurebook.english.stems import singular
from figurebook.reading.frame.kind import is_of_panel, kinds_in
from figurebook.reading.frame.opening import FIGURE_NOUNS, subject_of
from figurebook.reading.frame.panels import panel_of
from figurebook.reading.labels import is_unit
from figurebook.reading.language.looks import is_look
from figurebook.reading.language.names import is_generic
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AXIS_WORDS, PREPOSITIONS, singulars
from figurebook.reading.lines import Line

NUMBERED = re.compile(  # "Fig. 3b: "
    r"(?i)^(?:fig(?:ure|\.)?|table|chart|exhibit) ?\d[\d.]*\w?\s*[.:—–-]\s*"
)
TITLED = words("titled entitled headed called captioned title")
FRAME_WORDS = AXIS_WORDS | {"legend"}
# "Composite Figure:", "Technical Document Extraction:"
PREFIX_NOUNS = FIGURE_NOUNS | singulars("type analysis extraction description data summary title")
TITLE_FIELDS = ("title", "chart title", "figure title", "graph title", "caption", "subject")
CUTS = PREPOSITIONS - words("of to per against versus vs vs.") | words(", ; . who that")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".pdf")
OPENING_LINES = 4
LONGEST = 100  # characters
LAYOUT_WORDS = FRAME_WORDS | words("grid horizontal vertical")
PART_WORDS = FRAME_WORDS | words("left right top bottom")  # their titles are not the figure's


def title_of(caption: str | None, lines: Sequence[Line]) -> str | None:
    found = (find(lines) for find in FINDERS)
    title = Phrase.plain(caption) if caption else next(filter(None, found), None)
    if not title:
        return None
    text = " ".join(_shortened(title).split())
    return capitalised(NUMBERED.sub("", text).rstrip(" .:,") or text)


def capitalised(text: str) -> str:
    """Names such as "mIoU", "pH" and "x" keep their case."""
    first = text.split(" ")[0]
    is_word = first.isascii() and first.islower() and len(first) > 2
    return text[0].upper() + text[1:] if is_word else text


def _shortened(title: Phrase) -> str:
    """Less its asides on the drawing, and cut before a preposition if it is still too long."""
    text = title.text
    for start, stop in title.brackets():
        if start and _is_about_drawing(title[start + 1 : stop - 1]):
            text = text.replace(" " + title[start:stop].text, "")
    if len(text) > LONGEST:
        phrase = Phrase.plain(text[: LONGEST + 1])
        joints = [i for i, key in enumerate(phrase.keys) if key in CUTS and not phrase.depths[i]]
        if not joints or joints[-1] < 3:
            return text[:LONGEST].rpartition(" ")[0].rstrip(",;") + "…"
        return phrase[: joints[-1]].stripped(PREPOSITIONS).text
    return text


def _is_about_drawing(aside: Phrase) -> bool:
    is_layout = bool(kinds_in(aside)) or aside.has(LAYOUT_WORDS)
    return is_look(aside) or (is_layout and not is_unit(aside[-2:]))


def _without_kind(title: Phrase) -> Phrase:
    """Less the words that name the kind: "Line Chart: Sales", "Bar chart of sales"."""
    while (cut := title.find((":", "-"))) and title[cut + 1 :] and _is_prefix(title[:cut].bare()):
        title = title[cut + 1 :]
    cut = title.find(("of", "showing"))
    is_kind = cut and cut <= 4 and title.key(cut - 1) in FIGURE_NOUNS and kinds_in(title[:cut])
    return title[cut + 1 :] if cut and is_kind and title[cut + 1 :] else title


def _is_prefix(phrase: Phrase) -> bool:
    return _is_prefix_noun(phrase) or bool(kinds_in(phrase[:3])) or is_generic(phrase)


def _is_prefix_noun(phrase: Phrase) -> bool:
    return singular(phrase.last_key) in PREFIX_NOUNS or bool(kinds_in(phrase[-2:]))


def _heading(lines: Sequence[Line]) -> Phrase | None:
    for line in lines[:2]:
        if title := _set_off(line):
            is_first = line.is_first or line.block.level in (1, 2)
            own = _without_kind(title)
            is_named = not _names_nothing(own) or (own is not title and not _is_prefix_noun(own))
            if is_first and line.part == "body" and is_named:
                return own
    return None


def _set_off(line: Line) -> Phrase | None:
    """A heading, a table's caption, or the bold words that open a paragraph."""
    if not line.sentences or line.block.kind == "item":
        return None
    if line.block.kind in ("heading", "table"):
        return line.sentences[-1 if line.block.kind == "heading" else 0]
    first = line.sentences[0]
    size = next((i for i in range(len(first)) if not first.is_emphasised(i)), len(first))
    is_title = size == len(first) or (size > 3 and first[size:].text[0].isupper())
    return first[:size] if is_title and first.key(size - 1) != ":" else None


def _names_nothing(title: Phrase) -> bool:
    is_number = NUMBERED.fullmatch(title.text.rstrip(".:") + ".") is not None
    is_step = title.key(0) == "step" and title.quantity(1) is not None
    is_panel = panel_of(title, several=False) is not None
    is_file = len(title) == 1 and title.text.lower().endswith(PICTURE_SUFFIXES)
    is_kind = len(title) <= 4 and bool(kinds_in(title[-2:]))
    return is_number or is_step or is_panel or is_file or is_kind or is_generic(title)


def _field(lines: Sequence[Line]) -> Phrase | None:
    """The text of a field: "Title: Sales by year"."""
    fields = {
        " ".join(line.label.keys): line.body[0]
        for line in reversed(lines)
        if line.body and not line.is_entry
        if not any(above.label.has(FRAME_WORDS) for above in line.lineage())
    }
    said = next((fields[name] for name in TITLE_FIELDS if name in fields), None)
    if not said or said.key(0) in ("none", "not", "no"):
        return None
    return _unquoted(said)


def _unquoted(said: Phrase) -> Phrase:
    title = said.first_quoted() if said.key(0) == '"' else said
    return title[:-1] if title.last_key in (",", ".") else title


def _quoted(lines: Sequence[Line]) -> Phrase | None:
    """A title that the opening quotes: a chart titled "Sales", or the line chart "Sales"."""
    for sentence in _opening(lines):
        if '"' not in sentence.keys:
            continue
        quote = sentence.keys.index('"')
        lead = sentence[max(0, quote - 3) : quote]
        is_title = lead.has(TITLED) or lead.last_key in FIGURE_NOUNS
        if is_title and not sentence[:quote].has(PART_WORDS):
            return _unquoted(sentence[quote:])
    return None


def _inline_field(lines: Sequence[Line]) -> Phrase | None:
    """A field among others on one line: "Type: line; Title: Sales", or Mermaid's "title Sales"."""
    for part in (part for sentence in _opening(lines) for part in sentence.split((";", "|"))):
        if part.key(0) == "title" and part.key(1) not in ("is", "of", "reads"):
            return part[1:].stripped() or None
    return None


def _first_line(lines: Sequence[Line]) -> Phrase | None:
    """A short line with no full stop: "Heatmap — visits per hour"."""
    for line in lines[:2]:
        text = line.sentences[0] if len(line.sentences) == 1 else None
        is_alone = text and line.block.kind == "paragraph" and text.keys[-1] not in ".:!]"
        if text and is_alone and len(text) < 16 and not text.quantity(len(text) - 1):
            title = _without_kind(text).stripped()
            is_field = line.body and line.label and not _is_prefix(line.label)
            if len(title) > 1 and not is_field and not _names_nothing(title):
                return title
    return None


def _caption(lines: Sequence[Line]) -> Phrase | None:
    """A caption near the top: "Figure 3: Sales by year", "Chart: sales by year"."""
    for line in lines[:OPENING_LINES]:
        if NUMBERED.match(line.block.text):
            caption = NUMBERED.sub("", line.block.text).partition(". ")[0].partition("\n")[0]
            return _without_kind(Phrase.plain(caption))
        if line.label.keys == ("chart",) and line.body and len(line.body[0].bare()) > 3:
            return _without_kind(line.body[0])
    return None


def _subject(lines: Sequence[Line]) -> Phrase | None:
    return subject_of([each for each in _opening(lines) if not is_of_panel(each)])


def _opening(lines: Sequence[Line]) -> list[Phrase]:
    prose = (line for line in lines[:OPENING_LINES] if line.block.kind != "heading")
    return [sentence for line in prose for sentence in line.sentences[:3]]


FINDERS: tuple[Callable[[Sequence[Line]], Phrase | None], ...] = (
    _heading,
    _field,
    _quoted,
    _inline_field,
    _caption,
    _subject,
    _first_line,
)
