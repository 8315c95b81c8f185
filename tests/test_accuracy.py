"""The labelled descriptions' scores may not fall. The trial set is left to `make accuracy`."""

import pytest

from benchmarks.accuracy import HERE, scores_of

FLOORS = {
    "seeds": {
        "value_precision": 1, "value_recall": 1, "values_in_place": 1, "kinds_right": 1,
        "contradiction_precision": 1, "contradiction_recall": 1, "support_recall": 0.9,
    },
    "corpus": {
        "value_precision": 0.995, "value_recall": 0.99, "values_in_place": 0.995, "kinds_right": 1,
        "contradiction_precision": 0.95, "contradiction_recall": 0.8, "support_recall": 0.7,
    },
}  # fmt: skip
MOST_WRONGLY_SUPPORTED = {"seeds": 0, "corpus": 0.03}


@pytest.mark.parametrize("name", FLOORS)
def test_scores_hold(name):
    scores = {key: part / total for key, (part, total) in scores_of(HERE / name).items()}
    assert {key: scores[key] for key, floor in FLOORS[name].items() if scores[key] < floor} == {}
    assert scores["wrongly_supported"] <= MOST_WRONGLY_SUPPORTED[name]
