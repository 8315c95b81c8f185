"""Which old figure each new one is, though it was renamed, moved down its file or edited."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from figurebook.model.changes import Snapshot
from figurebook.summary.grouping import grouped

# The surest sign of being one figure comes first. A slug alone is last, since a figure put at the
# top of a file takes over the slug of the one that stood there.
CONTENT: tuple[Callable[[Snapshot], Hashable], ...] = (
    lambda figure: (figure.slug, figure.text, figure.points),
    lambda figure: (figure.text, figure.points),
    lambda figure: (figure.slug, figure.title),
)
MOST_SHARERS = 5  # a line that stands in more figures than this identifies none


class TextIndex:
    """Finds the old figure that has most of a text's lines, without trying each."""

    def __init__(self, figures: Sequence[Snapshot]) -> None:
        self._figures = figures
        self._lines = [_lines(figure.text) for figure in figures]
        self._holders: dict[str, list[int]] = {}
        for number, lines in enumerate(self._lines):
            for line in lines:
                self._holders.setdefault(line, []).append(number)

    def resembling(self, text: str) -> list[Snapshot]:
        """Those with which it shares over half of its characters, the closest first."""
        lines = _lines(text)
        holders = (self._holders.get(line, []) for line in lines)
        likely = Counter(n for own in holders if len(own) <= MOST_SHARERS for n in own)
        likeliest = sorted(likely, key=lambda number: (-likely[number], number))[:MOST_SHARERS]
        shares = {number: _overlap(lines, self._lines[number]) for number in likeliest}
        best = sorted(shares, key=lambda number: -shares[number])
        return [self._figures[number] for number in best if shares[number] > 0.5]


def _lines(text: str) -> set[str]:
    return {" ".join(line.split()) for line in text.split("\n")} - {""}


def _overlap(first: set[str], second: set[str]) -> float:
    """The characters of the lines that both have, as a part of the longer text."""
    shared, *sizes = (sum(map(len, lines)) for lines in (first & second, first, second))
    return shared / max(sizes)


def pair_figures(
    old: Sequence[Snapshot], new: Sequence[Snapshot]
) -> list[tuple[Snapshot | None, Snapshot | None]]:
    """Each new figure with its old self, in reading order, and then the old ones that are gone."""
    free = {figure.slug: figure for figure in old}
    earlier: dict[str, Snapshot] = {}

    def match(candidates: Callable[[Snapshot], Sequence[Snapshot]]) -> None:
        for figure in new:
            if figure.slug not in earlier:
                found = next((each for each in candidates(figure) if each.slug in free), None)
                if found:
                    earlier[figure.slug] = free.pop(found.slug)

    def match_by(key: Callable[[Snapshot], Hashable]) -> None:
        index = grouped(free.values(), key)
        match(lambda figure: index.get(key(figure), []))

    for key in CONTENT:
        match_by(key)
    texts = TextIndex(list(free.values()))
    match(lambda figure: texts.resembling(figure.text))
    match_by(lambda figure: (figure.source, figure.title))
    match_by(lambda figure: figure.slug)
    kept = [(earlier.get(figure.slug), figure) for figure in new]
    return [*kept, *((figure, None) for figure in free.values())]
