"""Opens a source folder: its settings, introduction, chapters, templates and list of files."""

import os
import posixpath
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from figurebook.model.chapter import ChapterFile
from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.settings import Settings
from figurebook.model.source import STANDARD_INPUT
from figurebook.sources.batch import is_csv_batch
from figurebook.sources.chapters import find_chapters, introductions, is_chapter, read_introduction
from figurebook.sources.conversions import JSON_SUFFIX, form_of_file, json_by_document
from figurebook.sources.exclusions import Exclusions, Reason
from figurebook.sources.listing import (
    BATCH_SUFFIXES,
    DATA_SUFFIXES,
    FIGURE_SUFFIXES,
    TEXT_SUFFIXES,
    Listing,
    folded,
    suffix_of,
)
from figurebook.sources.near_misses import refuse_near_misses
from figurebook.sources.own_templates import read_templates, template_folder
from figurebook.sources.site_toml import read_settings
from figurebook.sources.skipped import fault_in_file, lone_pictures, notices, unconverted
from figurebook.sources.slugs import without_suffix


class Folder(Struct, frozen=True):
    root: Path
    settings: Settings
    files: tuple[str, ...]  # all that may be read, but for the introduction and the chapters
    listing: Listing | None = None  # which follows links; a text that has no folder has none
    only: str | None = None  # the one file to build, when a file was given for the folder
    excluded: tuple[str, ...] = ()  # files that `exclude` or a .gitignore names, beside the others
    conversions: dict[str, list[str]] = {}  # converters' JSON, by its Markdown or else by itself
    introduction: str = ""  # unless it is the first of the chapters
    chapters: tuple[ChapterFile, ...] = ()
    templates: dict[str, str] = {}
    diagnostics: tuple[Diagnostic, ...] = ()
    is_named_batch: bool = False  # `only` is one, though its suffix does not say so

    def is_batch(self, path: str) -> bool:
        return suffix_of(path) in BATCH_SUFFIXES or (self.is_named_batch and path == self.only)

    def holds_descriptions(self, path: str) -> bool:
        return suffix_of(path) in TEXT_SUFFIXES or self.is_batch(path) or path in self.conversions

    def holds_figures(self, path: str) -> bool:
        return self.holds_descriptions(path) or suffix_of(path) in DATA_SUFFIXES

    def target(self, path: str, withheld: set[str]) -> str | None:
        """The file that a path leads to, unless the stem of either, case-folded, is withheld."""
        target = self.listing.target(path) if self.listing else None
        stems = (folded(without_suffix(posixpath.normpath(each))) for each in (path, target or ""))
        return target if withheld.isdisjoint(stems) else None


def open_folder(path: Path, skip: Iterable[Path] = (), *, may_be_empty: bool = False) -> Folder:
    """`path` is a folder or one file. `skip` names sites, such as the output, to leave unread."""
    if str(path) == STANDARD_INPUT:
        here = Path.cwd()
        return Folder(
            here, read_settings(here), (STANDARD_INPUT,), only=STANDARD_INPUT, is_named_batch=True
        )
    refuse_missing(path)
    folder = _whole_folder(path.resolve(), skip) if path.is_dir() else _one_file(path)
    wanted = [folder.only] if folder.only else folder.files
    if not may_be_empty and not any(map(folder.holds_figures, wanted)):
        hints = [*folder.diagnostics, *unconverted(wanted), *lone_pictures(wanted)]
        if hints:
            raise UsageError(str(hints[0]))
        if folder.chapters:
            raise UsageError(f"{path}: has chapters but no figure; add the files that they embed")
        kinds = ", ".join(FIGURE_SUFFIXES)
        raise UsageError(f"{path}: nothing to build; Figurebook reads {kinds} and converters' JSON")
    return folder


def refuse_missing(path: Path) -> None:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder without access)
        raise UsageError(f"{path}: no such folder or file; `figurebook init` starts a report")


