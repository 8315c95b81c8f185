"""Where in the text the figure's values stand. A number that supplied a value claims nothing."""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.arithmetic.table import AXES, Table, ValueCell
from figurebook.claims.language.naming import Referents, named
from figurebook.claims.language.terms import Term
from figurebook.english.tokens import Quantity
from figurebook.model.outline import Block
from figurebook.model.span import Span
from figurebook.text.sentences import Sentence


class Supplied:
    def __init__(self, table: Table, values: Sequence[tuple[Span, ValueCell | None]] = ()) -> None:
        """A number that was not placed has no cell."""
        self._table = table
        self._values = sorted(values, key=lambda value: value[0])
        self._ends = [span.end for span, _ in self._values]

    def terms_in(self, sentence: Sentence) -> dict[int, list[Term]]:
        """For each token that is a value, by its index: a term for it, and one for each label."""
        found = {}
        for index, token in enumerate(sentence.tokens if self._values else ()):
            if isinstance(token, Quantity):
                span = sentence.span(token.start, token.end)
                for _, cell in self._between(span.start, span.end)[:1]:
                    names = self._names(cell, token.start, token.end).values() if cell else ()
                    kind = "" if cell else "unplaced"
                    found[index] = [Term("listed", token.start, token.end, token.key, kind), *names]
        return found

    def is_opening(self, sentence: Sentence) -> bool:
        """It comes before any value, where a text says what its figure is about."""
        return bool(self._ends) and sentence.passage.runs[0].span.start < self._ends[0]

    def before(self, start: int, end: int) -> Referents:
        """The labels of the last value in this part of the text, or just before it."""
        cells = [cell for _, cell in self._between(start, end) if cell]
        return self._names(cells[-1]) if cells else {}

    def panel_under(self, block: Block) -> Referents:
        """The panel, if the block holds several values and all are in one."""
        if not self._table.varies("panel"):
            return {}
        spans = [inner.runs[-1].span for inner in block.walk() if inner.runs]
        cells = [cell for _, cell in self._between(block.runs[0].span.start, spans[-1].end) if cell]
        is_shared = len(cells) > 1 and len({cell.panel for cell in cells}) == 1
        return {"panel": self._names(cells[0])["panel"]} if is_shared and cells[0].panel else {}

    def _between(self, start: int, end: int) -> Sequence[tuple[Span, ValueCell | None]]:
        found = self._values[bisect_left(self._ends, start + 1) :]
        return found[: bisect_left(found, end, key=lambda value: value[0].start)]

    def _names(self, cell: ValueCell, start: int = 0, end: int = 0) -> Referents:
        return {
            dim: replace(named(dim, cell.label(dim), kind="listed"), start=start, end=end)
            for dim in AXES
            if cell.label(dim) and self._table.varies(dim)
        }
