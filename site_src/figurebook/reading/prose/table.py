"""Prose is a table told in order. What fits it is placed, and no guess is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.reading.binding.datum import OTHER_UNIT, UNNAMED, Datum, Tier
from figurebook.reading.description import Description
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Labels
from figurebook.reading.prose.asides import asides_among, in_other_units
from figurebook.reading.prose.cells import ProseCell, ValueSentence, cells_of
from figurebook.reading.prose.guesses import without_guesses
from figurebook.reading.prose.readings import best_reading
from figurebook.reading.prose.topic import ProseTopic


def told_in_order(statements: Sequence[ValueSentence], description: Description) -> Iterator[Datum]:
    """What stands under labels is one table, and loose paragraphs are another."""
    groups: dict[tuple[Tier, bool], list[ProseCell]] = defaultdict(list)
    cells = [cell for statement in statements for cell in cells_of(statement)]
    lines = {
        c.datum.line
        for c in cells
        if any(x.is_heading or x.channel == "series" for x in c.datum.labels)
    }
    for cell in cells:
        groups[max(cell.datum.tier, Tier.PROSE), cell.datum.line in lines].append(cell)
    labelled, loose = (len(groups.get((Tier.PROSE, each), ())) for each in (True, False))
    for (tier, is_labelled), group in groups.items():
        data = _tabulated(group, description)
        only_repeats = tier == Tier.PROSE and not is_labelled and labelled >= max(loose / 2, 3)
        yield from (_as_remark(datum) for datum in data) if only_repeats else data


def _as_remark(datum: Datum) -> Datum:
    is_loose = datum.line is not None and datum.line.block.kind == "paragraph"
    return replace(datum, tier=Tier.TREND) if is_loose else datum


def _tabulated(cells: list[ProseCell], description: Description) -> Iterator[Datum]:
    frame = description.frame
    odd = in_other_units(cells, frame)
    asides = asides_among(cells, odd, frame)
    topic = ProseTopic(cells, description)
    best = best_reading(cells, odd, topic, frame)
    for cell, named in zip(cells, without_guesses(cells, best, asides, topic, frame), strict=True):
        yield from (_labelled(cell.datum, labels, frame) for labels in named)
        if not (named or cell in asides):
            yield replace(cell.datum, omission=OTHER_UNIT if cell in odd else UNNAMED)


def _labelled(datum: Datum, labels: Labels, frame: Frame) -> Datum:
    is_open = frame.form.kind == "radar" or any(x.channel == "series" for x in datum.labels)
    own = (replace(label, channel="name") if is_open else label for label in labels)
    known = (frame.vocabulary.known(label).at(label.layer) for label in own)
    columns = (label.text for label in labels if label.channel == "series")
    measure = next(columns, None) if datum.noun or datum.quantity.unit else None
    return replace(datum, labels=(*datum.labels, *known), measure=measure)
