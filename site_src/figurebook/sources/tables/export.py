"""Recognises a figure's own data.csv, which has a column for each field of a point."""

from collections.abc import Sequence

NUMBER_COLUMNS = ("y", "low", "high", "precision", "bin_low", "bin_high")

_REQUIRED_COLUMNS = frozenset(["series", "x", "x_label", "y"])


def column_names(header: Sequence[str]) -> list[str]:
    """ "X Label" is still `x_label`."""
    return ["_".join(name.lower().replace("-", " ").split()) for name in header]


def is_export(header: Sequence[str]) -> bool:
    return set(column_names(header)) >= _REQUIRED_COLUMNS


def unescaped(cell: str) -> str:
    """The export puts an apostrophe before text that a spreadsheet would run: "'=SUM(A1)"."""
    return cell[1:] if cell.startswith("'") and cell[1:2] in "=+-@\t\r\n'" else cell
