"""The tidy table that feeds every mark: a row for each point, under a Point's field names."""

from figurebook.charts.lettering import drawable, shorten
from figurebook.charts.numbers import value_text
from figurebook.charts.scene import Datum, Scene, Track
from figurebook.charts.theme import INK, PAPER, SHAPES, Spec
from figurebook.english.notation import written

_STAT_LOOKS: dict[str | None, Spec] = {
    "mean": {"shape": SHAPES["diamond"], "fill": PAPER, "stroke": INK},
    "outlier": {"shape": SHAPES["circle"], "fill": PAPER},
}


def point_row(scene: Scene, track: Track, datum: Datum) -> Spec:
    """A row with a `point` becomes that point's one mark, and `tip` is its tooltip."""
    point = datum.point
    numbers = {"y": point.y, "low": point.low, "high": point.high}
    row = {
        "point": datum.index,
        "panel": point.panel and drawable(point.panel),
        "series": track.name or None,
        "x": datum.x,
        **{name: float(value) for name, value in numbers.items() if value is not None},
        "stat": point.stat,
        "tip": _tip(scene, track, datum),
        "key": track.name,
        **scene.style_of(track, datum).paint(),
        **_STAT_LOOKS.get(point.stat if track.series.mark == "box" else None, {}),
    }
    return {name: value for name, value in row.items() if value is not None}


def _tip(scene: Scene, track: Track, datum: Datum) -> str:
    """ "Ferry · Year 2019: ~41.5%"."""
    point = datum.point
    title = "" if scene.categories else scene.panel.x.title or ""
    place = dict.fromkeys((track.name, f"{title} {point.x_text}".strip(), point.stat or ""))
    value = value_text(point, scene.axis_of(track))
    if point.y is not None and point.low is not None and point.high is not None:
        value += f" ({written(point.low)} to {written(point.high)})"
    return drawable(" · ".join(shorten(part, 900) for part in place if part) + f": {value}")
