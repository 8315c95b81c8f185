"""Says what each value axis is counted in."""

from msgspec.structs import replace

from figurebook.english.titles import unit_in
from figurebook.model.figure import Axis, Figure

FULL_SCALE = 1e4  # values this large have had the title's "million" applied already


def with_multipliers(figure: Figure) -> Figure:
    largest = max((abs(point.y or point.high or 0) for point in figure.points), default=0)

    def counted(axis: Axis) -> Axis:
        texts = (axis.title or "", f"({axis.unit})", figure.title)
        scale = next((found for text in texts if (found := unit_in(text).multiplier) > 1), 1)
        is_applied = not figure.data_file and largest >= max(scale, FULL_SCALE)
        return replace(axis, multiplier=1 if is_applied else scale)

    panels = (replace(p, y=counted(p.y), y2=p.y2 and counted(p.y2)) for p in figure.panels)
    return replace(figure, panels=tuple(panels))
