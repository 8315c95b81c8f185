"""A figure's legend and panels set in rows."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.charts.axes import axis_title, side_room
from figurebook.charts.canvas import Canvas
from figurebook.charts.compose import COLUMN_GAP
from figurebook.charts.legend import draw_legend
from figurebook.charts.panel import draw_panel, heading_lines
from figurebook.charts.plot import PanelLayout, is_turned, names_down, row_height
from figurebook.charts.scene import Scene
from figurebook.model.figure import Figure

CanvasGrid = list[list[Canvas]]

# By the number of columns: a panel's width, and its plot's height in one row and in several.
_SIZES = {1: (800, 340, 220), 2: (470, 310, 250), 3: (310, 250, 210)}
_NARROW_WIDTH, _NARROW_HEIGHT = 304, 220
_SHARING_WIDTH, _MOST_SHARING = 1010, 4  # of a row of panels that share their names
_HALF_A_TICK = 20
_LONG_SERIES = 100  # positions, which need a wide panel
_HEADROOM = 18  # for the label of a value at the very top
_ONE_ABOVE_ANOTHER = {"top", "upper", "middle", "bottom", "lower"}


def wide_grid(figure: Figure, scenes: Sequence[Scene]) -> CanvasGrid:
    columns = _columns(scenes)
    width, in_one_row, in_several = _SIZES[columns]
    layout = PanelLayout(_HEADROOM, in_one_row if len(scenes) <= columns else in_several)
    alike = len({(scene.categories, scene.panel.x.title) for scene in scenes}) == 1
    if columns > 1 and alike and all(is_turned(scene, width) for scene in scenes):
        return _sharing_names(figure, scenes, replace(layout, top=8, height=in_several))
    grid = _grid(figure, scenes, [(width, layout)] * columns)
    margins = {canvas.focus.left for row in grid for canvas in row if canvas.focus}
    if len(scenes) > columns and 0 < max(margins) - min(margins) < 40:
        return _grid(figure, scenes, [(width, replace(layout, left=max(margins)))] * columns)
    return grid


def narrow_grid(figure: Figure, scenes: Sequence[Scene]) -> CanvasGrid:
    layout = PanelLayout(_HEADROOM, _NARROW_HEIGHT, narrow=True)
    return _grid(figure, scenes, [(_NARROW_WIDTH, layout)])


def _columns(scenes: Sequence[Scene]) -> int:
    if len(scenes) == 1 or all(scene.panel.place in _ONE_ABOVE_ANOTHER for scene in scenes):
        return 1
    if any(scene.marks == ["line"] and len(scene.positions()) > _LONG_SERIES for scene in scenes):
        return 1 if len(scenes) < 4 else 2
    return 2 if len(scenes) in (2, 4) else 3


def _sharing_names(figure: Figure, scenes: Sequence[Scene], layout: PanelLayout) -> CanvasGrid:
    """Turned panels of the same categories, set like a table, with the names once to a row."""
    columns = math.ceil(len(scenes) / math.ceil(len(scenes) / _MOST_SHARING))
    layout = replace(layout, row=max(map(row_height, scenes)))
    names = side_room(names_down(scenes[0], layout), axis_title(scenes[0].panel.x))
    width = (_SHARING_WIDTH - names) // columns - _HALF_A_TICK - COLUMN_GAP
    first = width + names, replace(layout, names="shown", indent=names)
    other = width + _HALF_A_TICK, replace(layout, names="hidden", indent=_HALF_A_TICK)
    return _grid(figure, scenes, [first, *[other] * (columns - 1)])


def _grid(
    figure: Figure, scenes: Sequence[Scene], columns: Sequence[tuple[int, PanelLayout]]
) -> CanvasGrid:
    """Each column has its width, and the layout that it gives a panel."""
    whole = sum(width + COLUMN_GAP for width, _ in columns) - COLUMN_GAP
    legend = draw_legend(figure, scenes, whole, columns[0][0])
    one_x_axis = len({scene.panel.x for scene in scenes}) == 1
    rows = []
    for start in range(0, len(scenes), len(columns)):
        cells = list(zip(scenes[start:], columns, strict=False))
        lines = max(len(heading_lines(s, width - layout.indent)) for s, (width, layout) in cells)
        rows.append([Canvas(width) for _, (width, _) in cells])
        if legend and len(columns) == 1:  # one view fewer is quicker to render
            rows[0], legend = [legend], None
        for place, (scene, (_, layout)) in enumerate(cells):
            titled = not one_x_axis or start + place + len(columns) >= len(scenes)
            draw_panel(rows[-1][place], scene, replace(layout, heading_lines=lines, x_title=titled))
    return [[legend], *rows] if legend else rows
