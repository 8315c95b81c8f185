"""The example report holds no typed values: its charts follow its texts."""

import json

import pytest

import figurebook
from tests.sites import ROOT, write

EDITS = {  # a number and a series's name, each with what it becomes
    "accuracy-and-cost": (("0.84", "0.8137"), ("Think@n", "Ponder@n")),
    "accuracy-by-layer": (("~32%", "~31.37%"), ("SVAMP", "RIDDLES")),
    "accuracy-by-response-length": (("~0.32", "~0.3137"), ("Small Size", "Pocket Size")),
    "change-by-dataset": (("~18%", "~18.37%"), ("GPT-4o", "Tern-9x")),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    texts = {name: (ROOT / "data" / f"{name}.md").read_text("utf-8") for name in EDITS}
    for name, edits in EDITS.items():
        for old, new in edits:
            assert old in texts[name]
            texts[name] = texts[name].replace(old, new)
    source = write(tmp_path_factory.mktemp("source"), {f"{n}.md": t for n, t in texts.items()})
    out = tmp_path_factory.mktemp("site")
    figurebook.build(source, out)
    return out


@pytest.mark.parametrize("name", EDITS)
def test_a_chart_follows_an_edit_to_its_text(site, name):
    (_, number), (old_series, new_series) = EDITS[name]
    folder = site / "figures" / name
    points = json.loads((folder / "figure.json").read_text("utf-8"))["points"]
    spec, svg = ((folder / file).read_text("utf-8") for file in ("chart.vl.json", "chart.svg"))
    assert float(number.strip("~%")) in {point["y"] for point in points}
    assert number.strip("~%") in spec
    assert new_series in {point["series"] for point in points}
    assert new_series in svg
    assert old_series not in svg + spec
