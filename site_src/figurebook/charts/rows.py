"""The tidy table that feeds every mark: a row for each point, under a Point's field names."""

from figurebook.charts.lettering import drawable, shorten
from figurebook.charts.numbers import stat_names, value_text
from figurebook.charts.scene import Scene, ScenePoint, Trace
from figurebook.charts.theme import INK, PAPER, SHAPES, Spec
from figurebook.english.notation import written

_STAT_LOOKS: dict[str | None, Spec] = {
    "median": {"stroke": INK},
    "mean": {"shape": SHAPES["diamond"], "fill": PAPER, "stroke": INK},
    "outlier": {"shape": SHAPES["circle"], "fill": PAPER},
}


def point_row(scene: Scene, trace: Trace, datum: ScenePoint) -> Spec:
    """A row with a `point` becomes that point's one mark, and `tip` is its tooltip."""
    if datum.index not in scene.rows:
        scene.rows[datum.index] = _row(scene, trace, datum)
    return scene.rows[datum.index]


def _row(scene: Scene, trace: Trace, datum: ScenePoint) -> Spec:
    point = datum.point
    stated = scene.stat_styles.get(point.stat)
    usual = _STAT_LOOKS.get(point.stat if trace.series.mark == "box" else None, {})
    numbers = {"y": point.y, "low": point.low, "high": point.high}
    row = {
        "point": datum.index,
        "panel": point.panel and drawable(point.panel),
        "series": trace.name or None,
        "x": datum.x,
        "place": datum.place,
        **{name: float(value) for name, value in numbers.items() if value is not None},
        "stat": point.stat,
        "tip": _tip(scene, trace, datum),
        "key": trace.name,
        **scene.style_of(trace, datum).paint(),
        **(stated.paint() if stated else usual),
    }
    return {name: value for name, value in row.items() if value is not None}


def _tip(scene: Scene, trace: Trace, datum: ScenePoint) -> str:
    """ "Ferry · Year 2019: ~41.5%"."""
    point = datum.point
    title = "" if scene.categories else scene.panel.x.title or ""
    stat = stat_names(d.point for d in scene.data)[point.stat] if point.stat else ""
    panel = scene.panel.name if not scene.is_heading(trace.name) else None
    place = dict.fromkeys((panel, trace.name, f"{title} {point.x_text}".strip(), stat))
    value = value_text(point, scene.axis_of(trace))
    if point.y is not None and point.low is not None and point.high is not None:
        value += f" ({written(point.low)} to {written(point.high)})"
    return drawable(" · ".join(shorten(part, 900) for part in place if part) + f": {value}")
