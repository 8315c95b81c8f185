"""Runs the preview workflow's own shell steps on a pull request, and looks at what they publish."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from figurebook.sources.starter import starter_files
from tests.browser.conftest import SUB_PATH, serving
from tests.sites import BUSES, FERRIES, write

FILES = starter_files(github=True, example=False)
WORKFLOW = yaml.safe_load(FILES[".github/workflows/preview.yml"])
PREVIEW_URL = f"https://example.org/{SUB_PATH}/"


class PullRequest:
    """A checkout as GitHub makes it: the branch merged into a base that has moved on since."""

    def __init__(self, folder, base, change):
        self.checkout, self.temp = folder / "checkout", folder / "temp"
        write(folder, {"temp/env": "", "temp/summary": ""})
        write(self.checkout, FILES | base)
        self.git("init", "--initial-branch=main")
        self.commit({})
        self.git("switch", "--create", "edit")
        self.commit(change)
        self.git("switch", "main")
        self.commit({"later.txt": ""})
        self.git("merge", "--no-ff", "--no-edit", "edit")

    def git(self, *arguments):
        who = (
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.org",
            "-c",
            "commit.gpgsign=0",
        )
        subprocess.run(
            ["git", *who, *arguments], cwd=self.checkout, check=True, capture_output=True
        )

    def commit(self, files):
        write(self.checkout, files)
        self.git("add", "--all")
        self.git("commit", "--message=Edit")

    def step(self, name):
        steps = (step for job in WORKFLOW["jobs"].values() for step in job["steps"])
        script = next(step["run"] for step in steps if step.get("name") == name)
        exported = dict(line.split("=", 1) for line in (self.temp / "env").read_text().splitlines())
        runner = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "RUNNER_TEMP": str(self.temp),
            "GITHUB_ENV": str(self.temp / "env"),
            "GITHUB_STEP_SUMMARY": str(self.temp / "summary"),
            "URL": PREVIEW_URL,
        }
        environment = os.environ | WORKFLOW["env"] | runner | exported
        command = ["bash", "-e", "-c", script]
        return subprocess.run(
            command, cwd=self.checkout, env=environment, capture_output=True, text=True
        )

    def build(self):
        for name in ("Build the base", "Build the pull request"):
            result = self.step(name)
            assert result.returncode == 0, result.stderr
        return self

    def comment(self):
        assert self.step("Write the comment").returncode == 0
        return (self.temp / "comment.md").read_text("utf-8")


@pytest.fixture(scope="module")
def edit(tmp_path_factory):
    """It makes the ferries' last line false. The buses' was false already."""
    base = {"data/ferries.md": FERRIES, "data/buses.md": BUSES}
    change = {"data/ferries.md": FERRIES.replace("27", "58")}
    return PullRequest(tmp_path_factory.mktemp("pull request"), base, change).build()


def test_the_preview_shows_the_edited_value_and_the_new_contradiction(edit, visit, tmp_path):
    shutil.copytree(edit.temp / "site", tmp_path / SUB_PATH)
    with serving(tmp_path) as site:
        page = visit(site, "changes.html")
        row = page.get_by_role("row").filter(has_text="South").inner_text()
        assert all(number in row for number in ("27", "58", "+31"))
        shown = page.locator("main").inner_text()
        assert "North has the most passengers" in shown
        assert "Island has the most passengers" not in shown
        assert page.locator("main img").first.evaluate(
            "async i => (await i.decode(), i.naturalWidth)"
        )


def test_only_the_new_finding_is_annotated(edit):
    result = edit.step("Check for new findings")
    assert result.returncode == 1
    (annotation,) = result.stdout.splitlines()
    assert annotation.startswith("::error file=data/ferries.md,line=11,")


def test_the_summary_and_the_comment_say_what_changed(edit):
    summary = (edit.temp / "summary").read_text("utf-8")
    assert "1 introduced" in summary
    assert "removed when this pull request was closed" in edit.comment()
    shutil.copytree(edit.temp / "site", edit.checkout / "figurebook-site")
    assert f"({PREVIEW_URL}changes.html)\n\n{summary}" in edit.comment()


def test_a_first_report_with_an_unreadable_file_is_previewed_and_fails(tmp_path):
    first = PullRequest(tmp_path, {}, {"data/ferries.md": FERRIES, "data/bad.md": b"\xff"}).build()
    assert (first.temp / "site" / "figures" / "ferries" / "index.html").exists()
    assert "no report to compare with" in (first.temp / "summary").read_text("utf-8")
    result = first.step("Check for new findings")
    assert (result.returncode, result.stdout.split(",")[0]) == (1, "::error file=data/bad.md")
