"""Changes to a chapter's embeds and links that leave the rest of it as it is."""

from collections.abc import Callable

from msgspec.structs import replace

from figurebook.model.chapter import Chapter, Embed
from figurebook.model.outline import Block, Run


def rewritten(
    chapter: Chapter,
    embed: Callable[[Embed], Block] = lambda same: same,
    link: Callable[[Run], Run] = lambda same: same,
) -> Chapter:
    def visit(block: Block) -> Block:
        block = embed(block) if isinstance(block, Embed) else block
        runs = tuple(link(run) if run.href else run for run in block.runs)
        return replace(block, runs=runs, children=tuple(map(visit, block.children)))

    outline = visit(chapter.outline)
    return replace(chapter, outline=outline, footnotes=tuple(map(visit, chapter.footnotes)))
