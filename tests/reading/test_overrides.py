import figurebook
from tests.sites import FERRIES


def read(front_matter, text=FERRIES):
    (figure,) = figurebook.read(f"---\n{front_matter}\n---\n{text}")
    return figure


def test_front_matter_replaces_what_was_read():
    figure = read("title: Crossings\nkind: pie\nbetter: low\ny: {title: People, unit: k}")
    (panel,) = figure.panels
    assert (figure.title, figure.kind, panel.series[0].mark) == ("Crossings", "pie", "pie")
    assert (panel.y.title, panel.y.unit, panel.y.better) == ("People", "k", "low")


def test_a_range_and_a_scale_apply_and_a_value_outside_is_named():
    figure = read("y: {range: [1, 40], scale: log}")
    y = figure.panels[0].y
    assert (y.low, y.high, y.scale) == (1, 40, "log")
    assert [(diagnostic.line, "41" in diagnostic.message) for diagnostic in figure.diagnostics] == [
        (10, True)
    ]


def test_the_better_direction_decides_a_claim():
    text = FERRIES.replace("North has the most passengers", "Island performs best")
    verdicts = [read(f"better: {way}", text).claims[-1].verdict for way in ("low", "high")]
    assert verdicts == ["supported", "contradicted"]


def test_colours_go_to_series_and_categories_by_name():
    figure = read('colours: {north: "#0A7", "*": Dark Red, Islands: blue}')
    assert [(key.name, key.look.colour) for key in figure.category_looks] == [("North", "#00aa77")]
    assert figure.panels[0].series[0].look.colour == "dark red"
    assert figure.diagnostics[0].message.endswith('"Islands"; the nearest is "Island"')


def test_a_diagram_has_no_values():
    assert read("kind: diagram").points == ()


def test_an_unknown_colour_is_named():
    (warning,) = read("colours: {North: blurple, South: Light Sea Green, Island: rose}").diagnostics
    assert '"blurple" is no known colour' in warning.message
