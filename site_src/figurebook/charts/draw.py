"""A Figure drawn: laid out once for a wide page and once for a phone, and rendered once."""

from collections.abc import Sequence

from altair.utils.schemapi import debug_mode
from msgspec.structs import replace

from figurebook.charts.alt_text import alt_text
from figurebook.charts.arrange import scenes_of
from figurebook.charts.canvas import Canvas
from figurebook.charts.compose import COLUMN_GAP, compose, crop
from figurebook.charts.legend import draw_legend
from figurebook.charts.notes import notes_on
from figurebook.charts.panel import ON_AXES, draw_panel, reach_of
from figurebook.charts.plot import Room
from figurebook.charts.render import render_laid_out
from figurebook.charts.scene import Scene
from figurebook.model.chart import Chart
from figurebook.model.figure import Figure

# By the number of columns: a panel's width, and the height of its plotting area.
_SIZES = {1: (800, 340), 2: (470, 270), 3: (310, 220)}
_NARROW = (304, 220)
_HEADROOM = 18  # for the label of a value at the very top
_ONE_ABOVE_ANOTHER = {"top", "upper", "middle", "bottom", "lower"}


def draw_figure(figure: Figure) -> Chart | None:
    """The figure's chart, or None if it has no values."""
    scenes = scenes_of(figure)
    if not scenes:
        return None
    columns = _columns(scenes)
    width, height = _SIZES[columns]
    if columns == 1 and len(scenes) > 1:
        height = _NARROW[1]
    with debug_mode(False):  # or Altair validates each object as it is made; the tests do it once
        wide = _grid(figure, scenes, columns, width, Room(_HEADROOM, height, narrow=False))
        narrow = _grid(figure, scenes, 1, _NARROW[0], Room(_HEADROOM, _NARROW[1], narrow=True))
        views = compose(wide), compose(narrow)
    drawing_notes = (note for row in wide for canvas in row for note in canvas.notes)
    notes = dict.fromkeys([*notes_on(figure, scenes), *drawing_notes])
    chart = render_laid_out(*views, figure.title, alt_text(scenes), tuple(notes))
    return replace(chart, crop=crop(wide))


def _columns(scenes: Sequence[Scene]) -> int:
    if len(scenes) == 1 or all(scene.panel.place in _ONE_ABOVE_ANOTHER for scene in scenes):
        return 1
    return 2 if len(scenes) in (2, 4) else 3


def _grid(
    figure: Figure, scenes: Sequence[Scene], columns: int, width: int, room: Room
) -> list[list[Canvas]]:
    """The legend and the panels, in rows."""
    legend = draw_legend(figure, scenes, columns * (width + COLUMN_GAP) - COLUMN_GAP, width)
    panels = [Canvas(width) for _ in scenes]
    if legend and columns == 1:  # one view fewer is quicker to render
        panels[0], legend = legend, None
    shared = _shared_values(scenes)
    for canvas, scene in zip(panels, scenes, strict=True):
        draw_panel(canvas, scene, room, shared)
    rows = [panels[start : start + columns] for start in range(0, len(panels), columns)]
    return [[legend], *rows] if legend else rows


def _shared_values(scenes: Sequence[Scene]) -> list[float]:
    """Panels of one measure get one y axis, unless that would flatten any of them."""
    axes = {scene.panel.y for scene in scenes}
    on_axes = all(scene.marks[0] in ON_AXES for scene in scenes)
    if len(scenes) == 1 or len(axes) > 1 or not on_axes:
        return []
    extents = [(min(values), max(values)) for values in (reach_of(s)["y"] for s in scenes)]
    low, high = min(low for low, _ in extents), max(high for _, high in extents)
    return [low, high] if all(b - a >= (high - low) / 3 for a, b in extents) else []
