"""The figure has some number of parts: "five slices"."""

from msgspec import Struct

from figurebook.claims.statements.judgement import Judgement
from figurebook.claims.values.table import Table, points_of


class Size(Struct, frozen=True):
    """Only too many can be shown: with too few, the text may have left some out."""

    table: Table
    count: int

    def judge(self) -> Judgement:
        found = len(self.table.cells)
        holds = None if found < self.count else found == self.count
        return Judgement(
            holds, f"The text gives values for {found} slices.", points_of(self.table.cells)
        )
