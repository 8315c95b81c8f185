"""Every sentence of a random report's summary is read back, and confirmed from the values.

Nothing here uses the product's arithmetic. A sentence that no pattern reads fails the test.
"""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from statistics import correlation

import pytest
from pytest import approx

from tests.summary.figures import summary_of
from tests.summary.random_reports import ASIDE, report

SEEDS = range(250)
COUNTS = "no one two three four five six seven eight nine".split()
PARTS = {
    "AMOUNT": r"([\d,.]+ (?:kg|ms|s|cm))",
    "RANGE": r"([\d,.–]+ (?:kg|ms|s|cm))",
    "NAMES": r"([A-Z]\w+(?:(?:, | and )[A-Z]\w+)*)",
    "NAME": r"([A-Z]\w+)",
    "NOUN": r"(?:yield|delay|height)",
    "YEAR": r"(\d{4})",
    "SHARE": r"(both|all \d+|\d+ of \d+)",
}
FACTS, FINDINGS = {}, {}


def reads(readers, pattern):
    def add(confirm):
        readers[re.compile(re.sub("|".join(PARTS), lambda m: PARTS[m[0]], pattern))] = confirm
        return confirm

    return add


def confirm(readers, text, *context):
    [(match, check)] = [(m, f) for p, f in readers.items() if (m := p.fullmatch(text))] or [
        pytest.fail(f"nothing reads: {text}")
    ]
    check(*context, *match.groups())
    return check.__name__


def numbers(amount):
    """The ends of "0.2–0.5 s", in milliseconds."""
    digits, unit = amount.replace(",", "").split()
    ends = [round(float(end) * (1000 if unit == "s" else 1)) for end in digits.split("–")]
    return ends[0], ends[-1]


def number(amount):
    return numbers(amount)[0]


def count(word):
    return COUNTS.index(word.lower()) if word.isalpha() else int(word)


def share(words):
    found = [int(digits) for digits in re.findall(r"\d+", words)] or [2]
    return found[0], found[-1]


def split(names):
    return re.split(", | and ", names)


def values_of(figure):
    return {at: number(f"{value} {figure.unit}") for at, value in figure.values.items()}


def sign_of(figure):
    return -1 if figure.better == "low" else 1


def who(at):
    return at[1] or at[2]


def line(values, name):
    return {x: value for (_, series, x), value in values.items() if series == name}


def confirm_fact(figure, panel, clause):
    """The clause is held to all the values that its own conditions leave."""
    values = {at: v for at, v in values_of(figure).items() if panel in (None, at[0])}
    clause = re.sub("^(Among|Apart|The|Yield|Delay|Height)", lambda m: m[0].lower(), clause)
    rest = clause.removeprefix("among the stated values, ")
    is_hedged = rest != clause
    if f"apart from {ASIDE}, " in rest:
        values = {at: value for at, value in values.items() if at[2] != ASIDE}
    rest = rest.removeprefix(f"apart from {ASIDE}, ")
    assert is_hedged <= figure.has_gap
    if figure.has_gap and re.search("highe|lowe|peak|a low|best|largest", rest):
        assert is_hedged
    assert set(re.findall("yield|delay|height", rest)) == {figure.name.lower()}
    return confirm(FACTS, rest, figure, values)


@reads(
    FACTS,
    r"NAME had the (high|low)est NOUN \(AMOUNT(?: \w+ (\w+))?\), AMOUNT (?:above|below) NAME "
    r"\(AMOUNT(?: \w+ (\w+))?\)",
)
def top(figure, values, name, end, amount, x, margin, rival, theirs, their_x):
    sign = 1 if end == "high" else -1
    assert sign == sign_of(figure)
    ours = [sign * v for at, v in values.items() if who(at) == name]
    others = [sign * v for at, v in values.items() if who(at) not in (name, ASIDE)]
    assert sign * number(amount) == max(ours) == max(sign * v for v in values.values())
    assert sign * number(theirs) == max(others) == max(ours) - number(margin) < max(ours)
    for label, place, said in ((name, x, amount), (rival, their_x, theirs)):
        found = [v for at, v in values.items() if who(at) == label and place in (None, str(at[2]))]
        assert found == [number(said)]


