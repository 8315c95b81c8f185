import errno
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from figurebook.model.diagnostic import UsageError
from figurebook.pipeline.output import Output
from figurebook.sources.manifest import SITE_MANIFEST
from tests.sites import contents

OLD = {"index.html": b"old", "figures/a/index.html": b"a", "figures/b/index.html": b"b"}
NEW = {"index.html": b"new", "figures/a/index.html": b"a", "figures/c/index.html": b"c"}


@pytest.fixture
def out(tmp_path):
    Output(tmp_path / "out").write(OLD.items())
    return tmp_path / "out"


@pytest.fixture
def clean(tmp_path):
    def written(files):
        Output(tmp_path / "clean").write(files.items())
        return contents(tmp_path / "clean")

    return written


def test_stale_files_go_with_their_folders(out, clean):
    written = Output(out).write(NEW.items())
    assert (written.changed, written.removed) == (2, ("figures/b/index.html",))
    assert contents(out) == clean(NEW)
    assert not (out / "figures/b").exists()


def test_unchanged_files_are_not_rewritten(out):
    def stamps():
        return {name: (out / name).stat().st_mtime_ns for name in contents(out)}

    before = stamps()
    assert Output(out).write(OLD.items()).changed == 0
    assert stamps() == before


def test_other_files_are_left_alone(out):
    theirs = ["CNAME", ".git/HEAD", "pr-preview/pr-7/index.html", "figures/b/notes.txt"]
    for name in theirs:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_text("mine")
    Output(out).write(NEW.items())
    assert [(out / name).read_text() for name in theirs] == ["mine"] * 4


@pytest.mark.parametrize("theirs", ["figures/c/index.html", "figures/c", "figures/c/index.html/x"])
def test_a_file_in_the_way_stops_the_build_before_anything_changes(out, theirs):
    (out / theirs).parent.mkdir(parents=True, exist_ok=True)
    (out / theirs).write_text("mine")
    before = contents(out)
    with pytest.raises(UsageError, match=r"figures/c.*did not write this"):
        Output(out).write(NEW.items())
    assert contents(out) == before


def test_nothing_is_written_or_removed_through_a_link(out, tmp_path):
    (out / "figures/b").rename(tmp_path / "elsewhere")
    (out / "figures/b").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(UsageError, match="figures/b"):
        Output(out).write([("figures/b/index.html", b"changed")])
    Output(out).write(NEW.items())
    assert contents(tmp_path / "elsewhere") == {"index.html": b"b"}


def test_a_manifest_cannot_reach_outside_its_folder(out, tmp_path):
    outside = tmp_path / "thesis.tex"
    outside.write_text("mine")
    names = [*OLD, "../thesis.tex", str(outside), "figures/../../thesis.tex", "", "a\0b"]
    (out / SITE_MANIFEST).write_text(json.dumps({"files": names}))
    Output(out).write(NEW.items())
    assert outside.read_text() == "mine"


def test_a_site_that_lost_its_manifest_is_taken_back_if_it_is_the_same(out, clean):
    (out / SITE_MANIFEST).unlink()
    Output(out).write(OLD.items())
    assert contents(out) == clean(OLD)


def test_a_changed_or_missing_file_makes_the_folder_out_of_date(out):
    digests = Output(out).write(OLD.items()).digests
    assert Output(out).is_current(digests)
    (out / "index.html").write_bytes(b"odd")
    assert not Output(out).is_current(digests)
    (out / "index.html").unlink()
    assert not Output(out).is_current(digests)


def test_a_full_disk_leaves_the_old_site_whole(out, clean, monkeypatch):
    before, write_bytes = contents(out), Path.write_bytes

    def fills_up(path, content):
        write_bytes(path, content[:1])
        if content == NEW["figures/c/index.html"]:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fills_up)
        with pytest.raises(UsageError, match="No space left on device"):
            Output(out).write(NEW.items())
    assert contents(out) == before
    Output(out).write(NEW.items())
    assert contents(out) == clean(NEW)


@pytest.mark.parametrize("locked", ["figures", "figures/b"])
def test_a_read_only_folder_is_named_before_anything_changes(out, locked, monkeypatch):
    before = contents(out)
    # The superuser may write anywhere, so the system's answer is stood in for.
    monkeypatch.setattr("os.access", lambda path, mode: path != out / locked)
    with pytest.raises(UsageError, match=f"out/{locked}: this folder is read-only"):
        Output(out).write(NEW.items())
    assert contents(out) == before


KILLED_AT_A_RENAME = """
import os, sys
from pathlib import Path
from figurebook.pipeline.output import Output

left = iter(range(int(sys.argv[2])))
sys.addaudithook(lambda event, _: event == "os.rename" and next(left, None) is None and os._exit(9))
Output(Path(sys.argv[1])).write({files}.items())
"""


@pytest.mark.parametrize("renames", range(4))
def test_a_build_killed_at_any_step_leaves_whole_files_and_no_orphan(out, clean, renames):
    script = KILLED_AT_A_RENAME.format(files=NEW)
    assert subprocess.run([sys.executable, "-c", script, out, str(renames)]).returncode == 9
    for name, content in contents(out).items():
        assert name.startswith(".") or content in (OLD.get(name), NEW.get(name))
    Output(out).write(OLD.items())
    assert contents(out) == clean(OLD)


def test_builds_at_once_take_turns(tmp_path, clean):
    def site(name):
        return {"index.html": name.encode(), **{f"{name}/{n}.html": b"page" for n in range(40)}}

    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda name: Output(tmp_path / "out").write(site(name).items()), "abcd"))
    last = (tmp_path / "out/index.html").read_text()
    assert contents(tmp_path / "out") == clean(site(last))
