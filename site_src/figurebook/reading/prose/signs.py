"""Values that prose makes negative with a word: "lost $4M", "a $2M loss", "shrank by 3%"."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from figurebook.reading.prose import cues
from figurebook.reading.prose.numeral import Numeral, Surroundings
from figurebook.reading.prose.numerals import Value


def signed(values: Iterable[Value], around: Surroundings) -> Iterator[Value]:
    """Only on a chart of profit or growth, which has values below zero."""
    has_losses = around.plots(cues.BALANCES | cues.GROWTHS)
    is_loss = False
    for value in values:
        quantity = value.quantity
        if quantity and has_losses and not quantity.signed and quantity.high is None:
            is_loss = _is_loss(Numeral(around, value.start, quantity, None), is_loss)
            quantity = replace(quantity, value=-quantity.value) if is_loss else quantity
        yield replace(value, quantity=quantity)


def _is_loss(n: Numeral, follows_loss: bool) -> bool:
    """Whether a word negates it. "Fell to 3%" is a level; "a further $1M" goes the last one's
    way.
    """
    cue = n.around.word(n.lead - (n.before in ("by", "of")))
    is_named = n.after() in cues.LOSS_NOUNS
    return cue in cues.LOSSES or is_named or (follows_loss and cue in ("further", "another"))
