"""An axis from what is said of it: title, unit, scale, range, ticks and categories."""

from collections.abc import Iterator

from msgspec.structs import asdict

from figurebook.model.figure import Axis
from figurebook.reading.frame.axis_clauses import AxisClause
from figurebook.reading.frame.title import first_quoted
from figurebook.reading.labels import is_unit, without_remarks
from figurebook.reading.language.names import enumeration, is_generic
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS, inflected, stem, words
from figurebook.text.tokens import Date, Quantity, Word
from figurebook.text.units import SYMBOLS

INTRODUCES = inflected("""
    show represent give list label measure display indicate denote plot title mark track depict
""") | words("is are the a an as shown has in")
ENDS_TITLE = inflected("range run span go extend start cover vary") | words("""
    , ; : . from with and goes ticks on - linear logarithmic log which for is using scaled
""")
TITLE_FIELDS = words("title label name unit variable")
LIST_FIELDS = words("category label value tick marker group item")
LOG_WORDS = words("log logarithmic log-scale log-scaled logarithmically log₁₀ log10 log₂ log2")
STEP_WORDS = words("every steps step increments intervals width")
RANGE_JOINS = words("to - → through and")


def axis_of(clause: AxisClause) -> Axis:
    axis = _axis_in(clause.said, may_title=True)
    for aside in clause.qualifier.asides():
        if _may_be_title(aside):
            axis = completed(axis, Axis(title=aside.text, unit=unit_in(aside)))
    for line in clause.details:
        stems = {stem(key) for key in line.label.keys}
        for said in line.body:
            said_axis = _axis_in(
                said, may_title=bool(stems & TITLE_FIELDS) and not stems & {"tick"}
            )
            axis = completed(axis, said_axis)
            if len(said.quantities) == 1 and stems & {"min", "max"}:
                value = said.quantities[0].value
                axis = completed(axis, Axis(low=value) if "min" in stems else Axis(high=value))
    listed = [line.sentences[0] for line in clause.details if line.sentences and not line.label]
    if len(listed) > 2 and all(len(member) <= 5 for member in listed):
        axis = completed(axis, Axis(categories=tuple(member.stripped().text for member in listed)))
    return axis


def completed(axis: Axis, other: Axis) -> Axis:
    """The first, with what it leaves unsaid taken from the second."""
    blank, ours, theirs = asdict(Axis()), asdict(axis), asdict(other)
    return Axis(
        **{name: theirs[name] if ours[name] == blank[name] else ours[name] for name in blank}
    )


def _axis_in(said: Phrase, may_title: bool) -> Axis:
    members = _listed(said)
    numbers = [member.quantity(0) for member in members if len(member) == 1]
    is_numeric = len(numbers) == len(members) and all(q and q.high is None for q in numbers)
    title = _title(said) if may_title else None
    if title and members and title.tokens[0] == members[0].tokens[0]:
        title = None
    low, high = next(_ranges(said), (None, None)) if not members or is_numeric else (None, None)
    unit = unit_in(title) if title else None
    return Axis(
        title=title.text if title else None,
        unit=unit or next((q.unit for q in said.quantities if q.unit), None),
        scale="log" if said.has(LOG_WORDS) else "linear",
        low=low,
        high=high,
        ticks=tuple(q.value for q in numbers if q) if is_numeric else (),
        categories=() if is_numeric else tuple(without_remarks(member).text for member in members),
    )


def _title(said: Phrase) -> Phrase | None:
    opening = said.stripped(())
    start = next(
        (i for i, key in enumerate(said.keys) if key not in INTRODUCES and key != ":"), len(said)
    )
    if said.key(start) == '"' or (said.has(('"',)) and said.keys.count('"') == 2 and start < 4):
        quoted = first_quoted(said)
        return quoted[: quoted.find((",",))].stripped(("↓",)) or None
    rest = said[start:] if opening else opening
    if rest.key(0) in ENDS_TITLE and rest.key(0) not in ("log",):
        return None
    title = rest[: rest.find(ENDS_TITLE, 1)]
    for first, stop in title.brackets():
        if not is_unit(title[first + 1 : stop - 1]) and (
            stop - first > 4 or title[first:stop].has(LOG_WORDS) or title[first:stop].quantities
        ):
            title = title[:first]
            break
    title = title.stripped(FUNCTION_WORDS)
    return title if _may_be_title(title) else None


