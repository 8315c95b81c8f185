"""Which figures to distrust: those that contradict themselves, and those with gaps."""

from collections.abc import Iterator, Sequence

from figurebook.english.wording import counted, in_words, sentence, spelled
from figurebook.model.summary import Finding, Profile


def contradictions(profiles: Sequence[Profile]) -> Iterator[Finding]:
    faulty = [profile for profile in profiles if profile.contradicted or profile.accepted]
    faulty.sort(key=lambda profile: -profile.contradicted)
    wrong = sum(profile.contradicted + profile.accepted for profile in profiles)
    decided = wrong + sum(profile.supported for profile in profiles)
    if not faulty:
        if decided:
            claims = counted(decided, "claim")
            text = f"No checked claim is contradicted, and the stated values support {claims}."
            yield Finding(text, 0.4, "trust")
        return
    accepted = sum(profile.accepted for profile in profiles)
    text = sentence(
        f"{_who_holds(len(faulty), len(profiles))}the stated values rule out {wrong:,} of the "
        f"{counted(decided, 'claim')} that they can decide."
    )
    if accepted:
        text += f" The author has accepted {accepted:,}."
    weight = 0.45 if accepted == wrong else 0.85 + 0.15 * len(faulty) / len(profiles)
    yield Finding(text, weight, "trust", tuple(profile.slug for profile in faulty))


def _who_holds(faulty: int, total: int) -> str:
    if total == 1:
        return ""
    if faulty < total:
        who = f"{in_words(faulty)} of {in_words(total)}"
    else:
        who = "both" if total == 2 else f"all {in_words(total)}"
    return f"{who} descriptions {'holds' if faulty == 1 else 'hold'} a contradiction: "


def gaps(partial: Sequence[Profile]) -> Iterator[Finding]:
    missing = sum(profile.absent for profile in partial)
    if missing:
        whole = missing + sum(profile.values for profile in partial)
        verb, their = ("is", "its") if len(partial) == 1 else ("are", "their")
        unplaced = any(profile.unplaced for profile in partial)
        cause = "not stated or could not be placed" if unplaced else "not stated"
        text = sentence(
            f"{spelled(len(partial), 'figure')} {verb} redrawn only in part: "
            f"{missing:,} of {their} {whole:,} values {'is' if missing == 1 else 'are'} {cause}."
        )
        yield Finding(text, 0.3 + 0.4 * missing / whole, "trust", tuple(p.slug for p in partial))
