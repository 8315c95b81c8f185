"""A model's names in the rules' terms, as learnt from the values that both have read."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from msgspec.structs import replace

from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.labels import Label, as_written, measuring_unit, name_label, nouns_of
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.offers.offer import OfferedValue
from figurebook.reading.reconciling.slots import Slotted

PARTS = range(3)  # panel, series and position
Twins = Sequence[tuple[OfferedValue, Slotted]]  # one number of the text, as each has read it


def labels_of(slot: Slotted) -> tuple[Label | None, ...]:
    return slot.panel, slot.series, slot.x


class Naming:
    def __init__(
        self, values: Sequence[OfferedValue], held: Sequence[Slotted], twins: Twins
    ) -> None:
        """The model's series may be the rules' positions, and its "male students" their "Male"."""
        self._order = max(permutations(PARTS), key=lambda order: _likeness(order, twins))
        self._labels: list[dict[str | None, Label | None]] = []
        for part, own_part in enumerate(self._order):
            names = dict.fromkeys(value.names[own_part] for value in values)
            known = {label.key: label for slot in held if (label := labels_of(slot)[part])}
            own = {name: _label(name) if name else None for name in names}
            labels: dict[str | None, Label | None] = {
                name: known[label.key]
                for name, label in own.items()
                if label and label.key in known
            }
            votes = Counter((value.names[own_part], labels_of(slot)[part]) for value, slot in twins)
            for (name, label), _ in votes.most_common():
                is_free = label and label.key not in {x.key for x in labels.values() if x}
                if is_free or (label is None and len(names) == 1):
                    labels.setdefault(name, label)
            self._labels.append(own | labels)

    def slot(self, value: OfferedValue) -> Slotted:
        labels = [self._labels[part][value.names[own]] for part, own in enumerate(self._order)]
        datum = Datum(value.quantity, value.span, tuple(filter(None, labels)), Tier.PROSE, None)
        panel, series, x = labels
        return Slotted(datum, panel, series, x, name_label(value.stat) if value.stat else None)

    def spellings(self) -> dict[str, str | None]:
        """What the figure calls each name. It has none for its only series."""
        pairs = (pair for labels in self._labels for pair in labels.items())
        return {name: label.text if label else None for name, label in pairs if name}


@lru_cache(maxsize=4096)
def _label(name: str) -> Label:
    return replace(as_written(Phrase.plain(name)), unit=measuring_unit(name))


def _likeness(order: Sequence[int], twins: Twins) -> int:
    return sum(
        label.key == _label(name).key or not nouns_of(label.text).isdisjoint(nouns_of(name))
        for value, slot in twins
        for part, label in enumerate(labels_of(slot))
        if label and (name := value.names[order[part]])
    )
