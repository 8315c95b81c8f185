"""Give each value of a sentence its label from one channel.

Lists pair off in order ("A and B reach 5 and 6"). Otherwise a value takes the label that is linked
after it ("5 in 2019"), or else the one before it, or else borrows a neighbour's.
"""

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import Protocol, TypeVar

from msgspec import Struct

from figurebook.english.lexicon import words
from figurebook.reading.labels import Channel, Label
from figurebook.reading.language.names import is_plain_word
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import CONJUNCTIONS, FUNCTION_WORDS, inflected
from figurebook.reading.prose import cues
from figurebook.reading.prose.cues import ALWAYS_WRITTEN
from figurebook.reading.prose.numerals import ProseValue
from figurebook.reading.vocabulary import LabelMention

LIST_SIGNS = words(', ; and → / | to " vs. vs versus then & finally') | cues.LEADS
BREAKS = CONJUNCTIONS - {"when"} | words(
    ", ; : . - | ) ] → before followed to compared than vs. vs"
)
COMPARISONS = words("than above below behind ahead like unlike versus vs. vs") | inflected("""
    overtake cross pass surpass outperform
""")
OWN_VALUE = words("at ( 's ' with on : ,")
EACH = words("both each apiece all tied tie level equal share")
LONGEST_LINK = 7  # tokens


