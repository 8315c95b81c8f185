"""Each figure's most related figures, found through what they share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from heapq import nlargest

from msgspec import Struct

from figurebook.english.wording import counted, listed, sentence
from figurebook.model.summary import Related, SharedMeasure, SharedName
from figurebook.summary import wording
from figurebook.summary.disagreements import Overlap
from figurebook.summary.grouping import grouped

MOST_RELATED = 4
# Of the figures that share something, each is tied only to this many on either side in reading
# order, so a name that stands in every figure costs no more than one that stands in ten.
REACH = 4


class Tie(Struct, frozen=True, eq=False):
    """What some figures have in common."""

    slugs: tuple[str, ...]
    names: Sequence[str] = ()
    measures: Sequence[str] = ()
    differing: int = 0
    agreeing: int = 0

    @property
    def weight(self) -> float:
        """What few figures share says more than what many do."""
        count = len(self.names) + len(self.measures) + 2 * self.differing + self.agreeing / 2
        return count / len(self.slugs)


def related_figures(
    names: Sequence[SharedName], measures: Sequence[SharedMeasure], overlaps: Sequence[Overlap]
) -> dict[str, tuple[Related, ...]]:
    places: dict[str, list[tuple[Tie, int]]] = defaultdict(list)
    for tie in _ties(names, measures, overlaps):
        for place, slug in enumerate(tie.slugs):
            places[slug].append((tie, place))
    reason = cache(_reason)
    return {
        slug: tuple(Related(other, reason(*ties)) for other, ties in _closest(own))
        for slug, own in places.items()
    }


def _ties(
    names: Sequence[SharedName], measures: Sequence[SharedMeasure], overlaps: Sequence[Overlap]
) -> Iterator[Tie]:
    for slugs, own in grouped(names, lambda name: name.slugs).items():
        yield Tie(slugs, names=[name.name for name in own])
    for each in measures:
        yield Tie(tuple(s.slug for s in each.strips), measures=[wording.in_sentence(each.name)])
    for overlap in overlaps:
        # Among three figures that disagree, two may still agree.
        if len(overlap.slugs) == 2 or not overlap.disputed:
            yield Tie(overlap.slugs, differing=len(overlap.disputed), agreeing=overlap.agreed)


def _closest(places: Sequence[tuple[Tie, int]]) -> list[tuple[str, list[Tie]]]:
    others: dict[str, list[Tie]] = defaultdict(list)
    scores: dict[str, float] = defaultdict(float)
    for tie, at in places:
        weight = tie.weight
        for other in tie.slugs[max(0, at - REACH) : at] + tie.slugs[at + 1 : at + 1 + REACH]:
            others[other].append(tie)
            scores[other] += weight
    return [(slug, others[slug]) for slug in nlargest(MOST_RELATED, scores, key=scores.__getitem__)]


def _reason(*ties: Tie) -> str:
    names, measures = [n for t in ties for n in t.names], [m for t in ties for m in t.measures]
    differing, agreeing = sum(t.differing for t in ties), sum(t.agreeing for t in ties)
    reasons = (
        names and f"also shows {listed(names, 4)}",
        measures and f"also measures {listed(measures, 4)}",
        differing and f"differs on {counted(differing, 'value')}",
        agreeing and f"agrees on {counted(agreeing, 'value')}",
    )
    return f"{sentence('; '.join(str(reason) for reason in reasons if reason))}."
