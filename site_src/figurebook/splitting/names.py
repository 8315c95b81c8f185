"""Gives each figure its slug and its settings, and the names that its other files may have."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import PurePosixPath

from msgspec import Struct, structs

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.settings import Overrides
from figurebook.sources.chapters import INTRODUCTIONS
from figurebook.sources.conversions import JSON_SUFFIX, document_name
from figurebook.sources.folder import Folder
from figurebook.sources.listing import suffix_of
from figurebook.sources.override_rules import merged
from figurebook.sources.site_toml import SITE_TOML
from figurebook.sources.slugs import Slugs, slugify, without_suffix
from figurebook.splitting.drafts import FigureDraft

DOWNLOAD_STEM = "data"  # a page offers its values as data.csv

_INTRODUCTION_SLUGS = {*map(slugify, INTRODUCTIONS), *map(without_suffix, INTRODUCTIONS)}
_NUMBERED = re.compile(r"(?:-picture)?-\d+[a-z]?$")  # the "-3a" of "paper-3a"
_NEARLY = 0.75  # as difflib measures likeness: "salary" is nearly "salaries"


class Named(Struct, frozen=True):
    slug: str
    overrides: Overrides
    stems: tuple[str, ...]  # the paths, without suffix, of its data file and image; the best first
    warning: Diagnostic | None = None


class FigureNames:
    """Remembers the slugs given out in one pass over some files."""

    def __init__(self, folder: Folder, paths: Sequence[str]) -> None:
        self._holds_descriptions = folder.holds_descriptions
        # JSON always holds a document, so it needs no slug of its own, and takes none from others.
        described = [
            p for p in paths if folder.holds_descriptions(p) and suffix_of(p) != JSON_SUFFIX
        ]
        self._slugs = Slugs(described)
        self.figures: dict[str, Overrides] = {}
        for key, table in folder.settings.figures.items():  # two keys may spell one slug
            self.figures[slugify(key)] = merged(self.figures.get(slugify(key), Overrides()), table)
        self._described = Counter(map(posixpath.dirname, described))
        self._paths = paths
        self._known: set[str] = set()
        self._shown = {slugify(without_suffix(each.source.path)) for each in folder.chapters}

    def of_file(self, path: str) -> str:
        is_json = suffix_of(path) == JSON_SUFFIX
        return slugify(document_name(path)) if is_json else self._slugs.of_file(path)

    def hides_file(self, path: str) -> bool:
        """Whether site.toml hides a file whole, under its slug."""
        slug = self.of_file(path) if self._holds_descriptions(path) else None
        if slug in self.figures and self.figures[slug].hidden:
            self._known.add(slug)
            return True
        return False

    def of(self, draft: FigureDraft) -> Named:
        own_slug, overrides = self._identified(draft)
        slug, warning = slugify(overrides.slug or "") or own_slug, None
        if slug != own_slug and not self._slugs.is_free(slug):
            message = f"the slug `{slug}` is taken, so this figure keeps `{own_slug}`; pick another"
            slug, warning = own_slug, Diagnostic("warning", draft.path, None, message)
        elif slug != own_slug:
            slug = self._slugs.take(slug, draft.path)
        if self.figures and not overrides.hidden:
            self._shown.update((own_slug, slug))
        return Named(slug, overrides, self._stems(draft, own_slug, slug), warning)

    def unused_settings(self, unread: Sequence[str]) -> Iterator[Diagnostic]:
        """`unread` are the folder's other files, for whose figures a setting may be meant."""
        others = tuple(f"{slugify(without_suffix(path))}-" for path in unread)
        for slug, overrides in self.figures.items():
            if slug in self._known or slug in _INTRODUCTION_SLUGS or f"{slug}-" in others:
                continue
            stems = tuple(stem for stem in others if slug.startswith(stem))
            rivals = {shown for shown in self._shown if shown.startswith(stems or "")}
            message = f"[figures.{slug}] matches no figure"
            if overrides.hidden and (meant := _nearly(slug, rivals)):
                advice = "correct the slug, or remove the table if its figure is gone"
                raise UsageError(f"{SITE_TOML}: {message}, so `{meant}` would be shown; {advice}")
            if stems:
                continue
            nearest = get_close_matches(slug, self._known, n=1, cutoff=0)
            advice = f"; the nearest slug is `{nearest[0]}`" if nearest else ""
            yield Diagnostic("warning", SITE_TOML, None, message + advice, private=True)

    def _identified(self, draft: FigureDraft) -> tuple[str, Overrides]:
        """The slug that the figure's file gives it, and its overrides: site.toml's come last."""
        path, name, overrides = draft.path, draft.piece.name, draft.overrides
        if not self._holds_descriptions(path):
            slug = self._slugs.take(without_suffix(path), path)
        elif name is None:
            slug = self._slugs.of_file(path)
        else:  # the front matter's title and slug are those of the whole file
            stem = overrides.slug or self.of_file(path)
            position = draft.piece.position
            slug = self._slugs.take(f"{stem}-{slugify(name) or position}", f"{path}:{position}")
            hidden = overrides.hidden or self.hides_file(path)
            title = overrides.title if draft.record else None
            overrides = structs.replace(overrides, title=title, slug=None, hidden=hidden)
        return slug, self._with_settings(slug, overrides) if self.figures else overrides

    def _with_settings(self, slug: str, overrides: Overrides) -> Overrides:
        """Front matter or a table may give another slug, which a table may then use."""
        keys = [slug, slugify(overrides.slug or slug)]
        for index, key in enumerate(keys):
            if key not in keys[:index] and key in self.figures:
                overrides = merged(overrides, self.figures[key])
                keys.append(slugify(overrides.slug or slug))
        self._known.update(keys)
        return overrides

    def possible_stems(self, path: str) -> Iterator[str]:
        """Of the other files of a description that cannot be read, and so may hold any figures."""
        folder, stem = posixpath.dirname(path), document_name(path)
        names = {slugify(posixpath.basename(stem)), self.of_file(path)}
        yield from self._stems_of_file(path)
        for other in self._paths:
            if posixpath.dirname(other) != folder or self._holds_descriptions(other):
                continue
            if _NUMBERED.sub("", slugify(PurePosixPath(other).stem)) in names:
                yield without_suffix(other)

    def _stems(self, draft: FigureDraft, *slugs: str) -> tuple[str, ...]:
        folder, stem = posixpath.dirname(draft.path), document_name(draft.path)
        if draft.piece.name is not None:
            short = slugify(f"{PurePosixPath(stem).name}-{draft.piece.name}")  # without its folders
            return tuple(posixpath.join(folder, slug) for slug in (*slugs, short))
        return self._stems_of_file(draft.path)

    def _stems_of_file(self, path: str) -> tuple[str, ...]:
        folder, stem = posixpath.dirname(path), document_name(path)
        is_alone = self._holds_descriptions(path) and self._described[folder] == 1
        return (stem, posixpath.join(folder, DOWNLOAD_STEM)) if is_alone else (stem,)


def _nearly(slug: str, slugs: set[str]) -> str | None:
    """One that it misspells, or that has more or fewer words: "pay" for "staff-pay"."""
    within = (s for s in sorted(slugs) if f"-{slug}-" in f"-{s}-" or f"-{s}-" in f"-{slug}-")
    return next(iter(get_close_matches(slug, slugs, n=1, cutoff=_NEARLY)), next(within, None))
