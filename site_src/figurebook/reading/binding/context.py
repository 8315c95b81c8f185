"""The labels that a sentence inherits: from its ancestors, its siblings and its paragraph."""

from msgspec.structs import replace

from figurebook.reading.binding.headings import sole_labels
from figurebook.reading.labels import PLACES, Label, Labels
from figurebook.reading.prose.parse import Parse

ONE_AT_A_TIME = ("panel", "series", "category", "stat")


def within(outer: Labels, inner: Labels, in_grid: bool = False) -> Labels:
    """An inner series replaces an outer one; names and positions add up.

    A label that is said twice counts once, but for a grid, whose row 1 has a column 1.
    """
    replaced = {label.channel for label in inner if label.channel in ONE_AT_A_TIME}
    if in_grid and "category" in replaced:
        outer = tuple(map(_as_row, outer))
    kept = (label for label in outer if label.channel not in replaced)
    again = {label.key for label in inner if label.channel != "name" and not in_grid}
    return (*(label for label in kept if label.key not in again), *inner)


def _as_row(label: Label) -> Label:
    """A matrix heads its rows with the names of its columns."""
    is_row = label.is_heading and label.channel == "category"
    return replace(label, channel="name") if is_row else label


def carried(parse: Parse, before: Labels) -> Labels:
    """A paragraph stays with its series, and with a position that opened a sentence."""
    places = parse.of(*PLACES)
    lasting = ("panel", "series", *(PLACES if places and places[0].start <= 2 else ()))
    new = [label for label in sole_labels(parse.mentions) if label.channel in lasting]
    ended = {*(PLACES if places else ()), *(mention.label.channel for mention in parse.mentions)}
    return within(tuple(label for label in before if label.channel not in ended), tuple(new))
