"""Where a data file supplies the values, each value that the text lists is a claim about them."""

from collections.abc import Iterator

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import Value
from figurebook.arithmetic.selection import Selection, resolve
from figurebook.arithmetic.table import Dim
from figurebook.claims.language.glossary import DimLabel, Glossary
from figurebook.english.names import spelling_of
from figurebook.model.figure import Figure, Point
from figurebook.model.outline import Block
from figurebook.model.span import Span


def listed_values(figure: Figure, text: Block, words: Glossary) -> Iterator[tuple[Span, Value]]:
    """A value in a paragraph is left to be read as prose."""
    blocks = [block.runs for block in text.walk() if block.is_entry and block.runs]
    for point in figure.listed:
        span = point.span
        is_listed = span and any(b[0].span.start <= span.start <= b[-1].span.end for b in blocks)
        if span and is_listed and (of := _selection(point, words)):
            yield span, Value(of, _amount(point))


def _selection(point: Point, words: Glossary) -> Selection | None:
    """In the file's labels, which the text may spell differently. None: it is not one value."""
    table, of = words.table, Selection(stat=(point.stat,) if point.stat else ())
    series = _label(point.series, ("series", "panel", "x"), words)
    if point.series and not series and table.places["series"]:
        return None  # a series that the file lacks is not its only series under another name
    number = None if isinstance(point.x, str) else words.numbers.get((point.x,))
    position = _label(point.x_text, ("x", "series"), words) or number
    panel = _label(point.panel, ("series", "panel", "x"), words)
    for dim, label in filter(None, (position, panel, series)):
        of = of.naming(dim, [label])
    is_placed = (of.series or not table.varies("series")) and (of.x or not table.varies("x"))
    return of if is_placed and len(resolve(table, of)) == 1 else None


def _label(text: str | None, dims: tuple[Dim, ...], words: Glossary) -> DimLabel | None:
    exact = [(dim, text or "") for dim in dims if text in words.table.places[dim]]
    found = exact[:1] or words.names.meanings(spelling_of(text or ""))
    return found[0] if len(found) == 1 else None


def _amount(point: Point) -> Amount:
    if point.y is None:
        return Amount(point.low or 0, "within", point.high, precision=point.precision, hedged=True)
    return Amount(point.y, "about" if point.approximate else "is", precision=point.precision)
