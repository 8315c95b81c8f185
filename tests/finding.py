"""Writes a folder and looks at the figures found in it, without reading them."""

import io
from typing import NamedTuple

from PIL import Image

from figurebook.model.source import Source
from figurebook.sources.folder import open_folder
from figurebook.splitting.split import find_sources
from tests.sites import write


class Found(NamedTuple):
    sources: list
    diagnostics: list

    @property
    def slugs(self):
        return [source.slug for source in self.sources]

    @property
    def said(self):
        return [f"{diagnostic.level} {diagnostic}" for diagnostic in self.diagnostics]


def find(path, files=(), **options):
    folder = open_folder(write(path, dict(files)), **options)
    items = [*folder.diagnostics, *find_sources(folder)]
    return Found(
        [item for item in items if isinstance(item, Source)],
        [item for item in items if not isinstance(item, Source)],
    )


def picture(format="PNG", size=(4, 3)):
    content = io.BytesIO()
    Image.new("RGB", size, "teal").save(content, format)
    return content.getvalue()
