"""Which texts to distrust: those that the values contradict, and figures that are incomplete."""

from collections.abc import Iterator, Mapping, Sequence

from figurebook.english.wording import counted, in_words, listed, sentence, spelled
from figurebook.model.chapter import Chapter
from figurebook.model.entry import Entry
from figurebook.model.summary import Finding, Profile


def contradictions(entries: Sequence[Entry], chapters: Sequence[Chapter]) -> Iterator[Finding]:
    """With the counts of the claims page."""
    claims = [claim for texts in (entries, chapters) for text in texts for claim in text.claims]
    wrong = sum(claim.is_finding for claim in claims)
    accepted = sum(claim.accepted is not None for claim in claims)
    supported = sum(claim.verdict == "supported" for claim in claims)
    if wrong:
        faulty = {e.source.slug: n for e in entries if (n := sum(c.is_finding for c in e.claims))}
        in_chapters = sum(any(c.is_finding for c in chapter.claims) for chapter in chapters)
        places = [
            _some(len(faulty), len(entries), "description"),
            _some(in_chapters, len(chapters), "chapter"),
        ]
        text = (
            f"The stated values contradict {counted(wrong, 'claim')}, in "
            f"{listed([place for place in places if place])}, "
            f"and support {f'{supported:,}' if supported else 'none'}."
        )
        if accepted:
            text += f" The author has accepted {counted(accepted, 'more contradiction')}."
        yield Finding(text, 0.97, "trust", tuple(sorted(faulty, key=lambda slug: -faulty[slug])))
    elif supported or accepted:
        rest = f"only {accepted:,} that the author has accepted" if accepted else "none"
        text = f"The stated values support {counted(supported, 'claim')}, and contradict {rest}."
        yield Finding(text, 0.3, "trust")


def _some(count: int, total: int, noun: str) -> str:
    """ "two of five chapters", "both chapters" or "the chapter"."""
    if count < total:
        return f"{in_words(count)} of {spelled(total, noun)}" if count else ""
    return {0: "", 1: f"the {noun}", 2: f"both {noun}s"}.get(total, f"all {spelled(total, noun)}")


def gaps(incomplete: Sequence[Profile], names: Mapping[str, str]) -> Iterator[Finding]:
    count, slugs = len(incomplete), tuple(profile.slug for profile in incomplete)
    if count == 1:
        text = f"{names[slugs[0]]} is incomplete: {incomplete[0].incomplete}."
    else:
        which = _some(count, len(names), "figure")
        text = f"{which} are incomplete, with values missing or not placed."
    if count:
        yield Finding(sentence(text), 0.6 + 0.3 * count / len(names), "trust", slugs, "gaps")
