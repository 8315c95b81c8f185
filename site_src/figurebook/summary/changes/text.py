"""The edits to a description, word by word."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from figurebook.model.changes import DiffPart

# A number stays whole, so that "0.84" to "0.91" is one edit.
PIECE = re.compile(r"\d[\d.,]*\d|\w+|\s+|.")
MOST_PIECES = 2_000  # matching words takes quadratic time at worst


def text_changes(old: str, new: str) -> Iterator[tuple[DiffPart, ...]]:
    if old == new:
        return
    before, after = _lines(old), _lines(new)
    for edit, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if edit != "equal":
            passages = _passages("\n".join(before[start:end]), "\n".join(after[new_start:new_end]))
            yield tuple(passage for passage in passages if passage.text)


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.split("\n") if line.strip()]


def _passages(old: str, new: str) -> Sequence[DiffPart]:
    """Lines that were rewritten, and not just edited, read better whole."""
    before, after = PIECE.findall(old), PIECE.findall(new)
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    if len(before) + len(after) > MOST_PIECES or matcher.ratio() < 0.6:
        joint = "\n" if old and new else ""
        return [DiffPart(old, "removed"), DiffPart(joint, "kept"), DiffPart(new, "added")]
    passages = []
    for edit, start, end, new_start, new_end in matcher.get_opcodes():
        was, now = "".join(before[start:end]), "".join(after[new_start:new_end])
        if edit == "equal":
            passages.append(DiffPart(now, "kept"))
        else:
            passages += [DiffPart(was, "removed"), DiffPart(now, "added")]
    return passages
