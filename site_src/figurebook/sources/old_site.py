"""Reads the site of an earlier build, to compare with. Its files are input like any other."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from figurebook.model.changes import FORMAT, OldSite, Snapshot
from figurebook.model.diagnostic import UsageError
from figurebook.sources.limits import MB, Limit
from figurebook.sources.refusal import RefusalError
from figurebook.sources.text_file import read_text, well_formed

REBUILD = "give --compare a folder that `figurebook build` wrote"
OLD_FILE = Limit(50 * MB, "bytes in a file of the old site", REBUILD)


class _Header(Struct):
    format: int


def load_old_site(path: Path, charts: bool = True) -> OldSite:
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises in a folder without access)
        raise UsageError(f"{path}: no such folder; {REBUILD}")
    records = sorted(path.glob("figures/*/figure.json"))
    if not records:
        raise UsageError(f"{path}: not a Figurebook site, as it has no figures; {REBUILD}")
    chapters = [_load(path, each, False) for each in sorted(path.glob("chapters/*/chapter.json"))]
    figures = tuple(_load(path, record, charts) for record in records)
    return OldSite(figures, chapters=OldSite(tuple(chapters)))


def load_snapshot(site: Path, slug: str) -> Snapshot:
    return _load(site, site / "figures" / slug / "figure.json", charts=False)


def _load(site: Path, record: Path, charts: bool) -> Snapshot:
    root, slug = site.resolve(), record.parent.name
    text = _read(record, root)
    try:
        version = msgspec.json.decode(text, type=_Header).format
        if version > FORMAT:
            raise UsageError(
                f"{record}: written in format {version}, and this Figurebook reads up to format "
                f"{FORMAT}; upgrade Figurebook, or build the old site again with this one"
            )
        snapshot = msgspec.json.decode(text, type=Snapshot)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UsageError(
            f"{record}: not Figurebook's {record.name} ({error}); {REBUILD}"
        ) from error
    chart = record.with_name("chart.svg")
    svg = _read(chart, root) if charts and chart.exists() else None
    return replace(snapshot, slug=well_formed(slug), svg=svg)


def _read(path: Path, root: Path) -> str:
    """What is read here is published, so a link must not bring in a file from elsewhere."""
    if not (path.is_file() and path.resolve().is_relative_to(root)):
        raise UsageError(f"{path}: not a plain file inside the old site; {REBUILD}")
    try:
        return read_text(path, OLD_FILE)
    except RefusalError as refusal:
        raise UsageError(str(refusal.diagnostic(str(path)))) from refusal
