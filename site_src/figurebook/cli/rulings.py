"""The commands that rule on a contradiction. A docstring is its command's `--help`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from figurebook.cli.commands import DATA
from figurebook.cli.messages import say, shown
from figurebook.model.diagnostic import UsageError
from figurebook.model.settings import Acceptance, Dismissal, Ruling

ReportPath = Annotated[
    Path | None, Parameter(help="A folder or one file. The default is data, or else this folder.")
]
FigureSlug = Annotated[str | None, Parameter(help="The figure's slug.")]
ChapterSlug = Annotated[str | None, Parameter(help="A chapter's slug, in place of --figure.")]
ClaimWords = Annotated[
    str,
    Parameter(allow_leading_hyphen=True, help="The clause, or words that only it has."),
]


def accept(
    source: ReportPath = None,
    /,
    *,
    figure: FigureSlug = None,
    chapter: ChapterSlug = None,
    claim: ClaimWords,
    reason: Annotated[str, Parameter(allow_leading_hyphen=True, help="Why it may stand.")],
) -> int:
    """Let a contradiction stand, with a reason that the site shows. Writes site.toml."""
    if not reason.strip():
        raise UsageError("--reason: is empty; tell readers why the contradiction may stand")
    return _rule("Accepted", source, figure, chapter, Acceptance(claim, reason.strip()))


def dismiss(
    source: ReportPath = None,
    /,
    *,
    figure: FigureSlug = None,
    chapter: ChapterSlug = None,
    claim: ClaimWords,
) -> int:
    """Say that the checker is wrong, so that a clause gets no mark. Writes site.toml."""
    return _rule("Dismissed", source, figure, chapter, Dismissal(claim))


def _rule(
    done: str, source: Path | None, figure: str | None, chapter: str | None, ruling: Ruling
) -> int:
    from figurebook.pipeline.rulings import rule_on_chapter, rule_on_figure

    slug = figure or chapter
    if not slug or (figure and chapter):
        raise UsageError("give either --figure or --chapter, with the slug of its page")
    rule = rule_on_figure if figure else rule_on_chapter
    # A page cannot know the source's path, so a command that is pasted from one has none.
    ruled = rule(source or (DATA if DATA.exists() else Path()), slug, ruling)
    say(f'{done} "{ruled.clause}" in {shown(ruled.file)}')
    return 0
