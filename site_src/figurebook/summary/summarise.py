"""From all the figures to what they say together.

Each step indexes by name or by measure, so the cost grows in step with the number of values.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.english.wording import clipped
from figurebook.model.entry import Entry
from figurebook.model.settings import Settings
from figurebook.model.summary import Profile, Summary, Tally, VerdictPlot
from figurebook.summary.comparisons import comparisons, plot_of
from figurebook.summary.disagreements import disagreements, overlaps
from figurebook.summary.facts.main import main_facts
from figurebook.summary.findings.main import findings
from figurebook.summary.measures import Measures
from figurebook.summary.names import Names
from figurebook.summary.profiles import profile_of
from figurebook.summary.related import related_figures
from figurebook.summary.shared_names import index_names, look_alikes, shared_names
from figurebook.summary.values import Sheet, sheet_of

MOST_TALLIES = 15


def summarise(entries: Sequence[Entry], settings: Settings) -> Summary:
    entries = [entry for entry in entries if not entry.source.incidental]
    names = Names(settings.aliases)
    measures = Measures((entry.figure for entry in entries), names)
    sheets = [sheet_of(entry.source.slug, entry.figure, measures) for entry in entries]

    profiles = tuple(map(profile_of, sheets))
    facts = main_facts(sheets)
    index = index_names(sheets, names)
    shared = shared_names(index, names)
    alike = comparisons(sheets)
    repeated = overlaps(sheets, names)
    gaps = [profile for profile in profiles if profile.absent]

    summary = Summary(
        facts={slug: fact.text for slug, fact in facts.items()},
        related=related_figures(shared, alike, repeated),
        profiles=profiles,
        names=shared,
        look_alikes=look_alikes(index, names),
        comparisons=alike,
        disagreements=disagreements(repeated),
        gaps=tuple(sorted(gaps, key=lambda profile: -profile.absent)),
        plots=(*map(plot_of, alike), *_verdict_plot(sheets, profiles)),
    )
    return replace(summary, findings=findings(summary, facts, repeated))


def _verdict_plot(sheets: Sequence[Sheet], profiles: Sequence[Profile]) -> Iterator[VerdictPlot]:
    tallies = [
        Tally(p.slug, clipped(sheet.figure.title), p.contradicted, p.supported, p.unverifiable)
        for sheet, p in zip(sheets, profiles, strict=True)
        if sheet.figure.claims
    ]
    tallies.sort(key=lambda tally: (-tally.contradicted, -tally.unverifiable))
    if tallies:
        yield VerdictPlot("verdicts", tuple(tallies[:MOST_TALLIES]), len(tallies[MOST_TALLIES:]))
