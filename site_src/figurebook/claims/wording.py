"""Evidence, put into words."""

import math
import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from figurebook.arithmetic import assertions as said
from figurebook.arithmetic import evidence as facts
from figurebook.arithmetic.amount import Amount, Relation
from figurebook.arithmetic.assertions import Assertion
from figurebook.arithmetic.derived import PERCENT, tidy
from figurebook.arithmetic.evidence import Fact, Judgement
from figurebook.arithmetic.table import Dim, Measure, Table, ValueCell, varying
from figurebook.english.notation import plain, scientific, with_unit
from figurebook.english.periods import are_years
from figurebook.english.wording import counted, listed, ordinal

ORDER: tuple[Dim, ...] = ("series", "x", "panel")  # in which a value's labels are given
TIMES = (  # "at 15:00", "on Monday", "on 3 May", "for After", "in 2019"
    ("at", re.compile(r"\d:\d\d")),
    ("on", re.compile(r"(?i)^(?:mon|tue|wed|thu|fri|sat|sun)|\d-\d\d-\d")),
    ("on", re.compile(r"(?i)^\d\d? [a-z]{3}|^[a-z]{3,9} \d\d?\b")),
    ("for", re.compile(r"(?i)^(?:before|after|pre|post|initial|final|start|end)")),
    ("in", re.compile("")),
)
SCALES = {1e3: "thousand", 1e6: "million", 1e9: "billion", 1e12: "trillion"}
STATS = {
    "q1": "lower quartile", "q3": "upper quartile", "min": "minimum", "max": "maximum",
    "iqr": "interquartile range", "error": "error bar",
}  # fmt: skip
DISTANCES = ("gap", "spread", "change")
SIZES = ("gap", "spread", "range", "iqr", "error")
RELATIONS: dict[Relation, str] = {
    "is": "Equal to", "above": "Above", "at least": "At least", "below": "Below",
    "at most": "At most", "within": "Between",
}  # fmt: skip
LONGEST_UNIT = 8
PLAIN_NOUN = re.compile(r"(?i)([a-z]{3,})(?: index| number| no\.?)?")  # "Dataset", "Layer Index"
MOST_LISTED = 4


def evidence(table: Table, assertion: Assertion, judgement: Judgement) -> str:
    """One sentence: how often it holds, where it is tried more than once, and the telling case."""
    cases, example = judgement.cases, _fact(table, assertion, judgement.example)
    cells, is_uniform = [case.fact.cell for case in cases], len({c.holds for c in cases}) == 1
    if assertion.quantifier.portion == "count":
        held = [" ".join(map(c.fact.cell.label, varying(cells))) for c in cases if c.holds]
        which = f": {listed(held, MOST_LISTED)}" if any(held) else ""
        return f"{_tally(table, assertion, judgement)}{which}."
    is_value = isinstance(assertion, said.Value)
    if len(cases) == 1 or (is_value and judgement.holds and len(judgement.points) < len(cases)):
        return _sentence(example)
    if is_value and is_uniform:
        return _sentence(_extent(table, cells))
    return f"{_tally(table, assertion, judgement)}; {'for example, ' * is_uniform}{example}."


def _sentence(text: str) -> str:
    """Capitalises our own first word, but never a label: "mIoU" stays as it is."""
    is_ours = text.split(" ", 1)[0] in ("the", "at", "in", "for", "on")
    return f"{text[0].upper() if is_ours else text[0]}{text[1:]}."


def _tally(table: Table, assertion: Assertion, judgement: Judgement) -> str:
    """ "Highest at 2 of 7 layers"."""
    cells = [case.fact.cell for case in judgement.cases]
    held, total = sum(case.holds is True for case in judgement.cases), len(cells)
    dims = assertion.quantifier.over or varying(cells)
    inner = (getattr(assertion, "along", None), *getattr(assertion, "among", ()))
    dims = tuple(dim for dim in dims if dim not in inner)
    noun, link = "cases", "in"
    if len(dims) == 1:
        noun = _plural(table, dims[0])
        link = _at(table, dims[0], cells[0].label(dims[0])).split()[0]
    what = _what_holds(assertion, cells[0])
    if held == total > 1:
        return f"{what} {link} {'both' if total == 2 else f'all {total}'} {noun}"
    return f"{what} {link} {held or 'none'} of {'' if held else 'the '}{total} {noun}"


