"""Turns a folder's files into one Source for each figure."""

import posixpath
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path, PurePosixPath

from msgspec import structs

from figurebook.model.changes import Withheld
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.settings import Overrides, Settings
from figurebook.model.source import Source
from figurebook.sources import limits, proposals
from figurebook.sources.conversions import document_name
from figurebook.sources.folder import Folder
from figurebook.sources.listing import DATA_SUFFIXES, IMAGE_SUFFIXES, suffix_of
from figurebook.sources.override_rules import merged
from figurebook.sources.refusal import RefusalError
from figurebook.sources.skipped import lone_pictures
from figurebook.sources.slugs import slugify, without_suffix
from figurebook.splitting.companions import Companions
from figurebook.splitting.drafts import (
    Drafts,
    FigureDraft,
    chosen_slug,
    drafts_of_file,
    drafts_of_text,
    public_text,
    unix_lines,
)
from figurebook.splitting.names import DOWNLOAD_STEM, FigureNames, Named
from figurebook.splitting.pictures import Pictures
from figurebook.splitting.wording import is_flowchart, is_incidental

GIVEN_TABLE = "table.csv"  # the name of a table that comes from no file

Found = Iterator[Source | Diagnostic]


def find_sources(folder: Folder, withheld: Withheld | None = None) -> Found:
    """Each figure that is not hidden, in natural order, and what there is to say of the files.

    What is hidden is noted in `withheld`, if that is given.
    """
    search = _Search(folder, withheld)
    if folder.only:
        yield from search.of_file(folder.only)
        unread = [path for path in folder.files if path != folder.only]
        list(search.names.unused_settings([*unread, *folder.excluded]))  # only to stop the build
        return
    yield from search.of_folder()
    yield from lone_pictures(search.pictures.unused())


def undescribed_pictures(folder: Folder) -> tuple[list[str], list[Diagnostic]]:
    """Those of no description, be it shown, hidden or excluded; a data file is no description.

    With them come the errors, since a file that cannot be read may own the pictures beside it.
    """
    files = tuple(path for path in folder.files if suffix_of(path) not in DATA_SUFFIXES)
    search = _Search(structs.replace(folder, files=files))
    errors = [x for x in search.of_folder() if isinstance(x, Diagnostic) and x.level == "error"]
    return [path for path in search.pictures.unused() if path not in search.claimed], errors


def sources_of_text(text: str, table: object = None) -> Found:
    """The figures of a text that comes from no file. With a table, the text is one figure."""
    path = Source("").path
    folder = Folder(Path(), Settings(), (path,), only=path)
    text = unix_lines(text.removeprefix("\ufeff"))
    drafts = drafts_of_text(text, path, folder, is_one=table is not None)
    tabled = (structs.replace(d, table=table) if isinstance(d, FigureDraft) else d for d in drafts)
    return _Search(folder).sources(path, tabled)


