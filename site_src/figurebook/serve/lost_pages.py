"""Keeps a copy of each figure's page that was opened, for when a later build lacks it."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from figurebook.model.diagnostic import UsageError
from figurebook.sources.old_site import load_snapshot
from figurebook.summary.changes.matching import pair_figures


class LostPages:
    """`copies` is a folder laid out as `site` is, and `root` that of the descriptions."""

    def __init__(self, site: Path, copies: Path, root: Path) -> None:
        self.copies = copies
        self._site = site
        self._root = root
        self._others: dict[str, set[str]] = {}  # by a copy's slug, the slugs that stood beside it

    def keep(self, slug: str) -> None:
        with suppress(OSError):  # a build may be removing it just now
            folder = Path("figures", slug)
            shutil.copytree(self._site / folder, self.copies / folder, dirs_exist_ok=True)
            self._others[slug] = self._slugs()

    def new_slug(self, slug: str) -> str | None:
        """That of the same figure, if its slug or its file's name was changed."""
        with suppress(UsageError):
            arrivals = sorted(self._slugs() - self._others.get(slug, self._slugs()))
            new = [load_snapshot(self._site, arrival) for arrival in arrivals]
            for was, now in pair_figures([load_snapshot(self.copies, slug)], new):
                if was and now:
                    return now.slug
        return None

    def cause(self, slug: str) -> str:
        try:
            path = load_snapshot(self.copies, slug).source
        except UsageError:
            return "This is the last good page."
        fate = "no longer gives this figure" if os.path.lexists(self._root / path) else "is gone"
        return f"This is the last good page: {path} {fate}."

    def _slugs(self) -> set[str]:
        return {folder.name for folder in self._site.glob("figures/*")}
