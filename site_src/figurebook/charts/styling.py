"""Which style each series, slice and bar has, throughout a figure."""

from collections import Counter

from msgspec.structs import replace

from figurebook.charts.colours import is_white, resolve
from figurebook.charts.lettering import drawable
from figurebook.charts.numbers import STAT_NAMES, is_same_measure
from figurebook.charts.scene import Scene
from figurebook.charts.styles import WITH_MARKERS, SeriesStyle, complete, stated_style
from figurebook.charts.theme import INK
from figurebook.model.figure import Figure, Look, Mark, Panel, Series

_MOST_ALIKE = 20  # with more dots than this, too many have no room for their names


def series_styles(figure: Figure, panels: list[Panel]) -> dict[Series, SeriesStyle]:
    """A name keeps its style from panel to panel, unless a panel states another look for it.

    Series that their panels' headings name need no colours to tell them apart, and share one.
    """
    every = [series for panel in panels for series in panel.series]
    stated = {series.name: series.look for series in reversed(every) if series.look != Look()}
    keys = {s: (s.name, stated.get(s.name, s.look) if s.look == Look() else s.look) for s in every}
    shared = {s.name for panel in panels if not is_own_series(panel) for s in panel.series}
    keys = {s: (name if name in shared else None, look) for s, (name, look) in keys.items()}
    marks = {key: series.mark for series, key in keys.items()}
    looks = [(_visible(look, mark), mark) for (_, look), mark in marks.items()]
    styles = dict(zip(marks, complete(looks), strict=True))
    named_dots = _named_dots(figure)  # these may keep a look that the text gives to several
    firsts = {look: style for (_, look), style in reversed(styles.items())}
    styles |= {
        (name, look): firsts[look] for name, look in styles if name in named_dots and look.colour
    }
    return {series: styles[key] for series, key in keys.items()}


def is_own_series(panel: Panel) -> bool:
    """Whether the panel has one series, which its heading names."""
    return len(panel.series) == 1 and is_same_measure(panel.series[0].name, panel.name)


def _named_dots(figure: Figure) -> set[str | None]:
    """The series that are one dot in each panel. Their labels tell them apart."""
    counts = Counter((point.panel, point.series) for point in figure.points)
    longer = {series for (_, series), count in counts.items() if count > 1}
    on_numbers = {point.series for point in figure.points if not isinstance(point.x, str)}
    dots = {s.name for p in figure.panels for s in p.series if s.mark == "scatter" and s.name}
    named = (on_numbers & dots) - longer
    return named if len(named) <= _MOST_ALIKE else set()


def _visible(look: Look, mark: Mark) -> Look:
    """Only what the mark can show may count as telling two series apart."""
    if mark == "scatter":
        return replace(look, dash="solid")
    return look if mark in WITH_MARKERS or mark == "area" else replace(look, marker=None, dash=None)


def category_styles(figure: Figure, scenes: list[Scene]) -> dict[str, SeriesStyle]:
    """Every slice needs a colour. A bar has its own only where the text gives it one."""
    looks = {drawable(key.name).casefold(): key.look for key in figure.category_looks}
    slices = dict.fromkeys(c for s in scenes if s.marks == ["pie"] for c in s.categories)
    completed = complete([(looks.get(name.casefold(), Look()), "pie") for name in slices])
    white = any(is_white(resolve(look.colour) or INK) for look in looks.values())
    bars = {
        name: replace(complete([(looks[name.casefold()], "bar")])[0], beside_white=white)
        for scene in scenes
        for name in scene.categories
        if name.casefold() in looks and name not in slices
    }
    return bars | dict(zip(slices, completed, strict=True))


def stat_styles(figure: Figure) -> dict[str | None, SeriesStyle]:
    """A key that is named for a statistic, such as "median", gives its look."""
    keys = (key for key in figure.shape_keys if key.name in STAT_NAMES)
    return {key.name: stated_style(key.look, INK) for key in keys}
