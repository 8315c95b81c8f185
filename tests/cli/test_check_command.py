import json
import subprocess

from tests.sites import BUSES, COMMAND, FERRIES, NOT_UTF8, write


def batch(*texts):
    return "".join(json.dumps({"description": text}) + "\n" for text in texts)


def test_text_gives_the_line_the_clause_and_the_evidence(figurebook, data, tmp_path):
    status, (finding,), (account,) = figurebook("check")
    assert status == 1
    assert finding.startswith('data/buses.md:11: contradicted: "Island has the most passengers')
    assert "North" in finding
    assert account.endswith("6 values, 1 contradiction, 0 warnings.")
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_warnings_fail_only_under_strict(figurebook, tmp_path):
    write(tmp_path / "data", {"ferries.md": FERRIES, "old.xls": b""})
    assert figurebook("check").status == 0
    assert figurebook("check", "--strict").status == 1


def test_jsonl_has_a_row_for_every_record(figurebook, tmp_path):
    records = batch(FERRIES, BUSES, FERRIES.split("North has")[0]) + "{broken\n"
    write(tmp_path / "data", {"batch.jsonl": records, "latin.md": NOT_UTF8, "old.xls": b""})
    status, out, err = figurebook("check", "--format", "jsonl")
    rows = [json.loads(line) for line in out]
    assert status == 1
    assert [(row["source"], row["status"], row["values"]) for row in rows] == [
        ("batch.jsonl", "none found", 3),
        ("batch.jsonl", "contradicted", 3),
        ("batch.jsonl", "nothing checked", 3),
        ("batch.jsonl", "unreadable", 0),
        ("latin.md", "unreadable", 0),
    ]
    assert [row["line"] for row in rows[:4]] == [1, 2, 3, 4]
    assert rows[1]["verdicts"] == {"supported": 0, "contradicted": 1, "unverifiable": 0}
    assert "Island has the most" in rows[1]["findings"][0]["text"]
    assert err[0].startswith("data/old.xls: warning: ")


def test_github_annotations_keep_text_as_text(figurebook, tmp_path):
    text = BUSES.replace("Island", "Isle 100%")
    write(tmp_path / "data", {"a,b::c.md": text})
    _, (line,), _ = figurebook("check", tmp_path / "data", "--format", "github")
    assert line.startswith('::error file=data/a%2Cb%3A%3Ac.md,line=11,title=Contradicted::"')
    assert "Isle 100%25" in line and "%0A" in line


def test_a_file_name_cannot_drive_the_terminal_or_a_runner(figurebook, tmp_path):
    write(tmp_path, {"::error::\x1b[2J\n##[error].md": BUSES})
    _, (line,), _ = figurebook("check", ".")
    assert line.startswith("./::error:: [2J ## [error].md:11: ")


def test_compare_reports_only_new_findings(figurebook, data):
    figurebook("build", "--out", "old")
    write(data, {"buses.md": BUSES.replace("A bar", "Moved down.\n\nA bar")})
    assert figurebook("check", "--compare", "old")[:2] == (0, [])
    write(data, {"ferries.md": FERRIES.replace("North has", "South has")})
    status, (finding,), _ = figurebook("check", "--compare", "old")
    assert (status, finding.split(": ")[0]) == (1, "data/ferries.md:11")


def test_nothing_readable_is_status_2(figurebook, tmp_path):
    write(tmp_path / "data", {"a.md": NOT_UTF8})
    assert figurebook("check").status == 2


def test_a_closed_pipe_is_no_error(figurebook, data):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "check"], **pipes) as process:
        process.stdout.close()
        assert b"Error" not in process.stderr.read()
    assert process.returncode == 141
