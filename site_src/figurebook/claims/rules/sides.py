"""What a comparison sets against what, where either side may be left unsaid."""

from collections.abc import Sequence
from dataclasses import dataclass

from figurebook.claims.language import lexicon
from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules.quantifiers import only
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.values import derived
from figurebook.claims.values.table import Dim, Names, Table
from figurebook.english.phrases import entries

BASELINES = frozenset(entries(lexicon.BASELINES))
OBJECT_ROLES = ("", "of", "to", "with", "from", "over")  # as against "ahead at layer 3"


@dataclass(frozen=True)
class Sides:
    left: Names
    right: Names  # on the dimensions where it differs from the left
    sure: bool = True

    def pairs(self, setting: Setting, table: Table) -> Pairs:
        ours = omit(self.left, only(setting))
        left, right = setting.scoped(table, ours), table.named({**ours, **self.right})
        if self.right.keys() - ours.keys():
            left = left.without(self.right)
        dims = tuple(self.right)
        last = setting.before.views if setting.continues else ()
        if setting.clause.has(Tag.TOTAL) or (last and last[0].what == "total"):
            left, right = _summed(left, dims), _summed(right, dims)
        return Pairs(left, right, dims)


def _summed(side: Table, dims: Sequence[Dim]) -> Table:
    return derived.totals(side, *dims) if set(dims) & set(side.free) else side


def sides(setting: Setting, cue: Term) -> Sides | None:
    clause = setting.clause
    left = {**setting.context, **names_of(setting.left)}
    if peak := next((term for term in clause.every(Tag.PEAK, Tag.SUPER) if term.right), None):
        return _against_extreme(setting, left, peak)
    far = names_of(setting.right)
    objects = names_of(term for term in setting.right if term.role in OBJECT_ROLES)
    # An inherited position gives way to the clause's own: "and ahead of B at layer 8".
    own = names_of(setting.left) | dict(setting.subject(cue))
    differing = {d: v for d, v in far.items() if own.get(d, v) != v or d in omit(objects, own)}
    if not differing and clause.has(Tag.THAN) and not clause.has(Tag.OTHERS):
        differing = {
            dim: labels for dim, labels in list(far.items())[:1] if left.get(dim) != labels
        }
    if not differing:
        return _unnamed_rival(setting, cue, {**left, **far})
    if setting.continues and differing.keys() - left.keys():  # its subject was lost
        return None
    ranged = any(term.dim in (None, *differing) for term in clause.every(Tag.QUANT, Tag.ONLY))
    return Sides(
        {**left, **omit(far, differing)}, differing, differing.keys() <= left.keys() or ranged
    )


def _unnamed_rival(setting: Setting, cue: Term, names: Names) -> Sides | None:
    clause, table, subject = setting.clause, setting.table, setting.subject(cue)
    if cue.tag is Tag.ALIKE:
        return _alike(setting, names)
    dims = [d for d in (Dim.SERIES, Dim.X, Dim.PANEL) if d in subject and d in table.free]
    if not dims:
        return None
    dim, last = dims[0], setting.before.pairs
    others = tuple(label for label in table.labels(dim) if label not in subject[dim])
    is_move = cue.tag in (Tag.MOVE, Tag.AMOUNT)
    if is_move or any(term.word in BASELINES and term.right for term in clause.terms):
        rival = tuple(label for label in others if BASELINES & set(label.lower().split()))
        rival = rival or (others if len(others) == 1 else ())
        return Sides(names, {dim: rival}, sure=not is_move) if rival else None
    if clause.has(Tag.OTHERS):
        return Sides(names, {dim: others})
    if last and setting.continues and dim in last.dims:
        return Sides(names, {dim: last.right.labels(dim)})
    if _names_something_else(setting, cue):
        return None
    leads = cue.tag is Tag.BEAT and cue.sign > 0 and cue.kind == "good"
    # "8% higher in 2022" may be than the year before.
    may_be_change = cue.tag is Tag.COMP and clause.has(Tag.AMOUNT) and bool(setting.layout.dated)
    return Sides(names, {dim: others}, leads or (len(others) == 1 and not may_be_change))


def _names_something_else(setting: Setting, cue: Term) -> bool:
    """ "Above the human level": there is another side, and it is no label of the figure."""
    following = setting.clause.beside(cue, 1, ())
    has_object = following.tag in (Tag.THE, Tag.TOPIC, Tag.UNKNOWN, Tag.A, Tag.ITS, Tag.COMP)
    return setting.clause.has(Tag.THAN) or (cue.tag is Tag.BEAT and has_object)


def _alike(setting: Setting, names: Names) -> Sides | None:
    """ "A and B are similar", "all three start at the same value"."""
    table, last = setting.table, setting.before.pairs
    listed = [dim for dim, labels in names.items() if len(labels) > 1]
    unnamed = [dim for dim in table.free if dim not in names]
    if not listed and last and setting.continues:
        return Sides(names, {dim: last.right.labels(dim) for dim in last.dims})
    dim = next(iter(listed or sorted(unnamed, key=lambda dim: dim is not Dim.SERIES)), None)
    if dim is None or (not listed and setting.continues):
        return None
    labels = names.get(dim) or table.labels(dim)
    sure = bool(listed) or (len(labels) == 2 and len(unnamed) == 1)
    return Sides({**names, dim: labels[:1]}, {dim: labels[1:]}, sure)


def _against_extreme(setting: Setting, left: Names, peak: Term) -> Sides | None:
    """ "25% below its maximum", "trailing the leader"."""
    dims = [dim for dim in (Dim.X, Dim.SERIES) if dim in left and dim in setting.table.free]
    field = setting.table.named(omit(left, dims[:1]))
    top = derived.ranked(field, setting.direction(peak, field)[0], dims[:1], peak.number or 1)
    if not dims or len(top.cells) != 1 or setting.right:
        return None
    sure = setting.layout.complete and (peak.tag is Tag.PEAK or len(dims) == 1)
    return Sides(left, {dims[0]: top.labels(dims[0])}, sure)
