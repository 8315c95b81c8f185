"""What a figure lacks: by its text's own account, or because other series have a value there."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence, Set

from figurebook.charts.forms import OFF_AXES
from figurebook.charts.lettering import drawable
from figurebook.english.scanner import scan
from figurebook.english.tokens import Date, Quantity
from figurebook.english.wording import clipped, counted, listed
from figurebook.model.figure import Figure, Gap, Mark, Panel, Point


def why_incomplete(figure: Figure) -> str:
    """In a few words; empty for a figure that is whole. A diagram has no values to lack."""
    if not figure.points:
        has_some = figure.kind != "diagram" or figure.gaps or figure.unplaced
        return "no values" if has_some else ""
    unplaced = figure.unplaced and f"{counted(len(figure.unplaced), 'value')} not placed"
    is_short = figure.gaps or any(_has_hole(figure, panel) for panel in figure.panels)
    return ", ".join(reason for reason in (is_short and "values missing", unplaced) if reason)


def _has_hole(figure: Figure, panel: Panel) -> bool:
    """Whether its grid of series and positions has a hole.

    A line may start late or end early, and a panel may lack what another panel has.
    """
    marks = {series.name: series.mark for series in panel.series}
    stated: dict[str | None, set[float | str]] = defaultdict(set)
    for point in figure.points:
        if point.panel == panel.name:
            stated[point.series].add(point.x_text if panel.x.scale == "category" else point.x)
    drawn = {marks.get(name, "line") for name in stated}
    labelled = panel.x.scale == "category" or not drawn.isdisjoint({*OFF_AXES, "bar", "box"})
    if not stated or not is_grid(list(stated.values()), drawn, labelled=labelled):
        return False
    positions = set.union(*stated.values())
    names, labels = {p.series for p in figure.points}, {p.x_text for p in figure.points}
    if not (names.issuperset(marks) and labels.issuperset(panel.x.categories)):
        return True
    places = {label: place for place, label in enumerate(panel.x.categories)}
    order = sorted(positions, key=lambda x: (places.get(str(x), -1), isinstance(x, str), x))
    for name, own in stated.items():
        filled = [place for place, x in enumerate(order) if x in own]
        is_line = marks.get(name) in ("line", "area")
        if len(own) < (filled[-1] - filled[0] + 1 if is_line else len(order)):
            return True
    return False


def left_out(figure: Figure, gaps: Sequence[Gap]) -> Iterator[str]:
    """Notes on what the text cannot give, and on what stands among the values but is not one."""
    if quoted := dict.fromkeys(f"“{clipped(drawable(gap.text), 200).rstrip('.')}”" for gap in gaps):
        yield f"The text leaves values out: {listed(list(quoted), 4)}."
    yield from map(drawable, figure.left_out)


def stated_gaps(figure: Figure, panel: Panel, points: Collection[Point]) -> Iterator[Point]:
    """A point without a value for each series that a gap leaves empty at a known position."""
    one_x_axis = len({each.x.title for each in figure.panels}) < 2
    filled = {(point.series, point.x) for point in points}
    for gap in figure.gaps:
        if not gap.x_text or (x := _position(gap.x_text, panel, points)) is None:
            continue
        for series in panel.series:
            is_meant = series.name == gap.series if gap.series else one_x_axis
            if is_meant and (series.name, x) not in filled:
                yield Point(panel.name, series.name, x, gap.x_text, None)


def _position(label: str, panel: Panel, points: Collection[Point]) -> float | str | None:
    if known := [point.x for point in points if point.x_text == label]:
        return known[0]
    if panel.x.scale == "category":
        return label if label in panel.x.categories else None
    match scan(label):
        case [Date(iso=iso)] if panel.x.scale == "time":
            return iso
        case [Quantity(value=x, high=None), *_] if panel.x.scale != "time":
            return x if x > 0 or panel.x.scale == "linear" else None
    return None


def is_grid(series: Sequence[Set[float | str]], marks: Collection[Mark], *, labelled: bool) -> bool:
    """Whether a panel's series are meant to share their positions.

    `series` holds the positions of each one that has values, which are `labelled` on an axis of
    categories. There, series that never meet are only colours. On an axis of numbers each series
    may have positions of its own, unless one of them stands at all.
    """
    positions = {x for own in series for x in own}
    if labelled:
        never_meet = len(series) > 1 and sum(map(len, series)) == len(positions)
        return not never_meet or "heatmap" in marks or "line" in marks
    return positions in series and len(positions) > 3 and "scatter" not in marks
