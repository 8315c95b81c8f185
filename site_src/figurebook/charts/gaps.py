"""What a figure lacks by its text's own account."""

from collections.abc import Collection, Iterator, Sequence

from figurebook.charts.lettering import drawable
from figurebook.english.scanner import scan
from figurebook.english.tokens import Date, Quantity
from figurebook.english.wording import clipped, counted, listed
from figurebook.model.figure import Figure, Gap, Panel, Point


def why_incomplete(figure: Figure) -> str:
    """In a few words; empty for a figure that is whole. A diagram has no values to lack."""
    if not figure.points:
        has_some = figure.kind != "diagram" or figure.gaps or figure.unplaced
        return "no values" if has_some else ""
    unplaced = figure.unplaced and f"{counted(len(figure.unplaced), 'value')} not placed"
    return ", ".join(reason for reason in (figure.gaps and "values missing", unplaced) if reason)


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