@reads(FACTS, r"NAMES shared the (high|low)est NOUN \(AMOUNT\)")
def tie(figure, values, names, end, amount):
    best = (max if end == "high" else min)(values.values())
    assert number(amount) == best
    assert set(split(names)) == {who(at) for at, v in values.items() if v == best} - {ASIDE}


@reads(
    FACTS,
    r"NAME had the (high|low)(?:er|est) NOUN in SHARE \w+(?: \(all but (\w+)\)|"
    r" \(and tied \w+ (\w+)\))?, (?:by )?RANGE(?: \w+ NAME)?",
)
def frequent_leader(figure, values, name, end, how_often, lost, tied, margins, rival):
    sign, contests = 1 if end == "high" else -1, defaultdict(dict)
    for at, value in values.items():
        where = at[2] if figure.layout in ("groups", "lines") else None
        contests[at[0], where][who(at)] = sign * value
    leads = {
        at: own[name] - max(v for other, v in own.items() if other not in (name, ASIDE))
        for at, own in contests.items()
    }
    wins = [lead for lead in leads.values() if lead > 0]
    assert all(own[name] > own.get(ASIDE, -1e9) for at, own in contests.items() if leads[at] > 0)
    assert (len(wins), len(leads)) == share(how_often)
    assert (min(wins), max(wins)) == numbers(margins)
    assert not lost or all(lost in map(str, at) for at, lead in leads.items() if lead <= 0)
    ties = [at for at, lead in leads.items() if lead == 0]
    assert bool(tied) == bool(ties)
    assert not ties or tied in map(str, (len(ties), *(() if ties[1:] else ties[0])))
    assert not rival or {who(at) for at in values} - {ASIDE} == {name, rival}


@reads(
    FACTS,
    r"NOUN for NAME (rose|fell) by AMOUNT, from AMOUNT in 2019 to AMOUNT in 2023(: the "
    r"largest \w+ of any series)?",
)
def change(figure, values, name, verb, by, first, last, is_largest):
    own, sign = line(values, name), 1 if verb == "rose" else -1
    assert (own[2019], own[2023]) == (number(first), number(last))
    assert sign * (own[2023] - own[2019]) == number(by) == max(own.values()) - min(own.values())
    for other in {who(at) for at in values} - {name} if is_largest else ():
        assert sign * (line(values, other)[2023] - line(values, other)[2019]) < number(by)


@reads(FACTS, r"NOUN for NAME went from AMOUNT in 2019 to AMOUNT in 2023, with (.*)")
def course(figure, values, name, first, last, turns):
    own = line(values, name)
    assert (own[2019], own[2023]) == (number(first), number(last))
    said = [
        re.fullmatch(r"a (\w+) of (.*) in (\d+)", turn).groups() for turn in turns.split(" and ")
    ]
    extremes = {"peak": max(own.values()), "low": min(own.values())}
    beyond = {word: v for word, v in extremes.items() if v not in (own[2019], own[2023])}
    assert {word: number(amount) for word, amount, _ in said} == beyond
    assert all(own[int(year)] == number(amount) for _, amount, year in said)


@reads(
    FACTS,
    r"NAME (overtook|moved below) NAME in NOUN between YEAR and YEAR, and ended at AMOUNT "
    r"against AMOUNT(?: in 2023)?",
)
def crossover(figure, values, name, verb, rival, before, after, ours, theirs):
    own, other, sign = line(values, name), line(values, rival), 1 if verb == "overtook" else -1
    assert sign * (own[int(before)] - other[int(before)]) < 0
    assert sign * (own[int(after)] - other[int(after)]) > 0
    assert all(sign * (own[year] - other[year]) >= 0 for year in own if year > int(after))
    assert (own[2023], other[2023]) == (number(ours), number(theirs))


