"""By how much one side leads the other: "3 points", "by 25%", "twice", "by a factor of 4"."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.claims.language.terms import Tag
from figurebook.claims.rules.percentages import is_percent
from figurebook.claims.rules.setting import Setting
from figurebook.claims.statements.amount import Amount
from figurebook.claims.statements.difference import Difference
from figurebook.claims.statements.judgement import Quantifier, Statement
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.statements.ratio import Ratio


def margins(
    setting: Setting, pairs: Pairs, amount: Amount, sign: int, ways: Sequence[Quantifier]
) -> Iterator[Statement]:
    """`sign` is the side that the left is said to be on, or 0 where the clause does not say."""
    basis = setting.clause.first(Tag.BASIS)
    for way in ways:
        if amount.unit in ("times", "orders"):
            yield Ratio(pairs, *_as_factor(amount, sign), way)
        elif amount.unit != "%":
            yield Difference(pairs, amount, sign, way)
        else:
            # On an axis of percentages, "5% higher" is said of points as often as of a proportion.
            in_points = is_percent(setting, pairs.left) and not amount.fraction
            if in_points and not (basis and basis.kind == "relative"):
                yield Difference(pairs, amount, sign, way)
            if not (in_points and basis and basis.kind == "absolute"):
                yield Difference(pairs, amount, sign, way, relative=True)


def _as_factor(amount: Amount, sign: int) -> tuple[Amount, int]:
    """ "More than halved" is a fall by more than a factor of two."""
    if amount.fraction and amount.value < 1:
        return replace(amount, value=1 / amount.value), -1
    return amount, sign or 1


def proportion(pairs: Pairs, amount: Amount, ways: Sequence[Quantifier]) -> list[Statement]:
    """ "Half that of B", "60% of B"."""
    factor = replace(amount.scaled(0.01), unit="times")
    return [Ratio(pairs, factor, 1, way) for way in ways]
