"""Parses a folder's chapters, and loads the pictures that they show."""

from collections.abc import Collection
from urllib.parse import unquote

from msgspec.structs import replace

from figurebook.chapters.addresses import OUTSIDE
from figurebook.chapters.markdown import parse_chapter
from figurebook.chapters.references import Paths, relative
from figurebook.chapters.rewriting import rewritten
from figurebook.model.chapter import PICTURE, Chapter, ChapterFile, Embed
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.outline import Block, Run
from figurebook.model.source import Image
from figurebook.sources.chapters import names_figure, nearest
from figurebook.sources.folder import Folder
from figurebook.sources.images import decode_image, read_image
from figurebook.sources.listing import IMAGE_SUFFIXES, folded, suffix_of
from figurebook.sources.refusal import RefusalError

REMOTE = "a page loads nothing from elsewhere, so this is a link; save it in the source folder"


def load_chapters(folder: Folder, withheld: Collection[str]) -> tuple[Chapter, ...]:
    """`withheld` are the paths, without suffix, of hidden and excluded figures' files."""
    private = set(map(folded, withheld))
    images = (path for path in folder.files if suffix_of(path) in IMAGE_SUFFIXES)
    paths = Paths({path: path for path in images if folder.target(path, private)})
    return tuple(_with_pictures(file, folder, paths) for file in folder.chapters)


def _with_pictures(file: ChapterFile, folder: Folder, paths: Paths[str]) -> Chapter:
    path = file.source.path
    pictures: dict[str, Image] = {}
    said: list[Diagnostic] = []

    def load(target: str) -> Image:
        if target in file.embedded:
            return decode_image(file.embedded[target])
        if suffix_of(target) not in IMAGE_SUFFIXES:
            raise RefusalError("not a figure, nor a PNG, JPEG or WebP; save a picture as one")
        if not (found := paths.get(path, target)):
            hint = nearest(target, [relative(path, each) for each in paths])
            raise RefusalError(f"no such picture in the source folder, or it is hidden{hint}")
        return read_image(folder.root / found)

    def shown(embed: Embed) -> Block:
        target, line = unquote(embed.target), embed.span.line
        if OUTSIDE.match(target):
            said.append(Diagnostic("warning", path, line, f'"{target}": {REMOTE}'))
            return Block("paragraph", (Run(embed.text or target, embed.span, href=embed.target),))
        if names_figure(target):
            return embed
        try:
            image = load(target)
        except RefusalError as refusal:
            said.append(Diagnostic("error", path, line, f'"{target}": {refusal}', private=True))
            return replace(embed, target="", runs=())
        name = f"picture-{len(pictures) + 1}{image.suffix}"
        pictures[name] = image
        return replace(embed, target=PICTURE + name)

    chapter = rewritten(parse_chapter(file), shown)
    return replace(chapter, pictures=pictures, diagnostics=tuple(said))
