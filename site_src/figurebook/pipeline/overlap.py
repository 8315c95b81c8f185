"""A site's folder that lies inside the source is never read, so it must hold no part of it."""

from pathlib import Path

from figurebook.model.diagnostic import UsageError
from figurebook.sources.folder import open_folder
from figurebook.sources.own_templates import template_folder


def refuse_to_hide_sources(source: Path, out: Path) -> None:
    inside = out.resolve()
    if source.resolve() not in inside.parents:
        return
    folder, advice = open_folder(source), "give --out another folder"
    if folder.settings.templates:
        templates = template_folder(folder.root, folder.settings.templates)
        if inside.is_relative_to(templates) or templates.is_relative_to(inside):
            raise UsageError(f"{out}: would mix the site with the report's templates; {advice}")
    for name in folder.files:
        if folder.holds_figures(name) and (folder.root / name).is_relative_to(inside):
            problem = f"holds part of the source, {name}, which would no longer be read"
            raise UsageError(f"{out}: {problem}; {advice}")