def unbeaten(figure, values, panel):
    own = [(who(at), -at[2], sign_of(figure) * v) for at, v in values.items() if at[0] == panel]
    return {
        name
        for name, x, y in own
        if not any(a >= x and b >= y and (a, b) != (x, y) for _, a, b in own)
    }


@reads(
    FACTS,
    r"NAME is the best trade-off(?: in SHARE panels)?, with the (high|low)est NOUN and the "
    r"lowest price: (.*)",
)
def best_trade_off(figure, values, name, how_often, end, scores):
    panels = {at[0] for at in values}
    won = [panel for panel in panels if unbeaten(figure, values, panel) == {name}]
    assert (len(won), len(panels)) == share(how_often or "1")
    assert end == figure.better
    for score in scores.split(", and "):
        amount, price, panel = re.fullmatch(r"(.*) at \$(\d)(?: in (\w+))?", score).groups()
        assert panel in won
        assert values[panel, name, int(price)] == number(amount)


@reads(
    FACTS,
    r"the best trade-offs between NOUN and price belong to NAMES, from AMOUNT at \$(\d) to "
    r"AMOUNT at \$(\d)",
)
def trade_offs(figure, values, names, first, cheapest, last, dearest):
    [panel], best = {at[0] for at in values}, split(names)
    assert set(best) == unbeaten(figure, values, panel)
    assert values[panel, best[0], int(cheapest)] == number(first)
    assert values[panel, best[-1], int(dearest)] == number(last)


@reads(
    FACTS,
    r"NOUN tended to (rise|fall) with depth: the rank correlation over the 5 stated values is "
    r"(.*)",
)
def association(figure, values, verb, size):
    ys = list(values.values())
    ranks = [sum(other < y for other in ys) + (ys.count(y) - 1) / 2 for y in ys]
    rho = correlation([at[2] for at in values], ranks)
    assert rho == approx(float(size.replace("−", "-")), abs=0.0051)
    assert (rho > 0) == (verb == "rise")


@reads(FACTS, r"the stated values of NOUN run from AMOUNT \((.*)\) to AMOUNT \((.*)\)")
def extent(figure, values, low, at_low, high, at_high):
    assert (number(low), number(high)) == (min(values.values()), max(values.values()))
    for amount, where in ((low, at_low), (high, at_high)):
        holders = [at for at, value in values.items() if value == number(amount)]
        one = f"depth {holders[0][2]}" if figure.layout == "cloud" else str(who(holders[0]))
        assert where.startswith(f"in {len(holders)} places" if holders[1:] else one)


@reads(FACTS, r"the (\d+) stated values of NOUN are all AMOUNT")
def level(figure, values, how_many, amount):
    assert list(values.values()) == [number(amount)] * int(how_many)


@reads(FINDINGS, r"In (?:the (\w+) panel of )?“([^”]*)”, (.*)\.")
def main_fact(figures, finding, panel, title, clause):
    confirm_fact(figures[title], panel, clause)


@reads(
    FINDINGS,
    r"The stated values contradict (\d+) claims?, in (.*) descriptions?, and support (\w+)\.",
)
def contradictions(figures, finding, wrong, where, right):
    verdicts = Counter(verdict for figure in figures.values() for verdict in figure.verdicts)
    faulty = sum("contradicted" in figure.verdicts for figure in figures.values())
    assert int(wrong) == verdicts["contradicted"]
    assert int(right.replace("none", "0")) == verdicts["supported"]
    assert where == some(faulty, len(figures))


def some(part, whole):
    every = {1: "the", 2: "both"}.get(whole, f"all {COUNTS[whole]}")
    return f"{COUNTS[part]} of {COUNTS[whole]}" if part < whole else every


@reads(FINDINGS, r"The stated values support (\d+) claims?, and contradict none\.")
def no_contradictions(figures, finding, right):
    verdicts = Counter(verdict for figure in figures.values() for verdict in figure.verdicts)
    assert (verdicts["supported"], verdicts["contradicted"]) == (int(right), 0)


