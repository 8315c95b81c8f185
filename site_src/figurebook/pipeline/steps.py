"""The costly work, as pure functions of one record, so that it can be cached and sent to workers.

Each imports its stage when it is called: a build that need not draw never loads the charts.
"""

from msgspec import Struct
from msgspec.structs import replace

from figurebook.model.chapter import Chapter, ChapterClaim
from figurebook.model.chart import Chart
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.digest import Digest
from figurebook.model.failure import Failure
from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.source import Source
from figurebook.model.span import Span
from figurebook.model.summary import SummaryPlot

NOWHERE = Span(0, 0, 0)


class Reading(Struct, frozen=True, tag=True):
    outline: Block
    figure: Figure
    digest: Digest = Digest()


class Refusal(Struct, frozen=True, tag=True):
    diagnostic: Diagnostic


def read_source(source: Source, *, for_summary: bool = True) -> Reading | Refusal:
    """`check` shares its cached readings with `build`, so it reads for the summary too."""
    from figurebook.claims.check import check_claims, with_rulings
    from figurebook.reading.figure import read_figure
    from figurebook.sources.limits import oversize
    from figurebook.text.outline import parse_outline

    outline = parse_outline(source.text, source.lines)
    figure = read_figure(source, outline)
    if diagnostic := oversize(source, figure):
        return Refusal(diagnostic)
    figure = check_claims(source, outline, figure)
    if source.answer:
        from figurebook.grounding.merge import with_proposal

        figure = with_proposal(source, outline, figure, source.answer.proposal)
    reading = Reading(outline, with_rulings(source, figure))
    return _digested(reading, source) if for_summary else reading


def _digested(reading: Reading, source: Source) -> Reading:
    from figurebook.summary.digest import digest_of

    figure = reading.figure
    try:
        return replace(reading, digest=digest_of(figure, source.text))
    except Exception as error:
        loss = Failure.of(error).diagnostic("warning", source, "the summary leaves out its values")
        return replace(reading, figure=replace(figure, diagnostics=(*figure.diagnostics, loss)))


def read_introduction(text: str) -> Block:
    from figurebook.text.outline import parse_outline

    return parse_outline(text)


def chapter_claims(work: tuple[Chapter, dict[str, Figure]]) -> list[ChapterClaim]:
    from figurebook.chapters.checking import check_chapter

    return check_chapter(*work)


def drawn_part(figure: Figure) -> Figure:
    """A figure without what its chart does not show, so that rewording a text redraws nothing."""
    return replace(
        figure,
        points=tuple(replace(p, span=p.span and NOWHERE, line=0) for p in figure.points),
        unplaced=tuple(replace(value, span=NOWHERE) for value in figure.unplaced),
        gaps=tuple(replace(gap, line=0) for gap in figure.gaps),
        listed=(),
        claims=(),
        diagnostics=(),
    )


def draw_chart(figure: Figure) -> Chart | None:
    from figurebook.charts.draw import draw_figure

    return draw_figure(figure)


def draw_summary_chart(plot: SummaryPlot) -> Chart | None:
    return draw_chart(plot.figure)


def convert_to_png(chart: Chart) -> bytes:
    from figurebook.charts.convert import to_png

    return to_png(chart)


def convert_to_pdf(chart: Chart) -> bytes:
    from figurebook.charts.convert import to_pdf

    return to_pdf(chart)


def start_renderer(_: None) -> None:
    """The first render takes most of a second, so it is made while figures are read."""
    from figurebook.charts.render import render_chart

    render_chart({"data": {"values": [{}]}, "mark": "point"}, title="", alt="")


def warm_up(_: None) -> None:
    """Load the reader and the renderer in a worker, so that the first edit waits for neither."""
    reading = read_source(
        Source("A bar chart.\n\n| Name | Value |\n|---|---|\n| A | 1 |\n| B | 2 |\n")
    )
    if isinstance(reading, Reading):
        draw_chart(reading.figure)
