"""Which figures of a source have no current proposal, and saving the answers for them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.proposal import Answer, Proposal
from figurebook.model.source import STANDARD_INPUT, Source
from figurebook.pipeline.check import open_for_checking
from figurebook.pipeline.entries import with_slugs
from figurebook.pipeline.files import write_file
from figurebook.sources.proposals import SUFFIX, entry_of, file_of, hash_of, read_answers
from figurebook.sources.refusal import RefusalError
from figurebook.splitting.split import find_sources


class Store:
    """Hidden and excluded figures are unknown to it, so they are neither sent nor saved."""

    def __init__(self, source: Path, slugs: Sequence[str] = ()) -> None:
        """The figures with these slugs are asked about again, and no others."""
        if str(source) == STANDARD_INPUT:
            raise UsageError("standard input has no place for proposals; give a folder or a file")
        folder = open_for_checking(source)
        found = [
            replace(item, image=None) if isinstance(item, Source) else item
            for item in find_sources(folder)
        ]
        said = (*folder.diagnostics, *(item for item in found if isinstance(item, Diagnostic)))
        self.root = folder.root
        self.errors = [each for each in said if each.level == "error"]
        self._figures: dict[str, list[Source]] = defaultdict(list)  # by file
        for item in found:
            if isinstance(item, Source) and item.text.strip() and not item.incidental:
                self._figures[item.path].append(item)
        self._entries: dict[str, dict[str, str]] = {}  # by file, and then by slug
        listed = set(folder.files)
        for path in self._figures:
            self._open(path, path + SUFFIX in listed)
        self.by_hash: dict[str, list[Source]] = defaultdict(list)  # one request serves them all
        for path in self._entries:
            for figure in self._figures[path]:
                self.by_hash[hash_of(figure)].append(figure)
        named = {figure.slug for figure in with_slugs(slugs, found)}
        self.waiting = [
            key
            for key, figures in self.by_hash.items()
            if any(each.slug in named if named else not each.answer for each in figures)
        ]

    def save(self, answers: Iterable[tuple[str, str, Proposal]]) -> None:
        """Each is a hash, the model's name and its proposal."""
        changed = set()
        for key, model, proposal in answers:
            for figure in self.by_hash[key]:
                answer = Answer(figure.slug, key, model, proposal)
                self._entries[figure.path][figure.slug] = entry_of(answer)
                changed.add(figure.path)
        for path in changed:
            entries = (self._entries[path].get(figure.slug) for figure in self._figures[path])
            write_file(self.root / (path + SUFFIX), file_of(filter(None, entries)))

    def _open(self, path: str, is_listed: bool) -> None:
        """A file that cannot be used is left as it is, and its figures are not asked about."""
        file = self.root / (path + SUFFIX)
        try:
            if file.exists() and not is_listed:
                raise RefusalError("is excluded or ignored, so no build would read it; include it")
            stale = {answer.slug: answer for answer in (read_answers(file) if is_listed else ())}
        except RefusalError as refusal:
            self.errors.append(refusal.diagnostic(path + SUFFIX))
            return
        self._entries[path] = {
            figure.slug: entry_of(replace(answer, slug=figure.slug))
            for figure in self._figures[path]
            if (answer := figure.answer or stale.get(figure.slug))
        }
