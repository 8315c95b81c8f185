"""Values given as records, a field to a line: "Model: Tern" and then "Score: 41"."""

from collections import Counter

from figurebook.english.stems import singular
from figurebook.reading.description import Description
from figurebook.reading.frame.axis_clauses import field_side
from figurebook.reading.labels import Label, named
from figurebook.reading.language.words import AUXILIARIES, singulars
from figurebook.reading.lines import Line
from figurebook.reading.prose import cues
from figurebook.reading.prose.parse import parsed

NAMING_FIELDS = singulars("label name category group series model method item")
LONGEST_FIELD = 8  # tokens


def record_names(description: Description) -> dict[Line, Label]:
    """The lines that name the record which they open, each with that name."""
    frame = description.frame
    naming = NAMING_FIELDS | description.scales.x_nouns
    if frame.form.kind != "scatter":
        naming |= cues.POSITION_NOUNS - description.scales.y_nouns
    fields = [line for line in description.lines if _is_naming(line, naming)]
    counts = Counter(line.label.keys for line in fields)
    names = {line: named(line.body[0]) for line in fields if counts[line.label.keys] > 1}
    return {
        line: frame.vocabulary.known(name).at(" ".join(line.label.keys))
        for line, name in names.items()
        if _may_name(line, name, description)
    }


def _is_naming(line: Line, naming: frozenset[str]) -> bool:
    keys = line.label.bare().keys
    if not keys or line.part != "body" or len(line.body) != 1:
        return False
    said = line.body[0]
    is_name = len(said) <= LONGEST_FIELD and not said.has(AUXILIARIES | {":", "="})
    return is_name and len(said.quantities) < 2 and naming.issuperset(map(singular, keys))


def _may_name(line: Line, name: Label, description: Description) -> bool:
    """In "Day: 41", the day is a category and 41 its value; "Year: 2019" is a position."""
    if not line.body[0].quantity(0):
        return True
    number = line.body[0].quantities[0]
    is_measured = number.approximate or number.unit in description.scales.y_units
    is_field = line.parent is not None and line.parent.is_parallel  # of the thing named above it
    is_along = number.is_year or not (description.frame.is_categorical or is_measured or is_field)
    is_naming = NAMING_FIELDS.issuperset(map(singular, line.label.bare().keys))
    return (
        name.is_ordinal and is_along and not is_naming and description.frame.form.kind != "scatter"
    )


def sibling_positions(description: Description) -> dict[Line, Label]:
    """Of a point given as fields under its name ("Cost: 5", "Accuracy: 0.8"), the position."""
    frame, scales = description.frame, description.scales
    found: dict[Line, list[Label]] = {}
    is_cloud = frame.form.kind == "scatter" or frame.has_numeric_x
    for line in description.lines if not frame.is_categorical else ():
        if (
            line.parent
            and (is_cloud or not line.parent.is_parallel)
            and _is_number_field(line)
            and not field_side(line)
        ):
            parse = parsed(line.sentences[0], frame, scales)
            places = [] if parse.values else parse.of("position")
            found.setdefault(line.parent, []).extend(place.label for place in places)
    return {parent: labels[0] for parent, labels in found.items() if len(labels) == 1}


def _is_number_field(line: Line) -> bool:
    if not line.label or line.label.quantities or line.block.children or line.part != "body":
        return False
    first, *rest = line.sentences
    return not rest and len(first) <= LONGEST_FIELD and len(first.quantities) == 1
