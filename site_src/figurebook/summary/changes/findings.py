"""Which findings an earlier build already had. A finding is known by its clause, not its line."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from figurebook.model.changes import OldSite, SavedClaim, Snapshot
from figurebook.model.chapter import Chapter
from figurebook.model.claim import Claim
from figurebook.model.figure import Figure
from figurebook.model.source import Source
from figurebook.summary.changes.matching import TextIndex
from figurebook.summary.grouping import grouped, surplus

C = TypeVar("C", Claim, SavedClaim)


def clause(claim: Claim | SavedClaim) -> str:
    return _words(claim.text)


def _words(text: str) -> str:
    """Whatever their case, spacing or emphasis."""
    return " ".join(text.replace("*", "").casefold().split()).strip(".,;:")


def is_unchecked(claim: SavedClaim, old: Snapshot, new: Snapshot) -> bool:
    """Whether an old finding is still in the text, and nothing says that it is now right."""
    words = clause(claim)
    if _words(new.text).count(words) < _words(old.text).count(words):
        return False
    if verdicts := {c.verdict for c in new.claims if words in clause(c)}:
        return verdicts == {"unverifiable"}
    # A listed value that agrees with its data file gets no verdict.
    return not new.data_file or old.points == new.points


def findings_of(figure: Snapshot | None) -> tuple[SavedClaim, ...]:
    claims = figure.claims if figure else ()
    return tuple(c for c in claims if c.verdict == "contradicted" and c.accepted is None)


def only_in(claims: Sequence[C], others: Iterable[SavedClaim]) -> tuple[C, ...]:
    return tuple(claims[index] for index in surplus(map(clause, claims), map(clause, others)))


class KnownFindings:
    """Answers for one figure at a time, so that `check` can stream.

    `paths` are the source's files. An old figure whose file is still among them has not moved, so
    a copy of it in another file is a new figure, with new findings.
    """

    def __init__(self, old: OldSite, paths: Collection[str] = ()) -> None:
        self._paths = frozenset(paths)
        self._by_slug = {figure.slug: figure for figure in old.figures}
        self._by_text = grouped(old.figures, lambda figure: figure.text)
        self._texts = TextIndex(old.figures)

    def new_claims(self, source: Source, figure: Figure | Chapter) -> tuple[Claim, ...]:
        findings: list[Claim] = [claim for claim in figure.claims if claim.is_finding]
        return only_in(findings, findings_of(self._earlier(source, figure))) if findings else ()

    def _earlier(self, source: Source, figure: Figure | Chapter) -> Snapshot | None:
        namesake = self._by_slug.get(source.slug)
        if namesake and namesake.text == source.text:
            return namesake
        if same := self._movable(self._by_text.get(source.text, []), source):
            return same
        if namesake and namesake.title == figure.title:
            return namesake
        return self._movable(self._texts.resembling(source.text), source) or namesake

    def _movable(self, figures: Sequence[Snapshot], source: Source) -> Snapshot | None:
        free = (f for f in figures if f.source == source.path or f.source not in self._paths)
        return next(free, None)
