"""The same names, measured under several conditions: one table, and who leads where."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.agreement import ends
from figurebook.charts.arrange import is_drawable
from figurebook.charts.scales import fit
from figurebook.english.names import name_key
from figurebook.english.units import converted, spelled_unit
from figurebook.english.wording import clipped, listed
from figurebook.model.digest import Contest
from figurebook.model.figure import Axis, Figure, Panel, Point, Series
from figurebook.model.summary import Condition, Scoreboard, SummaryPlot
from figurebook.summary import wording
from figurebook.summary.grouping import grouped
from figurebook.summary.measures import ScaledSample
from figurebook.summary.names import Aliases, anchor

MOST_CONDITIONS = 40
MOST_PANELS = 8
MOST_CHARTS = 3  # summary.html shows these
TICKS = 5
RECENT = 8  # of the scoreboards that hold a name, those that a contest may join


class Lineup(Struct, frozen=True):
    """A contest, with the figure that holds it."""

    scaled: ScaledSample
    contest: Contest

    def name(self, index: int) -> str:
        point = self.scaled.entry.figure.points[index]
        return point.series or "" if self.contest.role == "series" else point.x_text

    def values(self, aliases: Aliases) -> dict[str, Point]:
        points = self.scaled.entry.figure.points
        return {aliases.key(self.name(index)): points[index] for index in self.contest.points}

    @property
    def where(self) -> str:
        scaled = self.scaled
        title = wording.measure_title(scaled.name, scaled.unit)
        known = {"", *map(name_key, (scaled.name, title, scaled.entry.title))}
        labels = dict.fromkeys(
            [scaled.entry.digest.setting, scaled.panel.name or "", self.contest.where]
        )
        return ", ".join(clipped(label) for label in labels if name_key(label) not in known)


def scoreboards(
    samples: Sequence[ScaledSample], repeats: Collection[tuple[str, ...]], aliases: Aliases
) -> tuple[tuple[Scoreboard, ...], list[SummaryPlot]]:
    """The widest first. `repeats` are figures that state the same things, and so compare none."""
    lineups = [Lineup(each, contest) for each in samples for contest in each.sample.contests]
    groups = [own for own in _with_the_same_names(lineups, aliases) if _has_several(own)]
    groups.sort(key=lambda own: (-len(_slugs(own)), own[0].contest.role != "series"))
    boards: list[Scoreboard] = []
    plots = []
    shown: set[ScaledSample] = set()
    for own in groups:
        held = {lineup.scaled for lineup in own}
        if _slugs(own) not in repeats and not held <= shown:  # or it is another one's transpose
            shown |= held
            boards.append(_scoreboard(own, aliases))
            if len(boards) <= MOST_CHARTS:
                plots.append(_plot(boards[-1], own[:MOST_PANELS], aliases))
    return tuple(boards), plots


def _slugs(lineups: Sequence[Lineup]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(lineup.scaled.slug for lineup in lineups))


def _has_several(lineups: Sequence[Lineup]) -> bool:
    """Figures; or else panels with a leader, since a figure's own table says all the rest."""
    return (
        len(_slugs(lineups)) > 1 or len({own.scaled for own in lineups if own.contest.leaders}) > 1
    )


def _with_the_same_names(lineups: Sequence[Lineup], aliases: Aliases) -> list[list[Lineup]]:
    """Each joins the group with which it shares most names: two or more, and half of both's."""
    groups: dict[frozenset[str], list[Lineup]] = {}
    holding: dict[str, deque[frozenset[str]]] = defaultdict(lambda: deque(maxlen=RECENT))
    homes: dict[frozenset[str], frozenset[str]] = {}
    for lineup in lineups:
        # "Ours" and "Group A" are the same thing only under the same measure.
        measure = aliases.key(lineup.scaled.name) or lineup.scaled.slug
        labels = map(lineup.name, lineup.contest.points)
        keys = [aliases.key(own) + ("" if aliases.links(own) else f"\n{measure}") for own in labels]
        names = frozenset(keys)
        if names not in homes:
            shared = Counter(group for key in keys for group in holding[key]).most_common()
            fitting = (g for g, count in shared if 2 * count >= max(len(g), len(names), 4))
            homes[names] = next(fitting, names)
            for key in names if homes[names] is names else ():
                holding[key].append(names)
        groups.setdefault(homes[names], []).append(lineup)
    return list(groups.values())


