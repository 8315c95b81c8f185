"""Values and their description as a Figure."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.english.wording import listed
from figurebook.model.figure import Figure, Gap, Key, Kind, Look, Panel
from figurebook.reading.binding.datum import Datum
from figurebook.reading.description import Description
from figurebook.reading.frame.declared import Legend
from figurebook.reading.frame.mark_looks import statistic_keys
from figurebook.reading.labels import key_for
from figurebook.reading.layout.observations import Observation, observation
from figurebook.reading.layout.panels import panel_from, panel_plans
from figurebook.reading.layout.points import points_of
from figurebook.reading.layout.series import shape_keys
from figurebook.reading.reconciling.reconcile import reconciled
from figurebook.reading.reconciling.slots import Slotted

MOST_IN_TITLE = 3  # names of panels or series


def figure_from(data: Sequence[Datum], description: Description) -> Figure:
    result = reconciled(data, description)
    points = points_of(result.placed, description.frame)
    gaps = [_gap(slot) for slot in result.gaps]
    figure = figure_of(list(map(observation, result.placed, points)), description, gaps)
    gaps += (Gap(said.text, said.span.line) for said in description.gaps)
    return replace(figure, unplaced=result.unplaced, gaps=tuple(gaps), left_out=result.left_out)


def _gap(slot: Slotted) -> Gap:
    x_text, series = (label.text if label else None for label in (slot.x, slot.series))
    return Gap(slot.datum.quantity.text, slot.datum.span.line, x_text, series)


def figure_of(
    observations: Sequence[Observation], description: Description, gaps: Sequence[Gap] = ()
) -> Figure:
    """Its title is empty if neither the text nor the axes give one."""
    legend, given = description.frame.legend, [each.point for each in observations]
    places = {key_for(text): text for text in dict.fromkeys(point.x_text for point in given)}
    used = {key_for(name) for p in given for name in (p.panel, p.series) if name} | places.keys()
    keys = shape_keys(description.frame, used)
    if description.frame.form.kind == "box":
        keys += statistic_keys([said for _, said in description.statements])
    silent = _silent_entries(legend, used | {key_for(key.name) for key in keys})
    plans = panel_plans(observations, description.frame)
    laid_out = [panel_from(plan, silent, gaps, description) for plan in plans]
    panels = tuple(panel for panel, _ in laid_out)
    counted = {key: point for _, own in laid_out for key, point in own.items()}
    points = tuple(counted[id(each)] for each in observations)
    category_looks = tuple(
        Key(places[key], entry.look)
        for key, entry in legend.items()
        if key in places and entry.look != Look()
    )
    title = description.title or _title_from_panels(panels)
    return Figure(title, _kind(panels, description), panels, points, category_looks, keys)


def _silent_entries(legend: Legend, used: set[str]) -> dict[str, str]:
    """The names that the legend gives a colour and the text no values, by key."""
    if used.isdisjoint(legend):
        return {}  # the values are listed under other names
    return {
        key: entry.name.text
        for key, entry in legend.items()
        if entry.declared and entry.look.colour and key not in used
    }


def _title_from_panels(panels: Sequence[Panel]) -> str:
    names = [panel.name for panel in panels if panel.name]
    has_one_measure = panels[0].y.title and len({panel.y.title for panel in panels}) == 1
    if len(names) > 1 and not has_one_measure:
        return listed(names[:MOST_IN_TITLE])
    return _title_from_axes(panels[0])


def _kind(panels: Sequence[Panel], description: Description) -> Kind:
    stated = description.frame.form.kind
    marks = {series.mark for panel in panels for series in panel.series}
    if len(marks) > 1:
        return "mixed"
    if stated is None:
        is_tabular = any(line.block.kind == "table" for line in description.lines)
        return "table" if is_tabular and marks else next(iter(marks), "diagram")
    return stated


def _title_from_axes(panel: Panel) -> str:
    names = [series.name for series in panel.series if series.name]
    measured = panel.y.title or (listed(names) if 0 < len(names) <= MOST_IN_TITLE else None)
    if not (measured and panel.x.title):
        return panel.y.title or ""
    along = panel.x.title
    return f"{measured} by {along[0].lower() + along[1:] if along[1:2].islower() else along}"
