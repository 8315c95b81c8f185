"""Gives the user the last word: front matter and site.toml replace what was read."""

from collections.abc import Iterator
from difflib import get_close_matches

from msgspec.structs import replace

from figurebook.english.titles import unit_in
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Axis, Figure, Key, Kind, Look, Panel, Series
from figurebook.model.settings import AxisOverride, Overrides
from figurebook.model.source import Source
from figurebook.reading.language.looks import COLOURS

_RARE_COLOURS = frozenset(["rose", "brick", "slate", "terracotta"])  # in prose, seldom colours


def with_overrides(figure: Figure, source: Source) -> Figure:
    overrides = source.overrides
    if overrides.kind == "diagram":
        figure = replace(figure, panels=(), points=(), listed=(), unplaced=(), gaps=())
    colours = {name.casefold(): _colour(colour) for name, colour in overrides.colours.items()}
    warnings = (Diagnostic("warning", source.path, None, said) for said in _idle(figure, overrides))
    return replace(
        figure,
        title=overrides.title or figure.title,
        kind=overrides.kind or figure.kind,
        panels=tuple(_panel(panel, overrides, colours) for panel in figure.panels),
        category_looks=_category_looks(figure, colours),
        diagnostics=(*figure.diagnostics, *warnings),
    )


def _panel(panel: Panel, overrides: Overrides, colours: dict[str, str]) -> Panel:
    y = _axis(panel.y, overrides.y)
    return replace(
        panel,
        x=_axis(panel.x, overrides.x),
        y=replace(y, better=overrides.better or y.better),
        y2=panel.y2 and _axis(panel.y2, overrides.y2),
        series=tuple(_series(series, overrides.kind, colours) for series in panel.series),
    )


def _axis(axis: Axis, override: AxisOverride | None) -> Axis:
    if override is None:
        return axis
    axis = replace(
        axis,
        title=axis.title if override.title is None else override.title,
        unit=axis.unit if override.unit is None else override.unit,
    )
    if override.unit is not None or unit_in(override.title or "").multiplier > 1:
        said = override.title if override.unit is None else f"({override.unit})"
        axis = replace(axis, multiplier=unit_in(said or "").multiplier)
    if not _is_numeric(axis):
        return axis
    low, high = override.range or (axis.low, axis.high)
    ticks = () if override.range or override.scale else axis.ticks
    return replace(axis, scale=override.scale or axis.scale, low=low, high=high, ticks=ticks)


def _is_numeric(axis: Axis) -> bool:
    return axis.scale in ("linear", "log")


def _series(series: Series, kind: Kind | None, colours: dict[str, str]) -> Series:
    if kind is not None and kind != "table" and kind != "mixed" and kind != "diagram":
        series = replace(series, mark=kind)
    colour = colours.get((series.name or "*").casefold()) or colours.get("*")
    return replace(series, look=replace(series.look, colour=colour)) if colour else series


def _category_looks(figure: Figure, colours: dict[str, str]) -> tuple[Key, ...]:
    looks = {key.name: key.look for key in figure.category_looks}
    for point in figure.points if colours else ():
        if colour := colours.get(point.x_text.casefold()):
            looks[point.x_text] = replace(looks.get(point.x_text, Look()), colour=colour)
    return tuple(Key(name, look) for name, look in looks.items())


def _colour(written: str) -> str:
    """In lower case, with a short code in full: "#0A7" gives "#00aa77"."""
    short = written.startswith("#") and len(written) == 4
    return ("#" + "".join(digit * 2 for digit in written[1:]) if short else written).lower()


def _is_known(colour: str) -> bool:
    import webcolors

    words = colour.lower().replace("-", " ").split()
    names = COLOURS | _RARE_COLOURS | set(webcolors.names())
    return colour.startswith("#") or not names.isdisjoint([*words, "".join(words)])


def _idle(figure: Figure, overrides: Overrides) -> Iterator[str]:
    """What the user set that has nothing to apply to."""
    names = [series.name for panel in figure.panels for series in panel.series if series.name]
    names += [point.x_text for point in figure.points]
    known = {name.casefold(): name for name in ("*", *names)}
    for name in overrides.colours:
        if name.casefold() not in known:
            nearest = known[get_close_matches(name.casefold(), known, n=1, cutoff=0)[0]]
            yield f'`colours`: no series or category is called "{name}"; the nearest is "{nearest}"'
    for colour in overrides.colours.values():
        if not _is_known(colour):
            yield f'`colours`: "{colour}" is no known colour; give a code such as "#1f77b4"'
    if overrides.y2 and not any(panel.y2 for panel in figure.panels):
        yield "`y2`: the figure has no second value axis; use `y`"
    scaled = overrides.x and (overrides.x.scale or overrides.x.range)
    if scaled and not any(_is_numeric(panel.x) for panel in figure.panels):
        yield "`x`: the positions are not numbers, so they take no `scale` or `range`; use `y`"
