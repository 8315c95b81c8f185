"""Opens a file of any format and gives its figures in one form."""

import json
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from msgspec import Struct, structs

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.settings import Overrides
from figurebook.model.source import RecordDetails
from figurebook.sources import limits
from figurebook.sources.batch import is_csv_batch, read_batch
from figurebook.sources.conversions import JSON_SUFFIX, document_name, form_of, form_of_file
from figurebook.sources.folder import Folder
from figurebook.sources.front_matter import split_front_matter
from figurebook.sources.images import DATA_URL, lift_embedded
from figurebook.sources.json_text import parsed_json
from figurebook.sources.listing import DATA_SUFFIXES, TEXT_SUFFIXES, suffix_of
from figurebook.sources.private_text import UNCLOSED, PublicPart, public_part
from figurebook.sources.records import Fields, record_of, text_field
from figurebook.sources.refusal import RefusalError
from figurebook.sources.text_file import read_text
from figurebook.splitting.converters import FIGURE_EDGE, MARKUP_COMMENT
from figurebook.splitting.cutting import cut_text, cut_with_json
from figurebook.splitting.documents.figures import cut_document, group_pictures
from figurebook.splitting.documents.json_forms import chunks_of_json
from figurebook.splitting.excerpt import Excerpt
from figurebook.splitting.links import image_links
from figurebook.splitting.piece import Cut, Piece
from figurebook.splitting.rulings import ruled_elsewhere


class FigureDraft(Struct, frozen=True):
    """A piece with what its file says of it."""

    path: str
    piece: Piece
    section: str | None
    document: str | None = None
    overrides: Overrides = Overrides()  # the file's front matter
    ruled_elsewhere: tuple[str, ...] = ()
    embedded: dict[str, str] = {}  # base64 images, by the names that stand for them in the text
    private: str = ""  # the lines of its file or record that have comments or reasoning
    record_id: str | None = None
    record: RecordDetails | None = None
    table: object = None  # a record's own, as it gives it


_CRLF = re.compile("\r\n")
_CSV_BATCH = (
    "not read, as it holds descriptions and no chart's values; give this file as the source"
)

Drafts = Iterator[FigureDraft | Diagnostic]


def drafts_of_file(folder: Folder, path: str) -> Drafts:
    try:
        if folder.is_batch(path):
            yield from _drafts_of_batch(folder, path)
        elif suffix_of(path) == JSON_SUFFIX:
            yield from _drafts(path, _cut_json(folder, path), Overrides())
        elif suffix_of(path) not in DATA_SUFFIXES:
            text = read_text(folder.root / path, limits.TEXT_FILE)
            yield from drafts_of_text(text, path, folder)
        elif is_csv_batch(folder.root / path, folder.settings.batch):
            yield Diagnostic("warning", path, None, _CSV_BATCH)
        else:
            yield FigureDraft(path, Piece(Excerpt("", (1,))), posixpath.dirname(path) or None)
    except RefusalError as refusal:
        yield refusal.diagnostic(path)


def drafts_of_text(text: str, path: str, folder: Folder, *, is_one: bool = False) -> Drafts:
    text, embedded = lift_embedded(text)
    try:
        limits.DOCUMENT.check(len(text))
        limits.DOCUMENT_LINES.check(text.count("\n"))
        front = split_front_matter(text, path)
    except RefusalError as refusal:
        yield refusal.diagnostic(path)
        return
    public, said = public_text(front.body), list(front.diagnostics)
    whole = Excerpt(public.text, tuple(front.first_line + line for line in public.lines))
    cut = Cut((Piece(whole),)) if is_one else cut_text(whole, path)
    for json_file in folder.conversions.get(path, [])[:1]:
        try:
            cut = cut_with_json(whole, cut, _cut_json(folder, json_file), public.touched, path)
        except RefusalError as refusal:
            said.append(refusal.diagnostic(json_file))
    said += public.warnings(path, front.first_line)
    cut = structs.replace(cut, diagnostics=(*said, *cut.diagnostics))
    for draft in _drafts(path, cut, front.overrides):
        if isinstance(draft, FigureDraft):
            yield structs.replace(draft, embedded=embedded, private=public.touched)
        elif not front.overrides.hidden:
            yield draft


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


def _drafts(path: str, cut: Cut, overrides: Overrides) -> Drafts:
    yield from cut.diagnostics
    title = public_text(overrides.title or "").text.strip() or cut.title
    for piece, elsewhere in zip(cut.pieces, ruled_elsewhere(overrides, cut.pieces), strict=True):
        if piece.name is None:
            section, document = posixpath.dirname(path) or None, None
        else:
            section = title or PurePosixPath(document_name(path)).name
            document = section if cut.is_document else title
        yield FigureDraft(path, piece, section, document, overrides, elsewhere)


def _cut_json(folder: Folder, path: str) -> Cut:
    text = read_text(folder.root / path, limits.TEXT_FILE)
    parsed = parsed_json(text, "convert the document again")
    form = form_of_file(folder.root / path)
    return cut_document(group_pictures(chunks_of_json(form, parsed, text) if form else []), path)


def _drafts_of_batch(folder: Folder, path: str) -> Drafts:
    records, position = read_batch(folder.root / path, folder.settings.batch), 0
    for position, (line, record) in enumerate(records, 1):
        try:
            if isinstance(record, RefusalError):
                raise record
            yield from _drafts_of_record(folder, path, record, line, position)
        except RefusalError as refusal:
            yield Diagnostic("error", path, line, str(refusal))
    if not position:
        yield Diagnostic("warning", path, None, "the batch holds no records")


def _drafts_of_record(
    folder: Folder, path: str, fields: Fields, line: int, position: int
) -> Drafts:
    has_text = isinstance(text_field(fields, folder.settings.batch), str)
    if not has_text and (form := form_of(json.dumps(fields))):  # a whole converted document
        cut = cut_document(group_pictures(chunks_of_json(form, fields, line=line)), path)
        name = fields.get("custom_id", position)
        pieces = (structs.replace(each, name=f"{name}-{each.name}") for each in cut.pieces)
        yield from _drafts(path, structs.replace(cut, pieces=tuple(pieces)), Overrides())
        return
    record = record_of(fields, folder.settings.batch)
    unix = unix_lines(record.text)
    text, embedded = lift_embedded(unix)
    limits.DOCUMENT.check(len(text))
    public = public_part(text, MARKUP_COMMENT)
    if public.unclosed is not None:
        yield Diagnostic("warning", path, line, UNCLOSED)
    urls = zip(DATA_URL.finditer(unix), embedded, strict=True)
    removals = (
        [(found.start(), found.start() + 1) for found in _CRLF.finditer(record.text)],
        [(url.start(), url.end() - len(name)) for url, name in urls],
        public.removed,
    )
    links = (record.image,) if record.image else image_links(public.text)
    name = record.id or str(position)
    yield FigureDraft(
        path,
        Piece(Excerpt.on_line(public.text, line), position, name, links=links),
        PurePosixPath(path).stem,
        overrides=Overrides(title=record.title),
        embedded=embedded,
        private=public.touched,
        record_id=record.id,
        record=RecordDetails(record.kept, tuple(cut for each in removals for cut in each[::-1])),
        table=record.table,
    )
