"""What earlier sentences leave for later ones."""

from dataclasses import dataclass, field

from figurebook.reading.labels import Label

Order = tuple[Label, ...]


@dataclass
class Memory:
    position: Label | None = None  # the last one given
    positions: dict[str, Label] = field(default_factory=dict)  # all that were given, by key
    orders: dict[int, list[Order]] = field(default_factory=dict)  # by length, the latest last
    is_paired: bool = False  # the latest order has two labels

    def keep(self, order: Order) -> None:
        if len(order) > 1:
            alike = self.orders.setdefault(len(order), [])
            alike[:] = [*(old for old in alike if old[0].channel != order[0].channel), order]
            self.is_paired = len(order) == 2
