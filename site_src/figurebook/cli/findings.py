"""The formats of `figurebook check`. Each turns one checked figure into lines."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal, get_args

import msgspec

from figurebook.cli.messages import contradiction_line, diagnostic_line, one_line, printable, shown
from figurebook.model.claim import Verdict
from figurebook.pipeline.account import Checked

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
        yield json.dumps(_row(checked))


def _row(checked: Checked) -> dict[str, object]:
    source = checked.entry.source if checked.entry else None
    figure = checked.entry.figure if checked.entry else None
    verdicts = Counter(claim.verdict for claim in figure.claims) if figure else Counter()
    return {
        "source": source.path if source else checked.diagnostics[0].path,
        "line": source.first_line if source else checked.diagnostics[0].line,
        "position": source and source.position,
        "id": source and source.record_id,
        "slug": source and source.slug,
        "title": figure and figure.title,
        "kind": figure and figure.kind,
        "status": _status(checked, verdicts),
        "values": len(figure.points) if figure else 0,
        "not_placed": len(figure.unplaced) if figure else 0,
        "verdicts": {verdict: verdicts[verdict] for verdict in get_args(Verdict)},
        "findings": msgspec.to_builtins(checked.findings),
        "diagnostics": msgspec.to_builtins(checked.diagnostics),
    }


def _status(checked: Checked, verdicts: Counter[Verdict]) -> str:
    if checked.entry is None:
        return "unreadable"
    if checked.findings:
        return "contradicted"
    return "none found" if verdicts["supported"] or verdicts["contradicted"] else "nothing checked"


FORMATS: dict[Format, Callable[[Path, Checked], Iterator[str]]] = {
    "text": text_lines,
    "jsonl": jsonl_lines,
    "github": github_lines,
}
