"""Finds and loads what belongs to a description: its data file and its original image."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from urllib.parse import unquote

from msgspec import structs

from figurebook.model.data_table import DataTable
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.settings import Overrides
from figurebook.model.source import Image
from figurebook.sources.folder import Folder
from figurebook.sources.images import DATA_URL, decode_image, read_image
from figurebook.sources.listing import DATA_SUFFIXES, IMAGE_SUFFIXES, folded, suffix_of
from figurebook.sources.override_rules import merged
from figurebook.sources.refusal import RefusalError
from figurebook.sources.slugs import without_suffix
from figurebook.sources.tables.inline import inline_table
from figurebook.sources.tables.load import read_table


class Companions:
    """A folder's data files and images, by their paths without suffix, in any letter case."""

    def __init__(self, folder: Folder, excluded_stems: Iterable[str]) -> None:
        self._folder = folder
        self._excluded = set(map(folded, excluded_stems))
        self._named: dict[str, list[str]] = defaultdict(list)
        self._notes: list[Diagnostic] = []
        self.claimed: set[str] = set()
        for path in folder.files:
            is_companion = suffix_of(path) in DATA_SUFFIXES + IMAGE_SUFFIXES and path != folder.only
            if self._excluded and is_companion and not folder.target(path, self._excluded):
                self.claimed.add(path)
            else:
                self._named[folded(without_suffix(path))].append(path)

    def claim_data(self, stems: Sequence[str]) -> list[str]:
        """The data files with these names, best first. None of them is a figure of its own."""
        paths = self._find(stems, DATA_SUFFIXES)
        self.claimed.update(paths)
        return paths

    def table(self, paths: Sequence[str], overrides: Overrides) -> DataTable | Diagnostic | None:
        """The table of the first of these files, or why it was refused."""
        if not paths:
            return None
        for spare in paths[1:]:
            message = f"not used: {paths[0]} supplies this figure's values; remove one of the two"
            self._notes.append(Diagnostic("warning", spare, None, message))
        try:
            table, notes = read_table(self._folder.root, paths[0], self._with_defaults(overrides))
        except RefusalError as refusal:
            return refusal.diagnostic(paths[0])
        self._notes += notes
        return table

    def own_table(
        self, given: object, path: str, line: int | None, overrides: Overrides
    ) -> DataTable | Diagnostic:
        """The table that a record on this line gives, or why it was refused."""
        try:
            table, diagnostics = inline_table(given, path, self._with_defaults(overrides))
        except RefusalError as refusal:
            return _of_table(refusal.diagnostic(path), line)
        self._notes += (_of_table(each, line) for each in diagnostics)
        return table

    def image(
        self, stems: Sequence[str], path: str, links: Sequence[str], embedded: Mapping[str, str]
    ) -> Image | None:
        """The image with one of these names, or else one that the file at `path` links to."""
        if self._folder.listing is None:
            return None
        urls = {link: url[1] for link in links if (url := DATA_URL.match(link))}
        embedded = {**embedded, **urls} if urls else embedded
        linked = (link if link in embedded else self._linked(path, link) for link in links)
        found = next(filter(None, chain(self._find(stems, IMAGE_SUFFIXES), linked)), None)
        if found is None:
            return None
        try:
            if found in embedded:
                return decode_image(embedded[found])
            return read_image(self._folder.root / found)
        except RefusalError as refusal:
            where = path if found in embedded else found
            self._notes.append(Diagnostic("warning", where, None, str(refusal)))
            return None

    def diagnostics(self) -> Iterator[Diagnostic]:
        """What has come up since the last call."""
        yield from self._notes
        self._notes = []

    def _with_defaults(self, overrides: Overrides) -> Overrides:
        settings = self._folder.settings
        return merged(Overrides(decimal=settings.decimal, dates=settings.dates), overrides)

    def _find(self, stems: Sequence[str], suffixes: tuple[str, ...]) -> list[str]:
        names = dict.fromkeys(map(folded, stems))
        paths = [path for name in names for path in self._named.get(name, ())]
        return [path for suffix in suffixes for path in paths if suffix_of(path) == suffix]

    def _linked(self, path: str, link: str) -> str | None:
        if suffix_of(link) not in IMAGE_SUFFIXES:
            return None
        spellings = (spelling.replace("\\", "/") for spelling in (link, unquote(link)))
        paths = (posixpath.join(posixpath.dirname(path), spelling) for spelling in spellings)
        return next(filter(None, (self._folder.target(p, self._excluded) for p in paths)), None)


def _of_table(said: Diagnostic, line: int | None) -> Diagnostic:
    if line is None:
        return said
    place = f"row {said.line} of its table" if said.line else "its table"
    return structs.replace(said, line=line, message=f"{place}: {said.message}")
