"""Who leads where. Without a better direction, nobody does."""

from collections import Counter
from collections.abc import Mapping, Sequence

from figurebook.english.wording import listed, sentence, spelled
from figurebook.model.summary import Condition, Finding, Scoreboard
from figurebook.summary.grouping import grouped
from figurebook.summary.wording import in_sentence, quoted

MOST_LEADS = 3  # that one sentence spells out


def leaders(board: Scoreboard, titles: Mapping[str, str], reach: float) -> Finding:
    ranked = [each for each in board.conditions if each.leaders]
    unknown = sum(each.better is None for each in board.conditions)
    held = {(c.slug, n) for c in board.conditions for n, amount in enumerate(c.amounts) if amount}
    some = "two or more of " * (len(held) < len(board.slugs) * len(board.names))
    figures = sentence(spelled(len(board.slugs), "figure"))
    text = f"{figures} compare {some}{listed(board.names, 4)}."
    if ranked:
        text += f" {_leads(board, ranked, titles)}."
    if unknown and ranked:
        others = spelled(unknown, "comparison").removeprefix("one ")
        text += f" For the other {others}, it is not known whether higher is better."
    elif unknown:
        text += " It is not known whether higher is better, so they are not ranked."
    return Finding(text, reach + (0.45 if ranked else 0.1), "conditions", board.slugs, board.anchor)


def _leads(board: Scoreboard, ranked: Sequence[Condition], titles: Mapping[str, str]) -> str:
    stated = "Among the stated values, " * any(each.partial for each in ranked)
    if len(ranked) <= MOST_LEADS:
        by_title = grouped(ranked, lambda each: titles[each.slug]).items()
        leads = (f"in {quoted(title)}, {_winners(board, own, title)}" for title, own in by_title)
        return sentence(stated + "; ".join(leads))
    alone = Counter(each.leaders[0] for each in ranked if len(each.leaders) == 1)
    counts = [f"{who} led in {count}" for who, count in alone.most_common(MOST_LEADS)]
    if tied := len(ranked) - alone.total():
        counts.append(f"the lead was shared in {tied}")
    nouns = dict.fromkeys(in_sentence(each.measure) for each in ranked)
    of = f" of {listed(list(nouns))}" if all(nouns) and len(nouns) <= MOST_LEADS else ""
    return sentence(f"{stated}in {len(ranked)} comparisons{of}, {listed(counts, MOST_LEADS + 1)}")


def _winners(board: Scoreboard, conditions: Sequence[Condition], title: str) -> str:
    """ "Rye led (Clay, 8 t; Loam, 9 t) and Oat led (Sand, 6 t)"."""

    def score(each: Condition) -> str:
        """With what the title leaves unsaid."""
        noun, amount = in_sentence(each.measure), each.amounts[board.names.index(each.leaders[0])]
        details = (each.where, "" if noun.lower() in title.lower() else noun, amount)
        return ", ".join(filter(None, details))

    wins = grouped(conditions, lambda each: each.leaders)
    verbs = {who: "shared the lead" if who[1:] else "led" for who in wins}
    scores = {who: "; ".join(map(score, own)) for who, own in wins.items()}
    return listed([f"{listed(who)} {verbs[who]} ({scores[who]})" for who in wins])
