"""Sets each figure beside its earlier self."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from figurebook.model.changes import (
    Changes,
    DetailChange,
    FigureChange,
    OldSite,
    SavedClaim,
    SavedPanel,
    SavedPoint,
    Snapshot,
)
from figurebook.model.entry import Entry
from figurebook.model.figure import Point
from figurebook.summary.changes.findings import clause, findings_of, only_in
from figurebook.summary.changes.matching import pair_figures
from figurebook.summary.changes.privacy import may_be_hidden_cells
from figurebook.summary.changes.text import text_changes
from figurebook.summary.changes.values import value_changes


def compare(old: OldSite, entries: Sequence[Entry]) -> Changes:
    new = [_snapshot(entry) for entry in entries]
    private = {figure.slug: figure for figure in old.private}
    pairs = pair_figures(old.figures, [figure for figure in new if figure.slug not in private])
    compared = [_figure_change(*pair) for pair in pairs]
    compared += [_unshown_change(private.pop(now.slug), now) for now in new if now.slug in private]
    changed = sorted((each for each in compared if each.statuses), key=lambda c: not c.introduced)
    return Changes(tuple(changed), len(compared) - len(changed), withdrawn=len(private))


def _snapshot(entry: Entry) -> Snapshot:
    source, figure = entry.source, entry.figure
    return Snapshot(
        source=source.path,
        title=figure.title,
        kind=figure.kind,
        slug=source.slug,
        text=source.text,
        caption=source.caption,
        credit=source.overrides.credit,
        data_file=figure.data_file,
        panels=msgspec.convert(figure.panels, tuple[SavedPanel, ...], from_attributes=True),
        points=tuple(map(_saved_point, figure.points)),
        claims=tuple(
            SavedClaim(claim.text, claim.verdict, claim.span.line, claim.evidence, claim.accepted)
            for claim in figure.claims
        ),
        svg=entry.chart.svg if entry.chart else None,
    )


def _saved_point(point: Point) -> SavedPoint:
    saved = msgspec.convert(point, SavedPoint, from_attributes=True)
    return replace(saved, x_label=point.x_text)


def _figure_change(old: Snapshot | None, new: Snapshot | None) -> FigureChange:
    if old is None or new is None:
        return FigureChange(old, new, introduced=findings_of(new), resolved=findings_of(old))
    if may_be_hidden_cells(old, new):
        return _unshown_change(old, new)
    reasons = {clause(claim): claim.accepted for claim in new.claims}
    gone = only_in(findings_of(old), findings_of(new))
    return FigureChange(
        old,
        new,
        details=tuple(_detail_changes(old, new)),
        values=tuple(value_changes(old, new)),
        text=tuple(text_changes(old.text, new.text)),
        introduced=only_in(findings_of(new), findings_of(old)),
        resolved=tuple(replace(claim, accepted=reasons.get(clause(claim))) for claim in gone),
    )


def _unshown_change(old: Snapshot, new: Snapshot) -> FigureChange:
    introduced = only_in(findings_of(new), findings_of(old))
    return FigureChange(new, new, introduced=introduced, private=True)


def _detail_changes(old: Snapshot, new: Snapshot) -> Iterator[DetailChange]:
    before, after = _details(old), _details(new)
    for name in before:
        if before[name] != after[name]:
            yield DetailChange(name, before[name] or "", after[name] or "")


def _details(snapshot: Snapshot) -> dict[str, str | None]:
    axes = [axis for panel in snapshot.panels for axis in (panel.x, panel.y, panel.y2) if axis]
    return {
        "Title": snapshot.title,
        "Kind": snapshot.kind,
        "Caption": snapshot.caption,
        "Credit": snapshot.credit,
        "Axes": "; ".join(dict.fromkeys(axis.title for axis in axes if axis.title)),
    }
