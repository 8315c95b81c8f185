"""The name that goes with one value of prose, of those in its cell."""

from collections.abc import Sequence
from itertools import chain, pairwise

from figurebook.english.lexicon import words
from figurebook.english.stems import singular
from figurebook.english.tokens import Sign
from figurebook.reading.labels import PLACES
from figurebook.reading.language.names import TRAILING_NOUNS, Name, is_capital
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, FUNCTION_WORDS, VERBS, is_adverb
from figurebook.reading.prose import cues
from figurebook.reading.prose.alignment import COMPARISONS, EACH, runs
from figurebook.reading.prose.cells import CLAUSE_OPENERS, ProseCell, lead_of
from figurebook.reading.prose.topic import ProseTopic

TIGHT_LINKS = cues.SOFTENERS | words('at with is are was were on , " - has have had : = → (')
NO_OWNER = COMPARISONS | words("across out")
PREDICATES = VERBS | AUXILIARIES
FRONTING = words("in for at on with among under by")
MOVES = cues.CHANGES | cues.MOMENTS | cues.GROWTHS | words("rebound recovery trend pattern")


def sides(cell: ProseCell, topic: ProseTopic) -> tuple[Name | None, Name | None]:
    """The likeliest name before the value, and the likeliest after it."""
    phrase, value = cell.phrase, cell.value
    depth = phrase.depths[value.start]
    weights = {name: topic.weigh(phrase[name.start : name.stop]) for name in cell.names}
    names = [name for name in cell.names if weights[name] and topic.is_in_style(cell, name)]
    names = [name for name in names if not _is_move(phrase, name)]
    before = [n for n in names if n.start < value.start and phrase.depths[n.start] <= depth]
    after = [n for n in names if n.start > value.start and phrase.depths[n.start] >= depth]
    last = _after(cell, [name for name in after if name.marked or weights[name] > 1])
    telling = [name for name in before if name.marked or weights[name] > 1]
    weak = [name for name in before if opens_clause(cell, name) and not last]
    return _before(cell, telling) or _before(cell, weak), last


def _is_move(phrase: Phrase, name: Name) -> bool:
    """ "then a dip to 7", "a gradual rise"."""
    is_noun = phrase.key(name.start - 1) in ("a", "an") and phrase.key(name.stop) in MOVES
    return not is_capital(phrase, name.start) and (is_noun or phrase.keys[name.stop - 1] in MOVES)


def own_names(cell: ProseCell, topic: ProseTopic, lean: int) -> list[Phrase]:
    """`lean` is how many more of the text's values have a name after them than before."""
    if cell.paired or cell.in_list:
        return [cell.paired] if cell.paired else []
    before, after = sides(cell, topic)
    name = before if before and (not after or _prefers_before(cell, before, after, lean)) else after
    return _with_partners(cell, name) if name else []


def opens_clause(cell: ProseCell, name: Name) -> bool:
    phrase, lead = cell.phrase, lead_of(cell.phrase, name.start)
    is_fronted = phrase.key(lead) in FRONTING and phrase.key(lead - 1) in CLAUSE_OPENERS | {
        "followed"
    }
    follows_position = any(place.stop == lead + 1 for place in cell.parse.of(*PLACES))
    return phrase.key(lead) in CLAUSE_OPENERS or is_fronted or follows_position


def is_subject(cell: ProseCell, name: Name) -> bool:
    """Whether it opens a clause, and its verb follows."""
    phrase = cell.phrase
    following = (
        key
        for key in phrase.keys[name.stop : cell.value.start]
        if not is_adverb(key) and singular(key) not in TRAILING_NOUNS
    )
    key = next(following, "")
    if phrase.keys[name.stop : name.stop + 2] == (",", "which"):
        return True
    return opens_clause(cell, name) and (
        key in PREDICATES | EACH or (key.endswith(("s", "ed")) and key not in FUNCTION_WORDS)
    )


