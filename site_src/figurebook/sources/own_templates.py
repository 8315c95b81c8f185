"""Loads the user's own templates, from the folder that site.toml names."""

import os
from pathlib import Path

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.sources import limits
from figurebook.sources.listing import list_files, suffix_of
from figurebook.sources.refusal import RefusalError
from figurebook.sources.site_toml import SITE_TOML
from figurebook.sources.text_file import read_text

_TEMPLATE_SUFFIXES = (".html", ".css", ".js", ".svg")


def template_folder(root: Path, name: str) -> Path:
    folder = Path(os.path.realpath(root / name.replace("\0", "")))
    if folder == root or not folder.is_relative_to(root) or not folder.is_dir():
        raise UsageError(f'{SITE_TOML}: `templates`: "{name}" is not a folder inside the source')
    return folder


def read_templates(root: Path, folder: Path) -> dict[str, str]:
    within = f"{folder.relative_to(root).as_posix()}/"
    templates = {}
    for found in list_files(root, lambda name: False, within):
        if isinstance(found, Diagnostic):
            raise UsageError(str(found))
        if suffix_of(found) in _TEMPLATE_SUFFIXES:
            try:
                templates[found.removeprefix(within)] = read_text(root / found, limits.TEXT_FILE)
            except RefusalError as refusal:
                raise UsageError(str(refusal.diagnostic(found))) from refusal
    return templates
