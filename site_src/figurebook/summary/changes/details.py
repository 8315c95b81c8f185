"""What changed around a figure's values: its title and credit, and its axes."""

from collections.abc import Iterator

from figurebook.english.notation import written
from figurebook.model.changes import DetailChange, SavedAxis, SavedPanel, Snapshot

AXES = {"x": "the x axis", "y": "the y axis", "y2": "the second y axis"}

Details = dict[str, str | None]  # by the words for each: "unit of the y axis"


def detail_changes(old: Snapshot, new: Snapshot) -> list[DetailChange]:
    """One that several panels share is given once."""
    changes = list(_differences(_of_figure(old), _of_figure(new)))
    earlier = {panel.name: panel for panel in old.panels}
    for panel in new.panels:
        if panel.name in earlier:
            changes += _differences(_of_panel(earlier[panel.name]), _of_panel(panel))
    return list(dict.fromkeys(changes))


def _differences(before: Details, after: Details) -> Iterator[DetailChange]:
    for name in before:
        if before[name] != after[name]:
            yield DetailChange(name, before[name] or "", after[name] or "")


def _of_figure(figure: Snapshot) -> Details:
    return {
        "title": figure.title,
        "kind of chart": figure.kind,
        "caption": figure.caption,
        "credit": figure.credit,
        "data file": figure.data_file,
    }


def _of_panel(panel: SavedPanel) -> Details:
    return {
        f"{name} of {words}": detail
        for side, words in AXES.items()
        for name, detail in _of_axis(getattr(panel, side) or SavedAxis()).items()
    }


def _of_axis(axis: SavedAxis) -> Details:
    low, high = ("…" if end is None else written(end) for end in (axis.low, axis.high))
    limits = None if axis.low is None and axis.high is None else f"{low}–{high}"
    return {"title": axis.title, "unit": axis.unit, "range": limits, "scale": axis.scale}
