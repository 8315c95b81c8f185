"""A proposed claim's names as the figure's labels, if the text speaks of them there."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from figurebook.arithmetic.table import DIMS, Dim, Table
from figurebook.english.names import spelling_of
from figurebook.english.periods import SHORT_YEAR, full_year
from figurebook.english.stems import singular, stem
from figurebook.english.titles import without_unit
from figurebook.grounding.plain import PlainText, TextRange, compared

NamedLabels = Mapping[str, Sequence[tuple[Dim, str]]]  # each name's label; none for an only series
DIGITS = re.compile(r"\d+")


class LabelFinder:
    def __init__(self, table: Table, plain: PlainText, spellings: Mapping[str, str | None]) -> None:
        """`spellings` has what the figure calls each name of the proposal's values."""
        self._table, self._plain = table, plain
        self._spellings = {compared(name): label for name, label in spellings.items()}
        self._labels: dict[str, list[tuple[Dim, str]]] = {}
        for dim in DIMS:
            for label in table.labels(dim):
                self._labels.setdefault(compared(label), []).append((dim, label))

    def labels(self, names: Sequence[str], scope: Sequence[TextRange]) -> NamedLabels | None:
        """None, unless each is one label of the figure and stands in the scope."""
        found: dict[str, list[tuple[Dim, str]]] = {}
        for name in names:
            spelled = self._spellings.get(compared(name), name)
            found[name] = self._labels.get(compared(spelled), []) if spelled else []
            if spelled and not (
                len(found[name]) == 1 and self._stands(name, *found[name][0], scope)
            ):
                return None
        return found

    def _stands(self, name: str, dim: Dim, label: str, scope: Sequence[TextRange]) -> bool:
        """Whole, or by words that no other label has: "costs" for "Running cost (€)"."""
        if dim == "stat" or not self._table.varies(dim):  # "min" is our word, not the text's
            return True
        if any(line.holds(place) for place in self._plain.places(name) for line in scope):
            return True
        own = _stems(without_unit(name))
        said = own & frozenset().union(*(_stems(self._plain[line]) for line in scope))
        rivals = (other for other in self._table.labels(dim) if other != label)
        return bool(said) and (said == own or not any(said <= _stems(other) for other in rivals))


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    """Its words, and each number apart: "35-44" is spoken of by "between 35 and 44"."""
    words = (stem(singular(piece)) for piece in spelling_of(text) if piece.isalpha())
    numbers = DIGITS.findall(SHORT_YEAR.sub(lambda year: full_year(year[1]), text))
    return frozenset((*words, *(number.lstrip("0") for number in numbers)))
