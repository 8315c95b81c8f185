"""The labels that a sentence inherits: from its ancestors, its siblings and its paragraph."""

from collections.abc import Sequence

from figurebook.reading.binding.headings import sole_labels
from figurebook.reading.binding.parse import Parse, parsed
from figurebook.reading.description import Description
from figurebook.reading.labels import PLACES, Label
from figurebook.reading.lines import Line

Labels = tuple[Label, ...]
ONE_AT_A_TIME = ("panel", "series", "category", "stat", "subject")
LONGEST_FIELD = 8  # tokens


def within(outer: Labels, inner: Labels) -> Labels:
    """An inner series replaces an outer one; names and positions add up."""
    replaced = {label.channel for label in inner if label.channel in ONE_AT_A_TIME}
    kept = (label for label in outer if label.channel not in replaced)
    again = {label.key for label in inner if label.channel != "name"}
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


def sibling_positions(description: Description) -> dict[Line, Label]:
    """Of a point given as fields under its name ("Cost: 5", "Accuracy: 0.8"), the position."""
    frame, scales = description.frame, description.scales
    found: dict[Line, list[Label]] = {}
    for line in description.lines if not frame.is_categorical else ():
        if line.parent and _is_number_field(line):
            parse = parsed(line.sentences[0], frame, scales)
            places = [] if parse.values else parse.of("position")
            found.setdefault(line.parent, []).extend(place.label for place in places)
    return {parent: labels[0] for parent, labels in found.items() if len(labels) == 1}


def _is_number_field(line: Line) -> bool:
    if not line.label or line.label.quantities or line.block.children or line.part != "body":
        return False
    first, *rest = line.sentences
    return not rest and len(first) <= LONGEST_FIELD and len(first.quantities) == 1
