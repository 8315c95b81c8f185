"""Where a move starts and ends: "from 2010 to 2015", "in 2020", "by layer 8", "then"."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules import views
from figurebook.claims.rules.quantifiers import only
from figurebook.claims.rules.setting import Setting, omit
from figurebook.claims.rules.stretches import places
from figurebook.claims.statements.amount import Amount
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.values import derived
from figurebook.claims.values.aspects import unnamed
from figurebook.claims.values.table import Dim, Table

Leg = tuple[float, float]  # from where to where
WHOLE: Leg = (-math.inf, math.inf)


@dataclass(frozen=True)
class Course:
    """The lines that move, and over which part of their axis."""

    table: Table
    along: Dim
    legs: Sequence[Leg]  # likeliest first
    spare: Sequence[Leg] = ()  # strained readings
    given: tuple[bool, bool] = (False, False)  # whether the clause names the start, and the end
    sure: bool = True

    def part(self, leg: Leg) -> Table:
        return self.table.between(self.along, *leg)

    def pairs(self, leg: Leg) -> Pairs:
        last, first = (derived.ends(self.part(leg), self.along, index) for index in (-1, 0))
        return Pairs(last, first, (self.along,))

    def stops(self) -> list[float]:
        return sorted({self.table.layout.place(cell, self.along) for cell in self.table.cells})


def along_of(setting: Setting) -> Dim | None:
    """Time, where there is any; or else the positions, if they have an order."""
    layout = setting.layout
    free = [dim for dim in setting.stated.values.free if dim in layout.ordered]
    if setting.stretch:
        return setting.stretch.dim
    if Dim.X in free and (setting.clause.has(Tag.ALONG) or Dim.X in layout.dated):
        return Dim.X
    steps = (term for term in setting.clause.every(Tag.QUANT) if term.role == "with")
    if not free and Dim.X in setting.table.free and any(steps):
        return Dim.X  # "falls with each stage" takes the labels as they are listed
    return min(free, key=lambda dim: dim not in layout.dated, default=None)


def course_of(setting: Setting, cue: Term, along: Dim) -> Course:
    table, clause = _lines(setting, cue, along), setting.clause
    stops = Course(table, along, ()).stops()
    start, end, ending = _anchors(setting, along)
    cursor = setting.before.cursor if along is Dim.X else None
    if start is None and end is None and (leg := _leg_by_values(setting, table, along)):
        return Course(table, along, [leg], [WHOLE], (leg[0] > -math.inf, True))
    if start is not None:
        leg = (start, math.inf if end is None else end)
        sure = all(x in stops for x in leg if x < math.inf)
        # "The surge of 2021–2022" takes in the step into 2021.
        is_during = any(t.kind == "stretch" and t.role in ("at", "of") for t in setting.bounding)
        spare = [(x, leg[1]) for x in stops if x < start][-1:] if is_during else []
        return Course(table, along, [leg], spare, (True, end is not None), sure)
    if end is not None:
        legs, spare = _legs_to(end, ending, cursor, stops)
        if ending == "at" and along not in setting.layout.dated:  # "turns down at 80 °C"
            spare.append((end, min((x for x in stops if x > end), default=end)))
        return Course(table, along, legs, spare, (False, True), end in stops)
    follows = any(link.kind == "then" or link.word == "before" for link in clause.links)
    if cursor is not None and (follows or setting.continues or clause.terms[0].tag is Tag.PREP):
        return Course(table, along, [(cursor, math.inf)], [WHOLE], sure=follows)
    if cue.kind == "late" and len(stops) > 1:  # "levels off" speaks of the last step
        return Course(table, along, [(stops[-2], math.inf)], sure=False)
    return Course(table, along, [WHOLE], sure=not (setting.in_story or follows))


def _leg_by_values(setting: Setting, table: Table, along: Dim) -> Leg | None:
    """ "Rises to 84%" ends where the line is 84%."""
    amounts = {term.role: term.amounts[0] for term in setting.clause.every(Tag.AMOUNT)}
    if table.free != (along,) or "to" not in amounts or not amounts["to"].is_point:
        return None

    def places_of(amount: Amount) -> list[float]:
        fitting = (cell for cell in table.cells if amount.fits(cell, table.largest))
        return [table.layout.place(cell, along) for cell in fitting]

    cursor = setting.before.cursor if setting.continues else None
    starts = places_of(amounts["from"]) if "from" in amounts else []
    start = min(starts, default=-math.inf if cursor is None else cursor)
    end = max(places_of(amounts["to"]), default=-math.inf)
    return (start, end) if start < end and (starts or "from" not in amounts) else None


def _legs_to(
    end: float, ending: str, cursor: float | None, stops: list[float]
) -> tuple[list[Leg], list[Leg]]:
    """ "In 2020" is one step; "by 2020" runs from the last position mentioned, or the first."""
    step = (max((x for x in stops if x < end), default=end), end)
    told = [(cursor, end)] if cursor is not None and cursor < end else []
    if ending == "until":
        return [*told, (-math.inf, end)], [step]
    if ending in ("by", "to"):
        return [*told, (-math.inf, end), step], []
    may_be_whole = ending != "at" or [end] == stops[-1:]
    return [step], [*told, (-math.inf, end)] if may_be_whole else told


def _lines(setting: Setting, cue: Term, along: Dim) -> Table:
    if setting.stated.named_points:
        return unnamed(setting.stated.values)
    last = setting.before.views if setting.continues else ()
    if last and last[0].what in ("gap", "total") and not setting.clause.has(Tag.GAP):
        table = last[0]
    elif cue.kind == "gap":
        table = next(iter(views.gaps(setting, [along])), setting.table.having(()))
    else:
        table = next(iter(views.measured(setting, [along])), setting.table.having(()))
    for dim, labels in omit(setting.excepted, [along]).items():
        table = table.without({dim: labels})
    return table.named(omit(setting.names, [along, *only(setting)]))


def _anchors(setting: Setting, along: Dim) -> tuple[float | None, float | None, str]:
    """The start, the end, and the role of the word that gave the end."""
    start = end = None
    ending = ""
    amounts = setting.clause.every(Tag.AMOUNT, Tag.DATA)
    for term in setting.placing:
        found = places(term.names[-1], setting.layout) if term.names[0].dim is along else []
        # In "from 8% in 2020 to 6% in 2024", each position takes the role of its amount.
        role = next((a.role for a in reversed(amounts) if a.start < term.start), "")
        if found and (role == "from" or term.right or (term.tag is Tag.EDGE and term.sign < 0)):
            start = min(found)
        elif found:
            end, ending = max(found), "to" if role == "to" else term.role
    inherited = () if setting.continues else setting.context.get(along, ())
    if start is None and end is None and len(inherited) == 1:  # "In 2020, A falls and B rises"
        end, ending = setting.layout.places[along].get(inherited[0]), "at"
    low, high = setting.stretch.bounds(setting.layout) if setting.stretch else WHOLE
    if setting.stretch and any(term.role == "before" for term in setting.bounding):
        high = max((x for x in setting.layout.places[along].values() if x < high), default=high)
    start = start if low == -math.inf else low
    return (start, end, ending) if high == math.inf else (start, high, "until")
