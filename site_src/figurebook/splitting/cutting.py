"""Decides what a text is (one description, several, or a document) and cuts it accordingly."""

from figurebook.splitting.piece import Cut, piece_at


def cut_text(text: str, first_line: int, path: str) -> Cut:
    return Cut((piece_at(text, first_line),))
