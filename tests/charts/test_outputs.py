"""chart.svg, chart.vl.json, and all that is derived from them."""

import io
import json
import re
from xml.etree import ElementTree

import pytest
import vl_convert
from PIL import Image

from figurebook.charts.colours import luminance
from figurebook.charts.convert import to_pdf, to_png
from figurebook.charts.draw import draw_figure
from figurebook.charts.inline import inline_svg, live_specs, thumbnail_svg
from figurebook.charts.render import render_chart
from figurebook.model.figure import Look
from tests.charts.drawn import awkward_chart, elements, words
from tests.charts.figures import figure

CLIPPED = {
    "data": {"values": [{"x": 1, "link": "figures/a/index.html"}]},
    "mark": {"type": "point", "clip": True},
    "encoding": {"x": {"field": "x", "type": "quantitative"}, "href": {"field": "link"}},
}


def clipped():
    return render_chart(CLIPPED, title="Clipped", alt="One point")


def test_the_files_stand_alone():
    chart = awkward_chart("short pie")
    svg, spec = ElementTree.fromstring(chart.svg), json.loads(chart.spec)
    assert [words(text) for text in svg.findall("{*}text")] == ["A figure", *chart.notes]
    assert svg.find("{*}desc").text == spec["description"] == chart.alt
    assert spec["title"]["text"] == ["A figure"]
    rows = [row for rows in spec["datasets"].values() for row in rows if "point" in row]
    assert [(row["x"], row["y"]) for row in rows] == [("A", 50), ("B", 30)]
    assert not re.search(r"var\(|light-dark|currentColor", chart.svg + chart.spec)


@pytest.mark.parametrize("name", ["long label", "slanted", "five panels", "odd heatmap", "ranges"])
def test_the_quick_render_is_what_the_spec_draws(name):
    def layout(chart):
        size = ElementTree.fromstring(chart.svg).find("{*}svg").attrib
        lettering = [(words(text), text.attrib) for text in elements(chart, "text")]
        groups = [g.get("transform") for g in elements(chart, "g") if g.get("transform")]
        return size["width"], size["height"], lettering, groups

    quick = awkward_chart(name)
    view = {key: value for key, value in json.loads(quick.spec).items() if key != "title"}
    assert layout(quick) == layout(render_chart(view, title="A figure", alt=""))


def test_a_second_render_gives_the_same_bytes():
    assert clipped() == clipped()


def test_two_charts_in_one_page_share_no_ids():
    first, second = (inline_svg(clipped(), prefix) for prefix in ("a", "b"))
    ids = [set(re.findall(r' id="([^"]+)', svg)) for svg in (first, second)]
    assert ids[0] and not ids[0] & ids[1]
    assert set(re.findall(r"url\(#([^)]+)", first)) == ids[0]


def test_links_stay_relative():
    assert 'href="figures/a/index.html"' in inline_svg(clipped(), "a")


def test_black_and_dark_blue_are_outlined_lighter_on_a_dark_page():
    svg = inline_svg(awkward_chart("colours"), "a")
    black, dark_blue, blue = (
        re.search(rf'data-point="{index}"[^>]* stroke="light-dark\(#\w+,(#\w+)\)"', svg)[1]
        for index in (6, 9, 12)
    )
    assert luminance(black) > 0.6
    assert re.search(r'data-point="6"[^>]* fill="rgb\(17,17,17\)"', svg)
    assert 0.12 < luminance(dark_blue) < luminance(blue) - 0.05
    assert "A figure" not in svg and "style" not in svg


def test_black_turns_light_on_a_dark_page_when_nothing_is_white():
    chart = draw_figure(figure("scatter", {"A": {1: 1}}, looks={"A": Look("black")}))
    fill = re.search(r'data-point="0"[^>]* fill="light-dark\(#\w+,(#\w+)', inline_svg(chart, "a"))
    assert luminance(fill[1]) > 0.6


def test_text_that_looks_like_markup_is_left_alone():
    names = [' fill="#000000"', '"fill":"#000000"', 'aria-label="7" role="x"', "#000000", "1.23456"]
    chart = draw_figure(figure("bar", {name: {"A": 1} for name in names}))
    shown = {
        "".join(text.itertext())
        for text in ElementTree.fromstring(inline_svg(chart, "a")).iter("text")
    }
    live = json.loads(live_specs(chart))["wide"]["datasets"]
    assert {name.strip() for name in names} <= shown & {
        row.get("text") for rows in live.values() for row in rows
    }


def test_a_thumbnail_has_the_marks_and_no_text():
    thumbnail = thumbnail_svg(awkward_chart("14 bars"))
    picture = Image.open(io.BytesIO(vl_convert.svg_to_png(thumbnail)))
    assert "<text" not in thumbnail and picture.getpixel((0, 0))[3] == 0
    assert len({colour for count, colour in picture.getcolors(10**6) if count > 500}) >= 14


def test_exponents_and_subscripts_need_no_font_but_the_bundled_one():
    chart = draw_figure(figure("bar", {None: {"CO₂": 1e-9, "H₂O": 3e-9}}))
    fonts = re.findall(rb"/BaseFont ?/\w+\+([\w-]+)", to_pdf(chart))
    assert len(set(fonts)) == 2  # the regular and the bold


def test_png_and_pdf():
    chart = awkward_chart("log bars")
    picture = Image.open(io.BytesIO(to_png(chart)))
    assert picture.width == 2 * int(ElementTree.fromstring(chart.svg).get("width"))
    assert (0, 0x72, 0xB2) in {colour[:3] for _, colour in picture.getcolors(10**6)}
    assert to_pdf(chart).startswith(b"%PDF")
