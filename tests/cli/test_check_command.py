import json
import subprocess
from collections import Counter

import pytest

from figurebook.cli.groups import interval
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


RIDERS = [["Route", "Riders"], ["North", 41], ["South", 27]]
TRUE, FALSE = (f"A bar chart of riders. {name} has the most riders." for name in ("North", "South"))


def records(*fields):
    return "".join(json.dumps({"table": RIDERS} | each) + "\n" for each in fields)


def test_a_row_keeps_fields_and_points_into_the_records_own_text(figurebook, tmp_path):
    text = f"<think>{FALSE}</think>\r\n![](data:image/png;base64,{'A' * 40})\r\n\r\n{FALSE}"
    record = {"text": text, "title": "Riders", "run": {"seed": 7}, "cost": 3}
    files = {"a.jsonl": "\n" + records(record), "site.toml": 'batch.keep = ["run.seed", "other"]'}
    write(tmp_path / "data", files)
    (row,) = map(json.loads, figurebook("check", "--format", "jsonl").out)
    assert (row["title"], row["fields"]) == ("Riders", {"run.seed": 7, "other": None})
    (finding,) = row["findings"]
    assert (finding["line"], finding["start"]) == (2, text.rindex("South"))
    assert text[finding["start"] : finding["end"]] == finding["text"]


def test_a_broken_table_costs_only_its_record(figurebook, tmp_path):
    broken = ({"text": TRUE, "table": table} for table in ("users", {"a": 1}, [[[1]]]))
    write(tmp_path, {"a.jsonl": records(*broken, {"text": FALSE})})
    rows = list(map(json.loads, figurebook("check", "a.jsonl", "--format", "jsonl").out))
    assert [row["status"] for row in rows] == ["unreadable"] * 3 + ["contradicted"]
    for line, row in enumerate(rows[:3], 1):
        said = row["diagnostics"][0]
        assert (said["level"], said["line"], "its table" in said["message"]) == (
            "error",
            line,
            True,
        )


def test_groups_give_the_share_of_decided_claims(figurebook, tmp_path):
    texts = {
        "terse": [FALSE, *["A bar chart."] * 3],
        "full": [FALSE, *[TRUE] * 3],
        None: ["A bar."],
    }
    fields = ({"text": text, "model": model} for model in texts for text in texts[model])
    write(tmp_path, {"a.jsonl": records(*fields)})
    assert [
        " ".join(line.split())
        for line in figurebook("check", "a.jsonl", "--group-by", "model").out[-4:]
    ] == [
        "model records decided contradicted share 95% interval",
        "(none) 1 0 0 - -",
        "full 4 4 1 25.0% 4.6% to 69.9%",
        "terse 4 1 1 100.0% 20.7% to 100.0%",
    ]
    status, _, err = figurebook("check", "a.jsonl", "--group-by", "maker")
    assert (status, "has the field `maker`" in err[-1]) == (2, True)


def test_claims_that_fail_together_count_as_one():
    assert interval(Counter({(5, 5): 10, (0, 5): 30})) == interval(
        Counter({(1, 1): 10, (0, 1): 30})
    )


@pytest.mark.parametrize("form", ["{0}\n{0}\n", "\n [{0},\n{0}]"])
def test_a_batch_can_be_piped_in(tmp_path, form):
    piped = form.format(records({"text": FALSE}).strip())
    done = subprocess.run(
        [*COMMAND, "check", "-"], input=piped, capture_output=True, text=True, cwd=tmp_path
    )
    first = 1 + form.startswith("\n")
    places = [line.split(": ")[0] for line in done.stdout.splitlines()]
    assert (done.returncode, places) == (1, [f"<stdin>:{first}", f"<stdin>:{first + 1}"])
