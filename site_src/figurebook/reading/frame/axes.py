"""An axis from what is said of it: title, unit, scale, range, ticks and categories."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import asdict

from figurebook.model.figure import Axis
from figurebook.reading.frame.axis_clauses import AxisClause
from figurebook.reading.frame.kind import PLURALS
from figurebook.reading.frame.listings import longest_list
from figurebook.reading.labels import REMARK_WORDS, is_unit, without_remarks
from figurebook.reading.language.looks import is_look
from figurebook.reading.language.names import is_generic
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS, inflected, stem, words
from figurebook.reading.lines import Line
from figurebook.text.units import SYMBOLS, UNIT_NAMES

INTRODUCES = inflected("""
    show represent give list label measure display indicate denote plot title mark track depict
""") | words("is are the a an as shown has in :")
ENDS_TITLE = inflected("range run span go extend start cover vary") | words("""
    , ; : . from with and goes ticks on - linear logarithmic log log-log which for is using scaled
""")
LABELLED = words("labelled labeled titled")
TITLE_FIELDS = words("title label name unit variable")
LOG_WORDS = words(
    "log logarithmic log-scale log-scaled logarithmically log₁₀ log10 log₂ log2 log-log"
)
NOT_TITLES = words(
    "none shared horizontal vertical rows columns primary secondary linear logarithmic viridis"
)
PLACE_WORDS = words("left right top bottom both all")
STEP_WORDS = words("every steps step increments intervals width")
POWER_OF_TEN = re.compile(r"10[⁻⁰¹²³⁴-⁹^].*|1e.*")  # "10⁻³", "1e-3"
RANGE_JOINS = words("to - → through")


def axis_of(clause: AxisClause) -> Axis:
    asides = [a for a in clause.qualifier.asides() if _may_be_title(a) and not a.has(PLACE_WORDS)]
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


def titled(title: Phrase | None) -> Axis:
    return Axis(title.text, unit_in(title)) if title else Axis()


def completed(axis: Axis, other: Axis) -> Axis:
    """The first, with what it leaves unsaid taken from the second."""
    blank, ours, theirs = asdict(Axis()), asdict(axis), asdict(other)
    return Axis(**{key: theirs[key] if ours[key] == blank[key] else ours[key] for key in blank})


def _field(line: Line) -> Iterator[Axis]:
    """A field under the axis's own: "Title: Year", "Range: 0 to 80", "max: 80"."""
    stems = set(map(stem, line.label.keys))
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


def _axis_in(said: Phrase, may_title: bool) -> Axis:
    members = longest_list(said)
    ticks = [
        q.value
        for member in members
        if len(member) == 1
        for q in member.quantities
        if q.high is None
    ]
    is_numeric = len(ticks) == len(members)
    title = _title(said) if may_title and said.key(0) != "no" else None
    if title and members and members[0].tokens[0] in title.bare().tokens:
        title = None
    low, high = _range(said) if is_numeric and not _is_envelope(said) else (None, None)
    is_log = said.has(LOG_WORDS) or (_multiplies(ticks, said) and not said.has(("linear",)))
    return Axis(
        title=title.text if title else None,
        unit=(unit_in(title) if title else None)
        or next((q.unit for q in said.quantities if q.unit), None),
        scale="log" if is_log else "linear",
        low=low,
        high=high,
        ticks=tuple(ticks) if is_numeric else (),
        categories=() if is_numeric else tuple(without_remarks(member).text for member in members),
    )


def _is_envelope(said: Phrase) -> bool:
    """ "0 to 90 across charts" is no one chart's range."""
    return said.has(("varies", "varying")) or (said.has(("across",)) and said.has(PLURALS))


def _multiplies(ticks: list[float], said: Phrase) -> bool:
    """Ticks such as 1, 2, 4, 8, or a range written as "10⁻³ to 10²"."""
    powers = [q.value for q in said.quantities if POWER_OF_TEN.fullmatch(q.text)]
    if len(powers) > 1 and max(powers) >= 100 * min(powers):
        return True
    steps = [high / low if low > 0 else 0 for low, high in pairwise(ticks)]
    return len(steps) > 2 and 1.9 < min(steps) <= max(steps) < 1.3 * min(steps)


