"""Loads the user's own templates, from the folder that site.toml names."""

import os
from pathlib import Path

from figurebook.model.diagnostic import UsageError
from figurebook.sources import limits
from figurebook.sources.listing import Listing, suffix_of
from figurebook.sources.manifest import EXPORT_MANIFEST, written_files
from figurebook.sources.refusal import RefusalError
from figurebook.sources.site_toml import SITE_TOML
from figurebook.sources.text_file import read_text

_TEMPLATE_SUFFIXES = (".html", ".css", ".js", ".svg")


def template_folder(root: Path, name: str) -> Path:
    folder = Path(os.path.realpath(root / name.replace("\0", "")))
    if folder == root or not folder.is_relative_to(root) or not folder.is_dir():
        raise UsageError(f'{SITE_TOML}: `templates`: "{name}" is not a folder inside the source')
    return folder


def read_templates(root: Path, folder: Path, source: Listing) -> dict[str, str]:
    """A template that is a link must lead to another, or to a file that `source` lists."""
    within = f"{folder.relative_to(root).as_posix()}/"
    listing, exported = Listing(root), written_files(folder / EXPORT_MANIFEST)
    templates = {}
    for path in listing.files(within):
        name = path.removeprefix(within)
        is_public = (root / path).resolve().is_relative_to(folder) or source.target(path)
        if suffix_of(path) in _TEMPLATE_SUFFIXES and is_public and name not in exported:
            try:
                templates[name] = read_text(root / path, limits.TEXT_FILE)
            except RefusalError as refusal:
                raise UsageError(str(refusal.diagnostic(path))) from refusal
    if listing.faults:
        raise UsageError(str(listing.faults[0]))
    return templates
