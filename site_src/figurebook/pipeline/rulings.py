"""`accept` and `dismiss`: finds the one contradiction that is meant, and writes site.toml."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from figurebook.claims.acceptances import matching
from figurebook.english.wording import listed
from figurebook.model.chapter import Chapter
from figurebook.model.claim import Claim
from figurebook.model.diagnostic import UsageError
from figurebook.model.settings import Acceptance, Ruling
from figurebook.model.source import STANDARD_INPUT, Source
from figurebook.pipeline import steps
from figurebook.pipeline.account import NothingReadError
from figurebook.pipeline.cache import cache_folder
from figurebook.pipeline.check import check_folder
from figurebook.pipeline.entries import with_slugs
from figurebook.pipeline.files import refusing_unwritable, rewrite
from figurebook.pipeline.runner import Runner
from figurebook.sources.chapters import nearest
from figurebook.sources.folder import Folder, open_folder
from figurebook.sources.refusal import RefusalError
from figurebook.sources.ruling_entries import Covers, with_ruling
from figurebook.sources.site_toml import SITE_TOML, settings_file
from figurebook.sources.slugs import slugify
from figurebook.sources.validation import Keys
from figurebook.splitting.drafts import unix_lines
from figurebook.splitting.split import find_sources

BYTE_ORDER_MARK = "\ufeff"


class Ruled(Struct, frozen=True):
    clause: str
    file: Path


def rule_on_figure(source: Path, slug: str, ruling: Ruling) -> Ruled:
    """The ruling is written with its whole clause, however few of the words it quotes."""
    folder = _open(source)
    found = list(find_sources(folder))
    (figure,) = with_slugs([slug], found)
    reading = steps.read_source(figure, for_summary=False)
    if isinstance(reading, steps.Refusal):
        raise NothingReadError(source, folder.root, [reading.diagnostic], failed=True)
    return _rule(folder, "figures", figure, reading.figure.claims, ruling)


def rule_on_chapter(source: Path, slug: str, ruling: Ruling) -> Ruled:
    folder = _open(source)
    if slug not in (slugs := [chapter.source.slug for chapter in folder.chapters]):
        raise UsageError(f'--chapter: no chapter has the slug "{slug}"{nearest(slug, slugs)}')
    with Runner(cache_folder(True, None)) as runner:
        texts = [checked.entry for checked in check_folder(folder, runner)]
    (chapter,) = (each for each in texts if isinstance(each, Chapter) and each.source.slug == slug)
    return _rule(folder, "chapter", chapter.source, (*chapter.claims, *chapter.dismissed), ruling)


def _open(source: Path) -> Folder:
    if str(source) == STANDARD_INPUT:
        raise UsageError("standard input has no site.toml; give a folder or a file")
    return open_folder(source)


def _rule(
    folder: Folder, table: str, source: Source, claims: Sequence[Claim], ruling: Ruling
) -> Ruled:
    """`table` is the setting that has a table for each slug."""
    slug, tables = source.slug, getattr(folder.settings, table)
    claim = _the_contradiction(ruling.claim, claims, slug)

    def covers(words: str) -> bool:
        return matching(words, claims) == [claim]

    key = next((key for key in tables if slugify(key) == slug), slug)
    own = tables.get(key)
    elsewhere = (d for d in source.overrides.dismiss if not own or d not in own.dismiss)
    if isinstance(ruling, Acceptance) and any(covers(each.claim) for each in elsewhere):
        problem = "this clause is dismissed in front matter, or under another slug"
        raise UsageError(f"{source.path}: {problem}; remove that entry first")
    clause = " ".join(claim.text.split())
    return Ruled(clause, _write(folder, (table, key), replace(ruling, claim=clause), covers))


def _the_contradiction(words: str, claims: Sequence[Claim], slug: str) -> Claim:
    found = matching(words, claims)
    if len(found) == 1:
        return found[0]
    choices = found or [claim for claim in claims if claim.verdict == "contradicted"]
    if not choices:
        raise UsageError(f"--claim: {slug} has no contradiction, so it needs no ruling")
    quotes = listed(list(dict.fromkeys(f'"{claim.text}"' for claim in choices)), most=10)
    problem = "several contradictions" if found else "no contradiction"
    raise UsageError(f"--claim: these words match {problem} of {slug}; quote one of {quotes}")


def _write(folder: Folder, table: Keys, ruling: Ruling, covers: Covers) -> Path:
    """The file keeps its byte-order mark, its line ends and its permissions."""
    file = settings_file(folder.root) or folder.root / SITE_TOML
    with refusing_unwritable(file):
        saved = file.read_bytes().decode() if file.exists() else ""
        text = saved.removeprefix(BYTE_ORDER_MARK)
        line_end = next((end for end in ("\r\n", "\r") if end in text), "\n")
        try:
            edited = with_ruling(unix_lines(text), table, ruling, covers)
        except RefusalError as refusal:
            raise UsageError(str(refusal.diagnostic(file.name))) from refusal
        rewrite(file, (saved.removesuffix(text) + edited.replace("\n", line_end)).encode())
    return file
