"""The converted documents and the batch, from their files to their values."""

import json
from collections import Counter

import msgspec

from benchmarks.score import score_points
from figurebook.pipeline.steps import read_source
from tests.finding import find
from tests.sites import ROOT

DOCUMENTS = ROOT / "benchmarks" / "documents"


def test_every_figure_has_its_title_kind_and_values_and_none_from_the_body():
    tally, faults = Counter(), []
    for name, figures in json.loads((DOCUMENTS / "expected.json").read_text("utf-8")).items():
        for source, expected in zip(find(DOCUMENTS / name).sources, figures, strict=True):
            figure = read_source(source).figure
            assert expected["title_has"].lower() in figure.title.lower()
            tally += score_points(expected, msgspec.to_builtins(figure), faults)
    assert (tally["figures"], tally["kinds"], tally["wrong"]) == (19, 19, 0), faults
    assert tally["right"] == tally["values"], faults
