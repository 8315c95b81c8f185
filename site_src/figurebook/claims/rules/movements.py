"""Moves along an axis: "rises steadily", "falls from 8 to 6", "doubles by 2020", "levels off"."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules import values, views
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.margins import margins
from figurebook.claims.rules.quantifiers import dim_of, only, quantifiers
from figurebook.claims.rules.setting import Setting, names_of, omit, places
from figurebook.claims.statements.amount import Amount
from figurebook.claims.statements.judgement import SOME, Quantifier, Statement
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.statements.trend import Flat, Manner, Trend, Wavering
from figurebook.claims.statements.value import Value
from figurebook.claims.values import derived
from figurebook.claims.values.stated import unnamed
from figurebook.claims.values.table import Dim, Table

Leg = tuple[float, float]  # from where to where
WHOLE: Leg = (-math.inf, math.inf)
LEVEL_STEPS = 1  # "levels off" with no position speaks of the last step


@dataclass(frozen=True)
class Course:
    """The lines that move, and over which part of their axis."""

    table: Table
    along: Dim
    legs: Sequence[Leg]  # likeliest first
    spare: Sequence[Leg] = ()  # strained readings
    exact: bool = False  # both ends are given
    sure: bool = True

    def part(self, leg: Leg) -> Table:
        return self.table.between(self.along, *leg)

    def pairs(self, leg: Leg) -> Pairs:
        last, first = (derived.ends(self.part(leg), self.along, index) for index in (-1, 0))
        return Pairs(last, first, (self.along,))


def rule(setting: Setting) -> Outcome | None:
    clause = setting.clause
    multiple = next((t for t in clause.every(Tag.AMOUNT) if t.amounts[0].unit == "times"), None)
    moves = sorted(clause.every(Tag.MOVE), key=lambda term: not term.sign)
    cue = next(iter(moves), None) or clause.first(Tag.FLAT, Tag.WAVER) or multiple
    if cue is None or _is_about_level(setting, cue):
        return None
    along = _along(setting)
    if along is None:
        return _as_values(setting, cue)
    course = _course(setting, cue, along)
    checks = [*_move_checks(setting, cue, course), *_end_checks(setting, cue, course)]
    checks += values.attached(setting, [course.table])
    end = course.legs[0][1]
    focus = omit(setting.names, [along])
    arrived = course.table.between(along, end, end).labels(along)
    focus |= {along: arrived} if arrived else {}
    cursor = end if math.isfinite(end) else None
    return Outcome(checks, focus, [course.table], cursor, course.pairs(course.legs[0]))


def _is_about_level(setting: Setting, cue: Term) -> bool:
    """ "Falls below 10" and "hovers around 30" say where the values are, and not how they move."""
    clause = setting.clause
    after = clause.beside(cue, 1, (Tag.PLAIN, Tag.TOPIC, Tag.THE, Tag.A))
    if cue.tag is Tag.MOVE:
        is_bound = after.tag is Tag.AMOUNT and not after.amounts[0].is_point
        is_bound = is_bound and not after.word.startswith(("more", "less", "over", "at ", "up"))
        return (
            is_bound
            or (not cue.sign and not clause.first(Tag.AMOUNT, Tag.POLAR))
            or after.tag is Tag.POLAR
        )
    return cue.tag is not Tag.AMOUNT and clause.first(Tag.AMOUNT) is not None


def _along(setting: Setting) -> Dim | None:
    layout, clause = setting.layout, setting.clause
    free = [dim for dim in setting.stated.values.free() if dim in layout.ordered]
    if setting.stretch:
        return setting.stretch.dim
    if Dim.X in free and (clause.has(Tag.ALONG) or Dim.X in layout.dated):
        return Dim.X
    return next(iter(sorted(free, key=lambda dim: dim not in layout.dated)), None)


def _as_values(setting: Setting, cue: Term) -> Outcome | None:
    """With nothing to move along, the values may be changes themselves: "five of them fall"."""
    table = setting.table
    ends = [
        term for term in setting.mentions if term.role in ("from", "to") or term.kind == "stretch"
    ]
    named = [name for term in ends for name in term.names]
    if len(named) == 2 and named[0].dim is named[1].dim:
        return _between_categories(setting, cue, named[0].dim, named[0].labels + named[1].labels)
    sign = setting.direction(cue, table)[0]
    if not sign or not any(cell.value < 0 for cell in table.cells):
        return None
    amounts = setting.clause.every(Tag.AMOUNT)
    zero = replace(cue, tag=Tag.AMOUNT, amounts=(Amount(0, "above" if sign > 0 else "below"),))
    checks = values.amount_checks(setting, amounts or [zero], [table], setting.names)
    return Outcome(list(checks), setting.names)


def _between_categories(setting: Setting, cue: Term, dim: Dim, labels: tuple[str, ...]) -> Outcome:
    """ "Loses 35 points between Python and Haskell": the names give the order."""
    order = {**setting.layout.places, dim: {label: rank for rank, label in enumerate(labels)}}
    table = setting.table.named({**setting.names, dim: labels})
    course = Course(
        replace(table, layout=replace(table.layout, places=order)), dim, [WHOLE], exact=True
    )
    checks = [*_move_checks(setting, cue, course), *_end_checks(setting, cue, course)]
    return Outcome(checks, omit(setting.names, [dim]), pairs=course.pairs(WHOLE))


def _lines(setting: Setting, cue: Term, along: Dim) -> Table:
    if setting.stated.named_points:
        return unnamed(setting.stated.values)
    clause = setting.clause
    keeps = setting.continues and setting.before.views and setting.before.views[0].what == "gap"
    tables = views.gaps(setting, [along]) if cue.kind == "gap" else views.measured(setting, [along])
    tables = [*setting.before.views] if keeps and not clause.has(Tag.GAP) else tables
    table = (tables or [setting.table])[0]
    for dim, labels in omit(setting.excepted, [along]).items():
        table = table.without({dim: labels})
    return table.named(omit(setting.names, [along, *only(setting)]))


def _anchors(setting: Setting, along: Dim) -> tuple[float | None, float | None, str]:
    """The start, the end, and the role of the word that gave the end."""
    start = end = None
    ending = after = ""
    for term in setting.clause.terms:
        after = term.role if term.tag in (Tag.AMOUNT, Tag.DATA) else after
        mention = next((m for m in setting.placing if m.start == term.start), None)
        found = places(mention.names[-1], setting.layout) if mention else []
        if mention and found and mention.names[0].dim is along:
            if after == "from" or mention.right or (mention.tag is Tag.EDGE and mention.sign < 0):
                start = min(found)
            else:
                end, ending = max(found), "to" if after == "to" else mention.role
    if setting.stretch:
        low, high = setting.stretch.bounds(setting.layout)
        start, end = (low if math.isfinite(low) else start), (high if math.isfinite(high) else end)
        ending = "until" if math.isfinite(high) else ending
    return start, end, ending


def _course(setting: Setting, cue: Term, along: Dim) -> Course:
    table, clause = _lines(setting, cue, along), setting.clause
    stated = sorted({setting.layout.place(cell, along) for cell in table.cells})
    start, end, ending = _anchors(setting, along)
    cursor = setting.before.cursor if along is Dim.X else None
    onward = clause.has(Tag.VAGUE, "onward") or any(link.kind == "then" for link in clause.links)
    sure = not setting.excepted.get(along, True) == ()
    if start is not None and end is not None:
        return Course(table, along, [(start, end)], exact=True, sure={start, end} <= set(stated))
    if start is not None:
        return Course(
            table, along, [(start, math.inf)], sure=start in stated and not setting.in_story
        )
    if end is not None:
        step = (max((x for x in stated if x < end), default=end), end)
        told = [(cursor, end)] if cursor is not None and cursor < end else []
        since_start = [(-math.inf, end)]
        if (
            ending in ("by", "until", "to")
            and not clause.has(Tag.QUANT, "all")
            or ending == "until"
        ):
            legs = told + since_start + [step] * (ending != "until")
            return Course(table, along, legs, [step], exact=True, sure=end in stated)
        return Course(
            table, along, [step], told + since_start * (ending != "at"), True, end in stated
        )
    if cursor is not None and (onward or setting.continues or clause.terms[0].tag is Tag.PREP):
        return Course(
            table, along, [(cursor, math.inf)], [WHOLE], sure=onward and not setting.in_story
        )
    if cue.kind == "late" and len(stated) > LEVEL_STEPS:
        return Course(table, along, [(stated[-1 - LEVEL_STEPS], math.inf)], sure=False)
    return Course(table, along, [WHOLE], sure=sure and not (setting.in_story or onward))


def _step_terms(setting: Setting, course: Course) -> list[Term]:
    """The quantifiers that range over steps ("every year") and not over lines."""
    cue = setting.clause.first(Tag.MOVE, Tag.FLAT, Tag.WAVER, Tag.AMOUNT)
    lines = [dim for dim in course.table.free() if dim is not course.along]
    return [
        term
        for term in setting.clause.every(Tag.QUANT)
        if term.kind in ("always", "generally")
        or term.kind in ("all", "most")
        and dim_of(term, course.table) not in lines
        and (
            term.dim is course.along
            or (cue and term.start > cue.start and (not lines or not term.number))
        )
    ]


def _manner(setting: Setting, course: Course, steps: Sequence[Term]) -> Manner:
    clause = setting.clause
    said = {term.kind for term in (*steps, *clause.every(Tag.MANNER))}
    words = {term.word for term in steps}
    if "generally" in said or "most" in said:
        return "overall"
    if "all" in said:
        return "every step"
    if "monotonic" in said or words - {"throughout", "entire", "whole"} or clause.has(Tag.STAY):
        return "monotonic"
    if "steadily" in said or "throughout" in words:
        return "steadily"
    if clause.has(Tag.QUANT, "never"):
        return "somewhere"
    if course.exact:
        return (
            "overall" if any(term.word in ("trend", "general") for term in clause.terms) else "ends"
        )
    if course.legs[0] != WHOLE:
        return "sets off"
    return "somewhere" if setting.in_story or clause.first(Tag.VAGUE) else "overall"


def _move_checks(setting: Setting, cue: Term, course: Course) -> Iterator[Check]:
    clause, table = setting.clause, course.table
    steps = _step_terms(setting, course)
    others = [term for term in clause.every(Tag.QUANT) if term not in steps]
    ways = quantifiers(setting, table, others, [course.along])
    ways = [
        replace(way, over=()) if way.over is None and not others and way.kind == "all" else way
        for way in ways
    ]
    if cue.tag in (Tag.FLAT, Tag.WAVER):
        shape = Flat if cue.tag is Tag.FLAT else Wavering
        readings = [shape(course.part(course.legs[0]), course.along, way) for way in ways]
        yield Check(readings, sure=course.sure and not cue.kind)
        return
    sign, known = (0, True) if cue.tag is Tag.AMOUNT else setting.direction(cue, table)
    sign *= along.sign if (along := clause.first(Tag.ALONG)) else 1
    margin = _margin(setting, cue)
    manner = _manner(setting, course, steps)
    spared = setting.excepted.get(course.along, ())

    def readings_of(legs: Sequence[Leg], sign: int) -> Iterator[Statement]:
        for leg in legs:
            if margin:
                yield from margins(setting, course.pairs(leg), margin, sign, ways)
            elif sign:
                yield from (
                    Trend(course.part(leg), course.along, sign, manner, w, spared) for w in ways
                )

    def rescues() -> Iterator[Statement]:
        yield from readings_of(course.spare, sign)
        if not known or (cue.kind == "" and all(cell.value <= 0 for cell in table.cells)):
            yield from readings_of(course.legs, -sign)
        if margin and not course.exact:
            stated = sorted({setting.layout.place(cell, course.along) for cell in table.cells})[:40]
            yield from readings_of([(a, b) for a in stated for b in stated if a < b], sign)
        if any(cell.value < 0 for cell in table.cells) and sign and not margin:
            yield Value(table, Amount(0, "above" if sign > 0 else "below"), Quantifier("all", None))

    strict = manner in ("every step", "monotonic", "steadily") and not setting.in_story
    opposed = len({move.sign for move in clause.every(Tag.MOVE) if move.sign}) > 1
    sure = (
        (course.sure or strict and course.legs[0] != WHOLE)
        and not opposed
        and cue.kind != "again"
        or course.exact
        and course.sure
        and not opposed
    )
    if margin or sign:
        yield Check(
            readings_of(course.legs, sign),
            rescues(),
            sure and (views.gap_is_plain(setting) or table.what not in ("gap", "spread")),
        )


def _margin(setting: Setting, cue: Term) -> Amount | None:
    clause = setting.clause
    for term in clause.every(Tag.AMOUNT):
        amount = term.amounts[0]
        beside = cue in (clause.beside(term, -1), clause.beside(term, 1)) and term.role in (
            "",
            "aside",
        )
        of_move = term.role == "of" and clause.beside(clause.beside(term, -1), -1).tag is Tag.MOVE
        if term.role == "by" or amount.unit in ("times", "orders", "points") or beside or of_move:
            return amount if term.role not in ("from", "to") else None
    return None


def _end_checks(setting: Setting, cue: Term, course: Course) -> Iterator[Check]:
    """The amounts in "from 8 to 6", which are values at the two ends."""
    margin, leg = _margin(setting, cue), course.legs[0]
    for term in setting.clause.every(Tag.AMOUNT):
        if term.amounts[0] is margin:
            continue
        index = 0 if term.role == "from" else -1
        anchored = math.isfinite(leg[index]) and (index < 0 or course.exact)
        near = course.table.between(course.along, leg[index], leg[index])
        end = near if anchored else derived.ends(course.part(leg), course.along, index)
        anywhere = Value(course.table, term.amounts[0], SOME)
        if (
            len(term.amounts) > 1
            or term.amounts[0].unit == "%"
            and not values.is_percent(setting, end)
        ):
            yield Check(())
        elif anchored and (index < 0 or _anchors(setting, course.along)[0] is not None):
            yield Check(
                [Value(end, term.amounts[0], Quantifier("all", (), "some"))],
                sure=term.role != "of" or len(end.cells) == 1,
            )
        else:
            yield Check(
                [Value(end, term.amounts[0], SOME), anywhere],
                sure=course.sure or setting.stated.from_file,
            )
