"""Two ways to sort out a list, both of which keep its order."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    """The items by key, both in the order that they came."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def surplus(keys: Iterable[K], others: Iterable[K]) -> Iterator[int]:
    """The indices of the keys that `others` lack. A key that stands once more is surplus once."""
    known = Counter(others)
    for index, key in enumerate(keys):
        known[key] -= 1
        if known[key] < 0:
            yield index
