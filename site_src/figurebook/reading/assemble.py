"""The frame and the points together as the model's panels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, cast, get_args

from msgspec.structs import replace

from figurebook.model.figure import Axis, Guide, Key, Kind, Look, Mark, Panel, Point, Series, Trend
from figurebook.reading.binding.headings import heading_of
from figurebook.reading.binding.scales import scales_of
from figurebook.reading.direction import stated_direction, usual_direction
from figurebook.reading.frame.axes import completed
from figurebook.reading.frame.frame import Axes, Frame
from figurebook.reading.frame.guides import guides_in, separators_in, slope_in
from figurebook.reading.frame.kind import kinds_in
from figurebook.reading.labels import key_of, named
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line
from figurebook.reading.slots import Slotted
from figurebook.text.dates import MONTH_KEYS, WEEKDAY_KEYS
from figurebook.text.scanner import scan

MARKS: tuple[Mark, ...] = get_args(Mark)
Pair = tuple[Slotted, Point]


@dataclass(frozen=True)
class Layout:
    kind: Kind
    panels: tuple[Panel, ...]
    category_looks: tuple[Key, ...]
    shape_keys: tuple[Key, ...]


def layout_of(pairs: Sequence[Pair], frame: Frame, lines: Sequence[Line], title: str) -> Layout:
    builder = _Builder(pairs, frame, lines, title)
    names = list(dict.fromkeys(point.panel for _, point in pairs)) or [None]
    panels = tuple(builder.panel(name) for name in names)
    marks = {series.mark for panel in panels for series in panel.series}
    kind = frame.form.kind or _unstated_kind(pairs, marks)
    if pairs and kind in ("bar", "line", "mixed") and len(marks) > 1:
        kind = "mixed"
    positions = {slot.x.key: point.x_text for slot, point in pairs if slot.x}
    looks = tuple(
        Key(positions[key], entry.look)
        for key, entry in frame.legend.items()
        if key in positions and entry.look != Look()
    )
    return Layout(kind, panels, looks, builder.shape_keys)


def _unstated_kind(pairs: Sequence[Pair], marks: set[Mark]) -> Kind:
    if not pairs:
        return "diagram"
    return "table" if all(slot.datum.measure is not None for slot, _ in pairs) else min(marks)


class _Builder:
    def __init__(
        self, pairs: Sequence[Pair], frame: Frame, lines: Sequence[Line], title: str
    ) -> None:
        self.pairs, self.frame, self.title = pairs, frame, title
        self.lines = [line for line in lines if line.part != "commentary"]
        self.scales = scales_of(frame, lines)
        self.sentences = [sentence for line in self.lines for sentence in line.sentences]
        used = {
            label.key for slot, _ in pairs for label in (slot.panel, slot.series, slot.x) if label
        }
        self.unused = {
            key: entry for key, entry in frame.legend.items() if key not in used and entry.declared
        }
        drawn = {entry.look.marker for key, entry in frame.legend.items() if key in used}
        neutral = {
            key: entry
            for key, entry in self.unused.items()
            if entry.look.marker in drawn - {None}
            and entry.look.colour in (None, "white", "black", "gray")
        }
        self.shape_keys = (
            tuple(Key(entry.name.text, entry.look) for entry in neutral.values())
            if len(neutral) > 1
            else ()
        )
        self.unused = {
            key: entry
            for key, entry in self.unused.items()
            if not self.shape_keys or key not in neutral
        }

    def panel(self, name: str | None) -> Panel:
        frame = self.frame
        pairs = [(slot, point) for slot, point in self.pairs if point.panel == name]
        place = next((at for at, label in frame.panels.items() if label.text == name), None)
        axes = self._axes(place, name)
        mark = self._mark(pairs, name)
        series = tuple(self._series(pairs, axes, mark))
        on_second = {each.name for each in series if each.axis == "y2"}
        first, second = (
            [pair for pair in pairs if (pair[1].series in on_second) == side]
            for side in (False, True)
        )
        y = self._value_axis(axes.y, first, name)
        panel = Panel(
            name,
            x=_position_axis(axes.x, pairs, {each.mark for each in series} or {mark}),
            y=y,
            y2=self._value_axis(axes.y2 or Axis(), second, None) if second else None,
            series=series,
            series_title=axes.rows.title
            or next((slot.series.title for slot, _ in pairs if slot.series), None),
            trends=tuple(self._trends(name, series)),
            place=place,
            horizontal=frame.form.horizontal and mark in ("bar", "box"),
            stacked=frame.form.stacked
            and any(each.mark in ("bar", "area", "histogram") for each in series),
            donut=frame.form.donut and mark == "pie",
            separators=next(filter(None, map(separators_in, self.sentences)), None),
        )
        return replace(panel, guides=tuple(dict.fromkeys(self._guides(panel))))

    def _axes(self, place: str | None, name: str | None) -> Axes:
        frame = self.frame
        order = list(dict.fromkeys(point.panel for _, point in self.pairs))
        by_order = (
            list(frame.panel_axes.values())[order.index(name)]
            if place is None and name in order and len(frame.panel_axes) == len(order)
            else None
        )
        own = frame.panel_axes.get(place or "") or by_order
        if own is None:
            return (
                frame.axes
                if not frame.panel_axes or len(order) < 2
                else Axes(frame.axes.x, rows=frame.axes.rows)
            )
        return Axes(
            completed(own.x, Axis(title=frame.axes.x.title, categories=frame.axes.x.categories)),
            own.y,
            own.y2,
            frame.axes.rows,
        )

    def _mark(self, pairs: Sequence[Pair], name: str | None) -> Mark:
        kinds = [self.frame.form.kind]
        if name and self.frame.form.kind == "mixed":
            about = (
                line
                for slot, _ in pairs[:1]
                if slot.datum.line
                for line in slot.datum.line.lineage()
            )
            kinds = [
                kind
                for line in about
                if line.parent or line is not self.lines[0]
                for s in line.sentences[:1]
                for kind in kinds_in(s)[:1]
            ]
        stated = next((kind for kind in kinds if kind in MARKS), None)
        is_ordered = len({point.x for _, point in pairs}) > 3 and all(
            slot.x and slot.x.is_ordinal and not slot.x.bin for slot, _ in pairs
        )
        return (
            cast(Mark, stated)
            if stated
            else "line"
            if is_ordered and self.frame.form.kind != "mixed"
            else "bar"
        )

    def _series(self, pairs: Sequence[Pair], axes: Axes, mark: Mark) -> Iterator[Series]:
        legend = self.frame.legend
        names = {slot.series.key if slot.series else "": point.series for slot, point in pairs}
        if "" not in names and len(self.unused) < 2 * len(names) and not self.frame.form.several:
            names |= {
                key: entry.name.text for key, entry in self.unused.items() if entry.look.colour
            }
        rank = {key: index for index, key in enumerate((*self.frame.vocabulary.by_key,))}
        keys = (
            sorted(names, key=lambda key: rank.get(key, len(rank)))
            if names.keys() <= rank.keys()
            else list(names)
        )
        units = {
            key: _unit([pair for pair in pairs if pair[1].series == names[key]]) for key in keys
        }
        for index, key in enumerate(keys):
            entry = legend.get(key)
            is_second = self._on_second_axis(key, axes, units) and len(keys) > 1
            is_combined = (
                self.frame.form.kind == "mixed" and len(keys) > 1 and not self.frame.form.several
            )
            own = (
                entry.mark
                if entry
                and entry.mark in ("bar", "line", "area")
                and (is_combined or mark == "bar" and entry.mark == "line")
                else None
            )
            guessed: Mark = (
                "line"
                if is_second
                or (index == len(keys) - 1 and not any(e.mark == "line" for e in legend.values()))
                else "bar"
            )
            yield Series(
                names[key],
                own or (guessed if is_combined else mark),
                "y2" if is_second else "y",
                entry.look if entry else self._only_look(len(keys)),
            )

    def _only_look(self, count: int) -> Look:
        return self.frame.only_look if count == 1 else Look()

    def _on_second_axis(self, key: str, axes: Axes, units: dict[str, str | None]) -> bool:
        legend = self.frame.legend
        if any(entry.on_second_axis for entry in legend.values()):
            return key in legend and legend[key].on_second_axis
        if axes.y2 is None:
            return (
                self.frame.form.kind == "mixed"
                and len(set(units.values())) == 2
                and units[key] != next(iter(units.values()))
            )
        if axes.y2.unit != axes.y.unit and units[key] in {axes.y.unit, axes.y2.unit} - {None}:
            return units[key] == axes.y2.unit
        first, second = (
            len(set(key.split()) & set(key_of(scan(axis.title or ""))))
            for axis in (axes.y, axes.y2)
        )
        return second > first or (second == first and key == list(units)[-1])

    def _value_axis(self, stated: Axis, pairs: Sequence[Pair], name: str | None) -> Axis:
        measures = {slot.datum.measure for slot, _ in pairs}
        header = measures.pop() if len(measures) == 1 else None
        header = None if header and header.lower() in ("value", "values", "y") else header
        axis = completed(stated, Axis(title=header, unit=_unit(pairs)))
        better = (
            stated_direction(self.sentences)
            if not self.frame.axes.y2 and not self.frame.panel_axes
            else None
        )
        return replace(
            axis, categories=(), better=better or usual_direction(axis.title or name or self.title)
        )

    def _guides(self, panel: Panel) -> Iterator[Guide]:
        for line in self.lines:
            above = {
                label.text
                for each in line.lineage()
                if (label := self.frame.panel_named_by(each.label))
            }
            for stated in (guide for sentence in line.sentences for guide in guides_in(sentence)):
                along_x = (stated.upright is not None and stated.upright != panel.horizontal) or (
                    stated.upright is None and stated.quantity.is_year
                )
                side: Literal["x", "y", "y2"] = (
                    "x" if along_x else "y2" if stated.on_second_axis and panel.y2 else "y"
                )
                unit = (panel.y2 if side == "y2" and panel.y2 else panel.y).unit
                fits = (
                    along_x or None in (unit, stated.quantity.unit) or unit == stated.quantity.unit
                )
                if fits and (not above or panel.name in above):
                    yield Guide(side, stated.quantity.value, stated.high, stated.label, stated.look)

    def _trends(self, name: str | None, series: Sequence[Series]) -> Iterator[Trend]:
        seen = set()
        for line in self.lines:
            for slope in filter(None, map(slope_in, line.sentences)):
                above = {
                    label.key
                    for each in line.lineage()
                    for label in heading_of(each.label, self.frame, self.scales).labels
                }
                owners = [
                    each.name for each in series if each.name is None or _key(each.name) in above
                ]
                if (
                    len(owners) == 1
                    and owners[0] not in seen
                    and (name is None or _key(name) in above)
                ):
                    seen.add(owners[0])
                    yield Trend(owners[0], slope.value, slope.text)


def _key(name: str) -> str:
    return named(Phrase.plain(name)).key


def _unit(pairs: Sequence[Pair]) -> str | None:
    units = Counter(slot.datum.quantity.unit for slot, _ in pairs if slot.datum.quantity.unit)
    return next(iter(units)) if len(units) == 1 else None


def _position_axis(stated: Axis, pairs: Sequence[Pair], marks: set[Mark]) -> Axis:
    title = next((slot.x.title for slot, _ in pairs if slot.x and slot.x.title), None)
    axis = completed(stated, Axis(title=title))
    axis = replace(axis, better=usual_direction(axis.title) if marks == {"scatter"} else None)
    points = [point for _, point in pairs]
    is_continuous = marks <= {"line", "scatter", "area"}
    if is_continuous and points and all(isinstance(point.x, float) for point in points):
        return replace(axis, categories=())
    if is_continuous and points and all(slot.x and slot.x.iso for slot, _ in pairs):
        return Axis(axis.title, scale="time")
    if not points:
        return axis
    kept = replace(axis, ticks=()) if marks == {"histogram"} else Axis(axis.title, axis.unit)
    return replace(kept, scale="category", categories=_categories(stated, pairs))


def _categories(stated: Axis, pairs: Sequence[Pair]) -> tuple[str, ...]:
    """In the stated order; else, for months and days given out of turn, the calendar's."""
    used = {slot.x.key: point.x_text for slot, point in pairs if slot.x}
    declared = {_key(name): name for name in stated.categories}
    if len(declared.keys() & used.keys()) * 2 >= len(used):
        return tuple((declared | used).values())
    keys = list(used)
    for calendar in (MONTH_KEYS, WEEKDAY_KEYS):
        if set(keys) <= set(calendar) and any(slot.datum.measure is None for slot, _ in pairs):
            first = calendar.index(keys[0])
            keys.sort(key=lambda key: (calendar.index(key) - first) % len(calendar))  # noqa: B023
    return tuple(used[key] for key in keys)