@reads(FINDINGS, r"(?:“(.*)” is incomplete: values missing|(.*) figures are incomplete, .*)\.")
def incomplete(figures, finding, title, which):
    titles = [figure.title for figure in figures.values() if figure.has_gap]
    assert titles == [title] if title else which.lower() == some(len(titles), len(figures))


def repeated(figures):
    """What each figure gives for a thing that several state under the same conditions."""
    things = defaultdict(dict)
    for figure in figures.values():
        for (panel, series, x), value in values_of(figure).items():
            if x != ASIDE and figure.layout != "cloud":
                things[figure.name, figure.place, series, x, panel][figure.title] = value
    return {thing: stated for thing, stated in things.items() if len(stated) > 1}


@reads(
    FINDINGS,
    r"Figures disagree on (?:the one value|SHARE values) that they share.* NOUN for (.*) is "
    r"given as AMOUNT in “(.*)” and as AMOUNT in “(.*)”\.",
)
def disagreement(figures, finding, how_many, where, low, first, high, second):
    things = repeated(figures)
    apart = {at: stated for at, stated in things.items() if len(set(stated.values())) > 1}
    assert share(how_many or "1") == (len(apart), len(things))
    labels = where.replace("$", "").split(", ")
    [stated] = [
        own
        for (*_, series, x, panel), own in apart.items()
        if first in own and [str(label) for label in (panel, series, x) if label] == labels
    ]
    assert (stated[first], stated[second]) == (number(low), number(high))
    widest = max(1 - min(own.values()) / max(own.values()) for own in apart.values())
    assert 1 - number(low) / number(high) == approx(widest)


@reads(
    FINDINGS, r"Figures agree wherever they state the same thing: (\d+) values? in (\w+) figures\."
)
def agreement(figures, finding, how_many, holders):
    things = repeated(figures).values()
    assert [len(set(stated.values())) for stated in things] == [1] * int(how_many)
    assert len({title for stated in things for title in stated}) == count(holders)


@reads(FINDINGS, r"(\w+) figures measure (\w+)\. Taken together, their stated values span RANGE\.")
def shared_measure(figures, finding, how_many, noun, span):
    own = [figure for figure in figures.values() if figure.name.lower() == noun]
    values = [value for figure in own for value in values_of(figure).values()]
    assert (count(how_many), numbers(span)) == (len(own), (min(values), max(values)))


def labels_of(figure):
    return {label for at in figure.values for label in at if isinstance(label, str)} - {ASIDE}


@reads(
    FINDINGS,
    r"NAMES(?: and \d others)? appear(?:s| together) in (\w+) figures(?: under different "
    r"measures: (.*))?\.",
)
def shared_names(figures, finding, names, how_many, measures):
    for name in split(names):
        holders = [figure for figure in figures.values() if name in labels_of(figure)]
        assert [figure.slug for figure in holders] == list(finding.slugs)
        assert len(holders) == count(how_many)
    for figure, said in zip(holders, split(measures), strict=True) if measures else ():
        own = [value for at, value in values_of(figure).items() if names in at]
        noun, span = re.fullmatch(r"(\w+) \((.*)\)", said).groups()
        assert (noun, numbers(span)) == (figure.name.lower(), (min(own), max(own)))


@reads(FINDINGS, r"No two figures share a name or a measure, so each has to be read on its own\.")
def nothing_shared(figures, finding):
    for first, second in combinations(figures.values(), 2):
        assert first.name != second.name
        assert labels_of(first).isdisjoint(labels_of(second))


def contest(figure, where):
    """Each name's value, at a place such as "Upland, 2023"."""
    labels = set(where.split(", ")) - {""}
    found = [
        (rest.pop(), value)
        for at, value in values_of(figure).items()
        for own in [{str(label) for label in at[: 2 if figure.layout == "options" else 3] if label}]
        if labels <= own and len(rest := own - labels) == 1 and at[2] != ASIDE
    ]
    assert len(found) == len(dict(found))
    return dict(found)


