"""What a production is, and the readings that it gives."""

import re
from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.assertions import Assertion
from figurebook.claims.language.terms import shape
from figurebook.claims.setting import Setting


class Reading(Struct, frozen=True):
    """One thing that a clause may mean. It holds if all of its assertions do.

    A clause is supported if a reading that `supports` holds. It is contradicted if a reading that
    `convicts` fails, and no other holds.
    """

    assertions: tuple[Assertion, ...]
    supports: bool = True
    convicts: bool = True
    is_reversed: bool = False  # it takes "best" the other way, since the direction is not known


Readings = Iterator[Reading]


def plain(*assertions: Assertion, supports: bool = True, convicts: bool = True) -> Reading:
    return Reading(assertions, supports, convicts)


def possible(*assertions: Assertion) -> Reading:
    """A reading that the words allow and do not demand. If it holds, that is what they meant."""
    return Reading(assertions, convicts=False)


def remote(*assertions: Assertion) -> Reading:
    """A reading too unlikely to vouch for the clause. If it holds, nobody is accused."""
    return Reading(assertions, supports=False, convicts=False)


def weakened(readings: Iterable[Reading], supports: bool = True, convicts: bool = True) -> Readings:
    for r in readings:
        yield replace(r, supports=r.supports and supports, convicts=r.convicts and convicts)


class Production(Struct, frozen=True):
    """Its shape has to take the whole of a clause's core. It declines by giving no reading."""

    shape: re.Pattern[str]
    read: Callable[[Setting], Readings]


def production(pattern: str) -> Callable[[Callable[[Setting], Readings]], Production]:
    return lambda read: Production(shape(pattern), read)
