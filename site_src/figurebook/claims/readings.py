"""What a production is, and the readings that it gives."""

import re
from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.assertions import Assertion
from figurebook.claims.context import Context
from figurebook.claims.language.terms import shape


class ClauseReading(Struct, frozen=True):
    """One thing that a clause may mean. It holds if all of its assertions do.

    A clause is supported if a reading that `supports` holds. It is contradicted if a reading that
    `contradicts` fails, and no other holds.
    """

    assertions: tuple[Assertion, ...]
    supports: bool = True
    contradicts: bool = True
    is_reversed: bool = False  # it takes "best" the other way, since the direction is not known


Readings = Iterator[ClauseReading]


def plain(*assertions: Assertion, supports: bool = True, contradicts: bool = True) -> ClauseReading:
    return ClauseReading(assertions, supports, contradicts)


def possible(*assertions: Assertion) -> ClauseReading:
    """A reading that the words allow and do not demand. If it holds, that is what they meant."""
    return ClauseReading(assertions, contradicts=False)


def remote(*assertions: Assertion) -> ClauseReading:
    """A reading too unlikely to vouch for the clause. If it holds, nobody is accused."""
    return ClauseReading(assertions, supports=False, contradicts=False)


def weakened(
    readings: Iterable[ClauseReading], supports: bool = True, contradicts: bool = True
) -> Readings:
    for r in readings:
        yield replace(
            r, supports=r.supports and supports, contradicts=r.contradicts and contradicts
        )


class Production(Struct, frozen=True):
    """Its shape has to take the whole of a clause's core. It declines by giving no reading."""

    shape: re.Pattern[str]
    read: Callable[[Context], Readings]


def production(pattern: str) -> Callable[[Callable[[Context], Readings]], Production]:
    return lambda read: Production(shape(pattern), read)
