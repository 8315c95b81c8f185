"""Checks sentences against a figure, and reads the text files of cases.

A file in `cases/` has the name of a description in `figures/`. Each of its lines is a case:

    contradicted: Tram is highest in 2019.
      evidence: Tram in 2019 is 26 million, the 3rd highest of 3; ...

The sentence is added to the description, and has to get that outcome: one of OUTCOMES. The line of
evidence is optional, "\\n" starts a new line of the description, and "#" starts a comment.
"""

from pathlib import Path
from typing import NamedTuple

from figurebook.model.data_table import DataTable, Row
from figurebook.model.source import Source
from figurebook.pipeline.steps import read_source

HERE = Path(__file__).parent
OUTCOMES = {
    "supported": {"supported"},  # some clause is, and none is contradicted
    "contradicted": {"contradicted"},  # some clause is
    "undecided": {"unverifiable", "unmarked"},
    "unmarked": {"unmarked"},
    "spared": {"supported", "unverifiable", "unmarked"},  # it is true, but need not be understood
}


class Case(NamedTuple):
    figure: str
    line: int
    outcome: str
    sentence: str
    evidence: str | None = None


def cases():
    found = []
    for path in sorted(HERE.glob("cases/*.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            word, _, text = line.strip().partition(": ")
            if word == "evidence":
                found[-1] = found[-1]._replace(evidence=text)
            elif word and not word.startswith("#"):
                found.append(Case(path.stem, number, word, text.replace("\\n", "\n")))
    return found


def source_of(figure):
    text, data = HERE / "figures" / f"{figure}.md", HERE / "figures" / f"{figure}.csv"
    lines = data.read_text("utf-8").splitlines() if data.exists() else []
    rows = tuple(Row(number, tuple(line.split(","))) for number, line in enumerate(lines, 1))
    return Source(text.read_text("utf-8"), table=DataTable(data.name, rows) if rows else None)


def claims_of(sentence, source):
    """The claims found in a sentence that is added to a description."""
    figure = read_source(Source(f"{source.text}\n{sentence}\n", table=source.table)).figure
    assert figure.points
    return [claim for claim in figure.claims if claim.span.start > len(source.text)]


def outcome_of(claims):
    verdicts = {claim.verdict for claim in claims}
    order = ("contradicted", "supported", "unverifiable")
    return next((verdict for verdict in order if verdict in verdicts), "unmarked")
