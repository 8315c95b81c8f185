"""Opens a source folder: its settings, introduction, template overrides and list of files."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec import Struct

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.settings import Settings
from figurebook.sources import limits
from figurebook.sources.front_matter import split_front_matter
from figurebook.sources.listing import (
    BATCH_SUFFIXES,
    DATA_SUFFIXES,
    TEXT_SUFFIXES,
    is_inside,
    list_files,
    suffix_of,
)
from figurebook.sources.own_templates import read_templates, template_folder
from figurebook.sources.refusal import RefusalError
from figurebook.sources.site_toml import SITE_TOML, read_settings
from figurebook.sources.text_file import read_text

# What Figurebook wrote into a folder is listed there, which also marks it as no part of a source.
SITE_MANIFEST = ".figurebook-site.json"
EXPORT_MANIFEST = ".figurebook-export.json"
FIGURE_SUFFIXES = TEXT_SUFFIXES + BATCH_SUFFIXES + DATA_SUFFIXES

_INTRODUCTIONS = ("index.md", "readme.md")
_OTHER_WORKBOOKS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")


class Folder(Struct, frozen=True):
    root: Path
    settings: Settings
    files: tuple[str, ...]  # every file that may be read, by its path inside `root`
    only: str | None = None  # the one file to build, when a file was given for the folder
    introduction: str = ""
    templates: dict[str, str] = {}
    diagnostics: tuple[Diagnostic, ...] = ()


def open_folder(path: Path, skip: Iterable[Path] = ()) -> Folder:
    """`path` is a folder or one file. `skip` names folders, such as the output, to leave unread."""
    refuse_missing(path)
    folder = _whole_folder(path.resolve(), skip) if path.is_dir() else _one_file(path)
    wanted = [folder.only] if folder.only else folder.files
    if not any(suffix_of(name) in FIGURE_SUFFIXES for name in wanted):
        if folder.diagnostics:
            raise UsageError(str(folder.diagnostics[0]))
        kinds = ", ".join(FIGURE_SUFFIXES)
        raise UsageError(f"{path}: nothing to build; Figurebook reads {kinds} files")
    return folder


def refuse_missing(path: Path) -> None:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder without access)
        raise UsageError(f"{path}: no such folder or file; `figurebook init` starts a report")


def _one_file(path: Path) -> Folder:
    """A file still has the settings, data files and images that lie beside it."""
    root = path.parent.resolve()
    beside = list_files(root, lambda name: name.endswith("/"))
    files = [name for name in beside if isinstance(name, str)]
    return Folder(root, _settings(root), tuple(dict.fromkeys([*files, path.name])), path.name)


def _whole_folder(root: Path, skip: Iterable[Path]) -> Folder:
    settings = _settings(root)
    diagnostics: list[Diagnostic] = []
    skipped = [path.resolve() for path in skip]
    templates: dict[str, str] = {}
    if settings.templates:
        skipped.append(template_folder(root, settings.templates))
        templates = read_templates(root, skipped[-1])
    files = []
    for found in list_files(root, _skipping(root, skipped, settings.exclude)):
        if isinstance(found, Diagnostic):
            diagnostics.append(found)
        elif fault := _fault_in_name(found):
            diagnostics.append(fault)
        else:
            files.append(found)
    opening = [name for wanted in _INTRODUCTIONS for name in files if name.lower() == wanted]
    introduction = _introduction(root, opening[0], diagnostics) if opening else ""
    others = tuple(name for name in files if name not in opening)
    return Folder(root, settings, others, None, introduction, templates, tuple(diagnostics))


def _settings(root: Path) -> Settings:
    for path in root.glob("[sS][iI][tT][eE].[tT][oO][mM][lL]"):
        if is_inside(path, root) and path.is_file():
            return read_settings(path)
    return Settings()


def _skipping(root: Path, folders: list[Path], exclude: tuple[str, ...]) -> Callable[[str], bool]:
    """A site built earlier is skipped too, wherever it lies: its CSV files are not new figures."""
    excluded = _matcher(exclude)

    def skipped(name: str) -> bool:
        if not name.endswith("/"):
            return excluded(name)
        built = any(
            os.path.lexists(root / name / mark) for mark in (SITE_MANIFEST, EXPORT_MANIFEST)
        )
        return built or root / name in folders or excluded(name)

    return skipped


def _matcher(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    if not patterns:
        return lambda name: False
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(patterns).match_file
    except ValueError as error:
        raise UsageError(f"{SITE_TOML}: `exclude`: {error}; write it as in .gitignore") from error


def _fault_in_name(name: str) -> Diagnostic | None:
    printable = name.encode(errors="replace").decode()
    if suffix_of(name) in _OTHER_WORKBOOKS:
        return Diagnostic("warning", printable, None, "not read; save it as .xlsx or .csv")
    if name.lower().endswith(f"/{SITE_TOML}"):
        advice = "if its folder is the report, give that folder as the source"
        return Diagnostic(
            "warning", printable, None, f"not read, as it is in a subfolder; {advice}"
        )
    if printable != name and suffix_of(name) in FIGURE_SUFFIXES:
        return Diagnostic("error", printable, None, "the file's name is not UTF-8; rename it")
    return None


def _introduction(root: Path, name: str, diagnostics: list[Diagnostic]) -> str:
    try:
        text = split_front_matter(read_text(root / name, limits.TEXT_FILE), name).body
        limits.DESCRIPTION.check(len(text))
    except RefusalError as refusal:
        diagnostics.append(refusal.diagnostic(name))
        return ""
    return text
