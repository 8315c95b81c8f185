"""The look of each series: what the text states, completed so that no two look alike."""

import colorsys
from collections.abc import Iterator, Sequence
from itertools import count, product

from msgspec import Struct
from msgspec.structs import replace

from figurebook.charts import colours
from figurebook.charts.theme import DASHES, LIGHTEST, MUTED, PALETTE, PAPER, SHAPES, Spec
from figurebook.model.figure import Dash, Look, Mark, Marker

WITH_MARKERS: frozenset[Mark] = frozenset({"line", "scatter", "radar"})
_ALIKE = 0.31  # colours closer than this are taken for one
_OVER_BARS = 0.1  # the most luminance of a line that shows over bars, which have more


class SeriesStyle(Struct, frozen=True):
    colour: str
    marker: Marker = "circle"
    dash: Dash = "solid"
    hollow: bool = False
    hatched: bool = False
    beside_white: bool = False  # so black must stay black on a dark page, in a light outline

    @property
    def stroke(self) -> str:
        """For lines and outlines, which keep white and yellow visible on a white page."""
        return colours.darkened(self.colour, 0.45)

    @property
    def text(self) -> str:
        """For words, at a contrast of 4.5 to 1."""
        return colours.darkened(self.colour, 0.18)

    @property
    def fill(self) -> str:
        if self.hollow:
            return PAPER
        return colours.shade(self.colour, 0.65) if self.hatched else self.colour

    @property
    def text_inside(self) -> str:
        """For words on the fill."""
        if self.hollow:
            return MUTED
        turns_light = colours.is_black(self.fill) and not self.beside_white
        return PAPER if turns_light else colours.text_on(self.fill)

    def paint(self) -> Spec:
        """The fields of a row that give a mark this style."""
        stays_black = self.beside_white and colours.is_black(self.fill)
        fill = colours.fixed(self.fill) if stays_black else self.fill
        return {"fill": fill, "stroke": self.stroke, "shape": SHAPES[self.marker]}


def stated_style(look: Look, colour: str) -> SeriesStyle:
    """The look as it is stated, in `colour` if it has none."""
    colour = colours.resolve(look.colour) or colour
    return SeriesStyle(
        colour, look.marker or "circle", look.dash or "solid", look.hollow, look.hatched
    )


def complete(looks: Sequence[tuple[Look, Mark]]) -> list[SeriesStyle]:
    """A style for each look, all of them different."""
    stated = [colours.resolve(look.colour) for look, _ in looks]
    taken = list(filter(None, stated))
    markers = [m for m in SHAPES if all(look.marker != m for look, _ in looks)] or list(SHAPES)
    styles: dict[SeriesStyle, None] = {}
    varied = 0
    layered = {"bar", "line"} <= {mark for _, mark in looks}
    for (look, mark), colour in zip(looks, stated, strict=True):
        if not colour:
            taken.append(next(c for c in _spare_colours(taken) if not layered or _suits(c, mark)))
        pale = layered and mark == "bar" and not colour
        style = stated_style(look, _shaded(taken[-1], 0.25) if pale else colour or taken[-1])
        if not colour and mark in WITH_MARKERS:
            lap, place = divmod(varied, len(markers))
            dash = look.dash or list(DASHES)[lap % len(DASHES)]
            style = SeriesStyle(style.colour, look.marker or markers[place], dash, look.hollow)
            varied += 1
        styles[next(s for s in _variants(style, look, mark) if s not in styles)] = None
    beside_white = any(map(colours.is_white, filter(None, stated)))
    return [replace(style, beside_white=beside_white) for style in styles]


def _suits(colour: str, mark: Mark) -> bool:
    return (colours.luminance(colour) <= _OVER_BARS) == (mark == "line")


def _shaded(colour: str, by: float) -> str:
    return colours.darkened(colours.shade(colour, by), LIGHTEST)


def _spare_colours(taken: Sequence[str]) -> Iterator[str]:
    for by, colour in product((0, 0.3, -0.45), PALETTE):
        colour = _shaded(colour, by)
        if all(colours.distance(colour, other) > _ALIKE for other in taken):
            yield colour
    for turn in count(len(taken)):
        channels = colorsys.hls_to_rgb(turn * 0.618034 % 1, 0.3 + turn % 3 / 10, 0.6)
        yield colours.darkened(colours.hex_code(channels), LIGHTEST)


def _variants(style: SeriesStyle, look: Look, mark: Mark) -> Iterator[SeriesStyle]:
    """The style, then others ever further from it, for when the text gives two series one look."""
    yield style
    if mark in WITH_MARKERS and not look.marker:
        yield from (replace(style, marker=marker) for marker in SHAPES)
    for by in (0.45, -0.4, 0.7, -0.65):
        yield replace(style, colour=colours.shade(style.colour, by))
    for colour in _spare_colours(()):
        yield replace(style, colour=colour)
