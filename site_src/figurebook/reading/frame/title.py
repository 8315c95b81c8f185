"""The figure's title."""

import re
from collections.abc import Sequence

from figurebook.reading.frame.kind import kinds_in
from figurebook.reading.language.names import is_generic
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import words
from figurebook.reading.lines import Line

TITLED = words("titled entitled headed called title")
NUMBERED = re.compile(r"(?i)^(?:fig(?:ure|\.)?|table|chart|exhibit) ?\d[\d.]*\w?\s*[.:—–-]\s*")
INTRODUCERS = words(
    "of showing shows comparing compares tracks plots summarizing summarising displays"
)
CLAUSE_ENDS = words(", ; : . with where which")
LONGEST = 110  # characters


def title_of(caption: str | None, lines: Sequence[Line]) -> str | None:
    finders = (_heading, _field, _quoted, _caption, _subject)
    found = caption or next(filter(None, (find(lines) for find in finders)), None)
    if found is None:
        return None
    title = NUMBERED.sub("", " ".join(found.split())).rstrip(" .:,") or found
    if len(title) > LONGEST:
        title = title[:LONGEST].rpartition(" ")[0].rstrip(",;") + "…"
    return title[:1].upper() + title[1:] if title.split(" ")[0].islower() else title


def _heading(lines: Sequence[Line]) -> str | None:
    for line in lines[:1]:
        is_bold = bool(line.block.runs) and all(run.styles for run in line.block.runs)
        if line.sentences and (line.block.kind in ("heading", "table") or is_bold):
            title = _without_kind(
                line.sentences[-1] if line.block.kind == "heading" else line.sentences[0]
            )
            return None if is_generic(title) or line.part != "body" else title.text
    return None


def _without_kind(title: Phrase) -> Phrase:
    """ "Line Chart: Sales by Year" is titled "Sales by Year"."""
    colon = title.find((":",))
    is_kind = (
        colon and (kinds_in(title[:colon]) or is_generic(title[:colon])) and title[colon + 1 :]
    )
    return title[colon + 1 :] if colon and is_kind else title


def _field(lines: Sequence[Line]) -> str | None:
    for line in lines:
        in_axis = any(
            above.label.has(("axis", "x-axis", "y-axis", "legend")) for above in line.lineage()
        )
        if line.label.keys in (("title",), ("chart", "title")) and line.body and not in_axis:
            return line.body[0].stripped().text
    return None


def _quoted(lines: Sequence[Line]) -> str | None:
    for sentence in (sentence for line in lines[:4] for sentence in line.sentences):
        cue = sentence.find(TITLED)
        if (
            cue is not None
            and '"' in sentence.keys[cue : cue + 4]
            and not sentence.has(("axis", "x-axis", "y-axis"))
        ):
            return sentence[cue:].first_quoted().stripped().text or None
    return None


def _caption(lines: Sequence[Line]) -> str | None:
    for line in lines[:4]:
        if NUMBERED.match(line.block.text):
            return NUMBERED.sub("", line.block.text).partition(". ")[0]
        if line.label.keys == ("chart",) and line.body and len(line.body[0].bare()) > 3:
            return line.body[0].text
    return None


def _subject(lines: Sequence[Line]) -> str | None:
    """What the opening says that it is a chart of."""
    for sentence in (sentence for line in lines[:3] for sentence in line.sentences[:3]):
        cues = [index for index, key in enumerate(sentence.keys) if key in INTRODUCERS]
        for cue in cues if kinds_in(sentence) or sentence.has(("chart", "graph", "plot")) else ():
            rest = sentence[cue + 1 :].stripped(("the", "a", "an"))
            subject = rest[: rest.find(CLAUSE_ENDS)]
            if len(subject) > 1 and not kinds_in(subject) and not is_generic(subject):
                return subject.text
    return None
