"""A panel's series: their order, marks, looks and axes."""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import chain
from typing import get_args

from figurebook.english.names import spelling_of
from figurebook.english.scanner import scan
from figurebook.english.tokens import Date
from figurebook.model.figure import Axis, Key, Look, Mark, Point, Series
from figurebook.reading.description import Description
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.frame import Frame
from figurebook.reading.frame.kind import kinds_in
from figurebook.reading.frame.legend import LegendEntry
from figurebook.reading.labels import key_for, nouns_of
from figurebook.reading.language.looks import is_look, look_of, merged
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.layout.axes import DATED
from figurebook.reading.layout.measures import MeasureGroup, by_series, symbol_of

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
    places = {point.x_text: point.x for point in points}
    is_long = len(places) > 3 or any(e.look.dash for e in description.frame.legend.values())
    is_ordered = is_long and all(_is_on_scale(text, x) for text, x in places.items())
    return "line" if is_ordered else "bar"


def _is_on_scale(text: str, x: float | str) -> bool:
    is_date = [type(token) for token in scan(text)] == [Date]
    return isinstance(x, float) or is_date or bool(DATED.fullmatch(text))


def series_of(
    measures: Sequence[MeasureGroup],
    silent: Mapping[str, str],
    mark: Mark,
    axes: Axes,
    frame: Frame,
) -> tuple[Series, ...]:
    """`silent` holds the legend's entries that have no values anywhere, by key."""
    names = list(by_series(chain(*measures)))
    if None not in names and len(silent) < 2 * len(names) and not frame.form.several:
        names += silent.values()
    ranks = {key: rank for rank, key in enumerate(frame.vocabulary.by_key)}
    if all(key_for(name or "") in ranks for name in names):
        names.sort(key=lambda name: ranks[key_for(name or "")])
    second = _on_second_axis(names, measures, axes, frame)
    marks = _marks(names, second, mark, frame)
    return tuple(
        Series(name, marks[name], "y2" if name in second else "y", _look(name, marks, frame))
        for name in names
    )


def _entry(name: str | None, frame: Frame) -> LegendEntry | None:
    return frame.legend.get(key_for(name or ""))


def _look(name: str | None, marks: Mapping[str | None, Mark], frame: Frame) -> Look:
    """Its own in the legend; else that of its mark, where no look has to tell series apart."""
    mark, entry = marks[name], _entry(name, frame)
    if entry and entry.look != Look():
        return entry.look
    if name and is_look(said := Phrase.plain(name)):
        return look_of(said)  # it is known only as "Blue line"
    parts = [each.look for each in frame.legend.values() if name and _is_part(each.name, name)]
    if (look := reduce(merged, parts, Look())) != Look():
        return look  # a colour for its size, and a dash for its variant
    is_alone = list(marks.values()).count(mark) == 1
    if frame.legend:
        takes_marks_look = is_alone and bool(name)
    else:
        takes_marks_look = is_alone or mark in ("heatmap", "scatter")
    names = (mark, CALLED.get(mark, mark))
    looks = (look for called, look in frame.mark_looks.items() if called in names)
    return next(looks, Look()) if takes_marks_look else Look()


def _is_part(entry: Phrase, name: str) -> bool:
    """Whether a legend's "tuned", or its "7b params", speaks of the series "7b tuned"."""
    part, own = spelling_of(entry.text), spelling_of(name)
    return bool(part) and (set(part) <= set(own) or (part[:1] == own[:1] and part[0][0].isdigit()))


def _on_second_axis(
    names: Sequence[str | None], measures: Sequence[MeasureGroup], axes: Axes, frame: Frame
) -> set[str | None]:
    """As the legend says; else by unit; else by the axes' titles; else the last series."""
    y, y2 = axes.y, axes.y2 or Axis()
    said = {name for name in names if (entry := _entry(name, frame)) and entry.on_second_axis}
    units = {name: symbol_of(own) for name, own in by_series(chain(*measures)).items()}
    by_unit = {name for name in units if y2.unit and units[name] == y2.unit != y.unit}
    by_title = {name for name in names if _overlap(name, y2) > _overlap(name, y)}
    options = (said, by_unit, by_title, set(names[-1:] if axes.y2 else ()))
    found = next((some for some in options if 0 < len(some) < len(names)), set())
    if len(measures) < 2:
        return found
    first, second = (set(by_series(measure)) for measure in measures)
    return first if found and found <= first else second


def _overlap(name: str | None, axis: Axis) -> int:
    return len(nouns_of(name) & nouns_of(axis.title))


def _marks(
    names: Sequence[str | None], second: set[str | None], mark: Mark, frame: Frame
) -> dict[str | None, Mark]:
    """Bars with a line: as the legend says; else the line is on the second axis, or comes last."""
    said = {name: entry.mark for name in names if (entry := _entry(name, frame)) and entry.mark}
    is_combined = frame.form.kind == "mixed" and len(names) > 1 and not frame.form.several
    if not is_combined and not (mark in ("bar", "line") and {"bar", "line"} <= set(said.values())):
        return dict.fromkeys(names, mark)
    lines = {name for name in said if said[name] == "line"} or second - said.keys()
    lines = lines or {name for name in names[-1:] if name not in said} or set(names) - said.keys()
    return {name: said.get(name, "line" if name in lines else "bar") for name in names}
