from figurebook.cli import progress


def count_to_three():
    with progress.ProgressDisplay() as display:
        for done in (1, 2, 3):
            display("Drawing", done, 3)


def test_a_quick_run_shows_nothing(monkeypatch, capsys):
    monkeypatch.setattr(progress, "LINE_EVERY", 3600)
    count_to_three()
    assert capsys.readouterr() == ("", "")


def test_a_log_gets_plain_lines(monkeypatch, capsys):
    monkeypatch.setattr(progress, "LINE_EVERY", 0)
    count_to_three()
    assert capsys.readouterr().err == "Drawing: 1 of 3\nDrawing: 2 of 3\nDrawing: 3 of 3\n"


def test_a_terminal_gets_a_bar(monkeypatch, capsys):
    monkeypatch.setattr(progress, "BAR_AFTER", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    count_to_three()
    out, err = capsys.readouterr()
    assert out == ""
    assert "━" in err and "3/3" in err