def best_of(figure, values):
    best = max(sign_of(figure) * value for value in values.values())
    names = {name for name, value in values.items() if sign_of(figure) * value == best}
    return names if figure.better and len(names) < len(values) else set()


@reads(
    FINDINGS,
    r"(\w+) figures compare (two or more of )?NAMES\."
    r"(?: (Among the stated values, )?(.*?(?:\)|\d))\.)?(?: "
    r"(For the other .*|It) is not known whether .*)?",
)
def who_leads(figures, finding, how_many, some, names, is_hedged, leads, unranked):
    [board] = [each for each in summary(figures).scoreboards if each.anchor == finding.anchor]
    by_slug = {figure.slug: figure for figure in figures.values()}
    rows = [(by_slug[each.slug], each.where) for each in board.conditions]
    assert count(how_many) == len({figure.slug for figure, _ in rows})
    assert set(split(names)) == {name for row in rows for name in contest(*row)}
    held = {(figure.slug, name) for figure, at in rows for name in contest(figure, at)}
    assert bool(some) == (len(held) < count(how_many) * len(split(names)))
    winners = {(f.title, at): won for f, at in rows if (won := best_of(f, contest(f, at)))}
    assert bool(is_hedged) == any(figures[title].has_gap for title, _ in winners)
    unknown = sum(figure.better is None for figure, _ in rows)
    assert bool(unranked) == bool(unknown)
    assert unknown < 2 or unranked == "It" or count(unranked.split()[3]) == unknown
    if total := re.match(r"[Ii]n (\d+) comparisons of [a-z ]+, ", leads or ""):
        assert int(total[1]) == len(winners)
        for name, wins in re.findall(r"(\w+) (?:led|was shared) in (\d+)", leads):
            held = [
                won[1:] if name == "lead" else won == [name] for won in map(list, winners.values())
            ]
            assert int(wins) == sum(map(bool, held))
        return
    said = {}
    for title, clause in re.findall(r"“(.*?)”, ([^“]*)", leads or ""):
        for names, scores in re.findall(r"([A-Z].*?) (?:led|shared the lead) \((.*?)\)", clause):
            for score in scores.split("; "):
                where, _, amount = score.rpartition(", ")
                said[title, where] = set(split(names))
                assert contest(figures[title], where)[split(names)[0]] == number(amount)
    assert said == winners


def summary(figures):
    return summary_of(*(figure.entry() for figure in figures.values()))


@cache
def confirmed(seed):
    """The kinds of sentence in this report's summary."""
    figures = {figure.title: figure for figure in report(seed)}
    by_slug, found = {figure.slug: figure for figure in figures.values()}, summary(figures)
    kinds = {confirm(FINDINGS, each.text, figures, each) for each in found.findings}
    assert set(found.facts) == set(by_slug)
    for slug, text in found.facts.items():
        panel, clause = re.fullmatch(r"(?:In the (\w+) panel, )?(.*)\.", text).groups()
        kinds.add(confirm_fact(by_slug[slug], panel, clause))
    for board in found.scoreboards:
        for each in board.conditions:
            figure, amounts = by_slug[each.slug], zip(board.names, each.amounts, strict=True)
            values = contest(figure, each.where)
            assert {name: number(amount) for name, amount in amounts if amount} == values
            assert set(each.leaders) == best_of(figure, values)
    apart = [own for own in repeated(figures).values() if len(set(own.values())) > 1]
    assert len(found.disagreements) == len(apart)
    return kinds


@pytest.mark.parametrize("start", SEEDS[::50])
def test_every_sentence_is_true(start):
    assert all(confirmed(seed) for seed in range(start, start + 50))


def test_the_reports_give_every_kind_of_sentence():
    kinds = {check.__name__ for check in (*FACTS.values(), *FINDINGS.values())}
    assert set().union(*map(confirmed, SEEDS)) == kinds