def _what_holds(assertion: Assertion, cell: ValueCell) -> str:
    match assertion:
        case said.Value(amount=amount):
            return _claimed(amount.against(cell) or amount, cell.measure)
        case said.Rank(sign=sign, rank=rank):
            return _place(cell, sign, rank).capitalize()
        case said.Comparison(by=Amount(unit=unit)):
            return f"The {'ratio' if unit in ('times', 'orders') else 'difference'} matches"
        case said.Comparison(sign=sign):
            return "Higher" if sign == 1 else "Lower"
        case said.Trend(sign=sign, manner=manner):
            is_unbroken = manner in ("steadily", "monotonic", "every step")
            return ("Rises" if sign > 0 else "Falls") + (" throughout" if is_unbroken else "")
        case said.Shape(shape=shape):
            return "Nearly level" if shape == "flat" else "Goes up and down"
        case said.Likeness(exact=exact):
            return "The same" if exact else "Within a tenth of each other"
    return "So"


def _claimed(amount: Amount, measure: Measure) -> str:
    last = _quantity(
        amount.value if amount.high is None else amount.high, measure, amount.precision
    )
    low = "" if amount.high is None else f"{_number(amount.value, amount.precision)} and "
    return f"{RELATIONS.get(amount.relation, 'Near')} {low}{last}"


def _fact(table: Table, assertion: Assertion, fact: Fact) -> str:
    cell = fact.cell
    match fact:
        case facts.Ranked() if isinstance(assertion, said.Rank):
            return _ranked(table, assertion, fact)
        case facts.Paired(rival=rival):
            margin = (
                _margin(assertion, cell, rival) if isinstance(assertion, said.Comparison) else ""
            )
            return ", against ".join(_contrasted(table, cell, rival)) + margin
        case facts.Neighboured(neighbours=near):
            beside = listed([_placed(table, other, ["x"]) for other in near])
            return f"{_stating(table, cell)}, next to {beside}"
        case facts.Crossed():
            return _crossed(table, fact)
        case facts.Correlated(rho=rho, count=count):
            points = f"{count} points{_where(table, replace(cell, x=''))}"
            return f"the rank correlation of the {points} is {plain(round(rho, 2), 2)}"
        case facts.Counted(count=count):
            return f"the figure has {counted(count, 'value')}"
    if isinstance(assertion, said.Trend | said.Shape):
        line = _called(table, replace(cell, **{assertion.along: ""}))
        return f"{line} {_course(table, fact, assertion.along)}"
    return _stating(table, cell)


def _course(table: Table, fact: Fact, along: Dim) -> str:
    cell = fact.cell
    if isinstance(fact, facts.Wavered):
        moves = fact.rises + fact.falls
        return f"rises in {fact.rises} of its {moves} moves and falls in {fact.falls}"
    if isinstance(fact, facts.Extent):
        low, high = _shown(cell), _shown(fact.high)
        return f"stays at {low}" if low == high else f"moves between {low} and {high}"
    assert isinstance(fact, facts.Moved)
    ends = f"from {_placed(table, cell, [along])} to {_placed(table, fact.end, [along])}"
    if fact.end.value == cell.value:
        return f"is level {ends}"
    verb, other = ("rises", "fall") if fact.end.value > cell.value else ("falls", "rise")
    slips = ", with hardly a step the other way" if fact.slips else f", with no {other} on the way"
    return f"{verb} {ends}{'' if fact.slips is None else slips}"


def _ranked(table: Table, assertion: said.Rank, fact: facts.Ranked) -> str:
    cell, sign = fact.cell, assertion.sign
    ours, theirs = _contrasted(table, cell, fact.rival)
    is_whole = table.complete and not table.holes
    if fact.rival.value == cell.value:
        return f"{ours}, in a tie for {_place(cell, sign, fact.rank)} with {theirs}"
    others = [dim for dim in ORDER if dim not in assertion.among and not assertion.of.on(dim)]
    if _where(table, cell, others) or (fact.entrants == 2 and is_whole):  # one ranking of several
        return f"{ours}, against {theirs}"
    is_last = fact.rank == fact.entrants and assertion.rank == 1
    place = _place(cell, -sign, 1) if is_last else _place(cell, sign, fact.rank)
    among = f"of {fact.entrants}" if is_whole else f"of the {fact.entrants} stated"
    is_next = fact.rival_rank > fact.rank >= assertion.rank
    rival = "next" if is_next else _place(cell, sign, fact.rival_rank)
    return f"{ours}, the {place} {among}; the {rival} is {theirs}"


