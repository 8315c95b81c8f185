"""A description's claims, each with a verdict on it from the figure's own values."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from figurebook.claims.acceptances import accept
from figurebook.claims.headings import narrowed
from figurebook.claims.language.clauses import Clause, clauses
from figurebook.claims.language.tagging import tag
from figurebook.claims.language.terms import CUES, Tag, Term
from figurebook.claims.language.vocabulary import Vocabulary, vocabulary
from figurebook.claims.language.words import tag_of
from figurebook.claims.listing import listed_claims
from figurebook.claims.narrative import follow
from figurebook.claims.scopes import Scope, Thread
from figurebook.claims.statements.judgement import Judgement
from figurebook.claims.values.stated import stated
from figurebook.model.claim import Claim, Verdict
from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.source import Source
from figurebook.model.span import Span
from figurebook.text.sentences import Sentence, sentences
from figurebook.text.tokens import Quantity, Token

VERDICTS: dict[bool | None, Verdict] = {
    True: "supported",
    False: "contradicted",
    None: "unverifiable",
}
PROSE = ("paragraph", "item")
PICTURES = frozenset("chart graph plot image figure histogram heatmap diagram charts plots".split())
SHOWS = frozenset(
    "shows plots tracks compares presents displays illustrates depicts follows".split()
)
RANKS = (Tag.SUPER, Tag.COMP, Tag.BEAT)
OPENING_SENTENCES = 3
SHORTEST_OPENING = 6  # tokens
LONGEST_HEADING = 14  # terms; a longer block is prose, and scopes nothing below it


def check_claims(source: Source, outline: Block, figure: Figure) -> Figure:
    claims = _claims(source, outline, figure) if figure.points else []
    claims, warnings = accept(claims, source)
    return replace(figure, claims=tuple(claims), diagnostics=(*figure.diagnostics, *warnings))


class Spans:
    def __init__(self, spans: Iterable[Span | None]) -> None:
        self._spans = sorted(span for span in spans if span)

    def overlap(self, span: Span) -> bool:
        index = bisect_left(self._spans, span)
        return any(span.overlaps(near) for near in self._spans[max(index - 1, 0) : index + 1])


def _claims(source: Source, outline: Block, figure: Figure) -> list[Claim]:
    supplied = [point.span for point in figure.points]
    data = Spans([*supplied, *(u.span for u in figure.unplaced if not figure.data_file)])
    words = vocabulary(figure, stated(figure), _opening(outline, data, bool(figure.data_file)))
    claims = list(_under(outline, Scope({}), data, words))
    own = Spans(claim.span for claim in claims)
    for span, judgement in listed_claims(figure.listed, words):
        if not own.overlap(span):
            claims.append(_claim(source.text[span.start : span.end], span, judgement))
    return sorted(claims, key=lambda claim: claim.span)


def _opening(outline: Block, data: Spans, from_file: bool) -> Iterator[Sequence[Token]]:
    """The sentences that say what the figure is about: the first few, and those with its values."""
    every = [s for block in outline.walk() if block.kind in PROSE for s in sentences(block)]
    long = (s.tokens for s in every if len(s.tokens) >= SHORTEST_OPENING)
    for tokens in islice(long, OPENING_SENTENCES):  # a ranking cannot vouch for its own words
        if from_file or not any(tag_of(token.key) in RANKS for token in tokens):
            yield tokens
    yield from (sentence.tokens for sentence in every if _data_in(sentence, data))


def _data_in(sentence: Sentence, data: Spans) -> set[int]:
    return {
        index
        for index, token in enumerate(sentence.tokens)
        if isinstance(token, Quantity) and data.overlap(sentence.span(token.start, token.end))
    }


def _under(block: Block, heading: Scope, data: Spans, words: Vocabulary) -> Iterator[Claim]:
    if block.kind in ("table", "code"):
        return
    thread, below = Thread(heading, {}), heading
    for index, sentence in enumerate(sentences(block)):
        terms = tag(sentence.tokens, _data_in(sentence, data), words)
        label, parts = clauses(terms, words.stated.named_points)
        if index == 0 and len(label or terms) <= LONGEST_HEADING:
            is_title = block.kind == "heading" and words.title in block.text
            below = heading if is_title else narrowed(heading, label or terms, words)
            is_frame = any(term.tag is Tag.FRAME for term in label or terms)
            if is_frame and block.kind != "heading" and (label or block.children):
                return
        is_frame = any(term.tag in (Tag.FRAME, Tag.FOREIGN) for term in label)
        if is_frame or block.kind not in PROSE or _introduces(terms):
            continue
        thread = Thread(narrowed(thread.heading, label, words), thread.subject, thread.last)
        judged = list(follow(parts, thread, words))
        thread = judged[-1][2] if judged else thread
        yield from _marked(sentence, [(clause, judgement) for clause, judgement, _ in judged])
    for child in block.children:
        yield from _under(child, below, data, words)


def _introduces(terms: Sequence[Term]) -> bool:
    """ "The image is a diverging bar chart of ..." says what is drawn, and claims nothing."""
    words = [term.word for term in terms]
    pictures = [index for index, word in enumerate(words) if word in PICTURES]
    if not pictures or "that" in words:
        return False
    is_named = any(term.tag is Tag.A for term in terms[max(pictures[-1] - 5, 0) : pictures[-1]])
    shown = words[pictures[0] + 1 : pictures[0] + 3]
    has_content = any(
        term.tag in (Tag.A, Tag.MOVE, Tag.SUPER) for term in terms[pictures[0] + 2 :][:1]
    )
    return is_named or (pictures[0] <= 3 and bool(SHOWS & set(shown)) and not has_content)


def _marked(sentence: Sentence, judged: list[tuple[Clause, Judgement]]) -> Iterator[Claim]:
    """A sentence in which nothing was decided is left unmarked."""
    is_listing = any(_lists(clause) for clause, _ in judged)
    kept = [
        (clause, judgement)
        for clause, judgement in judged
        if _is_claim(clause, judgement, is_listing)
    ]
    if any(judgement.holds is not None or judgement.doubtful for _, judgement in kept):
        for clause, judgement in kept:
            start, end = _extent(clause, sentence.passage.text)
            yield _claim(sentence.passage.text[start:end], sentence.span(start, end), judgement)


def _extent(clause: Clause, text: str) -> tuple[int, int]:
    """Without the stop at its end, and with each of its brackets closed."""
    stops = (Tag.BREAK, Tag.COMMA)
    said = [t for t in clause.terms if t.tag not in stops and t.word not in (".", "!")]
    start, end = (said or clause.terms)[0].start, (said or clause.terms)[-1].end
    is_open = text.count("(", start, end) > text.count(")", start, end)
    return start, end + (is_open and text[end : end + 1] == ")")


def _lists(clause: Clause) -> bool:
    return clause.has(Tag.DATA) or any(name.listed for term in clause.terms for name in term.names)


def _is_claim(clause: Clause, judgement: Judgement, in_listing: bool) -> bool:
    """A clause that supplies a value is no evidence for itself, but it can rank that value."""
    if (
        in_listing
        and not clause.first(*CUES, Tag.TOTAL)
        and not any(term.right for term in clause.terms)
    ):
        return False
    if _lists(clause):
        ranks = clause.first(Tag.SUPER, Tag.PEAK) or clause.first(Tag.THAN, Tag.BEAT)
        return judgement.holds is not None and bool(ranks)
    return (
        judgement.holds is not None
        or sum(term.word[0].isalnum() for term in clause.terms) > 1
        or bool(clause.first(Tag.AMOUNT))
    )


def _claim(text: str, span: Span, judgement: Judgement) -> Claim:
    verdict = VERDICTS[judgement.holds]
    text = " ".join(text.split())
    return Claim(text, span, verdict, judgement.evidence, judgement.points, judgement.doubtful)
