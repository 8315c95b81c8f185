"""Gives each figure its slug and its settings, and the names that its other files may have."""

import posixpath
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import PurePosixPath

from msgspec import Struct, structs

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.settings import Overrides
from figurebook.sources.conversions import JSON_SUFFIX, document_name
from figurebook.sources.folder import INTRODUCTIONS, Folder
from figurebook.sources.listing import suffix_of
from figurebook.sources.override_rules import merged
from figurebook.sources.site_toml import SITE_TOML
from figurebook.splitting.drafts import Draft
from figurebook.splitting.slugs import Slugs, slugify, without_suffix

DOWNLOAD = "data"  # the stem under which a page offers its values

_NEARLY = 0.75  # as difflib measures likeness: "salary" is nearly "salaries"


class Named(Struct, frozen=True):
    slug: str
    overrides: Overrides
    stems: tuple[str, ...]  # the paths, without suffix, of its data file and image; the best first
    warning: Diagnostic | None = None


class Names:
    """Remembers the slugs given out in one pass over some files."""

    def __init__(self, folder: Folder, paths: Sequence[str]) -> None:
        self._holds_descriptions = folder.holds_descriptions
        # JSON always holds a document, so it needs no slug of its own, and takes none from others.
        described = [
            p for p in paths if folder.holds_descriptions(p) and suffix_of(p) != JSON_SUFFIX
        ]
        self._slugs = Slugs(described)
        self.figures = {slugify(key): table for key, table in folder.settings.figures.items()}
        self._described = Counter(map(posixpath.dirname, described))
        self._known: set[str] = set()
        self._shown: set[str] = set()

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

    def of(self, draft: Draft) -> Named:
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
        others = tuple(f"{slugify(without_suffix(path))}-" for path in (*unread, *INTRODUCTIONS))
        for slug, overrides in self.figures.items():
            if slug in self._known or f"{slug}-".startswith(others):
                continue
            message = f"[figures.{slug}] matches no figure"
            if overrides.hidden and (meant := _nearly(slug, self._shown)):
                advice = "correct the slug, or remove the table if its figure is gone"
                raise UsageError(f"{SITE_TOML}: {message}, so `{meant}` would be shown; {advice}")
            nearest = get_close_matches(slug, self._known, n=1, cutoff=0)
            advice = f"; the nearest slug is `{nearest[0]}`" if nearest else ""
            yield Diagnostic("warning", SITE_TOML, None, message + advice, private=True)

    def _identified(self, draft: Draft) -> tuple[str, Overrides]:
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
        for key in dict.fromkeys([slug, slugify(overrides.slug or slug)]):
            overrides = self._with_settings(key, overrides)
        if overrides.slug:  # site.toml may give a slug, and then speak of the figure by it
            hidden = self.figures.get(slugify(overrides.slug), overrides).hidden
            overrides = structs.replace(overrides, hidden=overrides.hidden or hidden)
        return slug, overrides

    def _with_settings(self, key: str, overrides: Overrides) -> Overrides:
        if self.figures:
            self._known.add(key)
        return merged(overrides, self.figures[key]) if key in self.figures else overrides

    def _stems(self, draft: Draft, *slugs: str) -> tuple[str, ...]:
        folder, stem = posixpath.dirname(draft.path), document_name(draft.path)
        if draft.piece.name is not None:
            short = slugify(f"{PurePosixPath(stem).name}-{draft.piece.name}")  # without its folders
            return tuple(posixpath.join(folder, slug) for slug in (*slugs, short))
        is_alone = self._holds_descriptions(draft.path) and self._described[folder] == 1
        return (stem, posixpath.join(folder, DOWNLOAD)) if is_alone else (stem,)


def _nearly(slug: str, slugs: set[str]) -> str | None:
    """One that it misspells, or that has more or fewer words: "pay" for "staff-pay"."""
    within = (s for s in sorted(slugs) if f"-{slug}-" in f"-{s}-" or f"-{s}-" in f"-{slug}-")
    return next(iter(get_close_matches(slug, slugs, n=1, cutoff=_NEARLY)), next(within, None))
