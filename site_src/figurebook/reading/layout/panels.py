"""Points and their description as a Figure."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from figurebook.model.figure import Axis, Figure, Key, Kind, Look, Panel, Point
from figurebook.reading.binding.datum import Datum
from figurebook.reading.description import Description
from figurebook.reading.frame.axes import completed
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.axis_titles import titled
from figurebook.reading.frame.guides import separators_in
from figurebook.reading.labels import key_for
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.layout.axes import in_full, position_axis, stated_axes, value_axis
from figurebook.reading.layout.measures import Measures
from figurebook.reading.layout.overlays import guides_of, trends_of
from figurebook.reading.layout.points import points_of
from figurebook.reading.layout.series import panel_mark, series_of, shape_keys
from figurebook.reading.reconciling.reconcile import reconciled
from figurebook.reading.reconciling.skipped import skipped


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
    used |= {key_for(key.name) for key in keys}
    silent = {
        k: e.name.text for k, e in legend.items() if e.declared and e.look.colour and k not in used
    }
    by_panel: dict[str | None, list[Point]] = {} if points else {None: []}
    for point in points:
        by_panel.setdefault(point.panel, []).append(point)
    panels = tuple(_panel(name, by_panel, silent, measures, description) for name in by_panel)
    looks = (Key(places[k], e.look) for k, e in legend.items() if k in places and e.look != Look())
    names = [panel.name for panel in panels if panel.name]
    is_named = len(names) > 1 and not panels[0].y.title
    title = description.title or (_listed(names[:3]) if is_named else _title_from_axes(panels[0]))
    return Figure(
        title, _kind(panels, measures, description), panels, tuple(points), tuple(looks), keys
    )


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
    measured = panel.y.title or (_listed(names) if 0 < len(names) <= 3 else None)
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
    first = measures.axis((name, each.name) for each in series if each.axis == "y")
    second = [(name, each.name) for each in series if each.axis == "y2"]
    on_first = {each.name for each in series if each.axis == "y"}
    values = [point.y for point in points if point.y and point.series in on_first]
    along = titled(Phrase.plain(measures.x_title or ""))
    implied = Axes() if second else frame.implied
    panel = Panel(
        name,
        x=position_axis(axes.x, completed(along, implied.x), points, marks),
        y=value_axis(
            in_full(axes.y, values),
            completed(first, implied.y),
            name or description.title,
            description,
        ),
        y2=value_axis(axes.y2 or Axis(), measures.axis(second), None, description)
        if second
        else None,
        series=series,
        series_title=axes.rows.title or measures.series_title,
        place=place,
        horizontal=frame.form.horizontal and marks <= {"bar", "box"},
        stacked=frame.form.stacked and bool(marks & {"bar", "area", "histogram"}),
        donut=frame.form.donut and mark == "pie",
        separators=next(filter(None, (separators_in(s) for _, s in description.statements)), None),
    )
    return replace(
        panel, guides=guides_of(panel, description), trends=trends_of(panel, description)
    )
