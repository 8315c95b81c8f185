"""Charts as Chromium draws them: legible at both widths, and alive."""

import pytest

from figurebook.charts.bundle import vega_bundle
from figurebook.charts.inline import inline_svg, live_specs
from tests.charts.awkward import AWKWARD
from tests.charts.drawn import awkward_chart, corpus_charts

EMBED = """([specs, layout]) =>
  vegaEmbed("div", JSON.parse(specs)[layout], {ast: true, renderer: "svg", actions: false})
    .then(() => document.querySelector("svg").width.baseVal.value)"""

# Labels that are small, clipped or overlapping. Two overlap if they do so seen from either one,
# which allows for slanted labels.
FAULTS = """() => {
  const svg = document.querySelector("svg"), edge = svg.getBoundingClientRect(), faults = [];
  const labels = [...svg.querySelectorAll("text")].filter(text => text.textContent.trim())
    .map(text => ({text, name: text.textContent, box: text.getBBox(), frame: text.getCTM()}));
  const seenFrom = (a, b) => {
    const {x, y, width, height} = b.box, into = a.frame.inverse().multiply(b.frame);
    const corners = [[x, y], [x + width, y], [x, y + height], [x + width, y + height]]
      .map(corner => new DOMPoint(...corner).matrixTransform(into));
    const shared = (along, start, size) =>
      Math.min(start + size, Math.max(...along)) - Math.max(start, Math.min(...along));
    return shared(corners.map(c => c.x), a.box.x, a.box.width) > 1
      && shared(corners.map(c => c.y), a.box.y, a.box.height) > 2;
  };
  labels.forEach((a, index) => {
    const {left, right, top, bottom} = a.text.getBoundingClientRect();
    if (parseFloat(getComputedStyle(a.text).fontSize) < 10) faults.push(`small: ${a.name}`);
    if (left < edge.left || right > edge.right || top < edge.top || bottom > edge.bottom)
      faults.push(`clipped: ${a.name}`);
    for (const b of labels.slice(0, index))
      if (seenFrom(a, b) && seenFrom(b, a)) faults.push(`${a.name} overlaps ${b.name}`);
  });
  return faults;
}"""


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page()
    page.set_content("<div></div>")
    page.add_script_tag(content=vega_bundle())
    yield page
    page.close()


def show(page, chart, layout):
    return page.evaluate(EMBED, [live_specs(chart), layout])


def faults(page, chart):
    page.evaluate("svg => document.querySelector('div').innerHTML = svg", inline_svg(chart, "a"))
    wide = page.evaluate(FAULTS)
    width = show(page, chart, "narrow")
    narrow = page.evaluate(FAULTS) + [f"{width} px wide"] * (width > 324)
    return wide + [f"narrow: {fault}" for fault in narrow]


@pytest.mark.parametrize("name", AWKWARD)
def test_labels_are_legible(page, name):
    assert faults(page, awkward_chart(name)) == []


def test_the_check_for_legibility_finds_faults(page):
    text = '<text x="9" y="20">A</text><text x="10" y="20" font-size="9">B</text><text>C</text>'
    page.evaluate("svg => document.querySelector('div').innerHTML = svg", f"<svg>{text}</svg>")
    assert page.evaluate(FAULTS) == ["small: B", "B overlaps A", "clipped: C"]


def test_labels_are_legible_throughout_the_corpus(page):
    found = {name: faults(page, chart) for name, (_, chart) in corpus_charts().items() if chart}
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize("name", ["14 lines", "five panels"])
def test_the_legend_isolates_a_series_and_lets_it_go(page, name):
    def lit():
        marks = "[...document.querySelectorAll('[role=graphics-symbol]')]"
        return page.evaluate(f"{marks}.filter(m => m.getAttribute('opacity') == 1).length")

    figure = AWKWARD[name]
    first = figure.panels[0].series[0].name
    show(page, awkward_chart(name), "wide")
    entry = page.locator("text", has_text=first).first.bounding_box()
    page.locator("[role=graphics-symbol]").last.click(force=True)
    assert lit() == len(figure.points)
    page.mouse.click(entry["x"] + 5, entry["y"] + 5)
    assert lit() == sum(point.series == first for point in figure.points)
    page.mouse.click(entry["x"] + 5, entry["y"] + 5)
    assert lit() == len(figure.points)


def test_the_bundle_has_its_licences_and_one_global(browser, page):
    blank = browser.new_page()
    added = set(page.evaluate("Object.keys(window)")) - set(blank.evaluate("Object.keys(window)"))
    blank.close()
    assert {name for name in added if not name.startswith("__playwright")} == {"vegaEmbed"}
    assert "University of Washington" in page.evaluate("document.scripts[0].text.slice(0, 9000)")
