"""One side against another: "beats", "is 3 points below", "twice as many as", "the same as"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules import values, views
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.contests import Contest, contest
from figurebook.claims.rules.margins import margins, proportion
from figurebook.claims.rules.quantifiers import quantifiers
from figurebook.claims.rules.setting import Setting, names_of
from figurebook.claims.rules.sides import Sides, sides
from figurebook.claims.statements.amount import Amount
from figurebook.claims.statements.comparison import Comparison
from figurebook.claims.statements.judgement import SOME, Quantifier, Statement
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.statements.similarity import Similarity
from figurebook.claims.values import derived
from figurebook.claims.values.table import Dim, one_measure

MARGIN_UNITS = ("times", "orders", "points")


@dataclass(frozen=True)
class Wording:
    """How a clause compares, whatever it compares."""

    setting: Setting
    cue: Term
    margin: Amount | None

    def statements(
        self, pairs: Pairs, sign: int, ways: Sequence[Quantifier]
    ) -> Iterator[Statement]:
        cue, margin = self.cue, self.margin
        if margin and cue.tag is Tag.AMOUNT and margin.unit == "%":
            yield from proportion(pairs, margin, ways)
        elif margin:
            yield from margins(self.setting, pairs, margin, sign, ways)
        elif cue.tag is Tag.ALIKE and cue.kind != "differ":
            yield from (Similarity(pairs, cue.kind == "same", way) for way in ways)
        elif sign:
            yield from (Comparison(pairs, sign, way, cue.or_equal) for way in ways)

    def rescues(
        self, pairs: Pairs, found: Contest, ways: Sequence[Quantifier]
    ) -> Iterator[Statement]:
        is_size = self.cue.tag is Tag.COMP and all(cell.value <= 0 for cell in pairs.left.cells)
        if not found.known or is_size:
            yield from self.statements(pairs, -found.sign, ways)
        if self.margin and self.margin.unit == "times" and self.cue.tag is Tag.AMOUNT:
            yield from self.statements(pairs, -1, ways)  # "twice as fast", of a time
        if self.margin and self.margin.unit == "%":  # "50% faster" may be of either side
            swapped = Pairs(pairs.right, pairs.left, pairs.dims)
            yield from self.statements(swapped, -found.sign, ways)
        is_named = names_of(self.setting.right).keys() & set(pairs.dims)
        if self.margin and not is_named:  # "3 points behind", of whichever rival
            rivals = pairs.right.across(*(dim for dim in Dim if dim not in pairs.dims))
            for cells in rivals.values():
                each = Pairs(pairs.left, pairs.right.having(cells), pairs.dims)
                yield from self.statements(each, found.sign, ways)
        if self.margin and ways[0] == Quantifier():
            yield from self.statements(pairs, found.sign, [SOME])


def rule(setting: Setting) -> Outcome | None:
    cue = _cue(setting)
    both = sides(setting, cue) if cue else None
    if cue is None or both is None:
        return None
    found = _contest(setting, cue, both)
    every = [both.pairs(setting, table) for table in found.tables]
    if not every:
        return Outcome([Check(())], both.left)
    margin, rest = _amounts(setting, cue)
    wording, ways = Wording(setting, cue, margin), _ways(setting, every[0], margin)
    if setting.clause.has(Tag.MEAN):  # "on average" is not said of the values one by one
        every = [*map(_averaged, every[:1]), *every]
    readings = (
        reading for pairs in every for reading in wording.statements(pairs, found.sign, ways)
    )
    checks = [Check(readings, wording.rescues(every[0], found, ways), both.sure and found.sure)]
    checks += values.attached(setting, found.tables[:1])
    for term in rest:
        names = {**both.left, **both.right} if term.right else both.left
        check = values.one_amount(setting, term.amounts[0], found.tables[:1], names)
        as_margin = margins(setting, every[0], term.amounts[0], 0, [SOME])
        checks.append(Check([*check.readings, *as_margin], sure=False))
    return Outcome(checks, both.left, pairs=every[0])


def _averaged(pairs: Pairs) -> Pairs:
    dims = [dim for dim in pairs.left.free if dim not in pairs.dims]
    if not dims or pairs.left.what:
        return pairs
    return Pairs(derived.means(pairs.left, *dims), derived.means(pairs.right, *dims), pairs.dims)


def _cue(setting: Setting) -> Term | None:
    clause = setting.clause
    if any(not term.right for term in clause.every(Tag.SUPER, Tag.PEAK)):
        return None
    if cue := clause.first(Tag.COMP, Tag.BEAT, Tag.ALIKE, Tag.CROSS):
        return None if clause.has(Tag.GAP) and not setting.right else cue
    amounts = clause.every(Tag.AMOUNT)
    multiple = next((term for term in amounts if term.amounts[0].unit == "times"), None)
    part = next(
        (t for t in amounts if t.amounts[0].unit == "%" and not t.right and _is_part(setting, t)),
        None,
    )
    move = clause.first(Tag.MOVE)
    if setting.right or any(term.right for term in clause.every(Tag.PEAK, Tag.SUPER)):
        is_plain = multiple and multiple.role != "by" and (not move or move.start < multiple.start)
        return multiple if is_plain else move or multiple or part
    # "Salt halves root length": with no order to move along, the change is from a baseline.
    has_order = setting.layout.ordered & set(setting.table.free) or setting.bounding
    return None if has_order else move or multiple


def _is_part(setting: Setting, term: Term) -> bool:
    """ "Half as much as B", "60% of B's"; but not "60%, compared with B's 50%"."""
    following = setting.clause.beside(term, 1, ())
    if not setting.left and not setting.implied:  # "half of the staff agree"
        return False
    return following.word.startswith(("as", "that")) or (
        following.right and following.tag is not Tag.THAN
    )


def _contest(setting: Setting, cue: Term, both: Sides) -> Contest:
    clause, dims = setting.clause, list(both.right)
    if cue.tag is Tag.COMP and not clause.has(Tag.TOTAL):
        return contest(setting, cue, dims)
    move = clause.first(Tag.MOVE)
    if cue.tag is Tag.AMOUNT and move and cue.amounts[0].unit == "times":  # "fell twice as far"
        return Contest([*views.changes(setting, move, dims), setting.table], 1)
    sign, known = setting.direction(cue, setting.table.named(both.left))
    tables = views.gaps(setting, dims) if clause.has(Tag.GAP) and cue.tag is not Tag.ALIKE else []
    tables = tables or [setting.table]
    unnamed = Dim.SERIES not in {**both.left, **both.right}
    if unnamed and (setting.stated.parts is Dim.SERIES or clause.has(Tag.TOTAL)):
        tables.insert(0, derived.totals(setting.table, Dim.SERIES))
    elif clause.has(Tag.TOTAL) and Dim.X not in {**both.left, **both.right}:
        tables.insert(0, derived.totals(setting.scoped(setting.table, {}), Dim.X))
    if clause.has(Tag.MEAN):
        tables += views.means(setting, dims)
    if cue.tag is Tag.AMOUNT and "x" in setting.stated.aspects and not setting.names_measure:
        tables.append(setting.stated.aspects["x"])
    return Contest(tables, sign, known)


def _amounts(setting: Setting, cue: Term) -> tuple[Amount | None, list[Term]]:
    """The margin, and the amounts that are values."""
    clause = setting.clause
    terms = [term for term in clause.every(Tag.AMOUNT) if len(term.amounts) == 1]
    before = clause.beside(cue, -1, (Tag.PLAIN, Tag.TOPIC, Tag.UNKNOWN))
    for term in terms:
        amount, rest = term.amounts[0], [other for other in terms if other is not term]
        if cue.word == "within" and term.start > cue.start:
            return replace(amount, relation="at most", hedged=True), rest
        is_beside = term is cue or (term is before and term.role in ("", "of", "at"))
        if is_beside or term.role == "by" or amount.unit in MARGIN_UNITS:
            return amount, rest
    return None, terms


def _ways(setting: Setting, pairs: Pairs, margin: Amount | None) -> list[Quantifier]:
    terms = setting.clause.every(Tag.QUANT)
    terms = [t for t in terms if not (t.kind == "all" and t.dim in pairs.dims and t.right)]
    ways = quantifiers(setting, pairs.left, terms)
    # A margin with no place is right if it is right somewhere, or for one of several measures.
    is_open = ways == [Quantifier()] and margin and margin.is_point
    return [*ways, SOME] if is_open and not one_measure(pairs.left.cells) else ways
