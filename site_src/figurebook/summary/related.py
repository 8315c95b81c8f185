"""Each figure's most related figures, found through what they share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from figurebook.english.wording import counted, listed, sentence
from figurebook.model.summary import Comparison, Related, SharedName
from figurebook.summary import wording
from figurebook.summary.disagreements import Overlap
from figurebook.summary.grouping import grouped

MOST_RELATED = 4
# Of the figures that share something, each is tied only to this many on either side in reading
# order, so a name that stands in every figure costs no more than one that stands in ten.
REACH = 4

Ground = Literal["name", "measure", "agrees", "differs"]
WEIGHTS: dict[Ground, float] = {"name": 1, "measure": 1, "agrees": 0.5, "differs": 2}


class Tie(Struct, frozen=True):
    ground: Ground
    label: str
    slugs: tuple[str, ...]


def related_figures(
    names: Sequence[SharedName], comparisons: Sequence[Comparison], overlaps: Sequence[Overlap]
) -> dict[str, tuple[Related, ...]]:
    between: dict[str, dict[str, list[Tie]]] = defaultdict(lambda: defaultdict(list))
    for tie in _ties(names, comparisons, overlaps):
        for place, slug in enumerate(tie.slugs):
            for other in tie.slugs[max(0, place - REACH) : place]:
                between[slug][other].append(tie)
                between[other][slug].append(tie)
    return {slug: _closest(others) for slug, others in between.items()}


def _ties(
    names: Sequence[SharedName], comparisons: Sequence[Comparison], overlaps: Sequence[Overlap]
) -> Iterator[Tie]:
    for name in names:
        yield Tie("name", name.name, name.slugs)
    for comparison in comparisons:
        slugs = tuple(strip.slug for strip in comparison.strips)
        yield Tie("measure", wording.in_sentence(comparison.name), slugs)
    for overlap in overlaps:
        # Among three figures that disagree, two may still agree.
        if not overlap.spread or len(overlap.values) == 2:
            yield Tie("differs" if overlap.spread else "agrees", "", tuple(overlap.values))


def _closest(others: dict[str, list[Tie]]) -> tuple[Related, ...]:
    """What few figures share says more than what many do."""
    scores = {
        slug: sum(WEIGHTS[tie.ground] / len(tie.slugs) for tie in ties)
        for slug, ties in others.items()
    }
    best = sorted(scores, key=lambda slug: -scores[slug])[:MOST_RELATED]
    return tuple(Related(slug, _reason(others[slug])) for slug in best)


def _reason(ties: Sequence[Tie]) -> str:
    by_ground = grouped(ties, lambda tie: tie.ground)
    reasons = []
    for ground, verb in (("name", "also shows"), ("measure", "also measures")):
        if labels := [tie.label for tie in ties if tie.ground == ground]:
            reasons.append(f"{verb} {listed(labels, 4)}")
    if "differs" in by_ground:
        reasons.append(f"differs on {counted(len(by_ground['differs']), 'value')}")
    if "agrees" in by_ground:
        reasons.append(f"agrees on {counted(len(by_ground['agrees']), 'value')}")
    return f"{sentence('; '.join(reasons))}."