def _prefers_before(cell: ProseCell, before: Name, after: Name, lean: int) -> bool:
    if before.marked != after.marked:
        is_owner = cell.phrase.key(lead_of(cell.phrase, after.start)) == "for"
        return before.marked or (is_subject(cell, before) and not is_owner)
    is_whole = cell.phrase.before(after.start, 2) == ("of", "the")  # "34% of the budget"
    return lean <= 0 or _is_tight(cell, before) or is_whole


def _is_tight(cell: ProseCell, name: Name) -> bool:
    return set(cell.phrase[name.stop : cell.value.start].bare().keys) <= TIGHT_LINKS


def _before(cell: ProseCell, names: Sequence[Name]) -> Name | None:
    """The nearest subject; else a name right before the value; else the one that is set off."""
    phrase = cell.phrase
    rivals = [name for name in names if _is_tight(cell, name) or not _is_compared(phrase, name)]
    subjects = [name for name in rivals if is_subject(cell, name)]
    tight = [name for name in rivals[-1:] if _is_tight(cell, name)]
    marked = [name for name in rivals if name.marked]
    ranks = (
        [name for name in tight if name.marked and (not subjects or _is_brought_in(phrase, name))],
        [name for name in reversed(subjects) if is_capital(phrase, name.start)],
        marked[-1:] if len(marked) == 1 or marked[-1:] == tight else [],
        subjects[-1:],
        tight,
        [name for name in rivals if phrase.key(name.stop) in PREDICATES],
        [name for name in rivals if opens_clause(cell, name)][-1:],
        [name for name in rivals if phrase.key(lead_of(phrase, name.start)) == "for"][-1:],
    )
    return next(chain(*ranks), None)


def _is_compared(phrase: Phrase, name: Name) -> bool:
    """The Oak of "just below Oak", but not of "just below is Oak"."""
    lead = phrase.before(name.start, 2)
    return not COMPARISONS.isdisjoint(lead) and AUXILIARIES.isdisjoint(lead[-1:])


def _is_brought_in(phrase: Phrase, name: Name) -> bool:
    """Whether it takes over from the subject: "Oak leads, followed by Ash at 5"."""
    return phrase.key(lead_of(phrase, name.start)) in CLAUSE_OPENERS | AUXILIARIES | words(
        "by with for of"
    )


def _after(cell: ProseCell, names: Sequence[Name]) -> Name | None:
    """The name after a value: "$2M from grants", "71% of men"."""
    phrase = cell.phrase
    owners = [name for name in names if phrase.key(lead_of(phrase, name.start)) != "of"]
    for name in (owners or names)[:1]:
        gap = phrase[cell.value.start + 1 : name.start]
        has_sign = any(isinstance(token, Sign) and token.key not in "(\"'" for token in gap.tokens)
        if not has_sign and not gap.has(NO_OWNER) and (name.marked or not gap.has(("(",))):
            return name
    return None


def _with_partners(cell: ProseCell, name: Name) -> list[Phrase]:
    """In "oak and ash both reach 5" each has 5; "Roads and transport take 13%" is one name."""
    phrase = cell.phrase
    run = next(run for run in runs(phrase, cell.names, {cell.value.start}) if name in run)
    gaps = [phrase.keys[a.stop : b.start] for a, b in pairwise(run)]
    joins = [index for index, gap in enumerate(gaps, 1) if "and" in gap]
    if not joins or run.index(name) > joins[-1]:
        return [phrase[name.start : name.stop]]
    if not phrase[max(0, run[0].start - 1) : cell.stop].has(EACH - {"share"}):
        return [phrase[run[0].start : run[1].stop]] if len(run) == 2 else []
    members = [[run[0]]]
    for gap, member in zip(gaps[: joins[-1]], run[1:], strict=False):
        if "," in gap or len(joins) == 1:
            members.append([])
        members[-1].append(member)  # with several "and"s, only the commas part the names
    return [phrase[each[0].start : each[-1].stop] for each in members] if len(members) > 1 else []
