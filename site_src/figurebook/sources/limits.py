"""How much input is taken. Each limit is far above real use, and is listed in docs/settings.md."""

import re

from msgspec import Struct

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Figure
from figurebook.model.source import Source
from figurebook.sources.refusal import RefusalError

MB = 1_000_000


class Limit(Struct, frozen=True):
    most: int
    counted: str
    advice: str

    def check(self, amount: int, line: int | None = None) -> None:
        if amount > self.most:
            raise RefusalError(
                f"over the limit of {self.most:,} {self.counted}; {self.advice}", line
            )


TEXT_FILE = Limit(200 * MB, "bytes in a text file", "split it, or link its images")
DOCUMENT = Limit(10 * MB, "characters in a document", "split it into several files")
DOCUMENT_LINES = Limit(200_000, "lines in a document", "split it into several files")
RECORD = Limit(50_000_000, "characters in a batch's record", "write one record on each line")
DESCRIPTION = Limit(100_000, "characters in a description", "move its values to a data file")
CHAPTER = Limit(500_000, "characters in a chapter", "split it into several files")
LINE = Limit(20_000, "characters in a line", "break the line")
NESTING = Limit(20, "levels of nested lists or quotes", "flatten them")
SETTINGS_FILE = Limit(MB, "bytes of settings", "shorten them")
FRONT_MATTER = Limit(20_000, "characters of front matter", "shorten it")
IMAGE = Limit(25 * MB, "bytes in an image", "save a smaller copy")
DATA_FILE = Limit(10 * MB, "bytes in a data file", "keep only what the figure shows")
UNPACKED = Limit(50 * MB, "bytes in an unpacked workbook", "save the figure's sheet as CSV")
ROWS = Limit(25_000, "rows in a table", "delete the rows that the figure does not show")
COLUMNS = Limit(1_000, "columns in a table", "delete the columns that the figure does not show")
CELLS = Limit(250_000, "cells in a table", "keep only what the figure shows")
SHEET = Limit(2_000_000, "cells in a sheet, with the empty ones", "save the sheet as CSV")
VALUES = Limit(20_000, "values in a table", "thin out the values, or split the figure")
POINTS = Limit(20_000, "points in a figure", "thin out the values, or split the figure")
SERIES = Limit(200, "series in a figure", "split the figure")
PANELS = Limit(50, "panels in a figure", "split the figure")
CATEGORIES = Limit(1_000, "categories in a figure", "keep the main ones, or split the figure")

_LINE_OPENING = re.compile(r"(?:[ \t]*(?:>|[-*+](?= )|\d{1,9}[.)](?= )))++")  # "  > - 1. "
_MARKER = re.compile(r"[>*+.)-]")


def check_description(source: Source, length: Limit = DESCRIPTION) -> None:
    lines = source.text.split("\n", length.most)
    numbers = source.lines or range(1, len(lines) + 1)
    length.check(len(source.text), numbers[0])
    indents: list[int] = []
    for number, line in zip(numbers, lines, strict=False):
        LINE.check(len(line), number)
        opening = _LINE_OPENING.match(line)
        if opening and any(character.isalnum() for character in line):
            indent = len(line) - len(line.lstrip())
            indents = [outer for outer in indents if outer < indent]
            NESTING.check(len(indents) + len(_MARKER.findall(opening[0])), number)
            indents.append(indent)


def oversize(source: Source, figure: Figure) -> Diagnostic | None:
    """The error for a figure that is too large to check and draw, if it is."""
    try:
        POINTS.check(len(figure.points))
        PANELS.check(len(figure.panels))
        SERIES.check(len({point.series for point in figure.points}))
        CATEGORIES.check(sum(len(panel.x.categories) for panel in figure.panels))
    except RefusalError as refusal:
        line = source.lines[0] if source.lines and not figure.data_file else None
        return Diagnostic("error", figure.data_file or source.path, line, str(refusal))
    return None
