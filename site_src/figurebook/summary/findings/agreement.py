"""Whether figures that state the same thing give it the same value."""

from collections.abc import Iterator, Sequence

from figurebook.english.wording import counted, share, spelled
from figurebook.model.summary import Disagreement, Finding
from figurebook.summary.disagreements import Overlap
from figurebook.summary.wording import in_sentence


def agreement(apart: Sequence[Disagreement], overlaps: Sequence[Overlap]) -> Iterator[Finding]:
    if apart:
        yield _disagreement(apart, len(overlaps))
    elif overlaps:
        slugs = tuple(dict.fromkeys(slug for overlap in overlaps for slug in overlap.values))
        extent = f"{counted(len(overlaps), 'value')} in {spelled(len(slugs), 'figure')}"
        text = f"Figures agree wherever they state the same thing: {extent}."
        yield Finding(text, 0.6, "figure", slugs)


def _disagreement(apart: Sequence[Disagreement], shared: int) -> Finding:
    widest = apart[0]
    low, high = widest.versions[0], widest.versions[-1]
    example = (
        f"{in_sentence(widest.measure)} for {widest.where} ({low.amount} against {high.amount})"
    )
    which = share(len(apart), shared, "values") if shared > 1 else "the one value"
    joint = ". The widest gap, in proportion, is in" if len(apart) > 1 else ":"
    text = f"Figures disagree on {which} that they share{joint} {example}."
    return Finding(text, 0.95, "disagreements", (low.slugs[0], high.slugs[0]))
