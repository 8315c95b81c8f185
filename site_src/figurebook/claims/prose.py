"""Going through a description's sentences, each under the scope of its headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from figurebook.claims.headings import narrowed
from figurebook.claims.language.clauses import Clause, clauses, may_claim
from figurebook.claims.language.tagging import tag
from figurebook.claims.language.terms import CUES, VERBS, Tag, Term
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.language.words import tag_of
from figurebook.claims.marking import Finding, marked
from figurebook.claims.narrative import follow
from figurebook.claims.scopes import Scope, Thread
from figurebook.claims.supplied import Supplied
from figurebook.english.tokens import Token
from figurebook.model.outline import Block
from figurebook.text.data_blocks import unpack
from figurebook.text.sentences import Sentence, sentences

PROSE = ("paragraph", "item")
PICTURES = frozenset("chart graph plot image figure histogram heatmap diagram charts plots".split())
SHOWS = frozenset(
    "shows plots tracks compares presents displays illustrates depicts follows".split()
)
RANKS = (Tag.SUPER, Tag.COMP, Tag.BEAT)
SENTENCE_END = re.compile(r"\w+ \w+ \S+\.(?:['\"]|$)", re.MULTILINE)  # '... peak in Q3."'
OPENING_SENTENCES = 3
SHORTEST_OPENING = 6  # tokens
LONGEST_HEADING = 14  # terms; a longer block is prose, and scopes nothing below it


def opening_sentences(outline: Block, supplied: Supplied) -> Iterator[Sequence[Token]]:
    """The sentences that say what the figure is about: the first few, and those with its values."""
    wanted = OPENING_SENTENCES
    for block in outline.walk():
        for sentence in sentences(block) if block.kind in PROSE else ():
            opens = wanted > 0 and len(sentence.tokens) >= SHORTEST_OPENING
            wanted -= opens
            if (opens and (supplied.from_file or not _ranks(sentence))) or supplied.tokens_in(
                sentence
            ):
                yield sentence.tokens


def _ranks(sentence: Sentence) -> bool:
    """A sentence that ranks cannot vouch for its own words."""
    return any(tag_of(token.key) in RANKS for token in sentence.tokens)


class Parsed(NamedTuple):
    sentence: Sentence
    terms: list[Term]
    label: list[Term]  # before a colon
    clauses: list[Clause]


@dataclass
class Prose:
    supplied: Supplied
    words: Vocabulary
    allowance: int  # how many more clauses with a cue may be judged
    skipped: list[int] = field(default_factory=list)  # the lines of those beyond it

    def findings(self, block: Block, scope: Scope, previous: Block) -> Iterator[Finding]:
        """`previous` is the block before it at the same level, or else the one above it."""
        if block.kind == "table":
            return
        below, children = scope, block.children
        if block.kind == "code":
            children = _prose_in_code(block)
        elif read := self._parsed(block):
            if _is_about_frame(block, read[0]):
                return
            if block.kind in PROSE and any(may_claim(parsed.terms) for parsed in read):
                yield from self._judged(read, scope, previous if previous.runs else block)
            if children:
                below = self._scope_below(block, read[0], scope)
        for before, child in pairwise((block, *children)):
            yield from self.findings(child, below, before)

    def _parsed(self, block: Block) -> list[Parsed]:
        """Nothing, for a block that claims nothing and has nothing under it."""
        words, found = self.words, sentences(block)
        tagged = [tag(s.tokens, self.supplied.tokens_in(s), words) for s in found]
        # A sentence after the last claim sets the scene for nothing.
        claiming = [index for index, terms in enumerate(tagged) if may_claim(terms)]
        needed = claiming[-1] + 1 if claiming else bool(block.children)
        return [
            Parsed(sentence, terms, *clauses(terms, words.stated.named_points))
            for sentence, terms in zip(found[:needed], tagged, strict=False)
        ]

    def _scope_below(self, block: Block, first: Parsed, scope: Scope) -> Scope:
        start, end = block.runs[0].span.start, _end(block)
        names = {**scope.names, **self.supplied.panel_between(start, end)}
        scope, heading = replace(scope, names=names), _heading(first)
        is_title = block.kind == "heading" and self.words.title in block.text
        if is_title or len(heading) > LONGEST_HEADING:
            return scope
        return narrowed(scope, heading, self.words)

    def _judged(self, read: Sequence[Parsed], scope: Scope, previous: Block) -> Iterator[Finding]:
        thread = Thread(scope, {})
        sequels = [*(parsed.clauses for parsed in read[1:]), []]
        for (sentence, terms, label, parts), sequel in zip(read, sequels, strict=True):
            if any(term.tag in (Tag.FRAME, Tag.FOREIGN) for term in label) or _introduces(terms):
                continue
            span = sentence.span(terms[0].start, terms[-1].end)
            if cued := sum(not clause.tags.isdisjoint(CUES) for clause in parts):
                self.allowance -= cued
                if self.allowance < 0:
                    self.skipped.append(span.line)
                    return
            thread = replace(
                thread,
                heading=narrowed(thread.heading, label, self.words),
                listed=self.supplied.last_between(previous.runs[0].span.start, span.end),
            )
            judged = list(follow(parts, sequel, thread, self.words))
            thread = judged[-1][2] if judged else thread
            yield from marked(sentence, [(clause, judgement) for clause, judgement, _ in judged])


def _heading(first: Parsed) -> Sequence[Term]:
    """The part of a block's first sentence that can name what stands under it."""
    if not first.label or any(term.names for term in first.label):
        return first.label or first.terms
    answer = [term for clause in first.clauses for term in clause.terms]  # "Top left: Flowers"
    return answer if answer and not any(term.tag in VERBS for term in answer) else first.label


def _end(block: Block) -> int:
    """Where its last words, or those of the last block under it, end."""
    ends = (end for child in reversed(block.children) if (end := _end(child)))
    return next(ends, block.runs[-1].span.end if block.runs else 0)


def _prose_in_code(code: Block) -> tuple[Block, ...]:
    """The strings of a JSON or YAML block that are sentences."""
    blocks = unpack(code) if SENTENCE_END.search(code.text) else []
    runs = (run for top in blocks for block in top.walk() for run in block.runs)
    return tuple(Block("paragraph", (run,)) for run in runs if SENTENCE_END.search(run.text))


def _is_about_frame(block: Block, first: Parsed) -> bool:
    """ "X-axis:" and all that stands under it."""
    heading = first.label or first.terms
    if block.kind == "heading" or len(heading) > LONGEST_HEADING:
        return False
    return bool(first.label or block.children) and any(term.tag is Tag.FRAME for term in heading)


def _introduces(terms: Sequence[Term]) -> bool:
    """ "The image is a diverging bar chart of ..." says what is drawn, and claims nothing."""
    words = [term.word for term in terms]
    pictures = [index for index, word in enumerate(words) if word in PICTURES]
    if not pictures or "that" in words:
        return False
    first, last = pictures[0], pictures[-1]
    if any(term.tag is Tag.A for term in terms[max(last - 5, 0) : last]):
        return True
    opens_with_it = first <= 3 and bool(SHOWS.intersection(words[first + 1 : first + 3]))
    shown = terms[first + 2 : first + 3]  # "the chart shows a rise" is a claim
    return opens_with_it and not any(term.tag in (Tag.A, Tag.MOVE, Tag.SUPER) for term in shown)