class _Search:
    """One pass over a folder. It remembers the slugs given out and the data files used."""

    def __init__(self, folder: Folder, withheld: Withheld | None = None) -> None:
        self.names = FigureNames(folder, folder.files)
        self.pictures = Pictures(folder)
        self._folder = folder
        excluded = _excluded_stems(folder)
        self._companions = Companions(folder, excluded)
        self.claimed = self._companions.claimed
        self._proposals = {path for path in folder.files if path.endswith(proposals.SUFFIX)}
        self._withheld = withheld
        if withheld is not None:
            withheld.stems.update(excluded)
            withheld.texts.update(chapter.private for chapter in folder.chapters)

    def of_folder(self) -> Found:
        paths = list(filter(self._folder.holds_figures, self._folder.files))
        for _, neighbours in groupby(paths, posixpath.dirname):
            for path in self._figure_files(list(neighbours)):
                yield from self.of_file(path)
        yield from self.names.unused_settings(self._folder.excluded)

    def of_file(self, path: str) -> Found:
        found = self.sources(path, drafts_of_file(self._folder, path))
        if path + proposals.SUFFIX in self._proposals:
            return proposals.with_answers(self._folder.root, path, found)
        return found

    def _figure_files(self, neighbours: list[str]) -> Iterator[str]:
        """The files of one folder. A data file waits until no description can claim it any more."""
        described = list(filter(self._folder.holds_descriptions, neighbours))
        names = {DOWNLOAD_STEM, *(slugify(each.slug or "") for each in self.names.figures.values())}
        if len(described) < len(neighbours):
            names.update(slugify(posixpath.basename(document_name(path))) for path in described)
            names.update(self.names.of_file(path) for path in described)
            names.update(slugify(chosen_slug(self._folder, path)) for path in described)
        waiting = []
        for path in neighbours:
            if not (self._folder.holds_descriptions(path) or names.isdisjoint(_prefixes(path))):
                waiting.append(path)
            elif path not in self.claimed:
                yield path
        yield from (path for path in waiting if path not in self.claimed)

    def sources(self, path: str, drafts: Drafts) -> Found:
        has_figure = has_error = False
        for draft in drafts:
            if isinstance(draft, Diagnostic):
                has_error |= draft.level == "error"
                self.pictures.note_document(path)
                if not self.names.hides_file(path):
                    yield draft
                continue
            has_figure = True
            try:
                yield from self._completed(draft)
            except RefusalError as refusal:
                yield refusal.diagnostic(path)
        # A file that cannot be read may be hidden, so its data files are not shown alone.
        if has_error and not has_figure and self._folder.holds_descriptions(path):
            stems = list(self.names.possible_stems(path))
            self._companions.claim_data(stems)
            if self._withheld is not None:
                self._withheld.stems.update(stems)

    def _completed(self, draft: FigureDraft) -> Found:
        path, piece, named = draft.path, draft.piece, self.names.of(draft)
        is_data_file = not self._folder.holds_descriptions(path)
        data_files = self._companions.claim_data(named.stems)
        self.pictures.note_figure(draft, named.stems)
        self._note_withheld(draft, named)
        if named.overrides.hidden:
            if draft.overrides.hidden or self.names.hides_file(path):
                self._companions.claim_data([document_name(path)])
            return
        if named.warning:
            yield named.warning
        source = _source(draft, named, data_files)
        limits.check_description(source)
        table = self._companions.table(data_files, named.overrides)
        if table is None and draft.table is not None:
            file, line = (path, source.first_line) if draft.record else (GIVEN_TABLE, None)
            table = self._companions.own_table(draft.table, file, line, named.overrides)
        if isinstance(table, Diagnostic):
            source = structs.replace(source, table_refusal=table)
            if not source.has_own_table:  # else it is reported with its record
                yield table
            if is_data_file:
                yield from self._companions.diagnostics()
                return
        elif table:
            source = structs.replace(source, table=table)
            if is_data_file:
                name = PurePosixPath(path).stem.replace("-", " ").replace("_", " ")
                source = structs.replace(source, caption=table.title or name)
        image = self._companions.image(named.stems, path, piece.links, draft.embedded)
        yield from self._companions.diagnostics()
        yield structs.replace(source, image=image)

    def _note_withheld(self, draft: FigureDraft, named: Named) -> None:
        if self._withheld is None:
            return
        self._withheld.texts.add(draft.private)
        if named.overrides.hidden:
            self._withheld.slugs.add(named.slug)
            self._withheld.stems.update(named.stems)
            self._withheld.texts.add(draft.piece.description.text)


def _excluded_stems(folder: Folder) -> set[str]:
    """What the files of excluded descriptions would be called. Only reading those can tell."""
    suffixes = DATA_SUFFIXES + IMAGE_SUFFIXES
    places = {posixpath.dirname(path) for path in folder.files if suffix_of(path) in suffixes}
    paths = [
        p
        for p in folder.excluded
        if folder.holds_descriptions(p) and posixpath.dirname(p) in places
    ]
    if not paths:
        return set()
    names = FigureNames(folder, [*folder.files, *paths])
    stems: set[str] = set()
    for path in paths:
        drafts = (draft for draft in drafts_of_file(folder, path) if isinstance(draft, FigureDraft))
        own = [stem for draft in drafts for stem in names.of(draft).stems]
        stems.update(own or names.possible_stems(path))
    shown = set(map(document_name, filter(folder.holds_descriptions, folder.files)))
    return stems.union(map(document_name, paths)) - shown


def _source(draft: FigureDraft, named: Named, data_files: list[str]) -> Source:
    piece, text, lines = draft.piece, draft.piece.description.text, draft.piece.description.lines
    is_cut_out = piece.name is not None
    is_diagram = is_cut_out and not draft.record and is_flowchart(text, piece.kind_hint)
    stated = Overrides(credit=piece.credit, kind="diagram" if is_diagram else None)
    overrides = merged(stated, named.overrides)
    title = overrides.title and public_text(overrides.title).text.strip()
    return Source(
        text=text,
        path=draft.path,
        slug=named.slug,
        position=piece.position,
        record_id=draft.record_id,
        record=draft.record,
        lines=lines if is_cut_out or lines != tuple(range(1, len(lines) + 1)) else (),
        section=draft.section,
        document=draft.document,
        label=piece.caption.label,
        number=piece.caption.number,
        page=piece.page,
        caption=piece.caption.words or ("Flowchart" if is_diagram else None),
        kind_hint=piece.kind_hint,
        incidental=is_cut_out and is_incidental(text, piece.kind_hint),
        data_name=_csv_name(data_files[0]) if data_files else f"{named.stems[0]}.csv",
        overrides=structs.replace(overrides, title=title),
        ruled_elsewhere=draft.ruled_elsewhere,
    )


def _csv_name(data_file: str) -> str:
    return data_file if suffix_of(data_file) == ".csv" else f"{without_suffix(data_file)}.csv"


def _prefixes(path: str) -> list[str]:
    """For "Paper 2-b.csv": "paper", "paper-2" and "paper-2-b"."""
    words = slugify(PurePosixPath(path).stem).split("-")
    return ["-".join(words[:count]) for count in range(1, len(words) + 1)]
