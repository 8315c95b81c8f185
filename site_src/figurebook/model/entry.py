"""A figure with all that the report knows of it."""

from msgspec import Struct

from figurebook.model.chart import Chart
from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.digest import Digest
from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.source import Source


class Entry(Struct, frozen=True):
    source: Source
    outline: Block
    figure: Figure
    chart: Chart | None = None
    dismissed: tuple[Claim, ...] = ()  # not among the figure's claims, so no page marks them
    digest: Digest = Digest()

    @property
    def title(self) -> str:
        return self.figure.title

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self.figure.claims

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The figure's own, and a warning for each value that was not placed, in order of line."""
        unplaced = (
            Diagnostic(
                "warning",
                self.source.path,
                value.span.line,
                f'"{value.text}" was not placed on the chart: {value.reason}',
            )
            for value in self.figure.unplaced
        )
        return sorted((*self.figure.diagnostics, *unplaced), key=lambda d: (d.path, d.line or 0))
