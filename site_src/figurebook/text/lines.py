"""Tell a line break that only wraps a sentence from one that starts something new."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.model.outline import Run

LABELLED = re.compile(r"[^:.;,]{1,50}(?::|→|->| = )(?:\s|$)|\w+=\w")  # "Silicone (orange): …"
NARROWEST_WRAP = 36
FULL_LINE = 0.7  # of the paragraph's longest line
CUT_SHORT = (" at", " of", " and", " the", " to", " from", " in")
SENTENCE_ENDS = (".", "!", "?", '."', ".”")
NARROWEST_COLUMN = 24  # characters; a line as short as this was not wrapped
ENTRY_TAIL = 8  # the last characters of an entry, in which its value stands


def logical_lines(runs: Sequence[Run]) -> list[tuple[int, tuple[Run, ...]]]:
    """A paragraph's lines with their wraps undone, each with the index of its first line."""
    lines: list[list[Run]] = [[]]
    breaks: list[Run] = []
    for run in runs:
        if run.text == "\n":
            lines.append([])
            breaks.append(run)
        else:
            lines[-1].append(run)
    joined = [(0, lines[0])]
    for index, wraps in enumerate(_wraps(lines)):
        if wraps:
            joined[-1][1].extend([replace(breaks[index], text=" "), *lines[index + 1]])
        else:
            joined.append((index + 1, lines[index + 1]))
    return [(index, tuple(line)) for index, line in joined if line]


def _wraps(lines: list[list[Run]]) -> list[bool]:
    """For each break between these lines, whether it only wraps a sentence."""
    texts = ["".join(run.text for run in line).strip() for line in lines]
    if len(texts) > 2 and not any(text[:1].islower() for text in texts) and _end_alike(texts):
        return [False] * (len(texts) - 1)
    full = max(NARROWEST_WRAP, FULL_LINE * max(map(len, texts)))
    is_prose = sum(text[:1].islower() for text in texts[1:]) > 1
    possible = [
        (len(text) >= full or _runs_on(text, following, is_prose))
        and not _introduces(text, following)
        and not _starts_afresh(text, following)
        and not all("strong" in run.styles for run in line)
        for line, text, following in zip(lines, texts, texts[1:], strict=False)
    ]
    cut_mid_sentence = any(
        wraps and not text.endswith(SENTENCE_ENDS)
        for wraps, text in zip(possible, texts, strict=False)
    )
    return [wraps and cut_mid_sentence for wraps in possible]


def _runs_on(text: str, following: str, is_prose: bool) -> bool:
    """A short line may still be wrapped, in a narrow column."""
    goes_on = following[:1].islower() or (is_prose and text[-1:].islower())
    return (is_prose and text.endswith(CUT_SHORT)) or (
        goes_on and " " in text and len(text) > NARROWEST_COLUMN
    )


def _introduces(text: str, following: str) -> bool:
    goes_on = following[:1].islower() or following[:1].isdigit()
    return text.endswith(":") and not goes_on


def _end_alike(texts: list[str]) -> bool:
    """Entries end on their values; wrapped prose ends wherever the margin falls."""
    return sum(any(map(str.isdigit, text[-ENTRY_TAIL:])) for text in texts) >= len(texts) - 1


def _starts_afresh(text: str, following: str) -> bool:
    if not LABELLED.match(following):
        return False
    return (
        text.endswith((*SENTENCE_ENDS, ":"))
        or (bool(LABELLED.match(text)) and not text.endswith(","))
        or not (text[-1:].islower() or text.endswith(",") or following[:1].islower())
    )
