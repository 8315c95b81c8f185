"""Reference lines and bands, the zero line, and separators between categories."""

from collections.abc import Iterator

from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box, Pixel
from figurebook.charts.layers import Rule, TextLabel, boxes_layer, mark_def
from figurebook.charts.lettering import capitalised, shorten
from figurebook.charts.plot import PlotArea
from figurebook.charts.scales import CategoryScale, NumberScale
from figurebook.charts.scene import Scene
from figurebook.charts.styles import stated_style
from figurebook.charts.theme import INK, MUTED
from figurebook.english.notation import written
from figurebook.model.figure import Guide

_SHARES = (1, 0, 0.75, 0.25, 0.5, 0.88, 0.12, 0.62, 0.38)  # where along a line its label may go


def draw_guides(canvas: Canvas, scene: Scene, plot: PlotArea) -> None:
    if scene.panel.separators and isinstance(plot.x, CategoryScale):
        for place in range(1, len(plot.x.places)):
            line = plot.across("x", plot.x.start + place * plot.x.slot)
            canvas.grid.append(Rule(*line, dash=scene.panel.separators, opacity=0.45))
    y = plot.values["y"]
    at_zero = any(guide.axis == "y" and guide.value == 0 for guide in scene.panel.guides)
    if y.low < 0 <= y.high and not at_zero:
        canvas.backdrop.append(Rule(*plot.across("y", y.pixel(0))))
    over_marks = bool({"bar", "histogram", "area"} & set(scene.marks))
    for guide, lines in _placed(scene, plot):
        style = stated_style(guide.look, INK if over_marks and guide.high is None else MUTED)
        if len(lines) == 2:
            band = (Box(*lines[0][0], *lines[1][1]), {"fill": style.stroke})
            canvas.layers.append(boxes_layer([band], mark_def("rect", fillOpacity=0.13)))
        elif lines:
            rule = Rule(*lines[0], style.stroke, guide.look.dash or "dashed", 1.3)
            (canvas.rules if over_marks else canvas.backdrop).append(rule)
            canvas.lines.append(lines[0])


def label_guides(canvas: Canvas, scene: Scene, plot: PlotArea) -> None:
    """Done last, as a guide's label can go anywhere along it. One with no room becomes a note."""
    area = plot.area
    within = Box(area.left, area.top - 17, area.right, area.bottom)
    for guide, lines in _placed(scene, plot):
        name = shorten(capitalised(guide.label or ""), 260)
        colour = stated_style(guide.look, MUTED).text
        ends = " to ".join(written(end) for end in (guide.value, guide.high) if end is not None)
        which = f"The {'line' if guide.high is None else 'band'} at {ends}{scene.where}"
        if not lines:
            canvas.notes.append(
                f"{which}{f' (“{name}”)' if name else ''} has no place on the axis."
            )
        elif name and not canvas.place(_beside(name, lines, colour), within):
            canvas.notes.append(f"{which} is “{name}”.")


def _placed(scene: Scene, plot: PlotArea) -> Iterator[tuple[Guide, list[tuple[Pixel, Pixel]]]]:
    """Each guide with its line, or a band's two edges; with none if it is off the axis."""
    for guide in scene.panel.guides:
        values = [guide.value] if guide.high is None else [guide.value, guide.high]
        pixels = [pixel for value in values if (pixel := _pixel(plot, guide, value)) is not None]
        whole = len(pixels) == len(values)
        yield guide, [plot.across(guide.axis, pixel) for pixel in sorted(pixels) if whole]


def _pixel(plot: PlotArea, guide: Guide, value: float) -> float | None:
    scale = plot.x if guide.axis == "x" else plot.values.get(guide.axis)
    if scale is None:
        return None
    if isinstance(scale, NumberScale):
        return scale.pixel(value) if scale.holds(value) else None
    return scale.pixel(written(value)) if written(value) in scale.places else None


def _beside(text: str, lines: list[tuple[Pixel, Pixel]], colour: str) -> Iterator[TextLabel]:
    """Above an upright line or band, if that is free; else along its first edge."""
    (x1, y1), (x2, y2) = lines[0]
    (last_x, _), _ = lines[-1]
    if x1 == x2:
        yield TextLabel(text, (x1 + last_x) / 2, y1 - 8, "center", colour)
    for share in _SHARES:
        if x1 == x2:
            y = y2 - 9 - (y2 - y1 - 18) * share
            yield TextLabel(text, x1 + 5, y, "left", colour)
            yield TextLabel(text, x1 - 5, y, "right", colour)
        else:
            x = x1 + 3 + (x2 - x1 - 6) * share
            for dy in (-9, 9):
                yield TextLabel(text, x, y1 + dy, "right" if share > 0.5 else "left", colour)
