import json
import shutil
import subprocess
from importlib import metadata

import pytest
import yaml

from figurebook.pipeline.steps import read_source
from figurebook.sources.starter import REQUIREMENT_FILE, starter_files
from tests.finding import find
from tests.sites import ROOT, write

WORKFLOWS = sorted((ROOT / ".github" / "workflows").iterdir())


def test_the_example_has_two_figures_and_nothing_to_report(tmp_path):
    found = find(write(tmp_path, starter_files()) / "data")
    figures = [read_source(source).figure for source in found.sources]
    assert [(figure.kind, len(figure.points)) for figure in figures] == [("line", 8), ("bar", 4)]
    assert {claim.verdict for figure in figures for claim in figure.claims} == {"supported"}
    assert not found.said
    assert not any(figure.diagnostics or figure.unplaced for figure in figures)


@pytest.mark.parametrize(
    ("url", "line"),
    [
        ("https://me:key@example.org/f.git", "figurebook @ git+https://example.org/f.git@abc"),
        ("ssh://git@example.org/f.git", "figurebook @ git+https://example.org/f.git@abc"),
        ("file:///home/me/f", None),
    ],
)
def test_workflows_install_the_commit_that_wrote_them(monkeypatch, tmp_path, url, line):
    origin = json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc"}})
    (tmp_path / "direct_url.json").write_text(origin, "utf-8")
    monkeypatch.setattr(metadata, "distribution", lambda _: metadata.Distribution.at(tmp_path))
    lines = starter_files(github=True)[REQUIREMENT_FILE].decode().splitlines()
    assert [line for line in lines if not line.startswith("#")] == ([line] if line else [])


@pytest.mark.skipif(
    not shutil.which("actionlint"),
    reason="needs actionlint, which is in Homebrew and conda-forge but has no wheel",
)
def test_actionlint_passes_every_workflow(tmp_path):
    generated = list(write(tmp_path, starter_files(github=True)).glob(".github/workflows/*"))
    assert len(generated) == 2
    subprocess.run(["actionlint", *WORKFLOWS, *generated], check=True)


@pytest.mark.parametrize("path", WORKFLOWS, ids=lambda path: path.name)
def test_no_job_that_can_write_runs_the_report_and_no_shell_line_has_event_text(path):
    workflow = yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
    assert workflow["permissions"] == {}
    assert set(workflow["on"]) <= {"push", "pull_request", "workflow_dispatch"}
    for job in workflow["jobs"].values():
        shell = "\n".join(step.get("run", "") for step in job["steps"])
        assert "${{" not in shell
        if "write" in job["permissions"].values():
            assert "pip" not in shell
            assert "figurebook " not in shell
            assert "!github.event.repository.private ||" in job["if"]
            if "pull_request" in workflow["on"]:
                assert "head.repo.full_name == github.repository" in job["if"]
