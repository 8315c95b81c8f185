"""Sets each figure and chapter beside its earlier self."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from figurebook.model.changes import (
    Changes,
    FigureChange,
    OldSite,
    SavedClaim,
    SavedPanel,
    SavedPoint,
    Snapshot,
    look_of,
)
from figurebook.model.chapter import Chapter
from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.entry import Entry
from figurebook.model.figure import Point
from figurebook.summary.changes.details import detail_changes
from figurebook.summary.changes.findings import clause, findings_of, is_unchecked, only_in
from figurebook.summary.changes.matching import pair_figures
from figurebook.summary.changes.privacy import may_be_hidden_cells
from figurebook.summary.changes.renames import with_new_names
from figurebook.summary.changes.rulings import ruled_claims, ruling_changes
from figurebook.summary.changes.text import text_changes
from figurebook.summary.changes.values import value_changes
from figurebook.summary.grouping import grouped


def compare(
    old: OldSite,
    entries: Sequence[Entry],
    diagnostics: Iterable[Diagnostic] = (),
    chapters: Sequence[Chapter] = (),
) -> Changes:
    """`diagnostics` are the build's. A figure that is lost to an error has not been removed."""
    errors = tuple(said for said in diagnostics if said.level == "error" and not said.private)
    failed = {error.path for error in errors}
    figures, withdrawn = _compared(old, list(map(_figure_snapshot, entries)), failed)
    texts, unpublished = _compared(
        old.chapters or OldSite(()), list(map(_chapter_snapshot, chapters)), failed
    )
    compared = [*figures, *texts]
    changed = sorted((each for each in compared if each.statuses), key=lambda c: not c.introduced)
    return Changes(tuple(changed), len(compared) - len(changed), withdrawn + unpublished, errors)


def _compared(
    old: OldSite, new: Sequence[Snapshot], failed: set[str]
) -> tuple[list[FigureChange], int]:
    """Each beside its earlier self, and how many are now hidden or excluded."""
    unread = failed - {figure.source for figure in new}
    shown = [figure for figure in old.figures if figure.source not in unread]
    private = {figure.slug: figure for figure in old.private}

    compared = [_without_old_version(private[now.slug], now) for now in new if now.slug in private]
    for was, now in pair_figures(shown, [figure for figure in new if figure.slug not in private]):
        if now:
            compared.append(_edited(was, now, failed) if was else _added(now))
        elif was and was.source not in failed:
            compared.append(_removed(was))
    gone = private.keys() - {figure.slug for figure in new}
    return compared, sum(private[slug].source not in failed for slug in gone)


def _added(new: Snapshot) -> FigureChange:
    rulings = tuple(ruling_changes(None, new))
    return FigureChange(None, new, introduced=_introduced(None, new), rulings=rulings)


def _removed(old: Snapshot) -> FigureChange:
    """Only its address is kept: it may have been moved out of sight under another name."""
    return FigureChange(Snapshot(old.source, title=old.slug, kind="", slug=old.slug), None)


def _without_old_version(old: Snapshot, new: Snapshot) -> FigureChange:
    rulings = tuple(each for each in ruling_changes(old, new) if each.new)
    return FigureChange(new, new, introduced=_introduced(old, new), rulings=rulings, private=True)


def _edited(old: Snapshot, new: Snapshot, failed: set[str]) -> FigureChange:
    if may_be_hidden_cells(old, new):
        return _without_old_version(old, new)
    old, renames = with_new_names(old, new)
    reasons = {clause(claim): claim.accepted for claim in new.claims}
    gone = only_in(findings_of(old), (*findings_of(new), *new.dismissed))
    ended = grouped(gone, lambda claim: old.data_file in failed or is_unchecked(claim, old, new))
    return FigureChange(
        old,
        new,
        details=(*detail_changes(old, new), *renames),
        values=tuple(value_changes(old, new)),
        text=tuple(text_changes(old.text, new.text)),
        introduced=_introduced(old, new),
        resolved=tuple(replace(c, accepted=reasons.get(clause(c))) for c in ended.get(False, ())),
        unchecked=tuple(ended.get(True, ())),
        rulings=tuple(ruling_changes(old, new)),
    )


def _introduced(old: Snapshot | None, new: Snapshot) -> tuple[SavedClaim, ...]:
    """A contradiction that comes with its acceptance is new all the same."""
    accepted = [claim for claim in new.claims if claim.accepted is not None]
    known = (*findings_of(old), *ruled_claims(old))
    return (*only_in(findings_of(new), findings_of(old)), *only_in(accepted, known))


def _figure_snapshot(entry: Entry) -> Snapshot:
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
        claims=tuple(map(_saved_claim, figure.claims)),
        dismissed=tuple(map(_saved_claim, entry.dismissed)),
        look=look_of(figure),
        svg=entry.chart.svg if entry.chart else None,
    )


def _chapter_snapshot(chapter: Chapter) -> Snapshot:
    return Snapshot(
        source=chapter.source.path,
        title=chapter.title,
        slug=chapter.source.slug,
        text=chapter.public_text,
        claims=tuple(map(_saved_claim, chapter.claims)),
        dismissed=tuple(map(_saved_claim, chapter.dismissed)),
    )


def _saved_point(point: Point) -> SavedPoint:
    saved = msgspec.convert(point, SavedPoint, from_attributes=True)
    return replace(saved, x_label=point.x_text)


def _saved_claim(claim: Claim) -> SavedClaim:
    return SavedClaim(claim.text, claim.verdict, claim.span.line, claim.evidence, claim.accepted)
