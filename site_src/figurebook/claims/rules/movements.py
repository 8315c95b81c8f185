"""Moves along an axis: "rises steadily", "falls from 8 to 6", "doubles by 2020", "levels off"."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from msgspec.structs import replace

from figurebook.claims.language.terms import VERBS, Tag, Term
from figurebook.claims.rules import values, views
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.courses import Course, Leg, along_of, course_of
from figurebook.claims.rules.manners import manner_of, step_terms
from figurebook.claims.rules.margins import margins
from figurebook.claims.rules.percentages import is_percent
from figurebook.claims.rules.quantifiers import quantifiers
from figurebook.claims.rules.setting import Setting, omit
from figurebook.claims.statements.amount import Amount
from figurebook.claims.statements.judgement import EVERY, SOME, Quantifier, Statement
from figurebook.claims.statements.trend import Flat, Manner, Trend, Wavering
from figurebook.claims.statements.value import Value
from figurebook.claims.values import derived
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

BY_WORDS = ("more", "less", "over", "at", "up")  # "fell more than 5" is a margin, not a level
PARTICLES = stems("up, down")
MOST_LEGS = 200  # tried in sparing a margin that names no positions


def rule(setting: Setting) -> Outcome | None:
    cue = _cue(setting)
    if cue is None:
        return None
    along = along_of(setting)
    course = _between_categories(setting) if along is None else course_of(setting, cue, along)
    if course is None:
        return _as_values(setting, cue)
    checks = [*_move_checks(setting, cue, course), *_end_checks(setting, cue, course)]
    checks += values.attached(setting, [course.table])
    end = course.legs[0][1]
    arrived = course.table.between(course.along, end, end).labels(course.along)
    focus = omit(setting.names, [course.along]) | ({course.along: arrived} if arrived else {})
    cursor = end if math.isfinite(end) else None
    pairs = None if arrived and not _margin(setting, cue) else course.pairs(course.legs[0])
    return Outcome(checks, focus, [course.table], cursor, pairs)


def _cue(setting: Setting) -> Term | None:
    """ "Falls below 10" and "hovers around 30" say where the values are, and are no moves."""
    clause = setting.clause
    amounts = clause.every(Tag.AMOUNT)
    moves = [move for move in clause.every(Tag.MOVE) if not _is_particle(setting, move)]
    move = next((term for term in moves if term.sign), moves[0] if moves and amounts else None)
    if move is None:
        multiple = next((term for term in amounts if term.amounts[0].unit == "times"), None)
        return multiple or (None if amounts else clause.first(Tag.FLAT, Tag.WAVER))
    after = clause.beside(move, 1)
    is_level = (
        after.amounts and not after.amounts[0].is_point and after.word.split()[0] not in BY_WORDS
    )
    never_gets_to = after.kind == "to" and (
        clause.has(Tag.NOT) or clause.has(Tag.QUANT, "none", "never")
    )
    return None if is_level or never_gets_to or after.tag in (Tag.POLAR, Tag.BEAT) else move


def _is_particle(setting: Setting, move: Term) -> bool:
    """ "Is up" and "down 5%" are moves; "from the bottom up" is none."""
    clause = setting.clause
    follows_verb = clause.beside(move, -1).tag in (*VERBS, Tag.MOVE, Tag.IT, Tag.NAME)
    has_figure = clause.beside(move, 1).tag in (Tag.AMOUNT, Tag.PREP)
    return stem(move.word) in PARTICLES and not follows_verb and not has_figure


def _between_categories(setting: Setting) -> Course | None:
    """ "Loses 35 points between Python and Haskell": the names give the order."""
    ends = [t for t in setting.mentions if t.role in ("from", "to") or t.kind == "stretch"]
    names = [name for term in ends for name in term.names]
    if len(names) != 2 or names[0].dim is not names[1].dim:
        return None
    dim, labels = names[0].dim, names[0].labels + names[1].labels
    table = setting.table.named({**setting.names, dim: labels})
    order = {**setting.layout.places, dim: {label: rank for rank, label in enumerate(labels)}}
    table = replace(table, layout=replace(table.layout, places=order))
    return Course(table, dim, [(0, len(labels) - 1)], given=(True, True))


def _as_values(setting: Setting, cue: Term) -> Outcome | None:
    """With nothing to move along, the values may be changes themselves: "five of them fall"."""
    table, clause = setting.table, setting.clause
    sign = setting.direction(cue, table)[0]
    if not sign or not table.has_negatives:
        return None
    if not (setting.placing or clause.has(Tag.QUANT)) or clause.has(Tag.REACH):
        return None
    if sign < 0 and any(term.role == "by" for term in clause.every(Tag.AMOUNT)):
        table = derived.negated(table, "fall")
    zero = replace(cue, tag=Tag.AMOUNT, amounts=(Amount(0, "above" if sign > 0 else "below"),))
    terms = clause.every(Tag.AMOUNT) or [zero]
    return Outcome(
        list(values.amount_checks(setting, terms, [table], setting.names)), setting.names
    )


@dataclass(frozen=True)
class Move:
    setting: Setting
    course: Course
    margin: Amount | None
    ways: Sequence[Quantifier]

    def statements(self, legs: Sequence[Leg], sign: int, manner: Manner) -> Iterator[Statement]:
        course, spared = self.course, self.setting.excepted.get(self.course.along, ())
        for leg in legs:
            if self.margin:
                yield from margins(self.setting, course.pairs(leg), self.margin, sign, self.ways)
            else:
                table = course.part(leg)
                yield from (Trend(table, course.along, sign, manner, w, spared) for w in self.ways)

    def rescues(self, cue: Term, sign: int, manner: Manner) -> Iterator[Statement]:
        course, cells = self.course, self.course.table.cells
        yield from self.statements(course.spare, sign, manner)
        if not self.setting.direction(cue, course.table)[1] or all(c.value <= 0 for c in cells):
            yield from self.statements(course.legs, -sign, manner)
        if self.margin and self.margin.unit == "%":  # the values may be rates of change
            yield Value(course.part(course.legs[0]), self.margin, SOME)
        if self.margin and not all(course.given):
            legs = list(islice(combinations(course.stops(), 2), MOST_LEGS))
            end = course.legs[0][1]
            yield from self.statements(
                [leg for leg in legs if end in (leg[1], math.inf)], sign, manner
            )
        elif not self.margin and any(cell.value < 0 for cell in cells):  # the values are changes
            end = course.legs[0][1]
            table = course.part((end, end)) if course.given == (False, True) else course.table
            yield Value(table, Amount(0, "above" if sign > 0 else "below"), EVERY)


def _move_checks(setting: Setting, cue: Term, course: Course) -> Iterator[Check]:
    clause, table = setting.clause, course.table
    steps = step_terms(setting, cue, course)
    others = [term for term in clause.every(Tag.QUANT) if term not in steps]
    ways = quantifiers(setting, table, others, [course.along])
    if cue.tag in (Tag.FLAT, Tag.WAVER):
        shape = Flat if cue.tag is Tag.FLAT else Wavering
        readings = [shape(course.part(course.legs[0]), course.along, way) for way in ways]
        yield Check(readings, sure=_is_sure(setting, cue, course) and not cue.kind)
        return
    sign = setting.direction(cue, table)[0] * math.prod(t.sign for t in clause.every(Tag.ALONG))
    move, manner = (
        Move(setting, course, _margin(setting, cue), ways),
        manner_of(setting, cue, course, steps),
    )
    if move.margin or sign:
        statements = move.statements(course.legs, sign, manner)
        yield Check(statements, move.rescues(cue, sign, manner), _is_sure(setting, cue, course))


def _is_sure(setting: Setting, cue: Term, course: Course) -> bool:
    clause, table = setting.clause, course.table
    opposed = len({move.sign for move in clause.every(Tag.MOVE) if move.sign}) > 1
    is_adverb = stem(cue.word) in PARTICLES and clause.beside(cue, -1).tag not in (*VERBS, Tag.MOVE)
    has_subject = (
        setting.names or clause.first(Tag.QUANT, Tag.ALONG) or table.free == (course.along,)
    )
    is_plain = views.gap_is_plain(setting) or table.what not in ("gap", "spread")
    is_plain = is_plain and (course.along in setting.layout.ordered or all(course.given))
    is_plain = is_plain and cue.kind != "gap"  # curves may "converge" to a level each
    is_local = (cue.kind == "again" or clause.has(Tag.PREP, "except")) and course.legs[0][
        0
    ] == -math.inf
    is_local = is_local and not setting.excepted
    return bool(course.sure and has_subject and is_plain) and not (opposed or is_adverb or is_local)


def _margin(setting: Setting, cue: Term) -> Amount | None:
    clause = setting.clause
    for term in clause.every(Tag.AMOUNT):
        amount, before = term.amounts[0], clause.beside(term, -1)
        is_beside = cue in (before, clause.beside(term, 1)) and term.role in ("", "aside")
        is_of = term.role == "of" and clause.beside(before, -1).tag is Tag.MOVE
        is_margin = is_beside or is_of or amount.unit in ("times", "orders", "points")
        if term.role == "by" or (is_margin and term.role not in ("from", "to")):
            return amount
    return None


def _end_checks(setting: Setting, cue: Term, course: Course) -> Iterator[Check]:
    """The amounts in "from 8 to 6", which are values at the two ends."""
    margin, leg = _margin(setting, cue), course.legs[0]
    is_clear = course.table.what != "spread"  # of three lines, "the gap" may be any of three
    for term in setting.clause.every(Tag.AMOUNT):
        amount, index = term.amounts[0], 0 if term.role == "from" else -1
        if amount is margin:
            continue
        if term.amounts[1:] or (amount.unit == "%" and not is_percent(setting, course.table)):
            yield Check(())
        elif course.given[index]:
            end = course.part((leg[index], leg[index]))
            yield Check([Value(end, amount, SOME)], sure=is_clear and len(end.cells) == 1)
        else:
            end = derived.ends(course.part(leg), course.along, index)
            other_end = derived.ends(course.table, course.along, -1 - index).cells
            rest = course.table.having(c for c in course.table.cells if c not in other_end)
            readings = [Value(end, amount, SOME), Value(rest, amount, SOME)]
            is_told = term.role in ("from", "to") and course.sure and len(end.cells) == 1
            yield Check(readings, sure=is_clear and (is_told or setting.stated.from_file))
