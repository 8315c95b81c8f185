"""A proposal's frame and values, as far as they stand in the text."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from figurebook.english.tokens import Quantity
from figurebook.english.wording import LONGEST_LABEL
from figurebook.grounding.numbers import Numbers
from figurebook.grounding.plain import PlainText, TextRange, compared
from figurebook.model.figure import Figure, Unplaced
from figurebook.model.proposal import Proposal, ProposedValue
from figurebook.model.span import Span
from figurebook.reading.offers.offer import Offer, OfferedValue

MOST_PLACES = 200  # that are tried for one value, where its quote occurs more often
LONGEST_TITLE = 200
UNGROUNDED = "has a proposed value that the text does not bear out; correct or delete that line"


class _Place(Struct, frozen=True):
    """Where a value may stand."""

    number: Quantity
    span: Span
    labels: tuple[TextRange | None, ...]  # its panel, series and position
    remoteness: tuple[int, int]  # of its labels: in lines of its scope, and then in characters


def offer_of(
    proposal: Proposal, plain: PlainText, numbers: Numbers
) -> tuple[Offer, list[ProposedValue]]:
    """What is grounded, in the text's own spelling; and the values that are not."""
    taken: set[Span] = set()
    spellings: dict[str, str] = {}
    values, ungrounded = [], []
    for value in proposal.values:
        places = islice(_places(value, plain, numbers), MOST_PLACES)
        place = min(places, key=lambda each: (each.span in taken, each.remoteness), default=None)
        if place is None:
            ungrounded.append(value)
            continue
        taken.add(place.span)
        panel, series, x = (
            at and spellings.setdefault(compared(plain[at]), " ".join(plain[at].split()))
            for at in place.labels
        )
        number = replace(place.number, approximate=place.number.approximate or value.estimate)
        spans = tuple(span for at in place.labels if at and (span := plain.span(at)))
        values.append(OfferedValue(number, place.span, (panel, series, x), value.stat, spans))
    title, x, y = (_title(t, plain) for t in (proposal.title, proposal.x_axis, proposal.y_axis))
    commentary = tuple(_claimed_numbers(proposal, plain, numbers))
    return Offer(tuple(values), proposal.kind, title, x, y, commentary), ungrounded


def unplaced_among(
    ungrounded: Sequence[ProposedValue], figure: Figure, plain: PlainText
) -> Iterator[Unplaced]:
    """Where the text has such a value's words or its position, the chart may lack a value."""
    drawn = [point.span for point in figure.points if point.span]
    filled = {(compared(point.series or ""), compared(point.x_text)) for point in figure.points}
    for value in ungrounded:
        if (compared(value.series or ""), compared(value.x)) in filled:
            continue
        for place in (plain.places(value.quote) or plain.places(value.x))[:1]:
            if (span := plain.span(place)) and not any(map(span.overlaps, drawn)):
                yield Unplaced(plain[place], span, UNGROUNDED)


def _claimed_numbers(proposal: Proposal, plain: PlainText, numbers: Numbers) -> Iterator[Span]:
    for claim in proposal.claims:
        for quote in plain.places(claim.quote)[:1]:
            found = numbers.within(quote, claim.number or "")
            yield from filter(None, (plain.span(TextRange(each.start, each.end)) for each in found))


def _title(words: str | None, plain: PlainText) -> str | None:
    found = (plain[place] for place in plain.places(words or ""))
    return next((text for text in found if "\n" not in text and len(text) <= LONGEST_TITLE), None)


def _places(value: ProposedValue, plain: PlainText, numbers: Numbers) -> Iterator[_Place]:
    names = (value.panel, value.series, value.x)
    for quote in plain.places(value.quote)[:MOST_PLACES] if value.x else ():
        for number in numbers.within(quote, value.number):
            at = TextRange(number.start, number.end)
            scope = (*plain.scope(at), quote, TextRange(0, at.start))
            found = {name: _label(name, at, scope, plain) for name in names if name}
            labels = {name: each for name, each in found.items() if each}
            if len(labels) == len(found) and (span := plain.span(at)):
                lines = sum(line for line, _ in labels.values())
                characters = sum(at.gap_to(place) for _, place in labels.values())
                places = tuple(labels[name][1] if name else None for name in names)
                yield _Place(number, span, places, (lines, characters))


def _label(
    name: str, number: TextRange, scope: Sequence[TextRange], plain: PlainText
) -> tuple[int, TextRange] | None:
    """The first line of the scope that has the name, and where."""
    for line, within in enumerate(scope):
        place = plain.nearest(name, number, within)
        if place and place.end - place.start <= LONGEST_LABEL:
            return line, place
    return None
