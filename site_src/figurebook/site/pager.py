"""A long list, cut into pages."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

PAGE_SIZE = 120
T = TypeVar("T")


class Page(Struct, Generic[T], frozen=True):
    name: str  # "index" gives index.html, index-2.html, ...
    number: int
    last: int
    items: Sequence[T]
    size: int = PAGE_SIZE

    def path_of(self, number: int) -> str:
        return f"{self.name}.html" if number == 1 else f"{self.name}-{number}.html"

    @property
    def path(self) -> str:
        return self.path_of(self.number)

    @property
    def nearby(self) -> list[int]:
        """The pages worth a link: both ends, and two on either side of this one."""
        around = range(max(1, self.number - 2), min(self.last, self.number + 2) + 1)
        return sorted({1, *around, self.last})


def paginate(name: str, items: Sequence[T], size: int = PAGE_SIZE) -> Iterator[Page[T]]:
    """There is always a first page, even for an empty list."""
    starts = range(0, max(len(items), 1), size)
    for number, start in enumerate(starts, 1):
        yield Page(name, number, len(starts), items[start : start + size], size)
