"""A ruling in a file's front matter is meant for the figure whose text has its words."""

from collections.abc import Sequence

from figurebook.english.quotations import quotation_key
from figurebook.model.settings import Overrides, Ruling
from figurebook.splitting.piece import Piece


def ruled_elsewhere(overrides: Overrides, pieces: Sequence[Piece]) -> list[tuple[str, ...]]:
    """For each piece, the words of the rulings that need not match anything in it."""
    rulings: list[Ruling] = [*overrides.accept, *overrides.dismiss]
    texts = [quotation_key(piece.description.text) for piece in pieces] if rulings else []
    holders = {}
    for ruling in rulings:
        key = quotation_key(ruling.claim)
        # Of words that no figure has, only the first one warns.
        holders[ruling.claim] = {n for n, text in enumerate(texts) if key in text} or {0}
    return [
        tuple(words for words, found in holders.items() if found != {index})
        for index in range(len(pieces))
    ]
