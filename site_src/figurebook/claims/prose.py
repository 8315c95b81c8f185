"""A description's sentences as clauses, each paragraph under the headings that give its scope."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from figurebook.claims.context import History
from figurebook.claims.language.clause import CUES, PREDICATES, Clause
from figurebook.claims.language.cutting import clauses_of, phrased
from figurebook.claims.language.glossary import Glossary
from figurebook.claims.language.grammar import is_sentence
from figurebook.claims.language.lexicon import PICTURES
from figurebook.claims.language.naming import names_in
from figurebook.claims.language.tagging import tagged
from figurebook.claims.language.terms import Term, every, first, shape, spelled, tags
from figurebook.claims.supplied import Supplied
from figurebook.model.outline import Block
from figurebook.text.data_blocks import unpack
from figurebook.text.sentences import Sentence, sentences

SENTENCE_END = re.compile(r"\w+ \w+ \S+\.(?:['\"]|$)", re.MULTILINE)  # '... peak in Q3."'
LONGEST_HEADING = 14  # terms; a longer block is prose, and scopes nothing below it
RESTRICTIONS = tags("vague after before time point onward edge")
# Around a word for the picture: "This is a bar | chart", "The bar | chart | shows the ...".
IS_A_PICTURE = shape("^ a | (be | verb) .* a .{0,3} $")
THE_PICTURE = shape("(the | it) .{0,3}")
SHOWS_A_TOPIC = shape(
    "(verb | word | be | topic) (?! .{0,2} count | a .{0,2} (move | waver | peak))"
)


class Parsed(NamedTuple):
    sentence: Sentence
    label: Sequence[Term]  # before a colon: it scopes the rest of the paragraph
    clauses: Sequence[Clause]


def paragraphs(
    block: Block, history: History, words: Glossary, supplied: Supplied, before: Block | None = None
) -> Iterator[tuple[list[Parsed], History]]:
    """Each with the history as its headings leave it."""
    if block.kind == "table":
        return
    found = sentences(block) if block.kind != "code" else ()
    parsed = [_parsed(sentence, words, supplied) for sentence in found]
    heading = _heading(parsed[0]) if parsed else ()
    if block.kind != "heading" and first(heading, "frame") and (block.children or parsed[0].label):
        return  # "X-axis:" and all that stands under it
    if block.kind in ("paragraph", "item") and parsed:
        start = (before if before and before.runs else block).runs[0].span.start
        yield parsed, replace(history, listed=supplied.before(start, block.runs[-1].span.end))
    if block.children and block.runs:
        below = narrowed(history, heading, words) if words.title not in block.text else history
        history = replace(below, heading={**supplied.panel_under(block), **below.heading})
    children = _prose_in_code(block) if block.kind == "code" else block.children
    for previous, child in zip((block, *children), children, strict=False):
        yield from paragraphs(child, history, words, supplied, previous)


def _parsed(sentence: Sentence, words: Glossary, supplied: Supplied) -> Parsed:
    terms = tagged(sentence.tokens, supplied.terms_in(sentence), words)
    if _introduces(terms):
        return Parsed(sentence, (), _after_topic(clauses_of(phrased(terms, words)), words))
    if _tells_topic(terms, supplied.is_opening(sentence)):
        is_titled = all(measure.title for measure in words.table.measures)
        new = every(terms, "word") if is_titled else every(terms, "word", "foreign")
        words.add_topic(term.word for term in new if term.kind != "proper")  # or an unread label
    terms = phrased(terms, words)
    if not is_sentence(terms, sentence.text):
        return Parsed(sentence, (), ())
    label = _label(terms)
    return Parsed(sentence, label, clauses_of(terms[len(label) + bool(label) :]))


def _introduces(terms: Sequence[Term]) -> bool:
    """ "This bar chart shows the growth of ..." says what is drawn, and claims nothing."""
    at = next((index for index, term in enumerate(terms[:8]) if term.word in PICTURES), None)
    if at is None or first(terms, "listed") or first(terms[: at + 5], "that", "colon"):
        return False
    before, after = spelled(terms[:at]), spelled(terms[at + 1 :])
    is_shown = THE_PICTURE.fullmatch(before) and SHOWS_A_TOPIC.match(after)
    return bool(IS_A_PICTURE.search(before) or (is_shown and terms[at + 1].word.endswith("s")))


def _after_topic(clauses: Sequence[Clause], words: Glossary) -> Sequence[Clause]:
    """An introduction's words are the topic. It may go on to give values."""
    claims = (
        i for i, c in enumerate(clauses) if c.has("amount") or (c.link == "with" and c.subject)
    )
    start = next((index for index in claims if index), len(clauses))
    if 1 < start < len(clauses) and not clauses[start].has("name"):
        start -= 1
    words.add_topic(t.word for clause in clauses[:start] for t in clause.every("word", "foreign"))
    return clauses[start:]


def _tells_topic(terms: Sequence[Term], is_opening: bool) -> bool:
    """The words of a sentence that gives values, or comes before them, say what they are of."""
    if any(term.kind != "unplaced" for term in every(terms, "listed")):
        return not first(terms, "most", "more", "beat")
    return is_opening and not first(terms, *CUES)


def _label(terms: Sequence[Term]) -> Sequence[Term]:
    """ "Tram: ...", "Before 2020: ..."; but not "Tram: 48", which is a claim."""
    colon = next((i for i, term in enumerate(terms[:LONGEST_HEADING]) if term.tag == "colon"), 0)
    label = terms[:colon]
    is_value = first(label, "name") and first(terms[colon + 1 : colon + 2], "amount")
    return () if is_value or first(label, *PREDICATES, "be", "verb") else label


def _heading(parsed: Parsed) -> Sequence[Term]:
    """The part of a block's first sentence that can name what stands under it."""
    terms = [term for clause in parsed.clauses for term in clause.terms]
    is_label = first(parsed.label, "name", "frame") or len(terms) > LONGEST_HEADING
    return parsed.label if is_label else [*parsed.label, *terms]


def narrowed(history: History, heading: Sequence[Term], words: Glossary) -> History:
    """What a heading, or a label before a colon, says of the claims under it."""
    scope = () if first(heading, *CUES) else heading  # "Peak for A" is a topic, and no scope
    names, stretch = names_in(scope, words.table), first(scope, "stretch")
    if first(heading, "word", "foreign"):
        names = {dim: name for dim, name in names.items() if name.kind != "part"}
    single = {dim: name for dim, name in names.items() if not name.is_several}
    is_vague = any(map(_restricts, heading))
    return replace(
        history,
        heading={**history.heading, **single},
        period=stretch or history.period,
        is_vague=history.is_vague or single != names or (is_vague and not names and not stretch),
    )


def _restricts(term: Term) -> bool:
    """ "Early on", "Pre-pandemic", "Under 5 kg"; but not the number of "Figure 2"."""
    if term.tag == "amount":
        return bool(term.amount.unit) or not term.amount.is_point
    return term.tag in RESTRICTIONS or term.word.startswith(("pre-", "post-"))


def _prose_in_code(code: Block) -> tuple[Block, ...]:
    """The strings of a JSON or YAML block that are sentences."""
    blocks = unpack(code) if SENTENCE_END.search(code.text) else []
    runs = (run for top in blocks for block in top.walk() for run in block.runs)
    return tuple(Block("paragraph", (run,)) for run in runs if SENTENCE_END.search(run.text))
