import re
import signal
import subprocess
import sys

import psutil
import pytest

from tests.sites import COMMAND, FERRIES, NOT_UTF8, ROOT, all_ended, eventually, run, write


def test_a_build_ends_with_an_account(figurebook, data, tmp_path):
    status, out, err = figurebook("build")
    assert (status, err) == (0, [])
    account = r"Built 2 figures in [\d.]+ s: 6 values, 1 contradiction, 0 warnings\."
    assert re.fullmatch(account, out[0])
    assert out[1] == "Open dist/index.html"
    folder = {path.name for path in (tmp_path / "dist/figures/buses").iterdir()}
    assert folder >= {"index.html", "figure.json", "chart.svg", "chart.vl.json", "data.csv"}


@pytest.mark.parametrize("start", [[ROOT / "build.py"], ["-m", "figurebook", "build"]])
def test_build_py_and_the_module_are_the_build_command(figurebook, data, start):
    command = [sys.executable, *start, data / "buses.md", "--out", "site", "--strict"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert "Built 1 figure " in done.stdout


def test_an_unreadable_file_is_named_and_the_others_build(figurebook, data, tmp_path):
    write(data, {"café.md": NOT_UTF8})
    status, _, err = figurebook("build")
    assert status == 1
    assert re.fullmatch(r"data/café\.md(:1)?: error: .*UTF-8.*", *err)
    assert (tmp_path / "dist/figures/ferries/chart.svg").exists()


def test_strict_fails_on_a_contradiction_until_it_is_accepted(figurebook, data):
    status, _, err = figurebook("build", "--strict")
    assert status == 1
    assert err[0].startswith('data/buses.md:11: contradicted: "Island has the most passengers')
    accept = '[[figures.buses.accept]]\nclaim = "Island has the most"\nreason = "Per head."'
    write(data, {"site.toml": accept})
    assert figurebook("build", "--strict").status == 0


def test_strict_fails_on_a_warning_with_its_line(figurebook, tmp_path):
    write(tmp_path / "data", {"ferries.md": FERRIES.replace("| Island | 12", "| South | 12")})
    assert figurebook("build").status == 0
    status, _, err = figurebook("build", "--strict")
    assert status == 1
    assert re.match(r"data/ferries\.md:[89]: warning: ", err[0])


def test_a_description_without_values_gets_a_page_and_passes(figurebook, tmp_path):
    write(tmp_path / "data", {"harbour.md": "A photograph of the harbour at dusk."})
    assert figurebook("build", "--strict").status == 0
    assert (tmp_path / "dist/figures/harbour/index.html").exists()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["build", "missing"], "missing: no such folder"),
        (["build", "empty"], "empty: nothing to build"),
        (["build", "--out", "data/buses.md"], "is a file"),
        (["build", "--out", "data/buses.md/site"], "cannot write here"),
        (["build", "--out", "."], "holds the source"),
        (["build", "--compare", "empty"], "not a Figurebook site"),
        (["build", "--jobs", "0"], "--jobs"),
        (["build", "--fast"], "--fast"),
        (["check", "--format", "xml"], "jsonl"),
        (["serve", "missing"], "missing: no such folder"),
        (["check", "data/buses.md", "data/ferries.md"], "give one folder or one file"),
        (["bild"], "build"),
    ],
)
def test_wrong_usage_gets_one_line_and_status_2(figurebook, data, tmp_path, arguments, says):
    (tmp_path / "empty").mkdir()
    status, out, (line,) = figurebook(*arguments)
    assert (status, out) == (2, [])
    assert says in line
    assert not (tmp_path / "dist").exists()


def test_when_nothing_can_be_read_each_cause_is_given(figurebook, tmp_path):
    write(tmp_path / "data", {"a.md": NOT_UTF8})
    status, _, (cause, verdict) = figurebook("build")
    assert (status, verdict) == (2, "data: no figure could be read")
    assert cause.startswith("data/a.md")


def test_a_build_with_nothing_to_draw_imports_the_charts_in_no_process(figurebook, data):
    figurebook("build")
    write(data, {"ferries.md": FERRIES.replace("A bar", "This is a bar")})
    imports = run("build", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "figurebook.reading" in imports
    assert not re.search(r"\| +figurebook\.charts\.draw$", imports, re.MULTILINE)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_build_and_its_workers_quietly(tmp_path, stop):
    command = [*COMMAND, "build", ROOT / "benchmarks/corpus/descriptions", "--cache-dir", "cache"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, text=True, **pipes) as build:
        eventually(lambda: any(tmp_path.glob("cache/*/*")))
        workers = psutil.Process(build.pid).children(recursive=True)
        # A terminal sends Ctrl-C to every process; `kill` reaches only the first.
        for process in (*workers, build) if stop == signal.SIGINT else (build,):
            process.send_signal(stop)
        _, err = build.communicate()
    assert (build.returncode, err.splitlines()[-1]) == (130, "Interrupted.")
    assert "Traceback" not in err
    assert eventually(lambda: all_ended(workers))
    assert not (tmp_path / "dist").exists()
