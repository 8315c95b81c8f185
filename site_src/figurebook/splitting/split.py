"""Turns a folder's files into one Source for each figure."""

import posixpath
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path, PurePosixPath

from msgspec import structs

from figurebook.model.changes import Withheld
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.settings import Settings
from figurebook.model.source import Source
from figurebook.sources import limits
from figurebook.sources.folder import Folder
from figurebook.sources.listing import DATA_SUFFIXES, FIGURE_SUFFIXES, IMAGE_SUFFIXES, suffix_of
from figurebook.sources.refusal import RefusalError
from figurebook.splitting.companions import Companions
from figurebook.splitting.drafts import (
    Draft,
    Drafts,
    chosen_slug,
    drafts_of_file,
    drafts_of_text,
    unix_lines,
)
from figurebook.splitting.names import DOWNLOAD, Named, Names, holds_descriptions
from figurebook.splitting.slugs import slugify, without_suffix
from figurebook.splitting.wording import is_incidental

Found = Iterator[Source | Diagnostic]


def find_sources(folder: Folder, withheld: Withheld | None = None) -> Found:
    """Each figure that is not hidden, in natural order, and what there is to say of the files.

    What is hidden is noted in `withheld`, if that is given.
    """
    search = _Search(folder, withheld)
    if folder.only:
        yield from search.sources(folder.only, drafts_of_file(folder, folder.only))
        unread = [path for path in folder.files if path != folder.only]
        list(search.names.unused_settings([*unread, *folder.excluded]))  # only to stop the build
        return
    paths = [path for path in folder.files if suffix_of(path) in FIGURE_SUFFIXES]
    for _, neighbours in groupby(paths, posixpath.dirname):
        for path in search.figure_files(list(neighbours)):
            yield from search.sources(path, drafts_of_file(folder, path))
    yield from search.names.unused_settings(folder.excluded)


def sources_of_text(text: str) -> Found:
    """The figures of a text that comes from no file."""
    path = Source("").path
    search = _Search(Folder(Path(), Settings(), (path,), only=path))
    return search.sources(path, drafts_of_text(unix_lines(text.removeprefix("\ufeff")), path))


class _Search:
    """One pass over a folder. It remembers the slugs given out and the data files used."""

    def __init__(self, folder: Folder, withheld: Withheld | None = None) -> None:
        self.names = Names(folder.files, folder.settings)
        self._folder = folder
        self._companions = Companions(folder, _excluded_stems(folder))
        self._withheld = withheld

    def figure_files(self, neighbours: list[str]) -> Iterator[str]:
        """The files of one folder. A data file waits until no description can claim it any more."""
        described = list(filter(holds_descriptions, neighbours))
        names = {DOWNLOAD, *(slugify(table.slug or "") for table in self.names.figures.values())}
        if len(described) < len(neighbours):
            names.update(slugify(PurePosixPath(path).stem) for path in described)
            names.update(self.names.slugs.of_file(path) for path in described)
            names.update(slugify(chosen_slug(self._folder, path)) for path in described)
        waiting = []
        for path in neighbours:
            if holds_descriptions(path) or names.isdisjoint(_openings(path)):
                if path not in self._companions.claimed:
                    yield path
            else:
                waiting.append(path)
        yield from (path for path in waiting if path not in self._companions.claimed)

    def sources(self, path: str, drafts: Drafts) -> Found:
        for draft in drafts:
            if isinstance(draft, Diagnostic):
                # The data file of a description that was refused is still no figure of its own.
                self._companions.claim_data([without_suffix(path)])
                if not self.names.hides_file(path):
                    yield draft
                continue
            try:
                yield from self._completed(draft)
            except RefusalError as refusal:
                yield refusal.diagnostic(path)
            yield from self._companions.diagnostics()

    def _completed(self, draft: Draft) -> Found:
        path, piece, named = draft.path, draft.piece, self.names.of(draft)
        data_files = self._companions.claim_data(named.stems)
        self._note_withheld(draft, named)
        if named.overrides.hidden:
            return
        if named.warning:
            yield named.warning
        source = _source(draft, named)
        limits.check_description(source)
        table = self._companions.table(data_files, named.overrides)
        if isinstance(table, Diagnostic):
            yield table
            if not holds_descriptions(path):
                return
            source = structs.replace(source, table_refusal=table)
        elif table:
            source = structs.replace(source, table=table)
            if not holds_descriptions(path):
                name = PurePosixPath(path).stem.replace("-", " ").replace("_", " ")
                source = structs.replace(source, caption=table.title or name)
        image = self._companions.image(named.stems, path, piece.links, draft.embedded)
        yield structs.replace(source, image=image)

    def _note_withheld(self, draft: Draft, named: Named) -> None:
        if self._withheld is None:
            return
        self._withheld.texts.add(draft.private)
        if named.overrides.hidden:
            self._withheld.slugs.add(named.slug)
            self._withheld.texts.add(draft.piece.text)


def _excluded_stems(folder: Folder) -> set[str]:
    """What the files of excluded descriptions would be called. Only reading those can tell."""
    suffixes = DATA_SUFFIXES + IMAGE_SUFFIXES
    places = {posixpath.dirname(path) for path in folder.files if suffix_of(path) in suffixes}
    paths = [p for p in folder.excluded if holds_descriptions(p) and posixpath.dirname(p) in places]
    if not paths:
        return set()
    names = Names([*folder.files, *paths], folder.settings)
    drafts = (draft for path in paths for draft in drafts_of_file(folder, path))
    stems = {stem for draft in drafts if isinstance(draft, Draft) for stem in names.of(draft).stems}
    shown = {without_suffix(path) for path in folder.files if holds_descriptions(path)}
    return stems.union(map(without_suffix, paths)) - shown


def _source(draft: Draft, named: Named) -> Source:
    piece = draft.piece
    whole_file = piece.name is None and piece.lines[-1] == len(piece.lines)
    return Source(
        text=piece.text,
        path=draft.path,
        slug=named.slug,
        position=piece.position,
        record_id=piece.record_id,
        lines=() if whole_file else piece.lines,
        section=draft.section,
        document=draft.document,
        number=piece.number,
        caption=piece.caption,
        kind_hint=piece.kind_hint,
        incidental=piece.name is not None and is_incidental(piece.text, piece.kind_hint),
        data_name=f"{named.stems[0]}.csv",
        overrides=named.overrides,
    )


def _openings(path: str) -> list[str]:
    """For "Paper 2-b.csv": "paper", "paper-2" and "paper-2-b"."""
    words = slugify(PurePosixPath(path).stem).split("-")
    return ["-".join(words[:count]) for count in range(1, len(words) + 1)]