class TokenRange(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def stop(self) -> int: ...


S = TypeVar("S", bound=TokenRange)


class Match(Struct, frozen=True):
    labels: tuple[Label, ...]  # several in "A and B both reach 5"; none where it cannot be told
    borrowed: bool = False
    follows: bool = False  # the label stands after the value

    @property
    def channel(self) -> Channel | None:
        return self.labels[0].channel if self.labels else None


Matches = dict[int, Match]  # one channel's label for each value that has one, by the value's index


def align(
    phrase: Phrase,
    values: Sequence[ProseValue],
    mentions: Sequence[LabelMention],
    others: Container[int],
) -> Matches:
    """`others` holds the tokens that other mentions and values take up."""
    mentions = [mention for mention in mentions if not _is_compared(phrase, mention)]
    if not mentions:
        return {}
    paired = dict(zipped(phrase, values, mentions))
    matches = {index: Match((mention.label,)) for index, mention in paired.items()}
    used = set(paired.values())
    starts = [mention.start for mention in mentions]
    edges = [0, *(bisect_left(starts, value.start + 1) for value in values), len(mentions)]
    for index, value in enumerate(values):
        if index in matches:
            continue
        before = [m for m in mentions[edges[index] : edges[index + 1]] if m not in used]
        after = [m for m in mentions[edges[index + 1] : edges[index + 2]] if m not in used]
        if after and _is_linked(phrase, value, after[0], others, has_rival=bool(before)):
            chosen = _following(phrase, runs(phrase, after)[0], is_last=index + 1 == len(values))
            matches[index] = Match(tuple(mention.label for mention in chosen), follows=True)
            used.update(chosen)
        elif before:
            matches[index] = Match(_sharing(phrase, value, runs(phrase, before)[-1]))
    return _lend(matches, len(values))


def _following(phrase: Phrase, run: list[LabelMention], is_last: bool) -> list[LabelMention]:
    """Both of "5 in May and June"; but a list's last label may belong to the next value."""
    own = run if is_last else run[:-1] or run
    return own if phrase[own[0].start : own[-1].stop].has(("and",)) else run[:1]


def _is_compared(phrase: Phrase, mention: LabelMention) -> bool:
    """In "overtaking B to reach 5", B has no value; in "ahead of B at 5", it has."""
    has_value = phrase.key(mention.stop) in OWN_VALUE or phrase.quantity(mention.stop)
    before = phrase.before(mention.start, 2)
    is_passed = phrase.key(mention.stop) == "," and not cues.CROSSES.isdisjoint(before)
    return is_passed or (not has_value and not COMPARISONS.isdisjoint(before))


def zipped(
    phrase: Phrase, values: Sequence[ProseValue], labels: Sequence[S]
) -> Iterator[tuple[int, S]]:
    """Pair each list of values with the list of as many labels just before or after it."""
    between = {value.start for value in values}
    lists = [run for run in runs(phrase, labels, between) if len(run) > 1]
    starts = [run[0].start for run in lists]
    first, previous = 0, list[S]()
    for run in value_runs(phrase, values) if lists else ():
        last = first + len(run)
        since = bisect_left(starts, values[first - 1].stop) if first else 0
        here = bisect_left(starts, run[0].start)
        until = bisect_left(starts, values[last].start) if last < len(values) else len(lists)
        # A list's first label may belong to the value before it: "5 for A, B and C reach 6 and 7".
        shortened = [each[1:] for each in lists[since:here][:1] if first]
        options = [*reversed(lists[since:here]), *lists[here:until], *shortened, previous]
        previous = next((each for each in options if len(each) == len(run) > 1), [])
        yield from enumerate(previous, first)
        first = last


def runs(phrase: Phrase, stretches: Sequence[S], apart: Container[int] = ()) -> list[list[S]]:
    """Those that stand side by side in a list. An aside may come between, but none of `apart`."""
    found: list[list[S]] = []
    for stretch in stretches:
        last = found[-1][-1] if found else stretch
        between = range(last.stop + _has_tail(phrase, last), stretch.start)
        depth = min(phrase.depths[last.stop - 1], phrase.depths[stretch.start])
        gap = {phrase.keys[i] for i in between if phrase.depths[i] <= depth} - cues.SOFTENERS
        if gap and gap <= LIST_SIGNS and not any(index in apart for index in between):
            found[-1].append(stretch)
        else:
            found.append([stretch])
    return found


def value_runs(phrase: Phrase, values: Sequence[ProseValue]) -> list[list[ProseValue]]:
    """Lists of values. In "50 boats and 80 berths" each counts its own thing, so there is none."""
    found: list[list[ProseValue]] = []
    for run in runs(phrase, values):
        nouns = {value.noun for value in run[:-1]} - {None, run[-1].noun}
        counted = {value.quantity.unit or value.noun for value in run if value.quantity} - {None}
        are_unlike = len(counted) > 1 and not counted.isdisjoint(ALWAYS_WRITTEN)
        are_unlike = are_unlike or any(
            phrase.key(value.start - 1) in ("a", "an") for value in run[1:]
        )
        if (nouns or are_unlike) and "respectively" not in phrase.keys:
            found += ([value] for value in run)
        elif found and _is_reversed(phrase, found[-1], run):
            found[-1] += run
        else:
            found.append(run)
    return found


def _is_reversed(phrase: Phrase, first: list[ProseValue], second: list[ProseValue]) -> bool:
    """ "fell to 15 from 19"."""
    between = set(phrase.keys[first[0].stop : second[0].start]) - cues.SOFTENERS
    return len(first) == len(second) == 1 and between == {"from"}


def _has_tail(phrase: Phrase, stretch: TokenRange) -> bool:
    """In a list, a name may go on by one word: "forest, urban land and wetland"."""
    key = phrase.key(stretch.stop)
    is_noun = key.isalpha() and key not in FUNCTION_WORDS
    follows_word = phrase.key(stretch.stop - 1).isalpha()
    return is_noun and follows_word and phrase.key(stretch.stop + 1) in (",", "and")


def _is_linked(
    phrase: Phrase,
    value: ProseValue,
    mention: LabelMention,
    others: Container[int],
    has_rival: bool,
) -> bool:
    """With no label before the value, any unbroken words link it to one after: "42% chose cars"."""
    gap = [phrase.keys[i] for i in range(value.stop, mention.start) if i not in others]
    if gap[:1] == ["("] and ")" in gap:  # past a remark: "45% (n = 12) in 2019"
        gap = gap[gap.index(")") + 1 :]
    elif gap[:1] in ([")"], ["to"]) and not has_rival:
        gap = gap[1:]
    labels_next = phrase.key(mention.stop) in cues.ENTRY_SIGNS and mention.stop + 1 < len(phrase)
    is_step = phrase.key(mention.stop) == "→" and gap[-1:] in (["at"], ["in"])  # "5 in May → 7 in…"
    labels_next = labels_next and not is_step
    has_amount = phrase.key(mention.stop) in ("of", "at") and mention.stop + 1 in others
    is_stat = mention.label.channel == "stat"
    labels_next = labels_next or (is_stat and (mention.stop in others or has_amount))
    labels_next = labels_next or (has_amount and "with" in gap)  # "9, with a median of 4"
    if len(gap) > LONGEST_LINK or not BREAKS.isdisjoint(gap) or labels_next:
        return False
    is_plain = all(is_plain_word(key) or key in '"=(' for key in gap[2:])
    return not has_rival or (is_plain and not (cues.LABEL_LINKS - {"from"}).isdisjoint(gap))


def _sharing(phrase: Phrase, value: ProseValue, run: list[LabelMention]) -> tuple[Label, ...]:
    """In "A and B both reach 5" each has 5. In "A and B reach 5", it may be their sum."""
    if not any(phrase[a.stop : b.start].has(("and",)) for a, b in pairwise(run)):
        return (run[-1].label,)
    near = phrase[max(0, run[0].start - 2) : value.stop + 1]
    return tuple(mention.label for mention in run) if near.has(EACH) else ()


def _lend(matches: Matches, count: int) -> Matches:
    """A label before a value holds for those that follow; one after it, for those before."""
    following: dict[int, Match | None] = {count: None}
    for index in reversed(range(count)):
        following[index] = matches.get(index) or following[index + 1]
    lent, previous = dict(matches), None
    for index in range(count):
        ahead, previous = following[index], matches.get(index) or previous
        looks_ahead = ahead and ahead.follows and (previous is None or previous.follows)
        if source := ahead if looks_ahead else previous:
            lent.setdefault(index, Match(source.labels, borrowed=True))
    return lent