def _scoreboard(lineups: Sequence[Lineup], aliases: Aliases) -> Scoreboard:
    shown = lineups[:MOST_CONDITIONS]
    labels = (lineup.name(index) for lineup in shown for index in lineup.contest.points)
    spellings = grouped(labels, aliases.key).items()
    names = {key: clipped(aliases.preferred(own[0])) for key, own in spellings}
    return Scoreboard(
        anchor("conditions", " ".join([*names, shown[0].scaled.slug, shown[0].where])),
        tuple(names.values()),
        _slugs(shown),
        tuple(_condition(lineup, names, aliases) for lineup in shown),
        len(lineups) - len(shown),
    )


def _condition(lineup: Lineup, names: dict[str, str], aliases: Aliases) -> Condition:
    scaled, contest, values = lineup.scaled, lineup.contest, lineup.values(aliases)
    return Condition(
        scaled.slug,
        lineup.where,
        scaled.name,
        tuple(scaled.amount(values[key]) if key in values else "" for key in names),
        contest.better,
        tuple(names[aliases.key(lineup.name(index))] for index in contest.leaders),
        contest.partial,
    )


def _plot(board: Scoreboard, lineups: Sequence[Lineup], aliases: Aliases) -> SummaryPlot:
    """A bar chart with a panel for each condition."""
    panels: dict[str, Panel] = {}
    points: list[Point] = []
    for lineup, condition in zip(lineups, board.conditions, strict=False):
        scaled = lineup.scaled
        title = clipped(scaled.entry.title) if len(board.slugs) > 1 else ""
        name = ", ".join(filter(None, [title, condition.where]))
        name = f"{name} ({len(panels) + 1})" if name in panels else name
        own = list(_bars(name, lineup, board, aliases))
        x = Axis(scale="category", categories=tuple(point.x_text for point in own))
        y = Axis(
            wording.measure_title(scaled.name, scaled.unit) or None,
            spelled_unit(scaled.unit),
            multiplier=scaled.unit.multiplier,
        )
        panels[name] = Panel(name, x, y, series=(Series(None, "bar"),), horizontal=True)
        points += own
    figure = Figure(listed(board.names), "bar", _on_common_scales(panels, points), tuple(points))
    return SummaryPlot(board.anchor, figure)


def _on_common_scales(panels: dict[str, Panel], points: Sequence[Point]) -> tuple[Panel, ...]:
    """Bars of one measure and unit are as long as their values, whichever panel they are in."""
    common: dict[Axis, Axis] = {}
    drawn = filter(is_drawable, points)
    for axis, own in grouped(drawn, lambda point: panels[point.panel or ""].y).items():
        scale = fit(axis, [end for point in own for end in ends(point)], TICKS, baseline=True)
        common[axis] = replace(axis, low=scale.low, high=scale.high) if axis.title else axis
    return tuple(replace(panel, y=common.get(panel.y, panel.y)) for panel in panels.values())


def _bars(panel: str, lineup: Lineup, board: Scoreboard, aliases: Aliases) -> Iterator[Point]:
    values, by = lineup.values(aliases), lineup.scaled.factor
    for name in board.names:
        if point := values.get(aliases.key(name)):
            y, low, high = (n and converted(n, by) for n in (point.y, point.low, point.high))
            bar = Point(panel, None, name, name, y, low, high, precision=point.precision * by)
            yield replace(bar, approximate=point.approximate)