def _title(said: Phrase) -> Phrase | None:
    start = next((i for i, key in enumerate(said.keys) if not _introduces(said, i, key)), len(said))
    cue = said.find(LABELLED)
    if '"' in said.keys[: start + 3] or (cue is not None and said.key(cue + 1) == '"'):
        quoted = said.first_quoted()
        cut = quoted.find((",",))
        return (quoted[:cut] if cut and len(quoted) - cut > 3 else quoted).stripped() or None
    rest = said[start:]
    if rest.key(0) in ENDS_TITLE and not (
        rest.text[:1].isupper() and rest.key(1) not in ENDS_TITLE | {"scale", "from", ""}
    ):
        return None
    title = rest[: rest.find(ENDS_TITLE, 1)]
    cuts = (
        first
        for first, stop in title.brackets()
        if first and _is_no_part(title[first + 1 : stop - 1])
    )
    title = title[: next(cuts, None)].stripped(FUNCTION_WORDS - {"second"} | {"names"})
    return title if _may_be_title(title) and not is_look(title.bare()) else None


def _introduces(said: Phrase, index: int, key: str) -> bool:
    return key in INTRODUCES and (
        said.tokens[index].text == key or said.key(index + 1) == '"' or key == "the"
    )


def _is_no_part(aside: Phrase) -> bool:
    """An aside that is no part of a title: "(log scale)", "(0 to 100)", "(North, South, East)"."""
    if aside.has(("axis",)):
        return True
    if is_unit(aside) or (aside[:1].text in SYMBOLS and "⁻" in aside.text):  # "W m⁻¹ K⁻¹"
        return False
    return len(aside) > 3 or aside.has(LOG_WORDS | {","}) or bool(aside.quantities)


def _may_be_title(phrase: Phrase) -> bool:
    bare = (
        phrase if phrase.key(0) == "[" and not phrase.has((",",)) else phrase.bare()
    )  # "[Fe/H] (dex)"
    is_count = bare.key(0) in FUNCTION_WORDS or bare.quantity(0) is not None
    is_named = phrase.text[:1].isupper() and not bare.has(PLACE_WORDS)
    is_about_drawing = (
        is_generic(bare) and (not is_named or len(bare) > 3) and len(bare) == len(phrase)
    )
    return (
        0 < len(bare) <= 10 and not is_count and not is_about_drawing and not bare.has(NOT_TITLES)
    )


def unit_in(title: Phrase) -> str | None:
    """ "Latency (ms)", "snow depth in cm", "Share, %"."""
    if title.has(("%", "percentage", "percent")):
        return "%"
    for aside in title.asides() if title.key(0) != "[" else ():
        first = aside[: aside.find((",",))]
        if _names_unit(first) and not (title.has(("number",)) and len(first.text) == 1):
            return UNIT_NAMES.get(first.text, first.text)
    last = title[-1:]
    if title.key(len(title) - 2) in ("in", "") and len(last.text) > 1 and last.text in SYMBOLS:
        return last.text
    return UNIT_NAMES.get(last.key(0)) if len(title) == 1 or title.has(("in", "us")) else None


def _names_unit(aside: Phrase) -> bool:
    """ "ms", "€ million", "tokens"; but not "k", or "longest run in thousands"."""
    text = aside.text
    is_word = len(text) > 2 and text.isalpha() and text.islower() and text not in REMARK_WORDS
    return text in SYMBOLS or is_word or (is_unit(aside) and not aside.has(("in", "of")))


def _range(said: Phrase) -> tuple[float, float] | tuple[None, None]:
    """ "0–80", "from 0 to 80", "0 at the centre to 100", "red (0) through (0.5) to green (1)"."""
    spots = [
        i for i in range(len(said)) if said.quantity(i) and STEP_WORDS.isdisjoint(said.before(i, 2))
    ]
    ends: list[float] = []
    for index, following in zip(spots, [*spots[1:], None], strict=False):
        quantity = said[index : index + 1].quantities[0]
        if quantity.high is not None and quantity.high > quantity.value:
            return quantity.value, quantity.high
        gap = said[index + 1 : following] if following else said[:0]
        joins = gap.has(RANGE_JOINS) or (said.key(index - 1) == "between" and gap.has(("and",)))
        is_joined = joins and len(gap) <= 5 and not gap.has((",", ";"))
        if is_joined or ends:
            ends.append(quantity.value)
        if ends and not is_joined:
            break
    return (min(ends), max(ends)) if len(set(ends)) > 1 else (None, None)
