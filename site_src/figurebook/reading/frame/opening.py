"""What the opening sentence says that the figure is of, and the axes which that implies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from figurebook.english.lexicon import words
from figurebook.english.numbers import NUMBER_WORDS
from figurebook.english.stems import singular
from figurebook.english.units import SYMBOLS, UNIT_NAMES
from figurebook.reading.frame.kind import kinds_in
from figurebook.reading.labels import is_unit
from figurebook.reading.language.looks import is_look_word, look_stretches, mark_of
from figurebook.reading.language.names import is_generic, is_plain_word
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS, PREPOSITIONS, inflected, singulars

FIGURE_NOUNS = words("""
    chart graph plot figure image picture diagram panel visual graphic map statistic slide exhibit
    infographic dashboard
""")
INTRODUCERS = words("of about for") | inflected("""
    show compare track plot summarize summarise display illustrate depict present follow represent
    relate give trace visualize visualise report rank chart describe detail examine
    explain break count
""")
SUBJECT_ENDS = words(", ; : . where which using drawn plotted shown measured")
ARTICLES = words("the a an")
AGAINST = words("against versus vs vs.")
FUNCTION_OF = ("as", "a", "function", "of")
MEASURE_NOUNS = singulars("""
    number count share percentage proportion rate ratio price cost sales revenue profit income
    spending pay salary rent value score accuracy loss error time duration latency speed throughput
    length height depth area volume mass weight temperature pressure concentration level rainfall
    precipitation yield production output consumption generation emissions population cases deaths
    attendance traffic visits passengers subscribers users funding growth return balance uptake
    turnout strength efficiency activity demand exports imports unemployment inflation capacity
