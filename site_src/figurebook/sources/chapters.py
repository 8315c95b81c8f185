"""Finds the report's prose: its introduction, and its chapters in reading order."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from msgspec.structs import replace

from figurebook.model.chapter import FIGURE, ChapterFile
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.settings import Overrides, Settings
from figurebook.model.source import Source
from figurebook.sources import limits
from figurebook.sources.conversions import JSON_SUFFIX
from figurebook.sources.exclusions import rule_of
from figurebook.sources.front_matter import FrontMatter, split_front_matter
from figurebook.sources.images import lift_embedded
from figurebook.sources.listing import FIGURE_SUFFIXES, suffix_of
from figurebook.sources.override_rules import merged
from figurebook.sources.private_text import public_part
from figurebook.sources.refusal import RefusalError
from figurebook.sources.site_toml import SITE_TOML
from figurebook.sources.slugs import Slugs, slugify, without_suffix
from figurebook.sources.text_file import read_text

INTRODUCTIONS = ("index.md", "readme.md")
MARKDOWN_SUFFIXES = (".md", ".markdown")

_CODE = r"^ *(```|~~~)(?s:.*?)^ *\1|`[^`\n]*+`|^    .*"  # in which Markdown is only quoted
_EMBED = re.compile(  # '![Caption](a.csv)', '![](<a b.csv> "title")'
    rf"{_CODE}|!\[(?:[^\[\]]|\[[^\[\]]*+\])*+\]"
    r"""\( *<?(?P<target>(?:[^()<>"\n]|\([^()\n]*+\))*+)""",
    re.M,
)


def names_figure(target: str) -> bool:
    is_file = suffix_of(target) in (*FIGURE_SUFFIXES, JSON_SUFFIX) and "://" not in target
    return is_file or target.startswith(FIGURE)


def introductions(files: Sequence[str]) -> list[str]:
    """Only the first is shown."""
    return [path for wanted in INTRODUCTIONS for path in files if path.lower() == wanted]


def read_introduction(root: Path, path: str, settings: Settings, said: list[Diagnostic]) -> str:
    """The text of one that is no chapter, or "" if it is hidden or refused."""
    if _is_hidden(path, Overrides(), settings):
        return ""
    try:
        text, _ = lift_embedded(read_text(root / path, limits.TEXT_FILE))
        front = split_front_matter(text, path)
        limits.DESCRIPTION.check(len(front.body))
    except RefusalError as refusal:
        said.append(refusal.diagnostic(path))
        return ""
    if _is_hidden(path, front.overrides, settings):
        return ""
    public = public_part(front.body)
    said += public.warnings(path, front.first_line)
    return public.text


def find_chapters(
    root: Path,
    settings: Settings,
    files: Sequence[str],
    skipped: Collection[str],
    said: list[Diagnostic],
) -> dict[str, ChapterFile | None]:
    """By path, in reading order; None for one that is refused.

    A file that is hidden or unreadable is left out, to be treated as any description is.
    """
    texts = [path for path in files if suffix_of(path) in MARKDOWN_SUFFIXES]
    opening = introductions(texts)
    named = dict.fromkeys(_named(settings.chapters, texts, skipped, said))
    candidates = dict.fromkeys([*opening[:1], *(p for p in (*named, *texts) if p not in opening)])
    slugs, found = Slugs(()), {}
    for path in candidates:
        if opened := _opened(root, path, settings, is_named=path in named):
            front, embedded = opened
            name = front.overrides.slug or without_suffix(path).removeprefix("chapters/")
            source = _source(path, slugs.take(name, path), front, settings)
            chapter = ChapterFile(source, path in opening, embedded)
            found[path] = _public(chapter, front, said)
    said += _unused_tables(settings, [each.source.slug for each in found.values() if each])
    return found


def is_chapter(root: Path, path: str, settings: Settings) -> bool:
    is_named = path in _named(settings.chapters, [path], (), [])
    return suffix_of(path) in MARKDOWN_SUFFIXES and bool(_opened(root, path, settings, is_named))


def _named(
    patterns: Sequence[str], texts: Sequence[str], skipped: Collection[str], said: list[Diagnostic]
) -> Iterator[str]:
    for pattern in patterns:
        path = pattern.replace("\\", "/").removeprefix("./").strip("/")
        matches = rule_of([f"/{path}"])
        found = [name for name in texts if name == path or matches(name)]
        if not found and not any(matches(name) or path.startswith(name) for name in skipped):
            message = f'`chapters`: "{pattern}" matches no Markdown file{nearest(path, texts)}'
            said.append(Diagnostic("error", SITE_TOML, None, message, private=True))
        yield from found


def _opened(
    root: Path, path: str, settings: Settings, is_named: bool
) -> tuple[FrontMatter, dict[str, str]] | None:
    try:
        text = read_text(root / path, limits.TEXT_FILE)
        if not (is_named or _embeds_figure(text)):
            return None
        text, embedded = lift_embedded(text)
        front = split_front_matter(text, path)
    except RefusalError:
        return None
    if _is_hidden(path, front.overrides, settings):
        return None
    return (front, embedded) if is_named or _embeds_figure(public_part(front.body).text) else None


def _is_hidden(path: str, own: Overrides, settings: Settings) -> bool:
    names = map(slugify, (path, without_suffix(path), own.slug or path))
    hidden = {slugify(key) for key, table in settings.figures.items() if table.hidden}
    return own.hidden or not hidden.isdisjoint(names)


def _embeds_figure(text: str) -> bool:
    links = _EMBED.finditer(text) if "![" in text else ()
    return any(names_figure(link["target"].strip()) for link in links if link["target"])


def _source(path: str, slug: str, front: FrontMatter, settings: Settings) -> Source:
    overrides = front.overrides
    for key, table in settings.chapter.items():
        if slugify(key) == slug:
            overrides = merged(overrides, Overrides(accept=table.accept, dismiss=table.dismiss))
    title = overrides.title and public_part(overrides.title).text.strip()
    return Source(front.body, path, slug, overrides=replace(overrides, title=title))


def _public(chapter: ChapterFile, front: FrontMatter, said: list[Diagnostic]) -> ChapterFile | None:
    path, public = chapter.source.path, public_part(front.body)
    lines = tuple(front.first_line + line for line in public.lines)
    source = replace(chapter.source, text=public.text, lines=lines)
    said += [*front.diagnostics, *public.warnings(path, front.first_line)]
    try:
        limits.check_description(source, limits.CHAPTER)
    except RefusalError as refusal:
        said.append(refusal.diagnostic(path))
        return None
    return replace(chapter, source=source, private=public.touched)


def _unused_tables(settings: Settings, slugs: Sequence[str]) -> Iterator[Diagnostic]:
    for key in settings.chapter:
        if slugify(key) not in slugs:
            message = f"[chapter.{key}] matches no chapter{nearest(key, slugs)}"
            yield Diagnostic("warning", SITE_TOML, None, message, private=True)


def nearest(name: str, names: Collection[str]) -> str:
    """The end of a message about a name that is not among `names`."""
    found = get_close_matches(name, names, n=1, cutoff=0)
    return f'; the nearest is "{found[0]}"' if found else ""
