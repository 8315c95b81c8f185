"""Points and their description as a Figure."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from figurebook.model.figure import Axis, Figure, Key, Kind, Look, Panel, Point
from figurebook.reading.binding.datum import Datum
from figurebook.reading.description import Description
from figurebook.reading.frame.axes import completed
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.axis_titles import titled
from figurebook.reading.frame.declared import Legend
from figurebook.reading.labels import key_for
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.layout.axes import in_full, position_axis, stated_axes, value_axis
from figurebook.reading.layout.measures import Measures
from figurebook.reading.layout.overlays import guides_of, trends_of
from figurebook.reading.layout.points import points_of
from figurebook.reading.layout.series import panel_mark, series_of, shape_keys
from figurebook.reading.reconciling.reconcile import reconciled
from figurebook.reading.reconciling.skipped import skipped

MOST_IN_TITLE = 3  # names of panels or series


def figure_from(data: Sequence[Datum], description: Description) -> tuple[Figure, Measures]:
    result = reconciled(data, description.frame)
    points = points_of(result.placed, description.frame)
    measures = Measures.of(result.placed, points)
    missed = (*skipped(result.placed, description), *result.unplaced)
    by_end = {value.span.end: value for value in missed}
    unplaced = tuple(by_end[end] for end in sorted(by_end))
    return replace(figure_of(points, measures, description), unplaced=unplaced), measures


def figure_of(points: Sequence[Point], measures: Measures, description: Description) -> Figure:
    """Its title is empty if neither the text nor the axes give one."""
    legend = description.frame.legend
    places = {key_for(point.x_text): point.x_text for point in points}
    used = {key_for(name) for p in points for name in (p.panel, p.series) if name} | places.keys()
    keys = shape_keys(description.frame, used)
    silent = _silent_entries(legend, used | {key_for(key.name) for key in keys})
    by_panel: dict[str | None, list[Point]] = {} if points else {None: []}
    for point in points:
        by_panel.setdefault(point.panel, []).append(point)
    panels = tuple(_panel(name, by_panel, silent, measures, description) for name in by_panel)
    category_looks = tuple(
        Key(places[key], entry.look)
        for key, entry in legend.items()
        if key in places and entry.look != Look()
    )
    title = description.title or _title_from_panels(panels)
    kind = _kind(panels, measures, description)
    return Figure(title, kind, panels, tuple(points), category_looks, keys)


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
        return _listed(names[:MOST_IN_TITLE])
    return _title_from_axes(panels[0])


def _kind(panels: Sequence[Panel], measures: Measures, description: Description) -> Kind:
    stated = description.frame.form.kind
    marks = {series.mark for panel in panels for series in panel.series}
    if len(marks) > 1:
        return "mixed"
    if stated is None:
        return "table" if measures.are_tabular else next(iter(marks), "diagram")
    return stated


def _title_from_axes(panel: Panel) -> str:
    names = [series.name for series in panel.series if series.name]
    measured = panel.y.title or (_listed(names) if 0 < len(names) <= MOST_IN_TITLE else None)
    if not (measured and panel.x.title):
        return panel.y.title or ""
    along = panel.x.title
    return f"{measured} by {along[0].lower() + along[1:] if along[1:2].islower() else along}"


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _panel(
    name: str | None,
    by_panel: Mapping[str | None, Sequence[Point]],
    silent: Mapping[str, str],
    measures: Measures,
    description: Description,
) -> Panel:
    frame, points, names = description.frame, by_panel[name], list(by_panel)
    place = next((at for at, label in frame.panels.items() if label.text == name), None)
    axes = stated_axes(frame, place, names, names.index(name))
    mark = panel_mark(description, name, points)
    series = series_of(points, silent, mark, axes, frame, measures)
    marks = {each.mark for each in series} or {mark}
    on_first = {each.name for each in series if each.axis == "y"}
    on_second = {each.name for each in series if each.axis == "y2"}
    first, second = measures.axis(name, on_first), measures.axis(name, on_second)
    values = [point.y for point in points if point.y and point.series in on_first]
    along = titled(Phrase.plain(measures.x_title or ""))
    implied = Axes() if on_second else frame.implied
    subject = name or description.title
    panel = Panel(
        name,
        x=position_axis(axes.x, completed(along, implied.x), points, marks),
        y=value_axis(in_full(axes.y, values), completed(first, implied.y), subject, description),
        y2=value_axis(axes.y2 or Axis(), second, None, description) if on_second else None,
        series=series,
        series_title=axes.rows.title or measures.series_title,
        place=place,
        horizontal=frame.form.horizontal and marks <= {"bar", "box"},
        stacked=frame.form.stacked and bool(marks & {"bar", "area", "histogram"}),
        donut=frame.form.donut and mark == "pie",
        separators=description.separators,
    )
    guides, trends = guides_of(panel, description), trends_of(panel, description)
    return replace(panel, guides=guides, trends=trends)
