"""Opens a file of any format and gives its figures in one form."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from msgspec import Struct

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.settings import Overrides
from figurebook.sources import limits
from figurebook.sources.batch import read_batch
from figurebook.sources.folder import Folder
from figurebook.sources.front_matter import split_front_matter
from figurebook.sources.images import lift_embedded
from figurebook.sources.listing import BATCH_SUFFIXES, DATA_SUFFIXES, TEXT_SUFFIXES, suffix_of
from figurebook.sources.private_text import PublicPart, public_part
from figurebook.sources.refusal import RefusalError
from figurebook.sources.text_file import read_text
from figurebook.splitting.converters import FIGURE_EDGE, MARKUP_COMMENT
from figurebook.splitting.cutting import cut_text
from figurebook.splitting.links import image_links
from figurebook.splitting.piece import Piece, Text


class Draft(Struct, frozen=True):
    """A piece with what its file says of it."""

    path: str
    piece: Piece
    section: str | None
    document: str | None = None
    overrides: Overrides = Overrides()  # the file's front matter
    embedded: dict[str, str] = {}  # base64 images, by the names that stand for them in the text
    private: str = ""  # the lines of its file or record that have comments or reasoning


_UNCLOSED = "this comment or <think> is never closed, so what follows it is left out; close it"

Drafts = Iterator[Draft | Diagnostic]


def drafts_of_file(folder: Folder, path: str) -> Drafts:
    try:
        if suffix_of(path) in DATA_SUFFIXES:
            yield Draft(path, Piece("", (1,)), posixpath.dirname(path) or None)
        elif suffix_of(path) in BATCH_SUFFIXES:
            yield from _drafts_of_batch(folder, path)
        else:
            yield from drafts_of_text(read_text(folder.root / path, limits.TEXT_FILE), path)
    except RefusalError as refusal:
        yield refusal.diagnostic(path)


def drafts_of_text(text: str, path: str) -> Drafts:
    text, embedded = lift_embedded(text)
    try:
        limits.DOCUMENT.check(len(text))
        limits.DOCUMENT_LINES.check(text.count("\n"))
        front = split_front_matter(text, path)
    except RefusalError as refusal:
        yield refusal.diagnostic(path)
        return
    public = public_text(front.body)
    lines = tuple(front.first_line + line for line in public.lines)
    cut = cut_text(Text(public.text, lines), path)
    if not front.overrides.hidden:
        yield from front.diagnostics + cut.diagnostics
        if public.unclosed is not None:
            yield Diagnostic("warning", path, front.first_line + public.unclosed, _UNCLOSED)
    title = front.overrides.title or cut.title
    for piece in cut.pieces:
        if piece.name is None:
            section, document = posixpath.dirname(path) or None, None
        else:
            section = title or PurePosixPath(path).stem
            document = section if cut.is_document else title
        yield Draft(path, piece, section, document, front.overrides, embedded, public.touched)


def public_text(text: str) -> PublicPart:
    return public_part(text, MARKUP_COMMENT, FIGURE_EDGE)


def chosen_slug(folder: Folder, path: str) -> str:
    """The slug in a file's front matter, if it has one."""
    with suppress(RefusalError):
        if suffix_of(path) in TEXT_SUFFIXES:
            text = read_text(folder.root / path, limits.TEXT_FILE)
            return split_front_matter(text, path).overrides.slug or ""
    return ""


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _drafts_of_batch(folder: Folder, path: str) -> Drafts:
    record = None
    for record in read_batch(folder.root / path, folder.settings.batch):
        if isinstance(record, RefusalError):
            yield record.diagnostic(path)
            continue
        text, embedded = lift_embedded(unix_lines(record.text))
        public = public_part(text, MARKUP_COMMENT)
        text = public.text
        if public.unclosed is not None:
            yield Diagnostic("warning", path, record.line, _UNCLOSED)
        link, images = lift_embedded(record.image or "")
        lines = (record.line,) * min(text.count("\n") + 1, limits.DESCRIPTION.most)
        name = record.id or str(record.position)
        links = (link,) if link else image_links(text)
        piece = Piece(text, lines, record.position, name, links=links, record_id=record.id)
        section = PurePosixPath(path).stem
        yield Draft(path, piece, section, embedded=embedded | images, private=public.touched)
    if record is None:
        yield Diagnostic("warning", path, None, "the batch holds no records")
