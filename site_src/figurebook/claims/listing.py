"""Where a data file supplies the values, each value that the text lists is a claim about them."""

from collections.abc import Iterator

from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.statements.amount import Amount
from figurebook.claims.statements.judgement import Judgement
from figurebook.claims.statements.value import Value
from figurebook.claims.values.table import Cell, Dim, Key
from figurebook.english.periods import label_tokens
from figurebook.model.figure import Point
from figurebook.model.span import Span


def listed_claims(points: tuple[Point, ...], words: Vocabulary) -> Iterator[tuple[Span, Judgement]]:
    stated = words.stated
    cells: dict[tuple[str | None, Key], list[Cell]] = {}
    tables = [(None, stated.values), *stated.aspects.items()]
    for stat, table in tables if points else ():
        for cell in table.cells:
            cells.setdefault((stat, _telling(cell.key, words)), []).append(cell)
    for point in points:
        found = cells.get((point.stat, _key(point, words)), [])
        if point.span and len(found) == 1:
            yield point.span, Value(stated.values.having(found), _amount(point)).judge()


def _telling(key: Key, words: Vocabulary) -> Key:
    return tuple(key[dim] if dim is Dim.X or words.layout.varies(dim) else None for dim in Dim)


def _key(point: Point, words: Vocabulary) -> Key:
    """The data file's labels for a point, where the text spells them differently."""
    labels = [point.panel, point.series, point.x_text]
    if not isinstance(point.x, str):
        labels[Dim.X] = words.numbered.get(point.x, point.x_text)
    key: list[str | None] = [None, None, None]
    for dim, label in zip(Dim, labels, strict=True):
        tokens = label_tokens(label or "")
        found = words.names.at(tokens, 0) if tokens else None
        if label in words.layout.places[dim]:
            key[dim] = label
        elif found and found[0] == len(tokens) and len(found[1].labels) == 1:
            key[found[1].dim] = found[1].labels[0]
        elif label and dim is not Dim.X and _is_another(dim, words):
            return ()
    return _telling(tuple(key), words)


def _is_another(dim: Dim, words: Vocabulary) -> bool:
    """A series that the file lacks is not the file's only series under another name."""
    return bool(words.layout.places[dim])


def _amount(point: Point) -> Amount:
    if point.y is None:
        return Amount(point.low or 0, "within", point.high, point.precision, hedged=True)
    return Amount(point.y, "about" if point.approximate else "is", precision=point.precision)
