"""A chart's text alternative, written from its data: kind, axes, series and extremes."""

from collections.abc import Iterator, Sequence

from figurebook.charts.lettering import drawable, name_list, short_name
from figurebook.charts.numbers import KIND_NAMES, stat_names, value_text
from figurebook.charts.scene import Scene, ScenePoint, Trace

_MOST_DESCRIBED = 6


def alt_text(scenes: Sequence[Scene]) -> str:
    if len(scenes) == 1:
        return drawable(" ".join(_sentences(scenes[0])))
    parts = [f"{len(scenes)} panels."]
    for number, scene in enumerate(scenes[:_MOST_DESCRIBED], 1):
        parts += [f"{short_name(scene.panel.name or f'Panel {number}')}:", *_sentences(scene)]
    return drawable(" ".join(parts))


def _sentences(scene: Scene) -> Iterator[str]:
    panel = scene.panel
    measures = name_list([axis.title for axis in (panel.y, panel.y2) if axis and axis.title])
    subject = f" of {measures}" if measures else ""
    by = f" by {short_name(panel.x.title)}" if panel.x.title else ""
    yield f"{_kind(scene).capitalize()}{subject}{by}, {_positions(scene)}."
    if names := [t.name for t in scene.drawn if t.name and not scene.is_heading(t.name)]:
        yield f"{'Rows' if scene.marks == ['heatmap'] else 'Series'}: {name_list(names, 10)}."
    for side in ("y", "y2"):
        pairs = [(t, d) for t in scene.drawn if t.series.axis == side for d in t.data]
        if not pairs:
            continue
        highest = max(pairs, key=lambda pair: pair[1].middle)
        lowest = min(pairs, key=lambda pair: pair[1].middle)
        if len(pairs) == 1:
            yield f"One value: {_value(scene, *highest)}."
        elif highest[1].middle == lowest[1].middle:
            yield f"Every value is {value_text(highest[1].point, scene.axis_of(highest[0]))}."
        else:
            yield f"Highest: {_value(scene, *highest)}. Lowest: {_value(scene, *lowest)}."


def _kind(scene: Scene) -> str:
    if len(scene.marks) > 1:
        return f"{name_list(scene.marks)} chart"
    mark, panel = scene.marks[0], scene.panel
    if mark == "pie" and panel.donut:
        return "donut chart"
    manner = ("horizontal " if panel.horizontal else "") + ("stacked " if panel.stacked else "")
    return manner + KIND_NAMES[mark].lower()


def _positions(scene: Scene) -> str:
    if scene.categories:
        return f"for {name_list(scene.categories, 8)}"
    first, last = (end(scene.data, key=lambda datum: datum.x).point.x_text for end in (min, max))
    if first == last:
        return f"at {short_name(first)}"
    return f"from {short_name(first)} to {short_name(last)}"


def _value(scene: Scene, trace: Trace, datum: ScenePoint) -> str:
    stat = stat_names(each.point for each in scene.data).get(datum.point.stat)
    place = dict.fromkeys(filter(None, (trace.name, datum.point.x_text, stat)))
    where = ", ".join(map(short_name, place))
    return f"{value_text(datum.point, scene.axis_of(trace))} ({where})"
