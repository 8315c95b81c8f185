"""Build each labelled set of descriptions, and print its scores as a Markdown table.

usage: python -m benchmarks.accuracy [SET ...]    each a folder with descriptions/ and expected/
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import figurebook
from benchmarks import score

HERE = Path(__file__).parent
SETS = [HERE / "seeds", HERE / "corpus", HERE / "trial"]

Scores = dict[str, tuple[int, int]]  # by name: a part and its total


def scores_of(labelled: Path) -> Scores:
    """Only the totals: the trial set's faults stay unseen, so that nobody can tune to them."""
    with TemporaryDirectory() as site:
        figurebook.build(labelled / "descriptions", site, cache=False)
        tally, _ = score.score(labelled, Path(site))
    return score.ratios(tally)


def cell(part: int, total: int) -> str:
    return f"{part / total:.3f} ({part} of {total})" if total else "–"


def main() -> None:
    sets = [Path(name) for name in sys.argv[1:]] or SETS
    columns = [scores_of(labelled) for labelled in sets]
    rows = [["score", *(labelled.name for labelled in sets)], ["---"] * (len(sets) + 1)]
    rows += [[name, *(cell(*column[name]) for column in columns)] for name in columns[0]]
    for row in rows:
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
