"""A panel's series: their order, marks, looks and axes."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import get_args

from figurebook.model.figure import Axis, Key, Look, Mark, Point, Series
from figurebook.reading.description import Description
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.frame import Frame
from figurebook.reading.frame.kind import kinds_in
from figurebook.reading.labels import key_for, label_for
from figurebook.reading.language.looks import is_look, look_of, merged
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.layout.measures import Measures

MARKS: tuple[Mark, ...] = get_args(Mark)
# What prose calls the marks of these kinds, where None is bare markers
CALLED: dict[Mark, Mark | None] = {"histogram": "bar", "area": "line", "scatter": None}
NEUTRAL_COLOURS = (None, "white", "black", "gray")


def shape_keys(frame: Frame, used: set[str]) -> tuple[Key, ...]:
    """Colourless legend entries with no values, whose markers the real series wear."""
    worn = {entry.look.marker for key, entry in frame.legend.items() if key in used} - {None}
    keys = tuple(
        Key(entry.name.text, entry.look)
        for key, entry in frame.legend.items()
        if key not in used and entry.look.marker in worn and entry.look.colour in NEUTRAL_COLOURS
    )
    return keys if len(keys) > 1 else ()


def panel_mark(description: Description, name: str | None, points: Sequence[Point]) -> Mark:
    """The figure's kind; of a mixed figure, the kind that is given beside the panel's name."""
    kinds = [description.frame.form.kind]
    if name and kinds == ["mixed"]:
        kinds = [
            found[0]
            for line, sentence in description.statements
            if len(found := kinds_in(sentence)) == 1
            and (key_for(name) in description.keys_above(line) or name in sentence.text)
        ]
    if stated := next((kind for kind in kinds if kind in MARKS), None):
        return stated
    places = [label_for(text) for text in {point.x_text for point in points}]
    is_ordered = len(places) > 3 and all(place.is_ordinal and not place.bin for place in places)
    return "line" if is_ordered else "bar"


def series_of(
    points: Sequence[Point],
    silent: Mapping[str, str],
    mark: Mark,
    axes: Axes,
    frame: Frame,
    measures: Measures,
) -> tuple[Series, ...]:
    """`silent` holds the legend's entries that have no values anywhere, by key."""
    names: dict[str, str | None] = {key_for(p.series) if p.series else "": p.series for p in points}
    if "" not in names and len(silent) < 2 * len(names) and not frame.form.several:
        names |= silent
    ranks = {key: rank for rank, key in enumerate(frame.vocabulary.by_key)}
    keys = sorted(names, key=ranks.__getitem__) if names.keys() <= ranks.keys() else list(names)
    panel = points[0].panel if points else None
    units = {key: measures.axis(panel, [names[key]]).unit for key in keys}
    second = _on_second_axis(units, axes, frame)
    marks = _marks(keys, second, mark, frame)
    return tuple(
        Series(names[key], marks[key], "y2" if key in second else "y", _look(key, marks, frame))
        for key in keys
    )


def _look(key: str, marks: Mapping[str, Mark], frame: Frame) -> Look:
    """Its own in the legend; else that of its mark, where no look has to tell series apart."""
    mark = marks[key]
    if key in frame.legend and frame.legend[key].look != Look():
        return frame.legend[key].look
    if key and is_look(said := Phrase.plain(key)):
        return look_of(said)  # it is known only as "Blue line"
    parts = [frame.legend[name].look for name in frame.legend if _is_part(name, key)]
    if parts:
        return reduce(merged, parts)  # a colour for its size, and a dash for its variant
    is_alone = list(marks.values()).count(mark) == 1
    if frame.legend:
        takes_marks_look = is_alone and bool(key)
    else:
        takes_marks_look = is_alone or mark in ("heatmap", "scatter")
    names = (mark, CALLED.get(mark, mark))
    looks = (look for name, look in frame.mark_looks.items() if name in names)
    return next(looks, Look()) if takes_marks_look else Look()


def _is_part(name: str, key: str) -> bool:
    """Whether a legend's "tuned", or its "7b params", speaks of the series "7b tuned"."""
    first, own = name.partition(" ")[0], key.split()
    return f" {name} " in f" {key} " or (own[:1] == [first] and first[0].isdigit())


def _on_second_axis(units: Mapping[str, str | None], axes: Axes, frame: Frame) -> set[str]:
    """As the legend says; else by unit; else by the axes' titles; else the last series."""
    keys = list(units)
    said = {key for key in keys if key in frame.legend and frame.legend[key].on_second_axis}
    if said or len(keys) < 2:
        return said if len(said) < len(keys) else set()
    if axes.y2 is None:
        has_two_units = frame.form.kind == "mixed" and len(set(units.values())) == 2
        return {key for key in keys if has_two_units and units[key] != units[keys[0]]}
    by_unit = {key for key in keys if axes.y.unit != axes.y2.unit and units[key] == axes.y2.unit}
    by_title = {key for key in keys if _overlap(key, axes.y2) > _overlap(key, axes.y)}
    return next((found for found in (by_unit, by_title) if 0 < len(found) < len(keys)), {keys[-1]})


def _overlap(key: str, axis: Axis) -> int:
    return len(set(key.split()) & set(key_for(axis.title or "").split()))


def _marks(keys: Sequence[str], second: set[str], mark: Mark, frame: Frame) -> dict[str, Mark]:
    """Bars with a line: as the legend says; else the line is on the second axis, or comes last."""
    said = {key: own for key in keys if key in frame.legend and (own := frame.legend[key].mark)}
    is_combined = frame.form.kind == "mixed" and len(keys) > 1 and not frame.form.several
    if not is_combined and not (mark in ("bar", "line") and {"bar", "line"} <= set(said.values())):
        return dict.fromkeys(keys, mark)
    lines = {key for key in said if said[key] == "line"} or second - said.keys()
    lines = lines or {key for key in keys[-1:] if key not in said} or set(keys) - said.keys()
    return {key: said.get(key, "line" if key in lines else "bar") for key in keys}