def _place(cell: ValueCell, sign: int, rank: int) -> str:
    sides = ("largest", "smallest") if cell.stat in SIZES else ("highest", "lowest")
    return sides[sign < 0] if rank == 1 else f"{ordinal(rank)} {sides[sign < 0]}"


def _margin(assertion: said.Comparison, cell: ValueCell, rival: ValueCell) -> str:
    lead, ratio = tidy(cell.value - rival.value), cell.value / rival.value if rival.value else 0
    if not lead or not assertion.by:
        return "" if lead else ": a tie"
    unit, side = assertion.by.unit, "higher" if lead > 0 else "lower"
    if unit not in ("times", "orders") and not assertion.relative:
        precision = min(cell.precision, rival.precision)
        return f": {_distance(abs(lead), cell.measure, precision)} {side}"
    if ratio <= 0:
        return ""
    if assertion.relative:
        return f": {_number(abs(ratio - 1) * 100)}% {side}"
    if unit == "orders":
        return f": {_number(round(abs(math.log10(ratio)), 1))} orders of magnitude apart"
    if assertion.sign == -1 and ratio < 1:
        return f": lower by a factor of {_number(1 / ratio)}"
    return f": {_number(ratio)} times as much"


def _crossed(table: Table, fact: facts.Crossed) -> str:
    pairs = ((fact.cell, fact.rival), fact.after)
    before, after = (
        f"{_shown(ours)} against {_placed(table, theirs, ['x'])}" for ours, theirs in pairs
    )
    was_above, is_above = (ours.value > theirs.value for ours, theirs in pairs)
    ours, theirs = (_called(table, replace(cell, x="")) for cell in fact.after)
    verb = "stays" if was_above == is_above else "goes"
    return f"{ours} {verb} {'above' if is_above else 'below'} {theirs}: {before}, then {after}"


def _extent(table: Table, cells: Sequence[ValueCell]) -> str:
    dims = [dim for dim in ORDER if dim in varying(cells)]
    if len(cells) == 2 and not set(dims) <= table.ordered:
        return " and ".join(_stating(table, cell) for cell in cells)
    low, high = (pick(cells, key=lambda cell: cell.value) for pick in (min, max))
    shared = _where(table, low, [dim for dim in ORDER if dim not in dims])
    whose = f"the {len(cells)} {_what(low) or 'value'}s{shared}"
    if low.value == high.value:
        return f"{whose} are each {_shown(low)}"
    return f"{whose} run from {_placed(table, low, dims)} to {_placed(table, high, dims)}"


def _stating(table: Table, cell: ValueCell) -> str:
    """ "Ferry is 47 million in 2019", "the total is 450 for South"."""
    subject, rest = _subject(table, cell)
    return f"{subject} is {_placed(table, cell, rest)}"


def _called(table: Table, cell: ValueCell) -> str:
    subject, rest = _subject(table, cell)
    return subject + _where(table, cell, rest)


def _subject(table: Table, cell: ValueCell) -> tuple[str, list[Dim]]:
    """What stands for a value in a sentence, and the dimensions that are left to say."""
    dims: list[Dim] = ["series"] if "series" not in table.dated and table.varies("series") else []
    dims += ["x"] if "x" not in table.ordered or "x" in table.places["stat"] else []
    dim = None if _what(cell) else next((dim for dim in dims if cell.label(dim)), None)
    measure = cell.measure.title.partition(" (")[0]
    is_noun = len(table.measures) > 1 and measure[1:].islower() and len(measure.split()) < 3
    noun = _what(cell) or (measure.lower() if is_noun else "value")
    return cell.label(dim) if dim else f"the {noun}", [other for other in ORDER if other != dim]


def _what(cell: ValueCell) -> str:
    if cell.stat == "x":
        return cell.measure.title.partition(" (")[0].lower() or "position"
    return STATS.get(cell.stat, cell.stat)


