"""Runs the publishing workflow's own step for old previews, on a local branch of pages."""

import os
import subprocess

import pytest
import yaml

from figurebook.sources.starter import starter_files
from tests.sites import write

FILES = starter_files(github=True, example=False)
GH = """#!/bin/sh
case $3 in 1) echo OPEN;; 2) echo CLOSED;; 3) echo MERGED;; *) exit 1;; esac
"""


def steps(workflow, job):
    return yaml.safe_load(FILES[f".github/workflows/{workflow}.yml"])["jobs"][job]["steps"]


def git(folder, *arguments):
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=0")
    return subprocess.check_output(["git", *who, *arguments], cwd=folder, text=True)


def test_only_closed_previews_are_removed_though_another_is_pushed_meanwhile(tmp_path):
    pages = {f"pr-preview/pr-{number}/index.html": "" for number in (1, 2, 3, 4)}
    remote = write(tmp_path / "remote", {"index.html": "", **pages})
    git(remote, "init", "--initial-branch=gh-pages")
    git(remote, "config", "receive.denyCurrentBranch", "ignore")
    git(remote, "add", "--all")
    git(remote, "commit", "--message=Publish")
    git(tmp_path, "clone", "--depth=1", remote.as_uri(), "figurebook-pages")
    git(write(remote, {"pr-preview/pr-5/index.html": ""}), "add", "--all")
    git(remote, "commit", "--message=Preview")
    (write(tmp_path, {"bin/gh": GH}) / "bin/gh").chmod(0o755)

    environment = os.environ | {"PATH": f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    for _ in range(2):  # the second run has nothing to do
        script = steps("publish", "publish")[-1]["run"]
        subprocess.run(["bash", "-e", "-c", script], cwd=tmp_path, env=environment, check=True)
    left = git(remote, "ls-tree", "-r", "--name-only", "gh-pages").split()
    assert left == ["index.html", *(f"pr-preview/pr-{number}/index.html" for number in (1, 4, 5))]


@pytest.mark.parametrize("workflow", ["preview", "publish"])
def test_the_cache_is_saved_after_a_step_that_fails(workflow):
    last = steps(workflow, "build")[-1]
    assert last["uses"].startswith("actions/cache/save@")
    assert "!cancelled()" in last["if"]