def _may_be_title(phrase: Phrase) -> bool:
    bare = phrase.bare()
    counts = bare.key(0) in FUNCTION_WORDS or (bool(bare.quantities) and bare.quantity(0) is not None)
    is_about_drawing = is_generic(bare) and (
        len(bare) > 2 or not phrase.text[:1].isupper() or bare.has(PLACES)
    )
    return 0 < len(bare) <= 10 and not counts and not is_about_drawing and not bare.has(NOT_TITLES)


PLACES = words("left right top bottom both all")
NOT_TITLES = words(
    "none shared horizontal vertical rows columns primary secondary linear"
) | LOG_WORDS - {"log"}


def unit_in(title: Phrase) -> str | None:
    for aside in title.asides():
        if is_unit(aside) or (len(aside) == 1 and aside.text.islower()):
            return "%" if aside.has(("%",)) else aside.text
    if title.has(("%", "percentage", "percent")):
        return "%"
    last = title.tokens[-1].text
    return last if title.key(len(title) - 2) == "in" and last in SYMBOLS else None


def _ranges(said: Phrase) -> Iterator[tuple[float, float]]:
    for index, token in enumerate(said.tokens):
        if not isinstance(token, Quantity) or STEP_WORDS.intersection(said.before(index, 2)):
            continue
        if token.high is not None and token.high > token.value:
            yield token.value, token.high
        ahead = said[index + 1 : index + 7]
        end = next((i for i in range(len(ahead)) if ahead.quantity(i)), None)
        joined = end and ahead[:end].has(RANGE_JOINS) and not ahead[:end].has((",", ";"))
        is_list = end and ahead[:end].has(("and",)) and said.key(index - 1) != "between"
        last = ahead.quantity(end) if end and joined and not is_list else None
        if last and last.value != token.value:
            yield min(token.value, last.value), max(token.value, last.value)


def _listed(said: Phrase) -> list[Phrase]:
    """The longest list of ticks or categories in a clause."""
    colons = [
        index + 1
        for index, key in enumerate(said.keys)
        if key in (":", "-") and not said.depths[index]
    ]
    cues = [
        index + 1
        for index, key in enumerate(said.keys)
        if key in ("at", "lists", "categories", "are", "for")
    ]
    places = [*said.asides(), *(said[start:] for start in (*reversed(colons), *cues)), said]
    lists = [_members(place) for place in places]
    return max([*lists, _numbers(said)], key=len)


def _members(place: Phrase) -> list[Phrase]:
    place = place[: place.find((".", ":"))]
    if place.find((";",)) is not None and place.find((",",)) is not None:
        place = place[: place.find((";",))]
    if place.key(len(place) - 1) == ")" and is_generic(
        place.asides()[-1] if place.asides() else place
    ):
        place = place[: list(place.brackets())[-1][0]] if place.asides() else place
    members = enumeration(place.stripped() if place.key(0) != '"' else place)
    is_prose = any(
        member.bare().has(PROSE_WORDS) or member.key(0) in ("with", "from", "in", "ranging")
        for member in members
    )
    capitals = {member.text[0].islower() for member in members}
    kinds = {isinstance(member.tokens[0], Word | Date) or len(member) > 1 for member in members}
    is_pair = len(members) == 2 and (place.has((",",)) or capitals != {False})
    return (
        []
        if is_prose
        or is_pair
        or (len(capitals) > 1
        and len(members) < 4)
        or (len(kinds) > 1
        and len(members) < 3)
        else members
    )


PROSE_WORDS = words(
    "ticks tick linear logarithmic scale gridlines every ranging labelled labeled to spaced"
)


def _numbers(said: Phrase) -> list[Phrase]:
    runs: list[list[Phrase]] = [[]]
    for index, token in enumerate(said.tokens):
        if isinstance(token, Quantity):
            runs[-1].append(said[index : index + 1])
        elif token.key not in (",", "and", "→"):
            runs.append([])
    longest = max(runs, key=len)
    return longest if len(longest) > 2 else []
