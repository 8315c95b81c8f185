import json
import os

import pytest

import figurebook
from figurebook.model.chart import Chart
from figurebook.model.source import Source
from figurebook.pipeline import fingerprint, steps
from figurebook.site import location
from tests.sites import FERRIES, NOT_UTF8, ROOT, contents, write

OVERRIDE = {"site.toml": 'templates = "theme"', "theme/css/custom.css": "h1 { color: teal; }"}
CHANGES = {
    "a value": lambda data: write(data, {"ferries.md": FERRIES.replace("27", "29")}),
    "the wording": lambda data: write(data, {"ferries.md": FERRIES.replace("A bar", "One bar")}),
    "a rename": lambda data: (data / "ferries.md").rename(data / "boats.md"),
    "a deletion": lambda data: (data / "road/buses.md").unlink(),
    "a data file": lambda data: write(data, {"ferries.csv": "Route,Passengers\nNorth,5\nSouth,9"}),
    "the introduction": lambda data: write(data, {"README.md": "Transport in the county."}),
    "the settings": lambda data: write(data, {"site.toml": '[figures.trams]\nkind = "pie"'}),
    "a template": lambda data: write(data, OVERRIDE),
    "a file gone bad": lambda data: write(data, {"trams.md": NOT_UTF8}),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_cached_build_equals_a_clean_one_after(project, change):
    project.build()
    before = contents(project.out)
    CHANGES[change](project.source)
    project.build()
    assert contents(project.out) == project.clean_site() != before


def test_a_change_to_a_built_in_template_is_seen(project, monkeypatch, tmp_path):
    project.build()
    edited = write(tmp_path / "templates", contents(ROOT / "templates"))
    write(edited, {"css/print.css": "h1 { color: teal; }"})
    monkeypatch.setattr(location, "templates_folder", lambda: edited)
    project.build()
    assert "color: teal" in (project.out / "assets/site.css").read_text()


@pytest.mark.parametrize("file", ["package/reading.py", "libraries/altair-9.0.dist-info/METADATA"])
def test_keys_change_with_the_code_and_the_libraries(monkeypatch, tmp_path, file):
    write(tmp_path, {"package/reading.py": "old", "libraries/altair-8.0.dist-info/METADATA": ""})
    monkeypatch.setattr(fingerprint, "PACKAGE", tmp_path / "package")
    monkeypatch.setattr(fingerprint, "_code_fingerprint", fingerprint._code_fingerprint.__wrapped__)
    monkeypatch.syspath_prepend(tmp_path / "libraries")
    before = fingerprint.fingerprint("text")
    write(tmp_path, {file: "new"})
    assert fingerprint.fingerprint("text") != before


def test_only_what_changed_is_done_again(project):
    first = project.build()
    assert (project.steps.count("read_source"), project.steps.count("draw_chart")) == (3, 3)

    again = project.build()
    assert (project.steps, again.written, again.removed) == ([], 0, 0)
    assert (again.values, again.contradictions) == (first.values, first.contradictions)

    CHANGES["the wording"](project.source)
    project.build()
    assert project.steps == ["read_source"]

    CHANGES["a value"](project.source)
    project.build()
    assert (project.steps.count("read_source"), project.steps.count("draw_chart")) == (1, 1)


def test_the_result_tells_what_was_found(project):
    result = project.build()
    assert (result.figures, result.charts, result.values) == (3, 3, 9)
    assert [(c.path, c.line) for c in result.contradictions] == [("road/buses.md", 11)]
    assert result.index == project.out / "index.html"
    assert result.passed() and not result.passed(strict=True)


def test_a_damaged_cache_and_site_are_repaired(project):
    project.build()
    before = contents(project.out)
    for name, content in contents(project.cache).items():
        write(project.cache, {name: content[:-9]})
    (project.out / "figures/trams/chart.svg").write_text("<svg")
    assert project.build().written == 1
    assert contents(project.out) == before


def test_a_renderer_that_dies_costs_one_chart_until_it_recovers(project, monkeypatch):
    def draw_chart(figure) -> Chart | None:
        from figurebook.charts.draw import draw_figure

        return os.abort() if "Tram" in figure.title else draw_figure(figure)

    with monkeypatch.context() as patch:
        patch.setattr(steps, "draw_chart", draw_chart)
        result = project.build(executor=None)
    (warning,) = result.warnings
    assert str(warning).startswith("trams.md:1: the chart could not be drawn")
    assert (result.figures, result.charts) == (3, 2)
    assert "could not be drawn" in (project.out / "figures/trams/index.html").read_text()

    assert project.build().charts == 3
    assert contents(project.out) == project.clean_site()


def test_an_exception_in_the_reader_costs_one_figure(project, monkeypatch):
    def read_source(source) -> steps.Reading | steps.Refusal:
        from figurebook.pipeline.steps import read_source

        return 1 / 0 if source.slug == "trams" else read_source(source)

    monkeypatch.setattr(steps, "read_source", read_source)
    result = project.build()
    (error,) = result.errors
    assert str(error).startswith("trams.md:1: this figure could not be read (ZeroDivisionError")
    assert result.figures == 2
    assert "ZeroDivisionError" in result.index.read_text()


def test_an_exception_in_a_digest_costs_no_figure(monkeypatch):
    monkeypatch.setattr("figurebook.summary.digest.digest_of", lambda *_: 1 / 0)
    figure = steps.read_source(Source(FERRIES)).figure
    [warning] = figure.diagnostics
    assert (len(figure.points), warning.level) == (3, "warning")
    assert warning.message.startswith("the summary leaves out its values (ZeroDivisionError")
    assert not figurebook.read(FERRIES)[0].diagnostics  # which makes no digest


def test_an_exception_in_the_summary_costs_only_the_summary(project, monkeypatch):
    monkeypatch.setattr("figurebook.summary.summarise.summarise", lambda *_: 1 / 0)
    result = project.build()
    assert [w.message.split(" (")[0] for w in result.warnings] == ["the summary was left out"]
    assert "No description states" not in (project.out / "summary.html").read_text()
    assert result.charts == 3


def test_a_chart_of_the_summary_that_fails_is_reported_and_tried_again(project, monkeypatch):
    def draw_summary_chart(plot) -> Chart:
        return 1 / 0

    with monkeypatch.context() as patch:
        patch.setattr(steps, "draw_summary_chart", draw_summary_chart)
        result = project.build()
    assert {w.message.split(" (")[0] for w in result.warnings} == {
        "a chart of the summary was left out"
    }
    assert "a chart of the summary was left out" in result.index.read_text()

    assert not project.build().warnings
    assert contents(project.out) == project.clean_site()


@pytest.mark.parametrize("out", ["data", ".", "data/road/..", "link"])
def test_an_output_folder_that_holds_the_source_is_refused(project, tmp_path, out):
    (tmp_path / "link").symlink_to(tmp_path)
    before = contents(project.source)
    with pytest.raises(figurebook.UsageError, match="is or holds the source"):
        figurebook.build(project.source, tmp_path / out, cache=False)
    assert contents(project.source) == before


def test_an_output_folder_that_would_hide_descriptions_is_refused(project):
    project.out = project.source / "road"
    with pytest.raises(figurebook.UsageError, match=r"holds part of the source, road/buses\.md"):
        project.build()
    assert list(contents(project.out)) == ["buses.md"]


@pytest.mark.parametrize(("out", "says"), [("tables", r"tables/rain\.csv"), ("look", "templates")])
def test_an_output_folder_of_data_files_or_templates_is_refused(project, out, says):
    files = {"tables/rain.csv": "k,v\na,1", "look/a.css": "", "site.toml": 'templates = "look"'}
    project.out = write(project.source, files) / out
    with pytest.raises(figurebook.UsageError, match=says):
        project.build()


def test_a_source_file_put_into_the_site_is_named(project):
    project.out = project.source / "site"
    assert not project.build().diagnostics
    write(project.out, {"rain.csv": "k,v\na,1"})
    (notice,) = project.build().diagnostics
    assert str(notice).startswith("site/rain.csv: not read, as it lies in a built site")


def test_a_figure_gives_the_cause_when_its_data_file_was_refused(project):
    write(project.source, {"rain.md": "A bar chart of rain.", "rain.csv": NOT_UTF8})
    assert len(project.build().errors) == 1
    page = (project.out / "figures/rain/index.html").read_text()
    assert "<code>rain.csv:1</code> not UTF-8 text" in page
    assert "No values were found" not in page


def test_a_site_inside_the_source_is_not_read_back(project):
    project.out = project.source / "site"
    assert project.build().figures == project.build().figures == 3


def test_the_site_is_kept_when_nothing_can_be_built(project):
    project.build()
    before = contents(project.out)
    write(project.source, dict.fromkeys(contents(project.source), NOT_UTF8))
    with pytest.raises(figurebook.UsageError, match="no figure could be read"):
        project.build()
    assert contents(project.out) == before


def test_order_puts_figures_first(project):
    write(project.source, {"site.toml": "[figures.trams]\norder = 1"})
    index = project.build().index.read_text()
    assert index.index("figures/trams/") < index.index("figures/ferries/")


def test_a_site_can_be_compared_with_what_it_replaces(project):
    project.build()
    CHANGES["a value"](project.source)
    project.build(compare=project.out)
    assert "Ferry passengers" in (project.out / "changes.md").read_text()
    record = json.loads((project.out / "figures/ferries/figure.json").read_text())
    assert [point["y"] for point in record["points"]] == [41, 29, 12]

    project.build()
    assert contents(project.out) == project.clean_site()


def test_editing_a_chapter_redraws_no_chart(project):
    write(project.source, {"story.md": "North has the most passengers.\n\n![One](ferries.md)"})
    project.build()
    write(project.source, {"story.md": "![](trams.md)\n\nSouth leads.\n\n![Two](ferries.md)"})
    project.build()
    assert project.steps == ["chapter_claims"]
    assert contents(project.out) == project.clean_site()
