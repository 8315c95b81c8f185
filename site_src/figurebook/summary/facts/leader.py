"""The leader and its margin: over many positions where one wins most, else the one top value."""

from collections.abc import Callable, Sequence

from figurebook.english.wording import listed, share
from figurebook.summary import wording
from figurebook.summary.facts.field import Fact, Field, is_exact, margin, relative
from figurebook.summary.grouping import grouped
from figurebook.summary.values import Value

Label = Callable[[Value], str]


def frequent_leader(field: Field) -> Fact | None:
    """Series compete at each position. With one series, categories compete in each panel."""
    name = _rivals(field)
    if name is None or not is_exact(field.values) or field.values[0].mark == "histogram":
        return None
    by_position = name is _series
    contests = grouped(field.values, lambda v: (v.point.panel, v.point.x if by_position else None))
    rankings = [_ranked(field, own) for own in contests.values() if len(set(map(name, own))) > 1]
    clear = [(a, b) for a, b, *_ in rankings if a.low != b.low and name(a) != name(b)]
    wins = max(grouped(clear, lambda pair: name(pair[0])).values(), key=len, default=[])
    if len(wins) < 2 or len(wins) <= len(rankings) / 2 or not name(wins[0][0]):
        return None
    winner, second = wins[0]
    duel = len(set(map(name, field.values))) == 2
    by = f"{margin(wins)} {_side(field)} {name(second)}" if duel else f"by {margin(wins)}"
    where = _where(field, name, rankings, wins)
    lead = sum(relative(*pair) for pair in wins) / len(wins)
    return Fact(
        "leader",
        _leads(field, f"{name(winner)} had", f"{where}, {by}", duel),
        0.25 + 0.3 * len(wins) / len(rankings) + 0.15 * lead,
        name(winner),
    )


def top_value(field: Field) -> Fact | None:
    """The top value, against the best that any rival has."""
    name = _rivals(field)
    if name is None:
        return None
    first, *rest = [own[0] for own in grouped(_ranked(field, field.values), name).values()]
    level = [value for value in rest if value.low <= first.high and first.low <= value.high]
    if not (rest and name(first)) or (level and not is_exact([first, *level])):
        return None
    if level:
        names = listed([name(value) for value in (first, *level)])
        return Fact("top", _leads(field, f"{names} shared", f"({first.amount})"), 0.2)
    second = rest[0]
    by = f"{margin([(first, second)])} " if is_exact([first, second]) else ""
    rival = f"{name(second) or 'the next'} ({_score(field, name, second)})"
    rest_of_it = f"({_score(field, name, first)}), {by}{_side(field)} {rival}"
    weight = 0.25 + 0.35 * relative(first, second)
    return Fact("top", _leads(field, f"{name(first)} had", rest_of_it), weight, name(first))


def _series(value: Value) -> str:
    return value.series


def _position(value: Value) -> str:
    return value.position


def _rivals(field: Field) -> Label | None:
    """What competes: the series, else the categories. A heatmap's rows and bare numbers do not."""
    if field.values[0].mark == "heatmap":
        return None
    if len({value.series for value in field.values}) > 1:
        return _series
    return _position if all(value.is_labelled for value in field.values) else None


def _ranked(field: Field, values: Sequence[Value]) -> list[Value]:
    return sorted(values, key=lambda value: value.low if field.low_wins else -value.high)


def _side(field: Field) -> str:
    return "below" if field.low_wins else "above"


def _score(field: Field, name: Label, value: Value) -> str:
    """The amount, and what else it takes to find it: "80 mm in 2019"."""
    placed = name is _series and value.position != value.series
    panel = "" if field.in_one_panel else field.inside(value)
    return (value.placed if placed else value.amount) + panel


def _where(
    field: Field,
    name: Label,
    rankings: Sequence[Sequence[Value]],
    wins: Sequence[tuple[Value, Value]],
) -> str:
    """ "in all 4 years", or "in 4 of 5 categories (all but Peat)"."""
    first = field.values[0]
    if not field.in_one_panel:
        joint, places = "in", "comparisons" if name is _series else "panels"
    elif first.is_dated and first.position.isdigit():
        joint, places = "in", "years"
    elif first.is_labelled and not first.is_curve:
        joint, places = "in", "categories"
    else:
        joint, places = "at", "positions"
    where = f"{joint} {share(len(wins), len(rankings), places)}"
    if field.in_one_panel and len(wins) == len(rankings) - 1:
        won = {winner.point.x for winner, _ in wins}
        lost = next(best for best, *_ in rankings if best.point.x not in won)
        where += f" (all but {lost.position})"
    return where


def _leads(field: Field, opening: str, ending: str, duel: bool = False) -> str:
    """ "Oslo had the highest rainfall ...", or no more than a partial listing can show."""
    extreme = ("low" if field.low_wins else "high") + ("er" if duel else "est")
    noun = _noun(field)
    if field.partial:
        what = f"of the stated values of {noun}" if noun else "of the stated values"
    else:
        what = f"value for {noun}" if wording.is_plural(noun) else noun or "value"
    return field.sentence(f"{opening} the {extreme} {what} {ending}")


def _noun(field: Field) -> str:
    first, noun = field.values[0], wording.in_sentence(field.measure.name)
    if first.point.stat and first.point.stat not in noun:
        return f"{first.point.stat} {noun}".strip()
    is_share = first.mark == "pie" and field.measure.unit == "%" and not field.partial
    return noun or ("share" if is_share else "")