def _contrasted(table: Table, cell: ValueCell, rival: ValueCell) -> tuple[str, str]:
    """ "for Rust, A is 44%" and "22% for B": what they share comes first, and only once."""
    apart = [dim for dim in ORDER if cell.label(dim) != rival.label(dim)]
    shared = [dim for dim in ORDER[1:] if dim not in apart]
    ours = _stating(table, replace(cell, **dict.fromkeys(shared, "")))
    where = _where(table, cell, shared).strip()
    what = _what(rival) if rival.stat != cell.stat else ""
    stat = what and f"{'an' if what[0] in 'aeiou' else 'a'} {what} of "
    return f"{where}, {ours}" if where else ours, stat + _placed(table, rival, apart)


def _placed(table: Table, cell: ValueCell, dims: Iterable[Dim]) -> str:
    return _shown(cell) + _where(table, cell, dims)


def _where(table: Table, cell: ValueCell, dims: Iterable[Dim] = ORDER) -> str:
    """Each label with a space before it, less a figure's only panel or series."""
    telling = (dim for dim in dims if table.varies(dim) and cell.label(dim))
    return "".join(f" {_at(table, dim, cell.label(dim))}" for dim in telling)


def _at(table: Table, dim: Dim, label: str) -> str:
    """ "in 2019", "at 260 °C", "at layer 3", "for Rust"."""
    if dim in table.dated:
        return next(f"{word} {label}" for word, pattern in TIMES if pattern.search(label))
    if dim != "x" or not table.numeric:
        return f"{'in' if dim == 'panel' else 'for'} {label}"
    unit, noun = table.x.unit or "", _noun(table.x.title)
    if unit and len(unit) <= LONGEST_UNIT and label[-1:].isdigit() and unit not in label:
        return f"at {with_unit(label, unit)}"
    if noun.endswith("s") and label[-1:].isdigit():
        return f"at {label} {noun.removesuffix('s') if label == '1' else noun}"
    return f"at {noun} {label}" if noun and noun not in label.lower() else f"at {label}"


def _plural(table: Table, dim: Dim) -> str:
    """What the labels of a dimension are: "layers", "series"."""
    if dim in table.dated and are_years(table.places[dim]):
        return "years"
    noun = _noun({"panel": "panel", "series": table.series_title}.get(dim, table.x.title))
    if not noun or noun.endswith("s") or (dim == "x" and table.x.unit):
        return (
            "series" if dim == "series" else "positions" if dim in table.ordered else "categories"
        )
    if noun.endswith("y") and noun[-2] not in "aeou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("x", "sh", "ch")) and noun != "epoch" else f"{noun}s"


def _noun(title: str | None) -> str:
    found = PLAIN_NOUN.fullmatch(title or "")
    return found[1].lower() if found else ""


def _shown(cell: ValueCell) -> str:
    show = _distance if cell.stat in DISTANCES else _quantity
    high = show(cell.value + cell.reach, cell.measure, cell.precision)
    return f"{_number(cell.value - cell.reach, cell.precision)} to {high}" if cell.reach else high


def _distance(value: float, measure: Measure, precision: float) -> str:
    """Between two percentages, it is in points."""
    if measure.unit == "%" and measure is not PERCENT:
        return f"{_number(value, precision)} point{'' if abs(value) == 1 else 's'}"
    return _quantity(value, measure, precision)


def _quantity(value: float, measure: Measure, precision: float) -> str:
    number, unit = _number(value, precision), measure.unit
    if measure.multiplier in SCALES:
        number = f"{number} {SCALES[measure.multiplier]}"
    elif measure.multiplier != 1:
        number = _number(value * measure.multiplier, precision * measure.multiplier)
    return with_unit(number, unit if len(unit) <= LONGEST_UNIT else None)


def _number(value: float, precision: float = 0) -> str:
    """Up to four figures, or as many as were written."""
    size = abs(value)
    if not size:
        return "0"
    written = math.floor(math.log10(size)) - math.floor(math.log10(precision or size)) + 1
    rounded = float(f"{value:.{min(max(written, 4 if precision else 3), 12)}g}")
    for scale, word in reversed(SCALES.items()):
        if 1e6 <= scale <= size < 1e15 and not rounded % (scale / 100):
            return f"{plain(rounded / scale)} {word}"
    return f"{rounded:,.12g}".replace("-", "−") if 1e-4 <= size < 1e15 else scientific(rounded)
