"""From sources to entries: read in workers, with what the user should be told of each."""

import difflib
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.entry import Entry
from figurebook.model.failure import Failure
from figurebook.model.figure import Figure
from figurebook.model.source import Source
from figurebook.pipeline import steps
from figurebook.pipeline.runner import Runner
from figurebook.pipeline.skills import READING
from figurebook.sources.slugs import slugify, without_suffix


def with_slugs(slugs: Sequence[str], found: Sequence[Source | Diagnostic]) -> list[Source]:
    """The figures that `--figure` names."""
    sources = {item.slug: item for item in found if isinstance(item, Source)}
    for slug in slugs:
        if slug not in sources:
            for error in (d for d in found if isinstance(d, Diagnostic) and d.level == "error"):
                if f"{slug}-".startswith(f"{slugify(without_suffix(error.path))}-"):
                    raise UsageError(str(error))
            nearest = difflib.get_close_matches(slug, sources, n=1, cutoff=0)
            hint = f'; the nearest is "{nearest[0]}"' if nearest else ""
            raise UsageError(f'--figure: no figure has the slug "{slug}"{hint}')
    return [source for slug, source in sources.items() if slug in slugs]


def read_entries(
    found: Sequence[Source | Diagnostic], runner: Runner
) -> Iterator[Entry | Diagnostic]:
    """Start reading now, and give one result for each item, in order."""
    sources = [replace(item, image=None, record=None) for item in found if isinstance(item, Source)]
    readings = runner.map(steps.read_source, sources, READING)
    return (_entry(item, next(readings)) if isinstance(item, Source) else item for item in found)


def _entry(source: Source, reading: steps.Reading | steps.Refusal | Failure) -> Entry | Diagnostic:
    match reading:
        case steps.Reading(outline, figure, digest):
            dismissed = tuple(claim for claim in figure.claims if claim.dismissed)
            figure = replace(figure, claims=tuple(c for c in figure.claims if not c.dismissed))
            figure = _on_its_line(figure, source)
            return Entry(source, outline, figure, dismissed=dismissed, digest=digest)
        case steps.Refusal(diagnostic):
            return diagnostic
    return reading.diagnostic("error", source, "this figure could not be read")


def _on_its_line(figure: Figure, source: Source) -> Figure:
    """The rows of a record's own table are no lines of its file."""
    if not source.has_own_table:
        return figure
    line = source.first_line
    return replace(
        figure,
        points=tuple(replace(point, line=line) for point in figure.points),
        diagnostics=tuple(replace(said, line=line) for said in figure.diagnostics),
    )


def diagnostics_of(item: Entry | Diagnostic) -> tuple[Diagnostic, ...]:
    if isinstance(item, Diagnostic):
        return (item,)
    refusal = item.source.table_refusal if item.source.has_own_table else None
    return tuple(filter(None, [refusal, *item.diagnostics]))


def in_reading_order(entries: Iterable[Entry]) -> list[Entry]:
    """Figures with an `order` come first. Each section stays together, where its first one is."""
    sections: dict[str | None, list[Entry]] = {}
    for entry in sorted(entries, key=_stated_order):
        sections.setdefault(entry.source.section, []).append(entry)
    return [entry for section in sections.values() for entry in section]


def _stated_order(entry: Entry) -> tuple[bool, float]:
    order = entry.source.overrides.order
    return order is None, order or 0
