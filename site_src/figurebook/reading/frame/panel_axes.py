"""Which panel each thing that is said of an axis is about."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from figurebook.reading.frame.axis_clauses import AxisClause
from figurebook.reading.frame.panels import panel_of, places_in
from figurebook.reading.labels import Label
from figurebook.reading.language.phrase import Phrase

PART_ENDS = (",", ";", "and", "while", "whereas")
Panels = Mapping[str, Label]  # by place


def by_panel(
    clauses: Iterable[AxisClause], panels: Panels, several: bool
) -> list[tuple[str | None, AxisClause]]:
    """Each clause with its panel's place, or None where it holds for all."""
    fields = [part for clause in clauses for part in _panel_fields(clause, several)]
    if not several and not panels:
        return [(None, clause) for clause in fields]
    parts = (part for clause in fields for part in _panel_ranges(clause, panels))
    return [_placed(part, panels, several) for part in parts]


def _placed(clause: AxisClause, panels: Panels, several: bool) -> tuple[str | None, AxisClause]:
    """Beside a left and a right panel, "Y-axis (right)" is no second axis."""
    named = [p.name for p in places_in(clause.qualifier) if p.is_sure or p.name in panels]
    above = [p.place for line in clause.line.lineage() if (p := panel_of(line.label, several))]
    if named and not above and clause.side == "second" and named[0] == "right":
        clause = replace(clause, side="up")
    return clause.place or next(iter(above + named), None), clause


def _panel_fields(clause: AxisClause, several: bool) -> Iterator[AxisClause]:
    """An axis field whose own fields are panels: "Y-axis:", then "Left: …" and "Right: …"."""
    parts = [line for line in clause.details if line.body and panel_of(line.label, True)]
    for line in parts:
        is_second = not several and line.label.has(("right",))
        yield AxisClause("second" if is_second else clause.side, line, line.body[0], line.label[:0])
    yield replace(clause, details=tuple(line for line in clause.details if line not in parts))


def _panel_ranges(clause: AxisClause, panels: Panels) -> Iterator[AxisClause]:
    """A clause cut into one for each panel: "0–12 in the top chart, 0–24 in the bottom one"."""
    said = clause.said
    stretch = next((aside for aside in said.asides() if len(aside.quantities) > 1), said)
    parts = [(part, _place_in(part, panels)) for part in stretch.split(PART_ENDS)]
    placed = [(part, place) for part, place in parts if place and part.quantities]
    if len(placed) < 2:
        yield clause
        return
    yield from (replace(clause, said=part, place=place, details=()) for part, place in placed)
    first_part, _ = placed[0]
    start = said.tokens.index(first_part.tokens[0])
    shared = said[:start] if stretch is said else said[: start - 1]  # less the bracket
    yield replace(clause, said=shared)


def _place_in(phrase: Phrase, panels: Panels) -> str | None:
    places = [place.name for place in places_in(phrase) if place.is_sure or place.name in panels]
    if len(panels) == 2 and phrase.keys[-3:] in (("(", "left", ")"), ("(", "right", ")")):
        places.append(list(panels)[phrase.key(len(phrase) - 2) == "right"])
    places += (place for place, label in panels.items() if label.text in phrase.text)
    for aside in phrase.asides():  # "0 to 15 (1B)", for the panel "Tern-1B"
        places += (place for place, label in panels.items() if label.text.endswith(aside.text))
    return next(iter(places), None)
