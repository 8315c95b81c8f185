"""What the user is told of files that are not read."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from figurebook.model.diagnostic import Diagnostic
from figurebook.sources.exclusions import Exclusions, Reason, is_installed
from figurebook.sources.listing import FIGURE_SUFFIXES, IMAGE_SUFFIXES, Listing, suffix_of
from figurebook.sources.manifest import SITE_MANIFEST, written_files

_READ = FIGURE_SUFFIXES + IMAGE_SUFFIXES


def notices(root: Path, skipped: Mapping[str, Reason]) -> Iterator[Diagnostic]:
    """Of what was left out without the user's asking. The names stay off the site."""
    passed = [
        name
        for name, reason in skipped.items()
        if reason in ("ignored", "installed") and (name.endswith("/") or suffix_of(name) in _READ)
    ]
    if passed:
        cause = "skipped, like all that a .gitignore matches, virtual environments and node_modules"
        yield _notice(passed, f'{cause}; to read one, add "!NAME" to `exclude` in site.toml')
    for site in (name for name, reason in skipped.items() if reason == "site"):
        if strays := [name for name in files_in_site(root, site) if suffix_of(name) in _READ]:
            yield _notice(strays, "not read, as it lies in a built site; move it out of there")


def files_in_site(root: Path, site: str) -> list[str]:
    """The files in a site's folder that Figurebook did not write."""
    written = written_files(root / site / SITE_MANIFEST)
    files = Listing(root, Exclusions(root, (), {}).reason).files(site)
    return [name for name in files if name.removeprefix(site) not in written]


def every_file(root: Path, *, deep: bool) -> Iterator[str]:
    """Hidden and excluded ones too, but none that a program put there."""
    for folder, inner, names in os.walk(root):
        here = Path(folder)
        inner[:] = [name for name in inner if deep and name != ".git"]
        if here != root and (SITE_MANIFEST in names or is_installed(here)):
            inner.clear()
        else:
            yield from ((here / name).relative_to(root).as_posix() for name in names)


def _notice(names: Sequence[str], message: str) -> Diagnostic:
    first, *others = (name.encode(errors="replace").decode() for name in names)
    more = f" and {len(others) - 3:,} more" if others[3:] else ""
    likewise = f" (likewise {', '.join(others[:3])}{more})" if others else ""
    return Diagnostic("notice", first, None, message + likewise, private=True)
