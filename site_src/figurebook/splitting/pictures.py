"""Keeps track of a folder's images, to tell which of them belong to no figure."""

import posixpath
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from figurebook.sources.folder import Folder
from figurebook.sources.listing import IMAGE_SUFFIXES, folded, suffix_of
from figurebook.sources.slugs import without_suffix
from figurebook.splitting.drafts import FigureDraft


class Pictures:
    def __init__(self, folder: Folder) -> None:
        self._paths = [path for path in folder.files if suffix_of(path) in IMAGE_SUFFIXES]
        self._unnamed = set(map(_name, self._paths))
        self._unnamed -= set(map(_name, folder.excluded))
        self._documents: set[str] = set()  # the folders that hold one
        texts = (folder.introduction, *(chapter.source.text for chapter in folder.chapters))
        self._prose = folded(unquote("\n".join(texts)))

    def note_figure(self, draft: FigureDraft, stems: Iterable[str]) -> None:
        self._unnamed -= {folded(posixpath.basename(stem)) for stem in stems}
        self._unnamed -= {_name(unquote(link[-300:])) for link in draft.piece.links}
        if draft.document:
            self.note_document(draft.path)

    def note_document(self, path: str) -> None:
        """A converter saves every picture, beside the document or in a folder there."""
        self._documents.add(posixpath.dirname(path))

    def unused(self) -> Iterator[str]:
        for path in self._paths:
            folder, name = posixpath.split(path)
            is_saved = not self._documents.isdisjoint([folder, posixpath.dirname(folder)])
            if _name(path) in self._unnamed and not is_saved and folded(name) not in self._prose:
                yield path


def _name(path: str) -> str:
    return folded(without_suffix(posixpath.basename(path.replace("\\", "/"))))
