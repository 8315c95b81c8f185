"""Which way a word points. "Best" needs a measure's direction, and "fastest" a speed or a time."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Direction
from figurebook.arithmetic.table import DIMS, ValueCell
from figurebook.claims.context import Context
from figurebook.claims.language.lexicon import PLACES, QUALITIES
from figurebook.claims.language.naming import Referents, named, without
from figurebook.claims.language.terms import Term
from figurebook.claims.readings import Readings, weakened
from figurebook.english.names import spelling_of
from figurebook.english.stems import singular, stem

SIZES = ("most", "largest", "biggest", "deepest")  # which may be said of a negative value
Sense = tuple[
    Referents, Direction, bool
]  # the values, the way, and whether the word surely points so
Read = Callable[[Referents, Direction], Readings]


def sign_of(number: float) -> Direction:
    return 1 if number > 0 else -1


def each_way(context: Context, cue: Term, read: Read, names: Referents | None = None) -> Readings:
    """The readings for each way that the cue may point. Any but the first can only acquit."""
    is_told = cue.tag == "move" and cue.kind == "good" and context.clause.has("amount")
    for index, (own, sign, is_sure) in enumerate(senses(context, cue, names or context.names)):
        for reading in weakened(read(own, sign), is_sure or is_told, contradicts=not index):
            yield replace(reading, is_reversed=True) if index and cue.kind == "good" else reading


def senses(context: Context, cue: Term, names: Referents) -> list[Sense]:
    if cue.kind in QUALITIES:
        return list(_of_quality(context, cue, names))
    ways = _ways(context, cue, names)
    return [(names, sign_of(way * cue.sign), is_sure) for way, is_sure in ways.items()]


def _ways(context: Context, cue: Term, names: Referents) -> dict[int, bool]:
    """1 for the cue's own sign and -1 for the opposite, the likelier first; and if each is sure."""
    cells = context.cells(without(names, context.table.course))
    better, are_whole = {c.measure.better for c in cells}, all(c.value % 1 == 0 for c in cells)
    if are_whole and not PLACES.isdisjoint(context.measured(names)):  # the place, or its number
        return {-1: True, 1: False}
    if (cue.tag, cue.kind, better) == ("most", "good", {"high"}) and _is_score(context, names):
        return {1: True, -1: False}
    if cue.kind == "good" and better in ({"high"}, {"low"}):
        return {1 if better == {"high"} else -1: True}
    if cue.kind == "good":  # "beats" is also said of plain size
        return {1: cue.tag == "beat", -1: False}
    if "low" in better and (cue.kind == "lead" or context.clause.says("performance", "performer")):
        return {-1: cue.kind == "lead", 1: False}
    if "low" in better and (cue.kind == "again" or cue.word.startswith(("top", "bottom", "domin"))):
        return {1: False, -1: False}
    may_lead_low = cue.kind == "lead" and better != {"high"} and not context.slot("rival")
    may_be_size = context.table.has_negatives and cue.word in SIZES
    return {1: True, -1: False} if may_lead_low or may_be_size else {1: True}


def _is_score(context: Context, names: Referents) -> bool:
    """Most scores are better high, but not all: think of golf, or of pain."""
    return not context.table.is_percent and "score" in map(singular, context.measured(names))


def _of_quality(context: Context, cue: Term, names: Referents) -> Iterator[Sense]:
    """ "Wettest" picks out the rainfall, where there are several measures."""

    def title(cell: ValueCell) -> str:
        measure = cell.measure
        return f"{measure.title or context.words.title} {measure.unit} {cell.series} {cell.x}"

    is_untitled = (
        all(not m.title for m in context.table.measures) and len(context.table.measures) == 1
    )

    cells = context.cells(names) + context.cells({**names, "stat": named("stat", "x")})
    for way, words in zip((1, -1), QUALITIES[cue.kind], strict=True):
        own = [cell for cell in cells if words.intersection(spelling_of(title(cell)))]
        told = {*map(stem, words)} & context.words.topic - {*context.words.nouns}
        own = own or (cells if is_untitled and told and cue.kind != "fast" else [])
        picked = {
            dim: named(dim, *labels, kind="measure")
            for dim in DIMS
            if len(labels := {cell.label(dim) for cell in own}) == 1
            and labels != {cell.label(dim) for cell in cells}
        }
        if own:
            yield {**picked, **names}, sign_of(way * cue.sign), True
