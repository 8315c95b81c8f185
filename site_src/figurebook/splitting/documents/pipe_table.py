"""Writes values that a converter gives as data in the Markdown that it would have written."""

from collections.abc import Sequence


def pipe_table(rows: Sequence[Sequence[object]]) -> str:
    """The first row is the header."""
    header, *body = (f"| {' | '.join(map(_cell, row))} |" for row in rows)
    return "\n".join([header, "|" + "---|" * len(rows[0]), *body])


def _cell(value: object) -> str:
    return "" if value is None else " ".join(str(value).replace("|", r"\|").split())
