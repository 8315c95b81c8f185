"""Give each value of a sentence its label from one channel.

Lists pair off in order ("A and B reach 5 and 6"). Otherwise a value takes the label that is linked
after it ("5 in 2019"), or else the one before it, or else borrows a neighbour's.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from figurebook.reading.binding import cues
from figurebook.reading.binding.numerals import Value
from figurebook.reading.labels import Label
from figurebook.reading.language.names import is_plain_word
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import CHART_NOUNS, CONJUNCTIONS, stem, words
from figurebook.reading.vocabulary import Mention

LIST_GAP = words(', ; and → / | to " vs. vs versus then & finally') | cues.SOFTENERS
BREAKS = CONJUNCTIONS - {"when"} | words(", ; : . - | ) ] → = before followed to compared than")
COMPARISONS = words(
    "than above below behind ahead overtaking passing crossing like unlike versus vs. vs"
)
EACH = words("both each apiece all tied tie level equal share")


class Stretch(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def stop(self) -> int: ...


S = TypeVar("S", bound=Stretch)


@dataclass(frozen=True)
class Match:
    labels: tuple[Label, ...]  # several in "A and B both reach 5"
    borrowed: bool = False
    follows: bool = False  # the label stands after the value


def align(
    phrase: Phrase, values: Sequence[Value], mentions: Sequence[Mention], others: set[int]
) -> list[Match | None]:
    """`others` holds the tokens that mentions of other channels take up."""
    mentions = [
        m
        for m in mentions
        if not COMPARISONS.intersection(phrase.before(m.start, 2)) or _leads(phrase, m, values)
    ]
    matches: dict[int, Match] = {}
    used: set[Mention] = set()
    for index, mention in zipped(phrase, values, mentions):
        matches[index] = Match((mention.label,))
        used.add(mention)
    starts = [mention.start for mention in mentions]
    for index, value in enumerate(values):
        if index in matches:
            continue
        since = bisect_left(starts, values[index - 1].stop) if index else 0
        here = bisect_left(starts, value.start)
        until = (
            bisect_left(starts, values[index + 1].start) if index + 1 < len(values) else len(starts)
        )
        before = [mention for mention in mentions[since:here] if mention not in used]
        after = [mention for mention in mentions[here:until] if mention not in used]
        if after and _is_linked(phrase, value, after[0], others, bool(before)):
            chosen = _shared(phrase, value, after, 0, index + 1 == len(values) or len(after) > 2)
            matches[index] = Match(tuple(m.label for m in chosen), follows=True)
            used.update(chosen)
        elif before:
            matches[index] = Match(tuple(m.label for m in _shared(phrase, value, before, -1, True)))
    return _lend(matches, len(values))


def _leads(phrase: Phrase, mention: Mention, values: Sequence[Value]) -> bool:
    """In "ahead of B at 5", B has a value of its own; in "overtaking B to reach 5", it has not."""
    return phrase.key(mention.stop) in ("at", "(", "'s", "with", "on", ":", ",") or any(
        v.start == mention.stop for v in values
    )


def zipped(
    phrase: Phrase, values: Sequence[Value], mentions: Sequence[S]
) -> Iterator[tuple[int, S]]:
    """Pair each list of values with the list of as many labels just before or after it."""
    lists = [run for run in runs(phrase, mentions) if len(run) > 1]
    index = 0
    previous: list[S] = []
    for run in runs(phrase, values) if lists else ():
        since = values[index - 1].stop if index else 0
        until = values[index + len(run)].start if index + len(run) < len(values) else len(phrase)
        before = [
            each
            for each in lists
            if since <= each[-1].start < run[0].start and len(each) >= len(run)
        ]
        after = [
            each
            for each in lists
            if run[-1].stop <= each[0].start < until and len(each) == len(run)
        ]
        exact = [
            each for each in before if len(each) == len(run) or (each[0].start <= since + 2 and index)
        ]
        options = [*(each[-len(run) :] for each in reversed(exact)), *after, previous]
        chosen = next((each for each in options if len(each) == len(run) > 1), [])
        yield from enumerate(chosen, index)
        previous, index = chosen, index + len(run)


def runs(phrase: Phrase, stretches: Sequence[S]) -> list[list[S]]:
    """Those that stand side by side in a list, asides apart."""
    found: list[list[S]] = []
    for stretch in stretches:
        last = found[-1][-1] if found else stretch
        depth = min(phrase.depths[last.stop - 1], phrase.depths[stretch.start])
        gap = [phrase.keys[i] for i in range(last.stop, stretch.start) if phrase.depths[i] <= depth]
        is_listed = len(gap) <= 4 and all(key in LIST_GAP or key in cues.LEADS for key in gap)
        if found and is_listed and any(key not in cues.SOFTENERS for key in gap):
            found[-1].append(stretch)
        else:
            found.append([stretch])
    return found


def _is_linked(
    phrase: Phrase, value: Value, mention: Mention, others: set[int], has_rival: bool
) -> bool:
    gap = [phrase.keys[i] for i in range(value.stop, mention.start) if i not in others]
    if phrase.key(value.stop) == "(" and ")" in gap:  # past a remark: "45% (n = 12) in 2019"
        gap = gap[gap.index(")") + 1 :]
    elif gap[:1] == [")"] and phrase.key(value.start - 1) == "(" and not has_rival:
        gap = gap[1:]
    if len(gap) > 7 or BREAKS.intersection(gap[1:] if gap[:1] == ["to"] and not has_rival else gap):
        return False
    if phrase.key(mention.stop) in (":", "=", "→") and mention.stop + 1 < len(phrase):
        return False
    is_plain = all(
        is_plain_word(key) or key in cues.LABEL_LINKS or key in '"=' or stem(key) in CHART_NOUNS
        for key in gap[2:]
    )
    return not has_rival or (
        bool(cues.LABEL_LINKS.intersection(gap)) and is_plain and "from" not in gap
    )


def _shared(
    phrase: Phrase, value: Value, mentions: list[Mention], nearest: int, may: bool
) -> list[Mention]:
    """ "A and B both reach 5" gives 5 to each; "A and B reach 5" may be their sum, so to neither."""
    run = runs(phrase, mentions)[nearest]
    if len(run) == 1 or not may or not phrase[run[0].start : run[-1].stop].has(("and",)):
        return [mentions[nearest]]
    near = phrase[max(0, min(run[0].start, value.start) - 2) : max(run[-1].stop, value.stop) + 1]
    return run if near.has(EACH) or (nearest == 0 and not near.has(cues.SUMS)) else []


def _lend(matches: dict[int, Match], count: int) -> list[Match | None]:
    """A label before a value holds for those that follow; one after it, for those that lead to it."""
    following: list[Match | None] = [None] * (count + 1)
    for index in reversed(range(count)):
        following[index] = matches.get(index) or following[index + 1]
    lent: list[Match | None] = []
    previous = None
    for index in range(count):
        ahead = following[index]
        previous = matches.get(index) or previous
        looks_ahead = ahead and ahead.follows and (previous is None or previous.follows)
        source = ahead if looks_ahead else previous
        lent.append(matches.get(index) or (Match(source.labels, True) if source else None))
    return lent
