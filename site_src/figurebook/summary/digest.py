"""All that the summary can work out from one figure alone."""

from collections.abc import Iterator, Sequence

from figurebook.arithmetic.assertions import Rank
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import Dim, Table, ValueCell, across
from figurebook.arithmetic.tabulating import table_of
from figurebook.english.wording import sentence
from figurebook.model.digest import Appearance, Contest, Digest, Fractions, LabelRole, Sample
from figurebook.model.figure import Figure, Panel
from figurebook.summary import wording
from figurebook.summary.conditions import conditions_of, settings_in
from figurebook.summary.facts.main import main_fact
from figurebook.summary.facts.scope import FactScope, scopes_of, unit_of
from figurebook.summary.grouping import grouped
from figurebook.summary.names import words
from figurebook.summary.vocabulary import PROPORTIONS

RIVALS: dict[Dim, Dim] = {"series": "x", "x": "series"}  # what competes, and where it does
MOST_RIVALS = 20
MOST_CONTESTS = 12  # of series, or of categories, in one panel


def digest_of(figure: Figure, text: str = "") -> Digest:
    table, settings = table_of(figure), settings_in(text, figure)
    scopes, cells = list(scopes_of(figure, table)), list(table.stated.values())
    contests = grouped(
        (contest for scope in scopes for contest in _contests(scope)),
        lambda contest: contest.points[0],
    )
    panels = {panel.name: number for number, panel in enumerate(figure.panels)}
    samples = grouped(cells, lambda cell: (figure.points[cell.points[0]].panel, cell.measure))
    return Digest(
        fact=main_fact(scopes),
        setting=", ".join(settings[:2]),
        ranges={title: _range(own) for title, own in grouped(cells, _title).items()},
        samples=tuple(
            _sample(figure, settings, panels[panel], own, contests)
            for (panel, _), own in samples.items()
        ),
        appearances=tuple(_appearances(figure, table)),
    )


def _name(cell: ValueCell) -> str:
    return wording.measure_name(cell.measure.title, unit_of(cell.measure))


def _title(cell: ValueCell) -> str:
    name = _name(cell)
    return sentence(wording.measure_title(name, unit_of(cell.measure))) if name else ""


def _bounds(cells: Sequence[ValueCell]) -> tuple[float, float, float]:
    """The lowest value, the highest, and the coarsest precision."""
    low, high = min(c.value - c.reach for c in cells), max(c.value + c.reach for c in cells)
    return low, high, max(cell.precision for cell in cells)


def _range(cells: Sequence[ValueCell]) -> str:
    about = "~" * all(cell.approximate for cell in cells)
    return about + wording.span(*_bounds(cells), _name(cells[0]), unit_of(cells[0].measure))


def _sample(
    figure: Figure,
    settings: Sequence[str],
    number: int,
    cells: Sequence[ValueCell],
    contests: dict[int, list[Contest]],
) -> Sample:
    panel, unit = figure.panels[number], unit_of(cells[0].measure)
    points = tuple(cell.points[0] for cell in cells)
    return Sample(
        number,
        _name(cells[0]),
        unit.symbol or "",
        unit.multiplier,
        _fractions(cells, panel),
        conditions_of([figure.title, *settings], panel, [figure.points[index] for index in points]),
        points,
        *_bounds(cells),
        tuple(contest for index in points for contest in contests.get(index, ())),
    )


def _fractions(cells: Sequence[ValueCell], panel: Panel) -> Fractions:
    """Small values alone prove nothing: an inflation of 0.5 is not 50%."""
    (low, high, _), measure = _bounds(cells), cells[0].measure
    if unit_of(measure).symbol or measure.multiplier != 1 or not 0 <= low <= high <= 1:
        return "no"
    if measure.unit == "fraction" or not PROPORTIONS.isdisjoint(words(measure.title)):
        return "yes"
    return "perhaps" if (panel.y.low, panel.y.high) == (0, 1) else "no"


def _contests(scope: FactScope) -> Iterator[Contest]:
    """Categories meet in each series. Series meet in each category, or at the end of a line."""
    table = scope.table
    for cells in grouped(scope.cells, lambda cell: scope.point(cell).panel).values():
        for dim, other in RIVALS.items():
            if not _are_names(scope, dim):
                continue
            runs = across(sorted(cells, key=lambda cell: table.place(cell, other)), dim)
            runs = runs[-1:] if other == scope.course else runs
            for run in runs if len(runs) <= MOST_CONTESTS else ():
                if 1 < len(run) == len({cell.label(dim) for cell in run} - {""}) <= MOST_RIVALS:
                    yield _contest(scope, run, dim)


def _are_names(scope: FactScope, dim: Dim) -> bool:
    if dim in scope.table.dated or dim == scope.course:
        return False
    return (
        scope.series_compete
        if dim == "series"
        else not (scope.table.numeric or scope.has_measures_on(dim))
    )


def _contest(scope: FactScope, run: Sequence[ValueCell], dim: Dim) -> Contest:
    is_series = run[0].label(dim) == scope.point(run[0]).series  # or a scatter plot's named point
    own = scope.narrowed(run)
    return Contest(
        "series" if is_series else "category",
        scope.label(run[0], RIVALS[dim]),
        tuple(cell.points[0] for cell in run),
        own.better,
        _leaders(own, dim) if own.better else (),
        scope.partial,
    )


def _leaders(scope: FactScope, dim: Dim) -> tuple[int, ...]:
    sign = scope.sign
    best = max(sign * cell.value for cell in scope.cells)
    tied = [cell for cell in scope.cells if sign * cell.value == best]
    ours = Selection().naming(dim, [cell.label(dim) for cell in tied])
    holds = scope.supports(Rank(ours, (dim,), sign))
    return tuple(cell.points[0] for cell in tied) if holds else ()


def _appearances(figure: Figure, table: Table) -> Iterator[Appearance]:
    """A name in the legend or on the axis counts even when the text gives it no value."""
    labelled: dict[tuple[LabelRole, str | None], list[ValueCell]] = {}
    for panel in figure.panels:
        labelled["panel", panel.name] = []
        labelled |= {("series", series.name): [] for series in panel.series}
        labelled |= {("category", category): [] for category in panel.x.categories}
    for index, cell in table.stated.items():
        point = figure.points[index]
        labelled.setdefault(("panel", point.panel), []).append(cell)
        labelled.setdefault(("series", point.series), []).append(cell)
        labelled.get(("category", point.x_text), []).append(cell)
    for (role, label), cells in labelled.items():
        if label and not label.isdigit():
            measures = grouped(cells, lambda cell: cell.measure).values()
            found = [Appearance(role, label, _name(m[0]), _range(m), len(m)) for m in measures]
            yield from found or [Appearance(role, label)]
