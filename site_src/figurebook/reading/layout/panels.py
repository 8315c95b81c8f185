"""A figure's panels: those that the text has, and one more for each measure that needs its own."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from msgspec.structs import replace

from figurebook.model.figure import Axis, Gap, Panel, Point
from figurebook.reading.description import Description
from figurebook.reading.frame.axes import completed
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.axis_titles import titled
from figurebook.reading.frame.frame import Frame
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.layout.axes import axis_for, position_axis, stated_axes, value_axis
from figurebook.reading.layout.measures import MeasureGroup, by_series, measure_name, measures_of
from figurebook.reading.layout.observations import Observation, shared_title
from figurebook.reading.layout.overlays import guides_of, trends_of
from figurebook.reading.layout.series import panel_mark, series_of


@dataclass(frozen=True)
class PanelPlan:
    """What one panel is made from."""

    name: str | None
    place: str | None
    axes: Axes
    measures: list[MeasureGroup]  # two, if it has a second axis
    is_whole: bool = True  # it is not one measure of a panel that was parted


def panel_plans(observations: Sequence[Observation], frame: Frame) -> Iterator[PanelPlan]:
    by_panel: dict[str | None, list[Observation]] = {} if observations else {None: []}
    for each in observations:
        by_panel.setdefault(each.point.panel, []).append(each)
    for index, (name, own) in enumerate(by_panel.items()):
        place = next((at for at, label in frame.panels.items() if label.text == name), None)
        axes = stated_axes(frame, place, list(by_panel), index)
        measures = measures_of(own, axes, frame)
        if len(measures) < 2 or _fit_two_axes(measures, axes, frame):
            yield PanelPlan(name, place, axes, measures)
            continue
        for measure in measures:
            title = ", ".join(filter(None, (name, measure_name(measure, own))))
            yield PanelPlan(title, None, Axes(axes.x, axis_for(measure, axes)), [measure], False)


def _fit_two_axes(measures: list[MeasureGroup], axes: Axes, frame: Frame) -> bool:
    first, second, *more = (by_series(measure).keys() for measure in measures)
    is_said = any(entry.on_second_axis for entry in frame.legend.values())
    has_two = (
        is_said or axes.y2 is not None or (frame.form.kind == "mixed" and not frame.form.several)
    )
    return has_two and not more and first.isdisjoint(second)


def panel_from(
    plan: PanelPlan, silent: Mapping[str, str], gaps: Sequence[Gap], description: Description
) -> tuple[Panel, dict[int, Point]]:
    """The panel, and its points as its axes count them, by the `id` of their observations."""
    frame, observations = description.frame, list(chain(*plan.measures))
    given = [each.point for each in observations]
    mark = panel_mark(description, plan.name, given)
    series = series_of(plan.measures, silent if plan.is_whole else {}, mark, plan.axes, frame)
    marks = {each.mark for each in series} or {mark}
    on_second = {each.name for each in series if each.axis == "y2"}
    first = [each for each in observations if each.point.series not in on_second]
    second = [each for each in observations if each.point.series in on_second]
    y, points = value_axis(plan.axes.y, first, plan.name, description, plan.is_whole and not second)
    y2, more = value_axis(plan.axes.y2 or Axis(), second, None, description, is_only=False)
    along = titled(Phrase.plain(shared_title(each.x_title for each in observations) or ""))
    panel = Panel(
        plan.name,
        x=position_axis(plan.axes.x, completed(along, frame.implied.x), given, marks, gaps),
        y=y,
        y2=y2 if second else None,
        series=series,
        series_title=plan.axes.rows.title or shared_title(e.series_title for e in observations),
        place=plan.place,
        horizontal=frame.form.horizontal and marks <= {"bar", "box"},
        stacked=frame.form.stacked and bool(marks & {"bar", "area", "histogram"}),
        donut=frame.form.donut and mark == "pie",
        separators=description.separators,
    )
    guides, trends = guides_of(panel, description), trends_of(panel, description)
    named = (replace(point, panel=plan.name) for point in (*points, *more))
    by_id = dict(zip(map(id, first + second), named, strict=True))
    return replace(panel, guides=guides, trends=trends), by_id
