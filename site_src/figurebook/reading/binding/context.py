"""The labels that a sentence inherits: from its ancestors, its siblings and its paragraph."""

from collections.abc import Sequence

from figurebook.reading.binding.headings import sole_labels
from figurebook.reading.binding.parse import Parse
from figurebook.reading.labels import PLACES, Label, Labels

ONE_AT_A_TIME = ("panel", "series", "category", "stat", "subject")


def within(outer: Labels, inner: Labels, in_grid: bool = False) -> Labels:
    """An inner series replaces an outer one; names and positions add up.

    A label that is said twice counts once, but for a grid, whose row 1 has a column 1.
    """
    replaced = {label.channel for label in inner if label.channel in ONE_AT_A_TIME}
    kept = (label for label in outer if label.channel not in replaced)
    again = {label.key for label in inner if label.channel != "name" and not in_grid}
    return (*(label for label in kept if label.key not in again), *inner)


def carried(parse: Parse, given: Sequence[Label], before: Labels) -> Labels:
    """A paragraph stays with its subject, and with a position that opened a sentence.

    `given` holds the labels of the sentence's last value.
    """
    places = parse.of(*PLACES)
    lasting = ("panel", "series", *(PLACES if places and places[0].start <= 2 else ()))
    new = [label for label in sole_labels(parse.mentions) if label.channel in lasting]
    new += (label for label in given if label.channel == "subject")
    ended = {*(PLACES if places else ()), *(mention.label.channel for mention in parse.mentions)}
    return within(tuple(label for label in before if label.channel not in ended), tuple(new))
