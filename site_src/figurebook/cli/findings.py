"""The formats of `figurebook check`. Each turns one checked figure into lines."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

from figurebook.cli.messages import contradiction_line, diagnostic_line, one_line, printable, shown
from figurebook.pipeline.account import Checked
from figurebook.pipeline.rows import row_of

Format = Literal["text", "jsonl", "github"]

MESSAGE_ESCAPES = {"%": "%25", "\r": "%0D", "\n": "%0A"}
PROPERTY_ESCAPES = {**MESSAGE_ESCAPES, ":": "%3A", ",": "%2C"}


def text_lines(root: Path, checked: Checked) -> Iterator[str]:
    for diagnostic in checked.diagnostics:
        yield printable(diagnostic_line(root, diagnostic))
    for finding in checked.findings:
        yield printable(contradiction_line(root, finding))


def github_lines(root: Path, checked: Checked) -> Iterator[str]:
    for said in checked.diagnostics:
        yield _annotation(said.level, root / said.path, said.line, "Figurebook", said.message)
    for finding in checked.findings:
        message = f'"{finding.text}"\n{finding.evidence}'
        yield _annotation("error", root / finding.path, finding.line, "Contradicted", message)


def _annotation(level: str, path: Path, line: int | None, title: str, message: str) -> str:
    file = shown(path).translate(str.maketrans(PROPERTY_ESCAPES))
    place = f"file={file}" if line is None else f"file={file},line={line}"
    escaped = message.translate(str.maketrans(MESSAGE_ESCAPES))
    return one_line(f"::{level} {place},title={title}::{escaped}")


def jsonl_lines(root: Path, checked: Checked) -> Iterator[str]:
    """A row for each figure, and for each file or record that could not be read."""
    if checked.has_row:
        yield json.dumps(row_of(checked))


FORMATS: dict[Format, Callable[[Path, Checked], Iterator[str]]] = {
    "text": text_lines,
    "jsonl": jsonl_lines,
    "github": github_lines,
}