def _one_file(path: Path) -> Folder:
    """A file still has the settings, data files and images that lie beside it."""
    root = path.parent.resolve()
    settings = read_settings(root)
    if is_chapter(root, path.name, settings):
        raise UsageError(f"{path}: is a chapter, which needs its figures; give the report's folder")
    listing = Listing(root, Exclusions(root, settings.exclude, {}).reason)
    files = tuple(dict.fromkeys([*listing.files(deep=False), path.name]))
    excluded = tuple(name for name in _excluded(listing) if name != path.name)
    own = {name: why for name, why in listing.skipped.items() if name.startswith(path.stem)}
    own.pop(path.name, None)
    conversions = _conversions(root, files)
    only = next((name for name, each in conversions.items() if path.name in each), path.name)
    is_array = suffix_of(only) == JSON_SUFFIX and only not in conversions
    return Folder(
        root,
        settings,
        files,
        listing,
        only,
        excluded,
        conversions,
        diagnostics=tuple(notices(root, own)),
        is_named_batch=is_array or is_csv_batch(root / only, settings.batch),
    )


def _whole_folder(root: Path, skip: Iterable[Path]) -> Folder:
    settings = read_settings(root)
    own_templates = template_folder(root, settings.templates) if settings.templates else None
    reserved: dict[Path, Reason] = {path.resolve(): "site" for path in skip}
    reserved |= {own_templates: "templates"} if own_templates else {}
    listing = Listing(root, Exclusions(root, settings.exclude, reserved).reason)
    faults = {name: fault_in_file(root, name) for name in listing.files()}
    diagnostics = [*listing.faults, *filter(None, faults.values()), *notices(root, listing.skipped)]
    files = [name for name, fault in faults.items() if not fault]
    refuse_near_misses(root, settings.exclude, files, listing.skipped)
    files, excluded, conversions = _with_conversions(root, files, listing, diagnostics)
    diagnostics += unconverted(files, [*conversions, *excluded])
    opening = introductions(files)
    chapters = find_chapters(root, settings, files, listing.skipped, diagnostics)
    is_plain = opening and opening[0] not in chapters
    introduction = read_introduction(root, opening[0], settings, diagnostics) if is_plain else ""
    return Folder(
        root,
        settings,
        tuple(name for name in files if name not in opening and name not in chapters),
        listing,
        excluded=tuple(excluded),
        conversions=conversions,
        introduction=introduction,
        chapters=tuple(filter(None, chapters.values())),
        templates=read_templates(root, own_templates, listing) if own_templates else {},
        diagnostics=tuple(diagnostics),
    )


def _conversions(root: Path, files: Sequence[str]) -> dict[str, list[str]]:
    return json_by_document((name for name in files if form_of_file(root / name)), files)


def _with_conversions(
    root: Path, files: list[str], listing: Listing, diagnostics: list[Diagnostic]
) -> tuple[list[str], list[str], dict[str, list[str]]]:
    """The files, the excluded ones, and the conversions. Excluding one form excludes the others.

    Git is often told to ignore JSON for its size alone, so that leaves the Markdown in.
    """
    excluded = list(_excluded(listing))
    asked = [n for n in excluded if listing.skipped[n] == "excluded" or suffix_of(n) != JSON_SUFFIX]
    conversions = _conversions(root, [*files, *asked])
    for primary, json_files in conversions.items():
        forms = list(dict.fromkeys([primary, *json_files]))
        left = [name for name in forms if name not in listing.skipped]
        if left != forms:
            excluded += left
            if left[:1] == [primary]:
                message = "left out, as another form of the same conversion is excluded"
                diagnostics.append(Diagnostic("notice", primary, None, message, private=True))
    gone = set(excluded)
    return [name for name in files if name not in gone], excluded, conversions


def _excluded(listing: Listing) -> Iterator[str]:
    for name, reason in listing.skipped.items():
        if reason in ("excluded", "ignored") and not name.endswith("/"):
            yield name
