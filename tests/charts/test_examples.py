"""The charts of the example report, the corpus and the gallery, from their texts."""

import runpy
from functools import cache

import pytest
from msgspec.structs import replace
from pytest import approx

import figurebook
from figurebook.charts.colours import distance, resolve
from figurebook.charts.draw import draw_figure
from figurebook.charts.panel import ON_AXES, WHOLE_PANEL
from figurebook.model.chart import packed
from tests.charts.drawn import (
    ROOT,
    at,
    corpus_charts,
    dashed_lines,
    has_one_mark_for_each_point,
    look,
    marks,
    texts,
    ticks,
)

GALLERY = runpy.run_path(str(ROOT / "docs/gallery/redraw.py"))["examples"]()


@cache
def example(name):
    (figure,) = figurebook.read((ROOT / "data" / f"{name}.md").read_text("utf-8"))
    return figure, draw_figure(figure)


def marks_by_series(figure, chart):
    return {point.series: mark for point, mark in zip(figure.points, marks(chart), strict=True)}


def ends(axis):
    return next(iter(axis)), list(axis)[-1]


def test_change_by_dataset():
    figure, chart = example("change-by-dataset")
    x, y = ticks(chart)
    assert list(x) == ["HotpotQA", "CS-QA", "GPQA", "AQUA", "GSM8K", "MATH", "HumanEval"]
    assert ends(y) == ("−15", "25")
    assert len({at(mark) for mark in marks(chart)}) == 22
    mark = marks_by_series(figure, chart)
    assert mark["LLaMA3.1-70B"].get("fill") == resolve("yellow")
    assert mark["Qwen2.5-7B"].get("fill") == mark["DeepSeek-V3"].get("fill") == resolve("purple")
    assert len({mark[name].get("d") for name in ("Qwen2.5-7B", "GPT-4o", "DeepSeek-V3")}) == 3
    baselines = {start[1] for start, end in dashed_lines(chart) if start[1] == end[1]}
    separators = {start[0] for start, end in dashed_lines(chart) if start[0] == end[0]}
    assert (len(baselines), len(separators)) == (1, 6)
    assert {"Shapes", "Open LLM", "Closed LLM", "Reasoning LLM"} <= set(texts(chart))
    assert "Claude3.5 has no values" in chart.notes[0] and "22 of 63 " in chart.notes[1]


def test_accuracy_and_cost():
    figure, chart = example("accuracy-and-cost")
    assert [ends(axis) for axis in ticks(chart)] == [
        ("150k", "250k"),
        ("0.72", "0.84"),
        ("500k", "900k"),
        ("0.73", "0.80"),
    ]
    mark = marks_by_series(figure, chart)
    assert [texts(chart).count(name) for name in mark] == [3] * 6  # the legend, and both panels
    assert distance(mark["Think@n"].get("fill"), mark["Mean@n"].get("fill")) > 0.5
    assert "clip-path" not in chart.svg


def test_accuracy_by_layer():
    figure, chart = example("accuracy-by-layer")
    x, y = ticks(chart)
    assert list(x) == ["1", "2", "3", "6", "8", "10", "12"] and ends(y) == ("0", "80")
    assert x["6"][0] - x["3"][0] == approx(3 * (x["2"][0] - x["1"][0]), abs=2)
    fills, shapes = zip(*map(look, marks_by_series(figure, chart).values()), strict=True)
    assert fills == tuple(map(resolve, ("blue", "orange", "purple", "green")))
    assert len(set(shapes)) == 4 and len(marks(chart)) == 28


def test_accuracy_by_response_length():
    _, chart = example("accuracy-by-response-length")
    headings = [text.split()[0] for text in texts(chart) if "MATH" in text or "2024" in text]
    assert headings == ["OMNI-MATH500", "AIME2024", "MATH500", "AIMO2024"]
    sloping = [start for start, end in dashed_lines(chart) if start[1] != end[1]]
    assert len(marks(chart)) == 17 and len(sloping) == 8
    slopes = ["3.33", "6.42", "5.90", "8.10", "2.45", "2.00", "3.25", "6.84"]
    assert [text for text in texts(chart) if "slope " in text] == [f"slope {s}e-05" for s in slopes]
    assert sum("centroid" in note for note in chart.notes) == 1
    (against,) = (note for note in chart.notes if "while its stated points fall" in note)
    assert all(name in against for name in ("Large Size", "OMNI-MATH500", "AIME2024", "AIMO2024"))


def test_every_corpus_figure_with_points_has_a_mark_for_each():
    charts = {name: pair for name, pair in corpus_charts().items() if pair[0].points}
    assert len(charts) > 90
    assert [name for name, pair in charts.items() if not has_one_mark_for_each_point(*pair)] == []


@pytest.mark.parametrize("picture", GALLERY, ids=lambda path: path.stem)
def test_the_gallery_shows_what_its_texts_draw(picture):
    """If a change to the charts fails this, run `python docs/gallery/redraw.py`."""
    chart = draw_figure(figurebook.read(GALLERY[picture])[0])
    shown = replace(chart, packed_svg=packed(picture.read_text("utf-8")))
    assert [mark.get("fill") for mark in marks(shown)] == [
        mark.get("fill") for mark in marks(chart)
    ]


def test_the_gallery_has_every_kind():
    kinds = {figurebook.read(text)[0].kind for text in GALLERY.values()}
    assert kinds >= {*ON_AXES, *WHOLE_PANEL, "mixed"}
