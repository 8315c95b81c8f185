"""The leader and its margin: over many positions where one wins most, else the one top value."""

from collections.abc import Callable, Sequence

from figurebook.summary import wording
from figurebook.summary.facts.field import Fact, Field, is_curve, is_exact, margin, relative
from figurebook.summary.names import fold
from figurebook.summary.values import Value, grouped


def frequent_leader(field: Field) -> Fact | None:
    """Series compete at each position. With one series, categories compete in each panel."""
    if not is_exact(field.values) or _mark(field.values[0]) in ("histogram", "heatmap"):
        return None
    if len({value.series for value in field.values}) > 1:
        contests = grouped(field.values, lambda value: (value.point.panel, value.point.x))
        places = _places(field)
        return _most_wins(field, list(contests.values()), lambda value: value.series, places)
    categories = [value for value in field.values if isinstance(value.point.x, str)]
    panels = grouped(categories, lambda value: value.point.panel)
    return _most_wins(field, list(panels.values()), lambda value: value.position, "panels")


def top_value(field: Field) -> Fact | None:
    first, *rest = _ranked(field, field.values)
    if not rest:
        return None
    lead = f"The {_title(field)} is {first.amount}"
    level = [value for value in rest if value.low <= first.high and first.low <= value.high]
    if not is_exact([first, *level]) and level:
        return None
    if level:
        names = wording.listed([_who(field, value) for value in (first, *level)])
        return Fact("top", f"{lead}, shared by {names}.", 0.2)
    second = rest[0]
    side = "below" if field.measure.better == "low" else "above"
    by = f"{margin([(first, second)])} " if is_exact([first, second]) else ""
    joint = "for" if first.series or isinstance(first.point.x, str) else "at"
    return Fact(
        "top",
        f"{lead}, {joint} {_who(field, first)}, {by}{side} {_who(field, second)}.",
        0.25 + 0.35 * relative(first, second),
    )


def _most_wins(
    field: Field, contests: Sequence[Sequence[Value]], name: Callable[[Value], str], places: str
) -> Fact | None:
    rankings = [_ranked(field, values) for values in contests if len(set(map(name, values))) > 1]
    clear = [(a, b) for a, b, *_ in rankings if a.low != b.low and name(a) != name(b)]
    wins = max(grouped(clear, lambda pair: name(pair[0])).values(), key=len, default=[])
    if len(wins) < 2 or len(wins) <= len(rankings) / 2 or not name(wins[0][0]):
        return None
    where = wording.share(len(wins), len(rankings), places)
    joint = "at" if places == "positions" else "in"
    lead = sum(relative(*pair) for pair in wins) / len(wins)
    return Fact(
        "leader",
        f"{name(wins[0][0])} has the {_title(field)} {joint} {where}, by {margin(wins)}.",
        0.25 + 0.3 * len(wins) / len(rankings) + 0.15 * lead,
    )


def _places(field: Field) -> str:
    first = field.values[0]
    if len({value.point.panel for value in field.values}) > 1:
        return "comparisons"
    return "categories" if isinstance(first.point.x, str) and not is_curve(first) else "positions"


def _ranked(field: Field, values: Sequence[Value]) -> list[Value]:
    if field.measure.better == "low":
        return sorted(values, key=lambda value: value.low)
    return sorted(values, key=lambda value: -value.high)


def _title(field: Field) -> str:
    """What the leader has: "highest rainfall", or no more than a partial listing can show."""
    extreme, noun = "lowest" if field.measure.better == "low" else "highest", _noun(field)
    if not field.partial:
        return f"{extreme} {noun}"
    return f"{extreme} of the stated values{'' if noun == 'value' else f' of {noun}'}"


def _noun(field: Field) -> str:
    if field.values[0].point.stat:
        return f"{field.values[0].point.stat} {wording.in_sentence(field.measure.name)}".strip()
    pie = _mark(field.values[0]) == "pie"
    return "share" if pie and not field.measure.name else field.measure.noun


def _mark(value: Value) -> str:
    return value.panel.series[0].mark if value.panel.series else ""


def _who(field: Field, value: Value) -> str:
    series = "" if fold(value.series) == fold(field.measure.name) else value.series
    named = series and series != value.position
    return (f"{series} {value.at}" if named else value.position) + field.inside(value)
