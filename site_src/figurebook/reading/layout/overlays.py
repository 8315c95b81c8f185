"""The reference lines and trend lines that belong to one panel."""

from collections.abc import Iterator
from typing import Literal

from figurebook.english.units import converted
from figurebook.model.figure import Guide, Panel, StatedTrend
from figurebook.reading.description import Description
from figurebook.reading.frame.guides import StatedGuide
from figurebook.reading.labels import key_for
from figurebook.reading.layout.observations import unit_of


def guides_of(panel: Panel, description: Description) -> tuple[Guide, ...]:
    panels = {label.key for label in description.frame.panels.values()}
    found: dict[tuple[str, float], Guide] = {}
    for line, stated in description.guides:
        under = panels & description.keys_above(line)
        if (not under or key_for(panel.name or "") in under) and (side := _side(stated, panel)):
            is_in_full = side != "x" and stated.quantity.multiplier > 1
            by = 1 / panel.axis_on("y2" if side == "y2" else "y").multiplier if is_in_full else 1
            high = stated.high and converted(stated.high, by)
            guide = Guide(
                side, converted(stated.quantity.value, by), high, stated.label, stated.look
            )
            found.setdefault((side, guide.value), guide)
    return tuple(found.values())


def _side(stated: StatedGuide, panel: Panel) -> Literal["x", "y", "y2"] | None:
    """The axis that a guide is read against, if its unit suits any."""
    if stated.upright is None:
        marks_position = stated.quantity.is_year
    else:
        marks_position = stated.upright != panel.horizontal
    if marks_position:
        return "x"
    unit = stated.quantity.unit
    first, second = (unit_of(axis).symbol for axis in (panel.y, panel.axis_on("y2")))
    if panel.y2 and (stated.on_second_axis or unit == second != first):
        return "y2"
    return "y" if None in (unit, first) or unit == first else None


def trends_of(panel: Panel, description: Description) -> tuple[StatedTrend, ...]:
    return tuple({trend.series: trend for trend in _trends(panel, description)}.values())


def _trends(panel: Panel, description: Description) -> Iterator[StatedTrend]:
    if panel.x.scale != "linear" or panel.y.scale == "log":
        return  # a slope on such axes is not in y units for each x unit
    for line, slope in description.slopes:
        above = {"", *description.keys_above(line)}
        owners = [series.name for series in panel.series if key_for(series.name or "") in above]
        if len(owners) == 1 and key_for(panel.name or "") in above:
            yield StatedTrend(owners[0], slope.value, slope.text)
