"""A chapter's claims: each section goes to the checker with the figures that it embeds or cites."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from figurebook.chapters.references import figures_in, figures_of
from figurebook.chapters.relevance import Relevance
from figurebook.claims.check import check_prose
from figurebook.english.periods import YEAR
from figurebook.model.chapter import FIGURE, Chapter, ChapterClaim, Embed
from figurebook.model.claim import Claim
from figurebook.model.figure import Figure
from figurebook.model.outline import Block, Run
from figurebook.model.span import Span
from figurebook.text.sentences import Sentence, sentences

NUMBERING = re.compile(r"^(?:[A-Z][a-z]+ +\d*[.:]|\d{1,2}(?:\.\d+)*\.?) ")  # "Part 2: ", "3.1 "
REFERENCE = re.compile(r"\b(Fig(?:ure|\.)|Table|Chapter|Section)\s\d+(?:\.\d+)?\b")  # "Table 2.1"


class ChapterSection(Struct, frozen=True):
    """What stands between one heading and the next."""

    headings: tuple[Block, ...]  # its own last
    blocks: tuple[Block, ...]
    figures: tuple[str, ...]  # with none of its own, it has those of the section that holds it


def check_chapter(chapter: Chapter, figures: Mapping[str, Figure]) -> list[ChapterClaim]:
    claims: list[ChapterClaim] = []
    for section in _sections(_without_references(chapter.outline), ChapterSection((), (), ())):
        slugs = (slug for slug in section.figures if figures[slug].points)
        claims += _claims(section, {s: _titled(figures[s], s, chapter, section) for s in slugs})
    return sorted(claims, key=lambda claim: claim.span)


def _without_references(block: Block) -> Block:
    """The 2 of "(Figure 2)" is no value. Spaces keep the other characters in their places."""
    runs = (
        replace(run, text=REFERENCE.sub(lambda found: found[1].ljust(len(found[0])), run.text))
        for run in block.runs
    )
    children = tuple(map(_without_references, block.children))
    return replace(block, runs=tuple(runs), children=children)


def _sections(top: Block, outer: ChapterSection) -> Iterator[ChapterSection]:
    headings = (*outer.headings, top) if top.runs else outer.headings
    blocks = tuple(block for block in top.children if block.kind != "heading")
    own = figures_in([top, *(each for block in blocks for each in block.walk())])
    section = ChapterSection(headings, _unquoted(blocks), own or outer.figures)
    yield section
    for heading in (block for block in top.children if block.kind == "heading"):
        yield from _sections(heading, section)


def _unquoted(blocks: Sequence[Block]) -> tuple[Block, ...]:
    return tuple(replace(b, children=_unquoted(b.children)) for b in blocks if not b.quoted)


def _titled(figure: Figure, slug: str, chapter: Chapter, section: ChapterSection) -> Figure:
    """A caption that claims nothing says what a figure shows, and a heading may say when."""
    captions = [embed for embed in chapter.embeds if embed.target == FIGURE + slug]
    topics = (embed.text for embed in captions if not check_prose(embed, figure))
    years = YEAR.findall(" ".join([chapter.title, *(each.text for each in section.headings)]))
    return replace(figure, title=". ".join([figure.title, *topics, *years]))


def _claims(section: ChapterSection, figures: Mapping[str, Figure]) -> Iterator[ChapterClaim]:
    found = {slug: _verdicts(section, figure) for slug, figure in figures.items()}
    relevance = {slug: Relevance(figures[slug]) for slug in figures if found[slug]}
    prose = (b for top in section.blocks for b in top.walk() if b.kind in ("paragraph", "item"))
    for block in prose if relevance else ():
        each = sentences(block)
        for previous, sentence in zip((None, *each), each, strict=False):
            cited, extent = _cited(block, sentence), _extent(sentence)
            scored = [
                (score, ChapterClaim(**asdict(claim), figure=slug))
                for slug in cited or relevance
                for claim in found.get(slug, ())
                if extent.holds(claim.span)
                if (score := relevance[slug].of(claim.span, sentence, previous)) or cited == (slug,)
            ]
            yield from _best_fitting(scored)


def _verdicts(section: ChapterSection, figure: Figure) -> list[Claim]:
    """A heading may or may not limit the claims under it, so it can only lift a contradiction."""
    claims = [c for c in check_prose(Block("root", children=section.blocks), figure) if c.points]
    if not section.headings or all(claim.verdict != "contradicted" for claim in claims):
        return claims
    blocks = section.blocks
    for heading in reversed(section.headings):
        words = Run(NUMBERING.sub("", heading.text), heading.runs[0].span)
        blocks = (replace(heading, runs=(words,), children=blocks),)
    limited = {claim.span: claim for claim in check_prose(Block("root", children=blocks), figure)}

    def reconsidered(claim: Claim) -> Claim:
        scoped = limited.get(claim.span, claim)
        is_undecided = scoped.held_back and not any(map(str.isdigit, claim.text))
        is_lifted = scoped.verdict == "supported" or is_undecided
        return scoped if claim.verdict == "contradicted" and is_lifted else claim

    return list(map(reconsidered, claims))


def _extent(sentence: Sentence) -> Span:
    return sentence.span(sentence.tokens[0].start, sentence.tokens[-1].end)


def _cited(block: Block, sentence: Sentence) -> tuple[str, ...]:
    if isinstance(block, Embed):
        return figures_of([block.target])
    return figures_of(run.href for run in block.runs if run.span.overlaps(_extent(sentence)))


def _best_fitting(scored: Sequence[tuple[tuple[int, ...], ChapterClaim]]) -> Iterator[ChapterClaim]:
    """A clause that suits two figures equally well is judged by neither."""
    for score, claim in scored:
        others = (each for each in scored if each[1] is not claim)
        if all(score > theirs for theirs, other in others if other.span.overlaps(claim.span)):
            yield claim
