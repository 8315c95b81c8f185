"""What is highest, or lowest where lower is better: in most places, or else at its best."""

from collections.abc import Sequence
from statistics import mode

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import Comparison, Quantifier, Rank, Value
from figurebook.arithmetic.evidence import Case
from figurebook.arithmetic.selection import Selection, resolve
from figurebook.arithmetic.table import AXES, Dim, ValueCell, alike_on
from figurebook.english.wording import listed, share
from figurebook.model.digest import MainFact
from figurebook.summary import wording
from figurebook.summary.facts.scope import FactScope, relative

MOST_TIED = 20


def frequent_leader(scope: FactScope) -> MainFact | None:
    """Series compete at each position. With one series, categories compete in each panel."""
    dim, sign = _rivals(scope), scope.sign
    if dim is None or dim == scope.course or any(cell.reach for cell in scope.cells):
        return None
    tops = Selection(derived="highest" if sign > 0 else "lowest", across=(dim,))
    best = mode(cell.label(dim) for cell in resolve(scope.table, tops))
    ours = Selection().naming(dim, [best])
    leads = Comparison(ours, ours.besides(dim), sign, quantifier=Quantifier("most"))
    if not (judgement := scope.supports(leads)):
        return None
    wins = [(case.cells[0], case.cells[1]) for case in judgement.cases if case.holds]
    winner, second = min(wins, key=lambda pair: sign * pair[0].value)
    is_duel = len({cell.label(dim) for cell in scope.cells}) == 2
    by = f"by {scope.margin(wins)}"
    if is_duel:
        by = f"{scope.margin(wins)} {_side(scope)} {scope.label(second, dim)}"
    clause = (
        f"{scope.apart_from(winner, sign)}{scope.label(winner, dim)} had "
        f"{_extreme(scope, is_duel)} {_where(scope, dim, judgement.cases)}, {by}"
    )
    lead = sum(relative(*pair) for pair in wins) / len(wins)
    return scope.fact("leader", clause, 0.25 + 0.3 * len(wins) / len(judgement.cases) + 0.15 * lead)


def top_value(scope: FactScope) -> MainFact | None:
    """The top value, against the best that any rival has."""
    dim, sign = _rivals(scope), scope.sign
    if dim is None:
        return None
    ranked = sorted(scope.cells, key=lambda cell: -sign * cell.value)
    first, *rest = [own[0] for own in alike_on(ranked, [dim]).values()]
    tied = [first, *(cell for cell in rest if cell.value == first.value)]
    ours = Selection().naming(dim, [cell.label(dim) for cell in tied])
    if len(tied) > MOST_TIED or not scope.supports(Rank(ours, AXES, sign)):
        return None
    names = scope.apart_from(first, sign) + listed([scope.label(cell, dim) for cell in tied])
    if len(tied) > 1:
        return scope.fact("top", f"{names} shared {_extreme(scope)} ({scope.amount(first)})", 0.2)

    def score(cell: ValueCell) -> str:
        other: Dim = "x" if dim == "series" else "series"
        return scope.amount(cell) + (f" {scope.at(cell, other)}" if scope.varies(other) else "")

    second = rest[0]
    by = "" if first.reach or second.reach else f"{scope.margin([(first, second)])} "
    rival = f"{by}{_side(scope)} {scope.label(second, dim)} ({score(second)})"
    clause = f"{names} had {_extreme(scope)} ({score(first)}), {rival}"
    return scope.fact("top", clause, 0.25 + 0.35 * relative(first, second))


