"""The files that are not read, and what the user is told of them."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.sources.conversions import document_name, form_of_file
from figurebook.sources.exclusions import Exclusions, Reason, is_installed
from figurebook.sources.listing import (
    FIGURE_SUFFIXES,
    IMAGE_SUFFIXES,
    TEXT_SUFFIXES,
    Listing,
    suffix_of,
)
from figurebook.sources.manifest import SITE_MANIFEST, content_of, written_files
from figurebook.sources.site_toml import SITE_TOML
from figurebook.sources.text_file import well_formed

_READ = FIGURE_SUFFIXES + IMAGE_SUFFIXES
_NEXT_STEPS = {
    ".pdf": "convert it first, as with `docling --enrich-picture-description FILE`",
    ".ipynb": "save each chart's values as a .csv file, or its description as a .md file",
}
_BY_PRODUCT = re.compile(r"_(?:origin|layout|span)$")  # MinerU's copies of a PDF
_OTHER_WORKBOOKS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")
# 'exclude = ["a"]' or "hidden = true", outside a comment, even in a file that has other faults
_HIDES = re.compile(r"^[^#\n]*\b(?:exclude\s*=\s*(?!\s|\[\s*\])|hidden\s*=\s*true)", re.I | re.M)


def fault_in_file(root: Path, name: str) -> Diagnostic | None:
    printable = well_formed(name)
    if suffix_of(name) in _OTHER_WORKBOOKS:
        advice = "not read; save it as .xlsx or .csv"
        return Diagnostic("warning", printable, None, advice, private=True)
    if unread := _why_settings_are_unread(name):
        cause, advice = unread
        if _HIDES.search((content_of(root / name) or b"").decode("utf-8-sig", "replace")):
            problem = f"what it hides or excludes would be published, as {cause}"
            raise UsageError(f"{printable}: {problem}; {advice}, or else exclude it")
        return Diagnostic("warning", printable, None, f"not read, as {cause}; {advice}")
    if printable != name and (suffix_of(name) in FIGURE_SUFFIXES or form_of_file(root / name)):
        return Diagnostic("error", printable, None, "the file's name is not UTF-8; rename it")
    return None


def _why_settings_are_unread(name: str) -> tuple[str, str] | None:
    """The cause, and what to do."""
    if name.lower().endswith(f"/{SITE_TOML}"):
        return "it is in a subfolder", "if its folder is the report, give that folder as the source"
    if name.lower() == f"{SITE_TOML}.txt":  # as Notepad and TextEdit save it
        return "its name ends in .txt", f"rename it to {SITE_TOML}"
    return None


def notices(root: Path, skipped: Mapping[str, Reason]) -> Iterator[Diagnostic]:
    """Of what was left out without the user's asking. The names stay off the site."""
    unasked = [
        name
        for name, reason in skipped.items()
        if reason in ("ignored", "installed") and (name.endswith("/") or suffix_of(name) in _READ)
    ]
    if unasked:
        cause = "skipped, like all that a .gitignore matches, virtual environments and node_modules"
        yield _notice(unasked, f'{cause}; to read one, add "!NAME" to `exclude` in site.toml')
    for site in (name for name, reason in skipped.items() if reason == "site"):
        written = {site + name for name in written_files(root / site / SITE_MANIFEST)}
        files = Listing(root, Exclusions(root, (), {}).reason).files(site)
        if added := [name for name in files if name not in written and suffix_of(name) in _READ]:
            yield _notice(added, "not read, as it lies in a built site; move it out of there")


def unconverted(files: Sequence[str], converted: Iterable[str] = ()) -> Iterator[Diagnostic]:
    """Of PDFs and notebooks, unless their Markdown or one of `converted` has their name."""
    texts = (*converted, *(name for name in files if suffix_of(name) in TEXT_SUFFIXES))
    done = {PurePosixPath(document_name(name)).name for name in texts}
    for suffix, advice in _NEXT_STEPS.items():
        names = (name for name in files if suffix_of(name) == suffix)
        stems = {name: _BY_PRODUCT.sub("", PurePosixPath(name).stem) for name in names}
        if waiting := [name for name, stem in stems.items() if stem not in done]:
            yield _notice(waiting, f"not read; {advice}")


def lone_pictures(files: Iterable[str]) -> Iterator[Diagnostic]:
    """`files` are those that no figure uses."""
    if pictures := [name for name in files if suffix_of(name) in IMAGE_SUFFIXES]:
        advice = "run `figurebook describe`, or save one beside it as a .md of the same name"
        yield _notice(pictures, f"not shown, as it has no description; {advice}")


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
    first, *others = map(well_formed, names)
    more = f" and {len(others) - 3:,} more" if others[3:] else ""
    likewise = f" (likewise {', '.join(others[:3])}{more})" if others else ""
    return Diagnostic("notice", first, None, message + likewise, private=True)
