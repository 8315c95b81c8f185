"""An axis from what is said of it: title, unit, scale, range, ticks and categories."""

from collections.abc import Iterator

from msgspec.structs import asdict

from figurebook.english.lexicon import words
from figurebook.english.stems import singular
from figurebook.model.figure import Axis
from figurebook.reading.frame.axis_clauses import AxisClause
from figurebook.reading.frame.axis_ranges import is_envelope, multiplies, range_in
from figurebook.reading.frame.axis_titles import (
    LOG_WORDS,
    PLACE_WORDS,
    may_be_title,
    title_in,
    titled,
)
from figurebook.reading.frame.listings import longest_list
from figurebook.reading.labels import without_remarks
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import PREPOSITIONS
from figurebook.reading.lines import Line

TITLE_FIELDS = words("title label name unit variable")


def axis_of(clause: AxisClause) -> Axis:
    asides = [a for a in clause.qualifier.asides() if may_be_title(a) and not a.has(PLACE_WORDS)]
    parts = [
        *map(titled, asides),
        Axis(scale="log" if clause.qualifier.has(LOG_WORDS) else "linear"),
        *(part for line in clause.details for part in _field(line)),
        _bare_categories(clause.details),
    ]
    is_listing = clause.qualifier.keys in (("labels",), ("spokes",), ("categories",))
    axis = _axis_in(clause.said, may_title=clause.place is None and not is_listing)
    for part in parts:
        axis = completed(axis, part)
    return axis


def completed(axis: Axis, other: Axis) -> Axis:
    """The first, with what it leaves unsaid taken from the second."""
    blank, ours, theirs = asdict(Axis()), asdict(axis), asdict(other)
    return Axis(**{key: theirs[key] if ours[key] == blank[key] else ours[key] for key in blank})


def _field(line: Line) -> Iterator[Axis]:
    """A field under the axis's own: "Title: Year", "Range: 0 to 80", "max: 80"."""
    stems = set(map(singular, line.label.keys))
    for said in line.body:
        yield _axis_in(said, may_title=bool(stems & TITLE_FIELDS) and "tick" not in stems)
        if len(said.quantities) == 2 and stems & {"range", "limit", "domain"}:
            yield Axis(low=said.quantities[0].value, high=said.quantities[1].value)
        if len(said.quantities) == 1 and stems & {"min", "max"}:
            value = said.quantities[0].value
            yield Axis(low=value) if "min" in stems else Axis(high=value)


def _bare_categories(details: tuple[Line, ...]) -> Axis:
    listed = [line.sentences[0].stripped() for line in details if line.body and not line.label]
    are_names = len(listed) > 2 and all(len(member) <= 4 for member in listed)
    return Axis(categories=tuple(member.text for member in listed) if are_names else ())


def _from_first_tick(members: list[Phrase]) -> list[Phrase]:
    """Of 'Turns, marked at 1, 2 and 4', only the numbers are the list."""
    last = max((i for i, member in enumerate(members) if len(member) > 1), default=0)
    led = members[last][-2:] if len(members) > last + 2 else None
    is_led = led and led.key(0) in PREPOSITIONS and led.quantity(1)
    return [members[last][-1:], *members[last + 1 :]] if is_led else members


def _axis_in(said: Phrase, may_title: bool) -> Axis:
    members = _from_first_tick(longest_list(said))
    numbers = (member.quantity(0) for member in members if len(member) == 1)
    ticks = [number.value for number in numbers if number and number.high is None]
    is_numeric = len(ticks) == len(members)
    title = title_in(said) if may_title and said.key(0) != "no" else None
    if title and members and members[0].tokens[0] in title.bare().tokens:
        title = None
    low, high = range_in(said) if is_numeric and not is_envelope(said) else (None, None)
    is_log = said.has(LOG_WORDS) or (multiplies(ticks, said) and not said.has(("linear",)))
    named = titled(title)
    return Axis(
        title=named.title,
        unit=named.unit or next((q.unit for q in said.quantities if q.unit and is_numeric), None),
        multiplier=named.multiplier,
        scale="log" if is_log else "linear",
        low=low,
        high=high,
        ticks=tuple(ticks) if is_numeric else (),
        categories=() if is_numeric else tuple(without_remarks(member).text for member in members),
    )