""")
LONGEST_MEASURE = 6  # tokens outside brackets
MARKS = words("line curve bar marker box point dot")
HEAD_ENDS = PREPOSITIONS | INTRODUCERS - FIGURE_NOUNS - {"plots"}
NOUN_ENDS = FUNCTION_WORDS - {"per", "'s"} - NUMBER_WORDS.keys()
OPENING_SENTENCES = 6
LONGEST_OPENING = 120  # tokens that are searched in each


@dataclass(frozen=True)
class Implied:
    """From "rainfall (mm) against altitude": what is measured, and what it is measured along."""

    measure: Phrase | None = None
    along: Phrase | None = None


def subject_of(sentences: Sequence[Phrase]) -> Phrase | None:
    """The "egg prices since 2018" of "The image is a line chart showing egg prices since 2018"."""
    return next(
        (subject for sentence in sentences[:OPENING_SENTENCES] for subject in _subjects(sentence)),
        None,
    )


def _subjects(sentence: Phrase) -> Iterator[Phrase]:
    sentence = sentence[:LONGEST_OPENING]
    for index, key in enumerate(sentence.keys):
        follows_figure = key.endswith("ing") and sentence.key(index - 1) in FIGURE_NOUNS
        is_set_apart = sentence.depths[index] or sentence.quoted[index]
        if is_set_apart or not (key in INTRODUCERS or follows_figure):
            continue
        subject = _until_end(sentence[index + 1 :])
        opens_well = subject.key(0) not in PREPOSITIONS | {"that", "(", "and"}
        is_subject = len(subject) > 0 and opens_well and not _is_drawing(subject)
        if is_subject and _introduces(sentence, index):
            yield subject


def _introduces(sentence: Phrase, index: int) -> bool:
    """Whether a subject follows: "a chart of", "the chart plots"; but not "two line plots"."""
    key, lead = sentence.keys[index], sentence[:index].stripped(("is",))
    if key in ("of", "about", "for"):
        return _names_figure(lead if sentence.key(index + 1) == "how" else lead[-1:])
    if singular(key) in ("chart", "plot", "report", "trace"):
        return key.endswith("s") and sentence.key(index - 1) in FIGURE_NOUNS | {"it", "each"}
    return _names_figure(lead)


def _names_figure(phrase: Phrase) -> bool:
    has_noun = phrase.key(0) == "it" or not FIGURE_NOUNS.isdisjoint(map(singular, phrase.keys))
    return has_noun or mark_of(phrase) is not None or bool(kinds_in(phrase))


def _until_end(rest: Phrase) -> Phrase:
    rest = rest[rest.key(0) in ("down", "out") :]  # "breaks down"
    rest = rest[rest.key(0) in ARTICLES :]
    subject = rest[: rest.find(SUBJECT_ENDS, rest.key(0) == "where")]
    for index, key in enumerate(subject.keys):
        following = subject[index + 1 : index + 5]
        if key in ("as", "with", "in") and not subject.depths[index] and _is_drawing(following):
            return subject[:index]
    return subject


def _is_drawing(phrase: Phrase) -> bool:
    """Whether it is about the marks: "two oscillating curves", "a bar chart of sales"."""
    head = phrase[: phrase.find(HEAD_ENDS, 1)].bare()
    last = head.last_key
    is_mark = is_look_word(last) and singular(last) in MARKS
    is_mark = is_mark or (any(look_stretches(head)) and mark_of(head) is not None)
    return is_mark or bool(kinds_in(head)) or singular(last) in FIGURE_NOUNS or is_generic(phrase)


def implied_by(subject: Phrase) -> Implied:
    if subject.keys[:2] == ("relationship", "between") and (cut := subject.find(("and",))):
        return Implied(_noun_phrase(subject[cut + 1 :]), _noun_phrase(subject[2:cut]))
    for index, key in enumerate(subject.keys):
        is_function_of = subject.keys[index : index + len(FUNCTION_OF)] == FUNCTION_OF
        if (is_function_of or key in AGAINST) and not subject.depths[index]:
            size = len(FUNCTION_OF) if is_function_of else 1
            return Implied(_noun_phrase(subject[:index]), _noun_phrase(subject[index + size :]))
    measure = _noun_phrase(subject)
    return Implied(measure if measure and _names_measure(measure) else None)


def _noun_phrase(phrase: Phrase) -> Phrase | None:
    """Its core: "the town's mean rainfall in mm over a year" gives "mean rainfall in mm"."""
    stops = (i for i in range(1, len(phrase)) if not phrase.depths[i] and _ends_noun(phrase, i))
    head = phrase[: next(stops, None)]
    owner = head.find(("'s",))
    head = head[owner + 1 if owner else 0 :].stripped(ARTICLES | {"of"})
    asides = (start for start, stop in head.brackets() if not is_unit(head[start + 1 : stop - 1]))
    head = head[: next(asides, None)]
    opens_well = head.key(0) not in FUNCTION_WORDS and not head.quantity(0)
    return head if opens_well and 0 < len(head.bare()) <= LONGEST_MEASURE else None


def _ends_noun(phrase: Phrase, index: int) -> bool:
    key, following = phrase.keys[index], phrase[index + 1 : index + 2]
    if key == "of":  # "number of wolves" goes on; "sales of a shop" does not
        return singular(phrase.key(index - 1)) not in (
            "number",
            "share",
            "percentage",
            "proportion",
        )
    if key == "in":
        is_degrees = following.key(0) in ("°", "degrees")
        return not (is_degrees or following.text in SYMBOLS or following.key(0) in UNIT_NAMES)
    is_participle = key.endswith(("ed", "ing")) and following.key(0) in PREPOSITIONS
    is_function_word = key in NOUN_ENDS
    return is_function_word or key in (",", ":", "-") or (is_participle and index > 1)


def _names_measure(phrase: Phrase) -> bool:
    """A title may as well name a topic: "Ablation of memory components"."""
    head = phrase[: phrase.find(("of", "in", "per"))].bare()
    is_specific = len(phrase) > 1 or not is_plain_word(phrase.keys[0])
    return is_specific and (singular(head.last_key) in MEASURE_NOUNS or phrase.has(("(",)))
