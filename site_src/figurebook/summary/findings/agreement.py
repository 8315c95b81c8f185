"""Whether figures that state the same thing give it the same value."""

from collections.abc import Iterator, Mapping, Sequence

from figurebook.english.wording import counted, share, spelled
from figurebook.model.summary import Disagreement, Finding
from figurebook.summary.disagreements import Overlap
from figurebook.summary.wording import in_sentence


def agreement(
    apart: Sequence[Disagreement], overlaps: Sequence[Overlap], names: Mapping[str, str]
) -> Iterator[Finding]:
    shared = len(apart) + sum(overlap.agreed for overlap in overlaps)
    if apart:
        widest = apart[0]
        low, high = widest.versions[0], widest.versions[-1]
        slugs = (low.slugs[0], high.slugs[0])
        which = share(len(apart), shared, "values") if shared > 1 else "the one value"
        joint = ". The gap is widest, in proportion, where" if apart[1:] else ":"
        text = (
            f"Figures disagree on {which} that they share{joint} {in_sentence(widest.measure)} "
            f"for {widest.where} is given as {low.amount} in {names[slugs[0]]} "
            f"and as {high.amount} in {names[slugs[1]]}."
        )
        yield Finding(text, 0.95, "disagreements", slugs)
    elif shared:
        every = tuple(dict.fromkeys(slug for overlap in overlaps for slug in overlap.slugs))
        extent = f"{counted(shared, 'value')} in {spelled(len(every), 'figure')}"
        text = f"Figures agree wherever they state the same thing: {extent}."
        yield Finding(text, 0.6, "figure", every)
