from tests.sites import contents, write


def test_init_writes_a_report_that_builds_cleanly(figurebook):
    status, out, _ = figurebook("init", "my report")
    assert (status, out[-1]) == (0, "To see the report: figurebook serve 'my report/data'")
    assert figurebook("build", "my report/data")[::2] == (0, [])


def test_init_adds_workflows_to_a_report_and_changes_nothing_of_it(figurebook, data, tmp_path):
    write(tmp_path, {".github/workflows/publish.yml": "mine"})
    before = contents(tmp_path)
    status, out, _ = figurebook("init", "--github")
    assert status == 0
    assert "Kept your .github/workflows/publish.yml" in out
    after = contents(tmp_path)
    assert after.items() >= before.items()
    added = after.keys() - before.keys()
    assert added == {".github/workflows/preview.yml", ".github/figurebook.txt"}
