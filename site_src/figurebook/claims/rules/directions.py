"""Which way a word points on a measure: "best" is low for an error, "fastest" for a time."""

from figurebook.claims.language import lexicon
from figurebook.claims.language.aliases import alias_of
from figurebook.claims.language.terms import Term
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.values.table import Measure, Table
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

# Of a measure that is better low, "leads" may still be said of the longest bar.
RACING = ("lead", "led", "ahead", "trail", "behind", "lag", "surpass", "first", "last", "rank")
RANKINGS = stems("rank, ranking, standing, position, placing")
DOWNWARD = stems("depth, magnitude")  # often drawn with the largest at the bottom
QUALITIES = {
    sense: tuple(frozenset(map(stem, words.split())) for words in sides)
    for sense, sides in lexicon.QUALITIES.items()
}


def direction(cue: Term, table: Table, words: Vocabulary) -> tuple[int, bool]:
    """1 for high, -1 for low, 0 for neither; and whether the opposite is ruled out."""
    measures = table.measures
    if cue.kind in ("", "good") and is_ranking(words):  # to climb is to get a smaller number
        return -cue.sign, False
    if not cue.kind and words.measures & DOWNWARD:
        return cue.sign, False
    if cue.kind in ("good", "apt"):
        better = {measure.better for measure in measures}
        known = cue.kind == "good" and better in ({"low"}, {"high"})
        known = known and not (better == {"low"} and cue.word.startswith(RACING))
        return cue.sign * (-1 if better == {"low"} else 1), known
    if cue.kind not in QUALITIES:
        return cue.sign, True
    own = frozenset(word for measure in measures for word in measure_words(measure))
    for said in (own, words.titled, words.mentioned):
        if sign := quality(cue.kind, said):
            return sign * cue.sign, said is not words.mentioned
    # "The heaviest workload" is the largest, unless there are two axes to choose from.
    is_figurative = cue.kind == "heavy" and not words.stated.named_points
    return (cue.sign, True) if is_figurative else (0, False)


def is_ranking(words: Vocabulary) -> bool:
    """Whole numbers from 1, on an axis called "Rank"; but no "rank correlation"."""
    if not words.measures & RANKINGS or words.units:
        return False
    return all(value >= 1 and not value % 1 for value in words.sorted_values)


def measure_words(measure: Measure) -> frozenset[str]:
    return frozenset([*alias_of(f"{measure.title} {measure.unit}"), measure.unit.lower()])


def quality(sense: str, said: frozenset[str]) -> int:
    high, low = QUALITIES.get(sense, (frozenset(), frozenset()))
    return 1 if said & high else -1 if said & low else 0
