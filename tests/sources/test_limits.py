import io
import json
import zipfile

import openpyxl
import pytest

from figurebook.model.figure import Axis, Figure, Panel, Point
from figurebook.model.source import Source
from figurebook.sources import limits
from tests.finding import find
from tests.sites import FERRIES, ROOT


def workbook_of(sheet):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", sheet)
    return content.getvalue()


def workbook_with_cell(name):
    book = openpyxl.Workbook()
    book.active[name] = 1
    book.save(content := io.BytesIO())
    return content.getvalue()


TOO_MUCH = {
    "DOCUMENT": ("a.md", lambda: "word\n" * 2_000_001),
    "DOCUMENT_LINES": ("a.md", lambda: "\n" * 200_001),
    "DESCRIPTION": ("a.jsonl", lambda: json.dumps({"text": "word\n" * 20_001})),
    "LINE": ("a.md", lambda: "[" * 20_001),
    "NESTING": ("a.md", lambda: "".join(f"{'  ' * depth}- a\n" for depth in range(21))),
    "FRONT_MATTER": ("a.md", lambda: f"---\ntitle: {'a' * 20_000}\n---\n"),
    "UNPACKED": ("a.xlsx", lambda: workbook_of(b" " * (limits.UNPACKED.most + 1))),
    "ROWS": ("a.xlsx", lambda: workbook_with_cell("A60000")),
    "COLUMNS": ("a.xlsx", lambda: workbook_with_cell("XFD1")),
    "VALUES": ("a.csv", lambda: "a,b,c\n" + "1,2,3\n" * 17_000),
    "CELLS": ("a.csv", lambda: ("1," * 99 + "1\n") * 5_001),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_past_a_limit_that_file_alone_is_refused(tmp_path, name):
    (path, content), limit = TOO_MUCH[name], getattr(limits, name)
    found = find(tmp_path, {path: content(), "fine.md": FERRIES})
    (error,) = found.diagnostics
    assert (found.slugs, error.level, error.path) == (["fine"], "error", path)
    assert f"limit of {limit.most:,} {limit.counted}" in error.message


@pytest.mark.parametrize(
    ("path", "limit"), [("a.md", limits.TEXT_FILE), ("a.csv", limits.DATA_FILE)]
)
def test_a_huge_file_is_refused_by_its_size(tmp_path, path, limit):
    with (tmp_path / path).open("wb") as file:
        file.truncate(limit.most + 1)
    assert limit.counted in find(tmp_path).said[0]


def test_an_endless_row_is_refused_before_it_is_parsed(tmp_path):
    workbook = workbook_of(b"<row>" + b"<c><v>1</v></c>" * 100_000 + b"</row>")
    assert limits.COLUMNS.counted in find(tmp_path, {"a.xlsx": workbook}).said[0]


def test_a_figure_may_reach_a_limit_but_not_pass_it():
    def figure(series=1, points=1, categories=0):
        names = [str(number) for number in range(series)]
        axis = Axis(categories=tuple(map(str, range(categories))))
        values = tuple(Point(None, name, 1, "1", 1) for name in names) * points
        return Figure("", "line", (Panel(None, axis),), values)

    for counted in ("series", "points", "categories"):
        most = getattr(limits, counted.upper()).most
        assert limits.oversize(Source(""), figure(**{counted: most})) is None
        assert counted in limits.oversize(Source(""), figure(**{counted: most + 1})).message


def test_the_manual_lists_every_limit():
    manual = (ROOT / "docs" / "settings.md").read_text("utf-8")
    for limit in vars(limits).values():
        if isinstance(limit, limits.Limit):
            assert f"| {limit.counted} | {limit.most:,} |" in manual