def extent(scope: FactScope) -> MainFact | None:
    """The lowest and highest values, for a figure that shows nothing more particular."""
    cells = scope.cells
    low = min(cells, key=lambda cell: cell.value - cell.reach)
    high = max(cells, key=lambda cell: cell.value + cell.reach)
    within = Amount(low.value - low.reach, "within", high.value + high.reach)
    if not scope.supports(Value(Selection(), within.scaled(scope.measure.multiplier))):
        return None

    def end(cell: ValueCell) -> str:
        count = sum(other.value == cell.value for other in cells)
        labels = [scope.label(cell, dim) for dim in ("series", "x") if cell.label(dim)]
        where = ", ".join(dict.fromkeys(labels)) if count == 1 else f"in {count:,} places"
        return scope.amount(cell) + (where and f" ({where})")

    noun = scope.noun and f" of {scope.noun}"
    if len(cells) == 1:
        clause = f"the one stated value{noun} is {end(low)}"
    elif all((cell.value, cell.reach) == (low.value, low.reach) for cell in cells):
        clause = f"the {len(cells):,} stated values{noun} are all {scope.amount(low)}"
    else:
        clause = f"the stated values{noun} run from {end(low)} to {end(high)}"
    apart = scope.apart_from(high, 1) or scope.apart_from(low, -1)
    return scope.fact("extent", apart + clause, 0.1, needs_all=False)


def _rivals(scope: FactScope) -> Dim | None:
    """What competes: the series, else the categories. A heatmap's rows and bare numbers do not."""
    is_series = scope.varies("series") and "series" not in scope.table.dated
    dim: Dim = "series" if is_series else "x"
    is_bare = dim == "x" and scope.table.numeric and scope.mark not in ("bar", "histogram")
    is_named = all(cell.label(dim) for cell in scope.cells)
    return (
        dim if scope.varies(dim) and is_named and not is_bare and scope.mark != "heatmap" else None
    )


def _side(scope: FactScope) -> str:
    return "above" if scope.sign > 0 else "below"


def _extreme(scope: FactScope, is_duel: bool = False) -> str:
    """ "the highest rainfall", or "the lower value for ship calls"."""
    held = scope.held("series") + scope.held("x")
    is_share = scope.mark == "pie" and scope.measure.unit == "%"
    noun = (
        f"value {'of' if held else 'for'} {scope.noun}"
        if wording.is_plural(scope.noun)
        else scope.noun
    )
    degree = ("high" if scope.sign > 0 else "low") + ("er" if is_duel else "est")
    return f"the {degree} {noun or ('share' if is_share else 'value')}{held}"


def _where(scope: FactScope, dim: Dim, cases: Sequence[Case]) -> str:
    """ "in all 4 years", "in 4 of 5 categories (all but Peat)", or "… (and tied in 2019)"."""
    others = [other for other in AXES if other != dim and scope.varies(other)]
    lost = [case.cells[0] for case in cases if not case.holds]
    along, label = others[0], scope.label(cases[0].cells[0], others[0])
    if len(others) > 1 or len(cases) < len({cell.label(along) for cell in scope.cells}):
        joint, places = "in", "comparisons"
    elif along in scope.table.dated and label.isdigit():
        joint, places = "in", "years"
    elif along == "x" and (scope.course or scope.table.numeric):
        joint, places = "at", "positions"
    else:
        joint, places = "in", {"panel": "panels", "x": "categories"}.get(along, "series")
    where = f"{joint} {share(len(cases) - len(lost), len(cases), places)}"
    ties = _ties(scope, dim, lost)
    if ties:
        is_one = len(ties) == len(others) == 1
        return f"{where} (and tied {scope.at(ties[0], along) if is_one else f'in {len(ties):,}'})"
    is_one_lost = len(lost) == len(others) == 1
    return f"{where} (all but {scope.label(lost[0], along)})" if is_one_lost else where


def _ties(scope: FactScope, dim: Dim, lost: Sequence[ValueCell]) -> list[ValueCell]:
    """Of the values that do not lead, those that nothing beats."""
    runs = alike_on(scope.cells, [other for other in AXES if other != dim]).values()
    bests = ((run, max(scope.sign * cell.value for cell in run)) for run in runs)
    unbeaten = {c.points for run, best in bests for c in run if scope.sign * c.value == best}
    return [cell for cell in lost if cell.points in unbeaten]
