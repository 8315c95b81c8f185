"""A checked figure or chapter as a row of `check --format jsonl`, which the API yields too."""

import json
from collections import Counter
from typing import Any, get_args

import msgspec

from figurebook.model.claim import Verdict
from figurebook.model.entry import Entry
from figurebook.pipeline.account import Checked

ResultRow = dict[str, Any]


def row_of(checked: Checked) -> ResultRow:
    entry = checked.entry
    source = entry.source if entry else None
    figure = entry.figure if isinstance(entry, Entry) else None
    verdicts = Counter(claim.verdict for claim in entry.claims) if entry else Counter()
    fields = source.record.fields if source and source.record else {}
    return {
        "source": source.path if source else checked.diagnostics[0].path,
        "line": source.first_line if source else checked.diagnostics[0].line,
        "position": source and source.position,
        "id": source and source.record_id,
        "fields": {name: json.loads(value) for name, value in fields.items()},
        "slug": source and source.slug,
        "title": entry and entry.title,
        "kind": figure.kind if figure else entry and "chapter",
        "status": _status(checked, verdicts),
        "values": len(figure.points) if figure else 0,
        "not_placed": len(figure.unplaced) if figure else 0,
        "verdicts": {verdict: verdicts[verdict] for verdict in get_args(Verdict)},
        "findings": [msgspec.to_builtins(finding) for finding in checked.findings],
        "diagnostics": [
            {"level": said.level, "path": said.path, "line": said.line, "message": said.message}
            for said in checked.diagnostics
        ],
    }


def _status(checked: Checked, verdicts: Counter[Verdict]) -> str:
    source = checked.entry.source if checked.entry else None
    if source is None or (source.has_own_table and source.table_refusal):
        return "unreadable"
    if checked.findings:
        return "contradicted"
    return "none found" if verdicts["supported"] or verdicts["contradicted"] else "nothing checked"
