"""figure.json and chapter.json, as docs/figure-json.md describes them.

Each key is spelled out here, so that a change to the records cannot change the format by accident.
"""

import msgspec

from figurebook.model.changes import FORMAT, look_of
from figurebook.model.chapter import Chapter
from figurebook.model.claim import Claim
from figurebook.model.entry import Entry
from figurebook.model.figure import Axis, Panel, Point
from figurebook.site.tidy_csv import plain_number

Json = dict[str, object]


def figure_json(entry: Entry) -> bytes:
    source, figure = entry.source, entry.figure
    record = {
        "format": FORMAT,
        "slug": source.slug,
        "source": source.path,
        "position": source.position,
        "title": figure.title,
        "kind": figure.kind,
        "section": source.section,
        "document": source.document,
        "label": source.label if source.number else None,
        "number": source.number,
        "page": source.page,
        "caption": source.caption,
        "credit": source.overrides.credit,
        "data_file": figure.data_file,
        "model": source.answer.model if source.answer else None,
        "panels": [_panel(panel) for panel in figure.panels],
        "points": [_point(point) for point in figure.points],
        "unplaced": [
            {"line": value.span.line, "text": value.text, "reason": value.reason}
            for value in figure.unplaced
        ],
        "claims": [_claim(claim) for claim in figure.claims],
        "dismissed": _dismissed(entry),
        "diagnostics": [
            {"level": each.level, "source": each.path, "line": each.line, "message": each.message}
            for each in filter(None, [source.table_refusal, *figure.diagnostics])
            if not each.private
        ],
        "notes": entry.chart.notes if entry.chart else (),
        "look": look_of(figure),
        "text": source.text,
    }
    return _encoded(record)


def chapter_json(chapter: Chapter) -> bytes:
    record = {
        "format": FORMAT,
        "slug": chapter.source.slug,
        "source": chapter.source.path,
        "title": chapter.title,
        "figures": chapter.figures,
        "claims": [_claim(claim) | {"figure": claim.figure} for claim in chapter.claims],
        "dismissed": _dismissed(chapter),
        "text": chapter.public_text,
    }
    return _encoded(record)


def _encoded(record: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record)) + b"\n"


def _dismissed(text: Entry | Chapter) -> list[Json]:
    return [{"line": claim.span.line, "text": claim.text} for claim in text.dismissed]


def _number(value: float | None) -> float | None:
    return None if value is None else plain_number(value)


def _axis(axis: Axis) -> Json:
    return {
        "title": axis.title,
        "unit": axis.unit,
        "scale": axis.scale,
        "low": _number(axis.low),
        "high": _number(axis.high),
        "categories": axis.categories,
        "better": axis.better,
    }


def _panel(panel: Panel) -> Json:
    return {
        "name": panel.name,
        "x": _axis(panel.x),
        "y": _axis(panel.y),
        "y2": _axis(panel.y2) if panel.y2 else None,
        "series": [{"name": s.name, "mark": s.mark, "axis": s.axis} for s in panel.series],
    }


def _point(point: Point) -> Json:
    return {
        "panel": point.panel,
        "series": point.series,
        "x": point.x if isinstance(point.x, str) else plain_number(point.x),
        "x_label": point.x_text,
        "y": _number(point.y),
        "low": _number(point.low),
        "high": _number(point.high),
        "stat": point.stat,
        "bin": point.bin and [plain_number(edge) for edge in point.bin],
        "precision": plain_number(point.precision),
        "approximate": point.approximate,
        "basis": point.basis,
        "line": point.line,
    }


def _claim(claim: Claim) -> Json:
    return {
        "line": claim.span.line,
        "text": claim.text,
        "verdict": claim.verdict,
        "evidence": claim.evidence,
        "points": claim.points,
        "doubtful": claim.doubtful,
        "held_back": claim.held_back,
        "accepted": claim.accepted,
        "by_model": claim.by_model,
    }
