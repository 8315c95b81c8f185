"""A Figure drawn: laid out once for a wide page and once for a phone, and rendered once."""

from msgspec.structs import replace

from figurebook.charts.alt_text import alt_text
from figurebook.charts.arrange import scenes_of
from figurebook.charts.compose import compose, crop
from figurebook.charts.grid import narrow_grid, wide_grid
from figurebook.charts.notes import notes_on
from figurebook.charts.render import render_laid_out
from figurebook.charts.shared_axes import shared_ranges
from figurebook.model.chart import Chart
from figurebook.model.figure import Figure


def draw_figure(figure: Figure) -> Chart | None:
    """The figure's chart, or None if it has no values."""
    scenes = scenes_of(figure)
    if not scenes:
        return None
    shared = shared_ranges(scenes)
    scenes = [replace(scene, shared=shared) for scene in scenes]
    wide, narrow = wide_grid(figure, scenes), narrow_grid(figure, scenes)
    views = compose(wide), compose(narrow)
    drawing_notes = (note for row in wide for canvas in row for note in canvas.notes)
    notes = dict.fromkeys([*notes_on(figure, scenes), *drawing_notes])
    chart = render_laid_out(*views, figure.title, alt_text(scenes), tuple(notes))
    return replace(chart, crop=crop(wide))
