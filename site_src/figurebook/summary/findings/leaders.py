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
    text = f"{sentence(spelled(len(board.slugs), 'figure'))} compare {listed(board.names, 4)}."
    if ranked:
        text += f" {_leads(board, ranked, titles)}."
    if unknown and ranked:
        others = spelled(unknown, "comparison").removeprefix("one ")
        text += f" For the other {others}, it is not known whether higher is better."
    elif unknown:
        text += " It is not known whether higher is better, so they are not ranked."
    return Finding(text, reach + (0.45 if ranked else 0.1), "conditions", board.slugs, board.anchor)


def _leads(board: Scoreboard, ranked: Sequence[Condition], titles: Mapping[str, str]) -> str:
    def where(each: Condition) -> str:
        """With what the title leaves unsaid."""
        title, noun = titles[each.slug], in_sentence(each.measure)
        amount = each.amounts[board.names.index(each.leaders[0])]
        details = (each.where, "" if noun.lower() in title.lower() else noun, amount)
        return f"{quoted(title)} ({', '.join(filter(None, details))})"

    stated = "Among the stated values, " * any(each.partial for each in ranked)
    if len(ranked) <= MOST_LEADS:
        wins = grouped(ranked, lambda each: each.leaders)
        verbs = {who: "shared the lead" if who[1:] else "led" for who in wins}
        leads = (
            f"{listed(who)} {verbs[who]} in {listed([*map(where, wins[who])])}" for who in wins
        )
        return stated + "; ".join(leads)
    alone = Counter(each.leaders[0] for each in ranked if len(each.leaders) == 1)
    counts = [f"{who} led in {count}" for who, count in alone.most_common(MOST_LEADS)]
    if tied := len(ranked) - alone.total():
        counts.append(f"the lead was shared in {tied}")
    nouns = dict.fromkeys(in_sentence(each.measure) for each in ranked)
    of = f" of {listed(list(nouns))}" if all(nouns) and len(nouns) <= MOST_LEADS else ""
    return sentence(f"{stated}in {len(ranked)} comparisons{of}, {listed(counts, MOST_LEADS + 1)}")
