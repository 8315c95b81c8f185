"""`describe`: a description for each picture that has none."""

import os
import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.source import STANDARD_INPUT
from figurebook.pipeline.files import write_missing
from figurebook.proposing.client import Reply, Server, replies
from figurebook.proposing.prompts import Body, Model, description_request
from figurebook.proposing.replies import NoAnswerError
from figurebook.proposing.tally import RequestTally
from figurebook.sources.chapters import INTRODUCTIONS
from figurebook.sources.conversions import JSON_SUFFIX
from figurebook.sources.exclusions import Exclusions
from figurebook.sources.folder import Folder, open_folder
from figurebook.sources.images import read_image
from figurebook.sources.listing import BATCH_SUFFIXES, TEXT_SUFFIXES, folded, suffix_of
from figurebook.sources.manifest import content_of
from figurebook.sources.refusal import RefusalError
from figurebook.sources.skipped import every_file
from figurebook.sources.slugs import without_suffix
from figurebook.splitting.names import FigureNames
from figurebook.splitting.split import undescribed_pictures

NO_COMMENT = re.compile(r"-{2,}|[<>\n]")  # what could end a comment early


def pictures_in(source: Path) -> tuple[Path, list[str], list[Diagnostic]]:
    """The folder, its pictures that have no description and may have one, and its errors."""
    if str(source) == STANDARD_INPUT:
        raise UsageError("standard input has no pictures; give a folder or a picture")
    folder = open_folder(source, may_be_empty=True)
    undescribed, errors = undescribed_pictures(folder)
    pictures = [path for path in undescribed if folder.only in (None, path)]
    texts = {_description(path): path for path in reversed(pictures)}  # the first of one name
    names = FigureNames(folder, [*folder.files, *texts])
    excluded = Exclusions(folder.root, folder.settings.exclude, {}).reason
    unread = _unread_texts(folder) if pictures else ""
    wanted = [
        picture
        for text, picture in reversed(texts.items())
        if not (os.path.lexists(folder.root / text) or text.lower() in INTRODUCTIONS)
        and not (names.hides_file(text) or excluded(text) or _mentions(unread, picture))
    ]
    return folder.root, wanted, errors


def describe(
    root: Path, pictures: Sequence[str], model: Model, server: Server, tally: RequestTally
) -> None:
    def take(arrived: list[tuple[str, Reply]]) -> None:
        for picture, reply in arrived:
            try:
                if isinstance(reply, NoAnswerError):
                    raise reply
                # The comment also keeps a reply from opening with front matter, and so settings.
                text = f"<!-- Written by {NO_COMMENT.sub(' ', model.name)} -->\n{reply.text()}\n"
                if not write_missing(root, {_description(picture): text.encode()}):
                    raise NoAnswerError("it got a description meanwhile, which is kept")
            except NoAnswerError as error:
                tally.fail(Diagnostic("error", picture, None, str(error)))
            else:
                tally.succeed(reply.tokens)

    replies(server, _requests(root, pictures, model, tally), take)


def _requests(
    root: Path, pictures: Sequence[str], model: Model, tally: RequestTally
) -> Iterator[tuple[str, Body]]:
    for picture in pictures:
        try:
            yield picture, description_request(read_image(root / picture), model)
        except RefusalError as refusal:
            tally.fail(refusal.diagnostic(picture))


def _description(picture: str) -> str:
    return f"{without_suffix(picture)}.md"


def _unread_texts(folder: Folder) -> str:
    """A picture that an excluded text shows is as private as that text."""
    unread = set(every_file(folder.root, deep=not folder.only)).difference(folder.files)
    suffixes = (*TEXT_SUFFIXES, *BATCH_SUFFIXES, JSON_SUFFIX)
    texts = (content_of(folder.root / path) for path in unread if suffix_of(path) in suffixes)
    return folded(unquote(b"\n".join(filter(None, texts)).decode(errors="replace")))


def _mentions(text: str, picture: str) -> bool:
    name = folded(posixpath.basename(picture))
    return name in text and bool(re.search(rf"(?<![\w-]){re.escape(name)}", text))
