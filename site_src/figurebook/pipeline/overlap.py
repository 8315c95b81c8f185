"""An output folder that lies inside the source is never read, so it must hold no descriptions."""

from pathlib import Path

from figurebook.model.diagnostic import UsageError
from figurebook.sources.folder import open_folder
from figurebook.sources.listing import BATCH_SUFFIXES, TEXT_SUFFIXES, suffix_of


def refuse_to_hide_descriptions(source: Path, out: Path) -> None:
    if not out.is_dir() or source.resolve() not in out.resolve().parents:
        return
    folder, inside = open_folder(source), out.resolve()
    for name in folder.files:
        is_description = suffix_of(name) in TEXT_SUFFIXES + BATCH_SUFFIXES
        if is_description and (folder.root / name).is_relative_to(inside):
            raise UsageError(
                f"{out}: holds part of the source, {name}, which would no longer be read; "
                "give --out another folder"
            )
