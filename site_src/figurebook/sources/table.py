"""Loads a data file as a tidy table."""

from pathlib import Path

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.settings import Overrides
from figurebook.model.source import DataTable
from figurebook.sources.delimited import read_delimited


def read_table(root: Path, name: str, overrides: Overrides) -> tuple[DataTable, list[Diagnostic]]:
    rows, _ = read_delimited(root / name)
    return DataTable(name, tuple(rows)), []
