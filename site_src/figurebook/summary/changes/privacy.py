"""Keeps out of a comparison what the old site showed, and the user has since made private."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePosixPath

from figurebook.model.changes import OldSite, Snapshot, Withheld
from figurebook.model.source import Source
from figurebook.splitting.drafts import public_text
from figurebook.summary.grouping import grouped

_SPACE_OR_MARK = re.compile(r"\s+|<!--|-->")


def without_private(
    old: OldSite, sources: Sequence[Source], withheld: Withheld, files: Iterable[str]
) -> OldSite:
    """`sources` are its figures and chapters, and `files` all that it holds, shown or not.

    A file is known by its name alone, since moving it to an excluded folder is a way to hide it.
    """
    shown = {source.path for source in sources} | {s.table.path for s in sources if s.table}
    unshown = {_name(path) for path in files if path not in shown}
    lines = _lines(withheld.texts) - _lines(source.text for source in sources)

    def is_private(figure: Snapshot) -> bool:
        gone = (path for path in (figure.source, figure.data_file) if path and path not in shown)
        return (
            figure.slug in withheld.slugs
            or not unshown.isdisjoint(map(_name, gone))
            or not lines.isdisjoint(_lines([figure.text]))
            or bool(public_text(figure.text).removed)
        )

    public, private = _public_and_private(old.figures, is_private)
    open_to_all = {figure.slug for figure in public} & {source.slug for source in sources}
    # A chapter's prose gives its figures' values.
    chapters = _public_and_private(
        old.chapters.figures if old.chapters else (),
        lambda chapter: is_private(chapter) or not open_to_all.issuperset(chapter.figures),
    )
    return OldSite(public, private, OldSite(*chapters))


def _public_and_private(
    snapshots: Iterable[Snapshot], is_private: Callable[[Snapshot], bool]
) -> tuple[tuple[Snapshot, ...], tuple[Snapshot, ...]]:
    parts = grouped(snapshots, is_private)
    return tuple(parts.get(False, ())), tuple(parts.get(True, ()))


def may_be_hidden_cells(old: Snapshot, new: Snapshot) -> bool:
    """Whether a workbook gave values that it gives no more: their rows may now be hidden."""
    from_workbook = (old.data_file or "").lower().endswith(".xlsx")
    return from_workbook and not _places(old) <= _places(new)


def _places(figure: Snapshot) -> set[object]:
    measures = {panel.name: panel.y.title for panel in figure.panels}
    return {(p.panel, p.series or measures.get(p.panel), p.x) for p in figure.points}


def _name(path: str) -> str:
    return PurePosixPath(path).name.lstrip(".").casefold()


def _lines(texts: Iterable[str]) -> set[str]:
    """A line is still itself when it has been put in a comment."""
    return {_SPACE_OR_MARK.sub("", line) for text in texts for line in text.split("\n")} - {""}
