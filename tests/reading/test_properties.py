"""A random figure is read back from every layout, and nothing makes the reader raise."""

import json
import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reading.reading import figure_of, values_of
from tests.sites import ROOT

NAMES = ["Alder", "Brook-7B", "Corvid v2", "DUNE", "Eastmoor", "Fenwick Lane", "Gx4o", "Holt+"]
COLOURS = ["blue", "orange", "green", "dark red"]
OPENING = "A line chart of output.\n\n"
EXAMPLES = [path.read_text("utf-8") for path in sorted((ROOT / "data").glob("*.md"))]


@st.composite
def tables(draw):
    """Values by series and year."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=4, unique=True))
    years = draw(st.lists(st.integers(1990, 2030), min_size=3, max_size=5, unique=True).map(sorted))
    value = st.integers(-999, 9999).map(lambda tenths: tenths / 10)
    return {name: {year: draw(value) for year in years} for name in names}


def years_of(table):
    return list(next(iter(table.values())))


def rows_of(table):
    body = ([year, *(row[year] for row in table.values())] for year in years_of(table))
    return [[str(cell) for cell in row] for row in (["Year", *table], *body)]


def legend(table):
    entries = ", ".join(f"{name} ({colour})" for name, colour in zip(table, COLOURS, strict=False))
    return f"Legend: {entries}\n\n"


def nested(table):
    return "\n".join(
        f"- **{name}**:\n" + "\n".join(f"  - {x}: {y}" for x, y in row.items())
        for name, row in table.items()
    )


def flattened(table):
    return nested(table).replace("  - ", "- ")


def quoted(table):
    return textwrap.indent(nested(table), "> ")


def by_position(table):
    return "\n".join(
        f"- {year}: " + ", ".join(f"{name} = {row[year]}" for name, row in table.items())
        for year in years_of(table)
    )


def pairs_by_colour(table):
    return legend(table) + "\n".join(
        f"- The {colour} line: " + ", ".join(f"({x}, {y})" for x, y in row.items())
        for colour, row in zip(COLOURS, table.values(), strict=False)
    )


def prose(table):
    return legend(table) + " ".join(
        f"{name} stands at " + ", then ".join(f"{y} in {x}" for x, y in row.items()) + "."
        for name, row in table.items()
    )


def respectively(table):
    return legend(table) + " ".join(
        f"In {year}, {' and '.join(table)} reach "
        + " and ".join(str(row[year]) for row in table.values())
        + ", respectively."
        for year in years_of(table)
    )


def pipes(rows):
    lines = ["| " + " | ".join(row) + " |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def markdown(table):
    return pipes(rows_of(table))


def transposed(table):
    return pipes(list(zip(*rows_of(table), strict=True)))


def html(table):
    rows = ("<tr><td>" + "</td><td>".join(row) + "</td></tr>" for row in rows_of(table))
    return f"<table>{''.join(rows)}</table>"


def csv(table):
    return "```csv\n" + "\n".join(map(",".join, rows_of(table))) + "\n```"


def deplot(table):
    return " <0x0A> ".join(map(" | ".join, rows_of(table)))


def fenced_json(table):
    return f"```json\n{json.dumps({'data': table}, indent=1)}\n```"


LAYOUTS = [
    *(nested, flattened, quoted, by_position, pairs_by_colour, prose, respectively),
    *(markdown, transposed, html, csv, deplot, fenced_json),
]


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=25)
@given(table=tables())
def test_a_figure_is_read_back_from_each_layout(layout, table):
    text = OPENING + layout(table)
    figure = figure_of(text)
    assert {(p.series, p.x): p.y for p in figure.points} == {
        (name, year): value for name, row in table.items() for year, value in row.items()
    }
    assert all(float(text[p.span.start : p.span.end]) == p.y for p in figure.points)
    assert all(p.line == text.count("\n", 0, p.span.start) + 1 for p in figure.points)


@settings(max_examples=25)
@given(
    text=st.sampled_from(EXAMPLES),
    bullet=st.sampled_from(["- ", "* ", "+ ", "• ", "*   "]),
    margin=st.sampled_from(["", " ", "  ", "> "]),
    line_end=st.sampled_from(["\n", "\r\n", "\n\n", " \n"]),
)
def test_bullets_margins_and_line_ends_change_no_value(text, bullet, margin, line_end):
    restyled = textwrap.indent(re.sub(r"(?m)^- ", bullet, text), margin).replace("\n", line_end)
    assert values_of(restyled) == values_of(text)


@settings(max_examples=25)
@given(text=st.sampled_from(EXAMPLES), new=st.sampled_from(NAMES), data=st.data())
def test_a_renamed_series_keeps_its_values(text, new, data):
    before = values_of(text)
    old = data.draw(st.sampled_from(sorted({row[1] for row in before if "(" not in row[1]})))
    expected = [(panel, new if name == old else name, *rest) for panel, name, *rest in before]
    assert values_of(text.replace(old, new)) == expected


PIECES = """
    # ## - * ** _ ` ``` ```json | |---| : , . ; ( ) [ ] { } " ' $ \\ % = → ~ ± – < > <table>
    <tr> <td> 0 1 2.5 -3 1e400 10^99 9,999 2020 2020-13-40 17–18 Q1 May
    and at from to respectively of in by
    X-axis: Y-axis: Legend: Title: left right panel blue line bar box pie heatmap scatter chart
    median Total Alder Brook-7B figure 図 \u200b \x00
""".split(" ")
noise = st.lists(st.sampled_from([*PIECES, "\n", "\n\n", "\n- ", "\n  "]), max_size=60).map(
    " ".join
)


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(EXAMPLES))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(noise) + text[start + draw(st.integers(0, 400)) :]


@settings(max_examples=300)
@given(st.one_of(st.text(), noise, noise.map(OPENING.__add__), damaged()))
def test_no_text_makes_the_reader_raise_or_invent_a_number(text):
    for point in figure_of(text).points:
        assert text[point.span.start : point.span.end].strip()
        assert 0 <= point.span.start < point.span.end <= len(text)
