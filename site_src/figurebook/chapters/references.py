"""Finds what each embed and link of a chapter refers to, and numbers the figures."""

import posixpath
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar
from urllib.parse import unquote

from msgspec.structs import replace

from figurebook.chapters.addresses import OUTSIDE, anchor_of
from figurebook.chapters.rewriting import rewritten
from figurebook.model.chapter import CHAPTER, FIGURE, FOOTNOTE, Chapter, Embed
from figurebook.model.diagnostic import Diagnostic, Level
from figurebook.model.outline import Block, Run
from figurebook.model.source import Source
from figurebook.sources.chapters import INTRODUCTIONS, names_figure, nearest
from figurebook.sources.listing import folded
from figurebook.sources.refusal import RefusalError
from figurebook.sources.slugs import slugify

T = TypeVar("T")

MISSING = "[missing reference]"
UNPUBLISHED = "not a figure, a chapter or a web address, so its link is left out"


def relative(chapter: str, path: str) -> str:
    """A path as a chapter would have to write it."""
    return posixpath.relpath(f"/{path}", f"/{posixpath.dirname(chapter)}")


class Paths(Generic[T]):
    """Things by their paths. Letter case and the form of accents only decide between two."""

    def __init__(self, things: Mapping[str, T]) -> None:
        self._things = things
        self._folded = {folded(path): thing for path, thing in things.items()}

    def __iter__(self) -> Iterator[str]:
        return iter(self._things)

    def get(self, chapter: str, target: str) -> T | None:
        """`target` starts in the chapter's folder, or with "/" in the source folder."""
        path = posixpath.normpath(posixpath.join(posixpath.dirname(chapter), target)).lstrip("/")
        return self._things.get(path) or self._folded.get(folded(path))


def resolve(
    chapters: Sequence[Chapter], sources: Sequence[Source]
) -> tuple[list[Chapter], dict[str, int]]:
    """The chapters, and each figure's number by its slug. Those that are only cited come last."""
    targets = _Targets(chapters, sources)
    resolved = [_resolved(chapter, targets) for chapter in chapters]
    embedded = (slug for each in resolved for slug in figures_of(e.target for e in each.embeds))
    slugs = dict.fromkeys([*embedded, *(slug for each in resolved for slug in each.figures)])
    numbers = {slug: number for number, slug in enumerate(slugs, 1)}
    names = {f"{FIGURE}{slug}": f"Figure\u00a0{number}" for slug, number in numbers.items()}

    def named(run: Run) -> Run:
        return replace(run, text=run.text or names.get(run.href or "", ""))

    return [rewritten(chapter, link=named) for chapter in resolved], numbers


def figures_in(blocks: Iterable[Block]) -> tuple[str, ...]:
    """The slugs of the figures that the blocks themselves embed or cite."""
    return figures_of(
        target
        for block in blocks
        for target in (getattr(block, "target", None), *(run.href for run in block.runs))
    )


def figures_of(targets: Iterable[str | None]) -> tuple[str, ...]:
    found = (target for target in targets if target and target.startswith(FIGURE))
    return tuple(dict.fromkeys(target.removeprefix(FIGURE) for target in found))


def _resolved(chapter: Chapter, targets: "_Targets") -> Chapter:
    path, said = chapter.source.path, list(chapter.diagnostics)

    def complain(level: Level, line: int, target: str, problem: object) -> None:
        said.append(Diagnostic(level, path, line, f'"{target}": {problem}', private=True))

    def embed(block: Embed) -> Embed:
        target = unquote(block.target)
        try:
            if names_figure(target):
                return replace(block, target=FIGURE + targets.figure(path, target))
        except RefusalError as refusal:
            complain("error", block.span.line, target, refusal)
            return replace(block, target="", runs=())
        return block

    def link(run: Run) -> Run:
        target = unquote(run.href or "")
        if OUTSIDE.match(target):
            return replace(run, text=run.text or target)
        if target.startswith(FOOTNOTE) and not run.text:
            return run
        try:
            if found := targets.link(chapter, target, run.text):
                return replace(run, href=found[0], text=run.text or found[1])
            complain("warning", run.span.line, target, UNPUBLISHED)
        except RefusalError as refusal:
            complain("error", run.span.line, target, refusal)
        return replace(run, href=None, text=run.text or MISSING)

    chapter = rewritten(chapter, embed, link)
    in_order = sorted(dict.fromkeys(said), key=lambda each: each.line or 0)
    return replace(chapter, figures=figures_in(chapter.blocks), diagnostics=tuple(in_order))


class _Targets:
    """All that a chapter may refer to."""

    def __init__(self, chapters: Sequence[Chapter], sources: Sequence[Source]) -> None:
        self._slugs = {source.slug for source in sources}
        held: dict[str, list[str]] = {}
        for source in sources:
            for path in {source.path, source.table.path if source.table else source.path}:
                held.setdefault(path, []).append(source.slug)
        self._figures = Paths(held)
        self._chapters = Paths({chapter.source.path: chapter for chapter in chapters})
        self._introductions = Paths(dict.fromkeys(INTRODUCTIONS, True))

    def figure(self, path: str, target: str, takes_first: bool = False) -> str:
        """The slug of the figure that `target` names."""
        if target.startswith(FIGURE):
            slug = slugify(target.removeprefix(FIGURE))
            if slug not in self._slugs:
                hint = nearest(slug, self._slugs)
                raise RefusalError(f"no figure has this slug, or it is hidden{hint}")
            return slug
        if self._chapters.get(path, target):
            raise RefusalError('a chapter cannot be embedded; remove the "!" to link to it')
        first, *others = self._figures.get(path, target) or [""]
        if not first:
            names = [relative(path, each) for each in (*self._figures, *self._chapters)]
            problem = "no figure or chapter was read from this file, or it is hidden"
            raise RefusalError(problem + nearest(target, names))
        if others and not takes_first:
            raise RefusalError(f"holds several figures; name one, such as {FIGURE}{first}")
        return first

    def link(self, chapter: Chapter, target: str, words: str) -> tuple[str, str] | None:
        """Its resolved form, and what it is called if it has no `words`."""
        path, (file, _, fragment) = chapter.source.path, target.partition("#")
        if other := self._chapters.get(path, file) if file else chapter:
            return _place_in(other, fragment)
        if self._introductions.get(path, file):
            return CHAPTER, "Introduction"
        return (FIGURE + self.figure(path, file, bool(words)), "") if names_figure(file) else None


def _place_in(chapter: Chapter, fragment: str) -> tuple[str, str]:
    anchor, page = anchor_of(fragment), CHAPTER + chapter.source.slug
    headings = {anchor_of(b.text): b.text for b in chapter.outline.walk() if b.kind == "heading"}
    if anchor and anchor in headings:
        return f"{page}#{anchor}", headings[anchor]
    if anchor in ("", anchor_of(chapter.title)):
        return page, chapter.title
    raise RefusalError(f"{chapter.source.path} has no such heading{nearest(anchor, headings)}")
