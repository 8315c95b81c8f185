"""Which way a word points. "Best" needs a measure's direction, and "fastest" a speed or a time."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Sign
from figurebook.arithmetic.table import DIMS, Cell
from figurebook.claims.language.lexicon import PLACES, QUALITIES
from figurebook.claims.language.naming import Names, named, without
from figurebook.claims.language.terms import Term
from figurebook.claims.readings import Readings, weakened
from figurebook.claims.setting import Setting
from figurebook.english.names import spelling_of
from figurebook.english.stems import singular

SIZES = ("most", "largest", "biggest", "deepest")  # which may be said of a negative value
Sense = tuple[Names, Sign, bool]  # the values, the way, and whether the word surely points so
Read = Callable[[Names, Sign], Readings]


def sign_of(number: float) -> Sign:
    return 1 if number > 0 else -1


def each_way(setting: Setting, cue: Term, read: Read, names: Names | None = None) -> Readings:
    """The readings for each way that the cue may point. Any but the first can only acquit."""
    is_told = cue.tag == "move" and cue.kind == "good" and setting.clause.has("amount")
    for index, (own, sign, is_sure) in enumerate(senses(setting, cue, names or setting.names)):
        for reading in weakened(read(own, sign), is_sure or is_told, convicts=not index):
            yield replace(reading, is_reversed=True) if index and cue.kind == "good" else reading


def senses(setting: Setting, cue: Term, names: Names) -> list[Sense]:
    if cue.kind in QUALITIES:
        return list(_of_quality(setting, cue, names))
    ways = _ways(setting, cue, names)
    return [(names, sign_of(way * cue.sign), is_sure) for way, is_sure in ways.items()]


def _ways(setting: Setting, cue: Term, names: Names) -> dict[int, bool]:
    """1 for the cue's own sign and -1 for the opposite, the likelier first; and if each is sure."""
    cells = setting.cells(without(names, setting.table.course))
    better, are_whole = {c.measure.better for c in cells}, all(c.value % 1 == 0 for c in cells)
    if are_whole and not PLACES.isdisjoint(setting.measured(names)):  # the place, or its number
        return {-1: True, 1: False}
    if (cue.tag, cue.kind, better) == ("most", "good", {"high"}) and _is_score(setting, names):
        return {1: True, -1: False}
    if cue.kind == "good" and better in ({"high"}, {"low"}):
        return {1 if better == {"high"} else -1: True}
    if cue.kind == "good":  # "beats" is also said of plain size
        return {1: cue.tag == "beat", -1: False}
    if "low" in better and (cue.kind == "lead" or setting.clause.says("performance", "performer")):
        return {-1: cue.kind == "lead", 1: False}
    if "low" in better and (cue.kind == "again" or cue.word.startswith(("top", "bottom", "domin"))):
        return {1: False, -1: False}
    may_lead_low = cue.kind == "lead" and better != {"high"} and not setting.slot("rival")
    may_be_size = setting.table.has_negatives and cue.word in SIZES
    return {1: True, -1: False} if may_lead_low or may_be_size else {1: True}


def _is_score(setting: Setting, names: Names) -> bool:
    """Most scores are better high, but not all: think of golf, or of pain."""
    return not setting.table.is_percent and "score" in map(singular, setting.measured(names))


def _of_quality(setting: Setting, cue: Term, names: Names) -> Iterator[Sense]:
    """ "Wettest" picks out the rainfall, where there are several measures."""

    def title(cell: Cell) -> str:
        measure = cell.measure
        return f"{measure.title or setting.words.title} {measure.unit} {cell.series} {cell.x}"

    cells = setting.cells(names) + setting.cells({**names, "stat": named("stat", "x")})
    for way, words in zip((1, -1), QUALITIES[cue.kind], strict=True):
        own = [cell for cell in cells if words.intersection(spelling_of(title(cell)))]
        picked = {
            dim: named(dim, *labels, kind="measure")
            for dim in DIMS
            if len(labels := {cell.label(dim) for cell in own}) == 1
            and labels != {cell.label(dim) for cell in cells}
        }
        if own:
            yield {**picked, **names}, sign_of(way * cue.sign), True
