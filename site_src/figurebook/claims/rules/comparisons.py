"""One side against another: "beats", "is 3 points below", "twice as many as", "the same as"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from figurebook.claims.language import lexicon
from figurebook.claims.language.phrases import entries
from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules import values
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.extremes import Contest, contest
from figurebook.claims.rules.margins import margins, proportion
from figurebook.claims.rules.quantifiers import only, quantifiers
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.statements.amount import Amount
from figurebook.claims.statements.comparison import Comparison
from figurebook.claims.statements.judgement import Quantifier, Statement
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.statements.similarity import Similarity
from figurebook.claims.values import derived
from figurebook.claims.values.table import Dim, Names, Table

BASELINES = frozenset(entries(lexicon.BASELINES))


@dataclass(frozen=True)
class Sides:
    left: Names
    right: Names  # on the dimensions where it differs from the left
    sure: bool = True

    def pairs(self, setting: Setting, table: Table) -> Pairs:
        left = setting.scoped(table, omit(self.left, only(setting)))
        right = table.named({**omit(self.left, only(setting)), **self.right})
        if self.right.keys() - self.left.keys():
            left = left.without(self.right)
        dims = tuple(self.right)
        if setting.clause.has(Tag.TOTAL):
            left, right = (_summed(side, dims) for side in (left, right))
        return Pairs(left, right, dims)


def _summed(side: Table, dims: Sequence[Dim]) -> Table:
    return derived.totals(side, *dims) if set(dims) & set(side.free()) else side


def rule(setting: Setting) -> Outcome | None:
    cue = _cue(setting)
    if cue is None:
        return None
    if peak := next((t for t in setting.clause.every(Tag.PEAK, Tag.SUPER) if t.right), None):
        sides = _against_extreme(setting, peak)
    else:
        sides = _sides(setting, cue)
    if sides is None:
        return None
    found = _contest(setting, cue, sides)
    all_pairs = [sides.pairs(setting, table) for table in found.tables]
    if not all_pairs:
        return Outcome([Check(())], sides.left)
    margin, rest = _amounts(setting, cue)
    ways = _ways(setting, all_pairs[0])
    readings = (
        s for p in all_pairs for s in _statements(setting, cue, p, margin, found.sign, ways)
    )
    rescues = _rescues(setting, cue, all_pairs[0], margin, found, ways)
    checks = [Check(readings, rescues, sides.sure and found.sure)]
    checks += values.attached(setting, found.tables[:1])
    for term in rest:
        names = {**sides.left, **sides.right} if term.right else sides.left
        check = values.one_amount(setting, term.amounts[0], found.tables[:1], names)
        checks.append(Check(check.readings, sure=False))
    return Outcome(checks, sides.left, (), pairs=all_pairs[0])


def _cue(setting: Setting) -> Term | None:
    clause = setting.clause
    if any(not term.right for term in clause.every(Tag.SUPER, Tag.PEAK)):
        return None
    cue = clause.first(Tag.COMP, Tag.BEAT, Tag.ALIKE)
    if cue and clause.has(Tag.GAP) and cue.tag is Tag.COMP and not setting.right:
        return None
    crossing = clause.first(Tag.CROSS)
    if cue or (crossing and Dim.X not in setting.layout.ordered):
        return cue or crossing
    multiple = next(
        (t for t in clause.every(Tag.AMOUNT) if t.amounts[0].unit in ("times", "%")), None
    )
    move = clause.first(Tag.MOVE)
    if setting.right and (move or multiple):
        return move or multiple
    acts = move or (multiple if multiple and multiple.amounts[0].unit == "times" else None)
    return acts if acts and _is_treatment(setting, acts) else None


def _is_treatment(setting: Setting, cue: Term) -> bool:
    """ "Salt halves root length": with no order to move along, the change is from a baseline."""
    free = setting.table.free()
    return not setting.layout.ordered & set(free) and not setting.bounding


def _sides(setting: Setting, cue: Term) -> Sides | None:
    left = {**setting.context, **names_of(setting.left)}
    far = names_of(setting.right)
    subject = setting.subject(cue)
    objects = names_of(
        t for t in setting.right if t.role in ("", "of", "to", "with", "from", "over")
    )
    differing = {d: v for d, v in far.items() if left.get(d, v) != v or d in omit(objects, left)}
    if setting.clause.has(Tag.THAN) and not setting.clause.has(Tag.OTHERS):
        first = setting.right[0].names[0].dim if setting.right else None
        differing = differing or {d: v for d, v in far.items() if d is first and d not in left}
    shared = {**omit(far, differing), **left}
    if differing:
        whole = differing.keys() <= left.keys() or any(
            t.dim in (None, *differing) for t in setting.clause.every(Tag.QUANT, Tag.ONLY)
        )
        return Sides(shared, differing, sure=whole)
    return _unnamed_rival(setting, cue, {**left, **far}, subject)


def _unnamed_rival(setting: Setting, cue: Term, names: Names, subject: Names) -> Sides | None:
    clause, table = setting.clause, setting.table
    if cue.tag is Tag.ALIKE:
        return _alike(setting, names)
    dim = next(
        (d for d in (Dim.SERIES, Dim.X, Dim.PANEL) if d in subject and d in table.free()), None
    )
    if dim is None:
        return None
    others = tuple(label for label in table.labels(dim) if label not in subject[dim])
    base = tuple(label for label in others if BASELINES & set(label.lower().split()))
    is_move = cue.tag in (Tag.MOVE, Tag.AMOUNT)
    if is_move or any(term.word in BASELINES and term.right for term in clause.terms):
        rival = base or (others if len(others) == 1 else ())
        return Sides(names, {dim: rival}, sure=not is_move) if rival else None
    pair = setting.before.pairs
    if pair and setting.continues and dim in pair.dims and not clause.first(Tag.OTHERS):
        return Sides(names, {dim: pair.right.labels(dim)})
    said = clause.has(Tag.OTHERS) or (cue.tag is Tag.BEAT and cue.sign > 0 and cue.kind == "good")
    named_else = (
        clause.has(Tag.THAN)
        or clause.beside(cue, 1, [Tag.THE]).tag in (Tag.TOPIC, Tag.PLAIN)
        and cue.tag is Tag.BEAT
        and clause.beside(cue, 1, [Tag.THE]).word.isalpha()
    )
    sure = (said or len(others) == 1) and (clause.has(Tag.OTHERS) or not named_else)
    return Sides(names, {dim: others}, sure) if others and (sure or not named_else) else None


def _alike(setting: Setting, names: Names) -> Sides | None:
    """ "A and B are similar", "all three start at the same value"."""
    table = setting.table
    listed = [dim for dim, labels in names.items() if len(labels) > 1]
    last = setting.before.pairs
    unnamed = [dim for dim in table.free() if dim not in names]
    if not listed and last and setting.continues:
        return Sides(names, {dim: last.right.labels(dim) for dim in last.dims})
    dim = next(iter(listed or sorted(unnamed, key=lambda dim: dim is not Dim.SERIES)), None)
    if dim is None:
        return None
    labels = names.get(dim) or table.labels(dim)
    sure = bool(listed) or len(labels) == 2 and len(unnamed) == 1
    return Sides({**names, dim: labels[:1]}, {dim: labels[1:]}, sure)


def _against_extreme(setting: Setting, peak: Term) -> Sides | None:
    """ "25% below its maximum", "trailing the leader"."""
    left = {**setting.context, **names_of(setting.left)}
    dims = [dim for dim in (Dim.X, Dim.SERIES) if dim in left and dim in setting.table.free()][:1]
    field = setting.table.named(omit(left, dims))
    top = derived.ranked(field, setting.direction(peak, field)[0], dims)
    if not dims or len(top.cells) != 1 or setting.right:
        return None
    return Sides(left, {dims[0]: top.labels(dims[0])}, sure=peak.tag is Tag.PEAK)


def _contest(setting: Setting, cue: Term, sides: Sides) -> Contest:
    if cue.tag is Tag.COMP and not setting.clause.has(Tag.TOTAL):
        return contest(setting, cue, list(sides.right))
    sign, known = setting.direction(cue, setting.table.named(sides.left))
    tables = [setting.table]
    if setting.stated.parts is Dim.SERIES and Dim.SERIES not in {**sides.left, **sides.right}:
        tables.insert(0, derived.totals(setting.table, Dim.SERIES))
    return Contest(tables, sign, known)


def _amounts(setting: Setting, cue: Term) -> tuple[Amount | None, list[Term]]:
    """The margin, and the amounts that are values."""
    clause = setting.clause
    terms = [term for term in clause.every(Tag.AMOUNT) if len(term.amounts) == 1]
    before = clause.beside(cue, -1, (Tag.PLAIN, Tag.TOPIC, Tag.UNKNOWN))
    for term in terms:
        is_multiple = term.amounts[0].unit in ("times", "orders", "points")
        ahead = term is before and term.role in ("", "by")
        if (
            term is cue
            or term.role == "by"
            or is_multiple
            or ahead
            or (cue.word == "within" and term.start > cue.start)
        ):
            amount = term.amounts[0]
            amount = replace(amount, relation="at most") if cue.word == "within" else amount
            return amount, [other for other in terms if other is not term]
    return None, terms


def _ways(setting: Setting, pairs: Pairs) -> list[Quantifier]:
    terms = [
        term
        for term in setting.clause.every(Tag.QUANT)
        if term.kind != "all" or term.dim not in pairs.dims or not term.right
    ]
    return quantifiers(setting, pairs.left, terms)


def _statements(
    setting: Setting,
    cue: Term,
    pairs: Pairs,
    margin: Amount | None,
    sign: int,
    ways: Sequence[Quantifier],
) -> Iterator[Statement]:
    if margin and cue.tag is Tag.AMOUNT and margin.unit == "%":
        yield from proportion(pairs, margin, ways)
    elif margin:
        yield from margins(setting, pairs, margin, sign, ways)
    elif cue.tag is Tag.ALIKE and cue.kind != "differ":
        yield from (Similarity(pairs, cue.kind == "same", way) for way in ways)
    elif sign:
        yield from (Comparison(pairs, sign, way) for way in ways)


def _rescues(
    setting: Setting,
    cue: Term,
    pairs: Pairs,
    margin: Amount | None,
    found: Contest,
    ways: Sequence[Quantifier],
) -> Iterator[Statement]:
    negative = all(cell.value <= 0 for cell in pairs.left.cells) and cue.tag is Tag.COMP
    if not found.known or negative:
        yield from _statements(setting, cue, pairs, margin, -found.sign, ways)
    if margin and margin.unit == "times" and found.sign == 0:
        yield from margins(setting, pairs, margin, -1, ways)
    if margin and ways[0] == Quantifier():
        yield from _statements(setting, cue, pairs, margin, found.sign, [Quantifier("some", None)])
