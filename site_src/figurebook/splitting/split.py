"""Turns a folder's files into one Source for each figure."""

import posixpath
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import groupby
from pathlib import Path, PurePosixPath

from msgspec import structs

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.settings import Overrides, Settings
from figurebook.model.source import Source
from figurebook.sources import limits
from figurebook.sources.folder import FIGURE_SUFFIXES, Folder
from figurebook.sources.listing import DATA_SUFFIXES, suffix_of
from figurebook.sources.override_rules import merged
from figurebook.sources.refusal import RefusalError
from figurebook.sources.site_toml import SITE_TOML
from figurebook.splitting.companions import Companions
from figurebook.splitting.drafts import Draft, Drafts, drafts_of_file, drafts_of_text, unix_lines
from figurebook.splitting.slugs import Slugs, slugify, without_suffix
from figurebook.splitting.wording import is_incidental

Found = Iterator[Source | Diagnostic]

_DOWNLOAD = "data"  # the stem under which a page offers its values


def find_sources(folder: Folder) -> Found:
    """Each figure that is not hidden, in natural order, and what there is to say of the files."""
    search = _Search(folder)
    if folder.only:
        yield from search.sources(drafts_of_file(folder, folder.only))
        return
    paths = [path for path in folder.files if suffix_of(path) in FIGURE_SUFFIXES]
    for _, neighbours in groupby(paths, posixpath.dirname):
        for path in search.figure_files(list(neighbours)):
            yield from search.sources(drafts_of_file(folder, path))
    yield from search.unused_settings()


def sources_of_text(text: str) -> Found:
    """The figures of a text that comes from no file."""
    path = Source("").path
    search = _Search(Folder(Path(), Settings(), (path,), only=path), with_images=False)
    return search.sources(drafts_of_text(unix_lines(text.removeprefix("\ufeff")), path))


class _Search:
    """One pass over a folder. It remembers the slugs given out and the data files used."""

    def __init__(self, folder: Folder, *, with_images: bool = True) -> None:
        described = [path for path in folder.files if _holds_descriptions(path)]
        self._figures = {slugify(key): table for key, table in folder.settings.figures.items()}
        self._slugs = Slugs(described)
        self._companions = Companions(folder)
        self._with_images = with_images
        self._known: set[str] = set()
        self._alone: str | None = None  # the current folder's description, if it has just one

    def figure_files(self, neighbours: list[str]) -> Iterator[str]:
        """The files of one folder. A data file waits until no description can claim it any more."""
        described = [path for path in neighbours if _holds_descriptions(path)]
        self._alone = described[0] if len(described) == 1 else None
        names = {_DOWNLOAD, *(slugify(table.slug or "") for table in self._figures.values())}
        names.update(slugify(PurePosixPath(path).stem) for path in described)
        names.update(self._slugs.of_file(path) for path in described)
        waiting = []
        for path in neighbours:
            if _holds_descriptions(path) or names.isdisjoint(_openings(path)):
                if path not in self._companions.claimed:
                    yield path
            else:
                waiting.append(path)
        yield from (path for path in waiting if path not in self._companions.claimed)

    def sources(self, drafts: Drafts) -> Found:
        for draft in drafts:
            if isinstance(draft, Diagnostic):
                # The data file of a description that was refused is still no figure of its own.
                self._companions.claim_data([without_suffix(draft.path)])
                yield draft
                continue
            try:
                yield from self._completed(draft)
            except RefusalError as refusal:
                yield refusal.diagnostic(draft.path)
            yield from self._companions.diagnostics()

    def unused_settings(self) -> Iterator[Diagnostic]:
        for slug in self._figures:
            if slug not in self._known:
                nearest = get_close_matches(slug, self._known, n=1, cutoff=0)
                advice = f"; the nearest slug is `{nearest[0]}`" if nearest else ""
                message = f"[figures.{slug}] matches no figure{advice}"
                yield Diagnostic("warning", SITE_TOML, None, message)

    def _completed(self, draft: Draft) -> Found:
        path, piece = draft.path, draft.piece
        own_slug, overrides = self._identified(draft)
        slug = slugify(overrides.slug or "") or own_slug
        if slug != own_slug and not self._slugs.is_free(slug):
            message = f"the slug `{slug}` is taken, so this figure keeps `{own_slug}`; pick another"
            yield Diagnostic("warning", path, None, message)
            slug = own_slug
        elif slug != own_slug:
            slug = self._slugs.take(slug, path)
        stems = self._companion_stems(draft, own_slug, slug)
        data_files = self._companions.claim_data(stems)
        if overrides.hidden:
            return
        source = _source(draft, slug, overrides, f"{stems[0]}.csv")
        limits.check_description(source)
        table = self._companions.table(data_files, overrides)
        if not _holds_descriptions(path):
            if table is None:
                return
            name = PurePosixPath(path).stem.replace("-", " ").replace("_", " ")
            source = structs.replace(source, caption=table.title or name)
        image = None
        if self._with_images:
            image = self._companions.image(stems, path, piece.links, draft.embedded)
        yield structs.replace(source, table=table, image=image)

    def _identified(self, draft: Draft) -> tuple[str, Overrides]:
        """The slug that the figure's file gives it, and its overrides: site.toml's come last."""
        path, name, overrides = draft.path, draft.piece.name, draft.overrides
        if not _holds_descriptions(path):
            slug = self._slugs.take(without_suffix(path), path)
        elif name is None:
            slug = self._slugs.of_file(path)
        else:  # the front matter's title and slug are those of the whole file
            stem = overrides.slug or self._slugs.of_file(path)
            position = draft.piece.position
            slug = self._slugs.take(f"{stem}-{slugify(name) or position}", f"{path}:{position}")
            overrides = structs.replace(overrides, title=None, slug=None)
        for key in dict.fromkeys([slug, slugify(overrides.slug or slug)]):
            self._known.add(key)
            if key in self._figures:
                overrides = merged(overrides, self._figures[key])
        return slug, overrides

    def _companion_stems(self, draft: Draft, *slugs: str) -> list[str]:
        """The names, without suffix, that the figure's data file and image may have."""
        folder, stem = posixpath.dirname(draft.path), without_suffix(draft.path)
        if draft.piece.name is not None:
            short = slugify(f"{PurePosixPath(stem).name}-{draft.piece.name}")  # without its folders
            return [posixpath.join(folder, slug) for slug in (*slugs, short)]
        download = [posixpath.join(folder, _DOWNLOAD)] if draft.path == self._alone else []
        return [stem, *download]


def _source(draft: Draft, slug: str, overrides: Overrides, data_name: str) -> Source:
    piece = draft.piece
    whole_file = piece.name is None and piece.lines[0] == 1
    return Source(
        text=piece.text,
        path=draft.path,
        slug=slug,
        position=piece.position,
        record_id=piece.record_id,
        lines=() if whole_file else piece.lines,
        section=draft.section,
        document=draft.document,
        number=piece.number,
        caption=piece.caption,
        kind_hint=piece.kind_hint,
        incidental=piece.name is not None and is_incidental(piece.text, piece.kind_hint),
        data_name=data_name,
        overrides=overrides,
    )


def _holds_descriptions(path: str) -> bool:
    return suffix_of(path) in FIGURE_SUFFIXES and suffix_of(path) not in DATA_SUFFIXES


def _openings(path: str) -> list[str]:
    """For "Paper 2-b.csv": "paper", "paper-2" and "paper-2-b"."""
    words = slugify(PurePosixPath(path).stem).split("-")
    return ["-".join(words[:count]) for count in range(1, len(words) + 1)]
