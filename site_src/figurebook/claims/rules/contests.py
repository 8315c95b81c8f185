"""What a superlative or a comparative is about: "largest", "largest gain", "steadiest"."""

from collections.abc import Sequence
from dataclasses import dataclass

from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules import views
from figurebook.claims.rules.setting import Setting, omit
from figurebook.claims.values import derived
from figurebook.claims.values.table import Dim, Table

BETWEEN_CUES = (Tag.PLAIN, Tag.TOPIC, Tag.BASIS, Tag.THE, Tag.ITS, Tag.MEAN, Tag.TOTAL)
WIDTHS = ("gap", "spread", "error bar", "range", "interquartile range")


@dataclass(frozen=True)
class Contest:
    tables: Sequence[Table]  # likeliest first
    sign: int  # which way the cue points in them
    known: bool = True  # false where the opposite way is possible too
    sure: bool = True


def contest(setting: Setting, cue: Term, dims: Sequence[Dim]) -> Contest:
    """`dims` are those on which the contestants differ."""
    if move := _move(setting, cue):
        if move.kind in ("again", "gap"):  # "the strongest recovery" is from some unstated low
            return Contest([], cue.sign)
        return _of_changes(setting, cue, move, dims)
    if cue.kind == "gap" or setting.clause.beside(cue, -1).kind == "differ":
        return Contest(views.gaps(setting, dims), cue.sign, sure=views.gap_is_plain(setting))
    grades_range = setting.clause.beside(cue, 1).tag is Tag.RANGE  # not "lowest over the range"
    varies = (grades_range or setting.clause.first(Tag.SPREAD, Tag.WAVER)) and not setting.aspect
    if cue.kind == "steady" or (varies and cue.tag is not Tag.PEAK):
        sign = -cue.sign if cue.kind == "steady" else cue.sign
        return Contest(views.spreads(setting, dims), sign, sure=False)
    if cue.kind == "steep":
        slopes = [derived.sizes(setting.table)] if setting.aspect == "slope" else []
        return Contest(slopes, cue.sign)
    tables = _as_before(setting, cue) or views.measured(setting, dims)
    sign, known = setting.direction(cue, setting.scoped(setting.table, omit(setting.names, dims)))
    if setting.clause.beside(cue, 1, ()).word == "negative":
        sign, known = -sign, False
    if tables and tables[0].what in WIDTHS:
        sign, known = cue.sign, not cue.kind
    sure = not setting.clause.has(Tag.GAP) or views.gap_is_plain(setting)
    # Of named points, "the best" may weigh both axes.
    weighs = setting.stated.named_points and cue.kind == "good" and not setting.names_measure
    return Contest(tables if sign else [], sign, known, sure and not weighs)


def _as_before(setting: Setting, cue: Term) -> list[Table]:
    """ "The gain is largest on A, and smallest on B"."""
    last = setting.before.views if setting.before.ranking else ()
    following = setting.clause.beside(cue, 1, ())
    is_bare = following.kind == "be" or (following.tag is Tag.PREP and setting.continues)
    return list(last) if is_bare and last and last[0].what else []


def _move(setting: Setting, cue: Term) -> Term | None:
    """The move that is graded: "the largest gain", "grew fastest"; not "fell to its lowest"."""
    clause = setting.clause
    moves = [move for move in clause.every(Tag.MOVE) if move.sign or not cue.kind]
    if cue.tag is Tag.PEAK:
        return None
    if (noun := clause.beside(cue, 1, BETWEEN_CUES)) in moves:
        return noun
    lands = clause.beside(cue, -1, (*BETWEEN_CUES, Tag.A)).kind in ("to", "from")
    earlier = (move for move in moves if move.start < cue.start and move.kind != "again")
    return None if lands else next(earlier, None)


def _of_changes(setting: Setting, cue: Term, move: Term, dims: Sequence[Dim]) -> Contest:
    tables = list(views.changes(setting, move, dims))
    if cue.sign < 0:  # "the smallest fall" is among those that fall
        tables += [table.having(c for c in table.cells if c.value > 0) for table in tables]
    # In "drops the fewest tokens", dropping is what the values measure.
    has_object = setting.clause.beside(cue, 1, ()).tag in (Tag.TOPIC, Tag.UNKNOWN)
    if has_object and move.start < cue.start:
        tables.insert(0, setting.table)
    return Contest(tables, cue.sign, sure=setting.direction(move, setting.table)[1])
