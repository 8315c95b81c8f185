"""Values that prose makes negative with a word: "lost $4M", "a $2M loss", "shrank by 3%"."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from figurebook.english.stems import singular
from figurebook.reading.language.words import VERBS
from figurebook.reading.prose import cues
from figurebook.reading.prose.numeral import Numeral, Surroundings
from figurebook.reading.prose.numerals import ProseValue


def signed(values: Iterable[ProseValue], around: Surroundings) -> Iterator[ProseValue]:
    """Only on a chart of profit or growth, which has values below zero."""
    has_losses = around.plots(cues.BALANCES | cues.GROWTHS)
    is_loss, since = False, 0
    for value in values:
        quantity = value.quantity
        if quantity and has_losses and not quantity.signed and quantity.high is None:
            numeral = Numeral(around, value.start, quantity, None)
            is_loss = _is_loss(numeral, since) or (is_loss and _goes_on(numeral, since))
            quantity = replace(quantity, value=-quantity.value) if is_loss else quantity
        since = value.stop
        yield replace(value, quantity=quantity)


def _is_loss(n: Numeral, since: int) -> bool:
    """ "Fell to 3%" is a level, but "the deficit fell to 3%" is still a deficit."""
    cue = n.around.word(n.lead - (n.before in ("by", "of")))
    nouns = (singular(n.around.word(index)) for index in range(since, n.index))
    named = [noun for noun in nouns if noun in cues.BALANCES | cues.DEFICITS]
    is_deficit = bool(named) and named[-1] in cues.DEFICITS and n.after() not in cues.BALANCES
    return cue in cues.LOSSES or n.after() in cues.LOSS_NOUNS or is_deficit


def _goes_on(n: Numeral, since: int) -> bool:
    """Whether it shares the last value's verb: "fell 2% in May and 3% in June", "a further $1M"."""
    is_listed = n.before in (",", "and") and not n.around.phrase[since : n.index].has(VERBS)
    is_named = singular(n.after()) in cues.BALANCES | cues.CHANGES | cues.GROWTHS
    return n.before in ("further", "another") or (is_listed and not is_named)
