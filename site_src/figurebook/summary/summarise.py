"""From each figure's digest to what the figures say together.

Each step indexes by name or by measure, so the cost grows in step with the number of values.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from msgspec.structs import replace

from figurebook.charts.gaps import why_incomplete
from figurebook.model.chapter import Chapter
from figurebook.model.digest import MainFact
from figurebook.model.entry import Entry
from figurebook.model.settings import Settings
from figurebook.model.summary import Profile, Summary
from figurebook.summary.disagreements import disagreements, overlaps
from figurebook.summary.facts.main import in_its_figure
from figurebook.summary.findings.main import findings
from figurebook.summary.findings.trust import contradictions
from figurebook.summary.grouping import grouped
from figurebook.summary.measures import by_measure, scaled_samples, shared_measure
from figurebook.summary.names import Aliases
from figurebook.summary.related import related_figures
from figurebook.summary.scoreboards import scoreboards
from figurebook.summary.shared_names import index_names, look_alikes, shared_names


def summarise(
    entries: Sequence[Entry], settings: Settings, chapters: Sequence[Chapter] = ()
) -> Summary:
    verdicts = contradictions(entries, chapters)
    entries = _with_telling_settings([entry for entry in entries if not entry.source.incidental])
    aliases = Aliases(settings.aliases)

    samples = scaled_samples(entries, aliases)
    measures = by_measure(samples)
    repeated = [overlap for own in measures for overlap in overlaps(own, aliases)]
    boards, plots = scoreboards(samples, {overlap.slugs for overlap in repeated}, aliases)
    comparisons = tuple(map(shared_measure, measures))
    index = index_names(entries, aliases)
    names = shared_names(index, aliases)
    profiles, facts = tuple(map(_profile, entries)), _main_facts(entries)

    summary = Summary(
        facts={slug: in_its_figure(fact) for slug, fact in facts.items()},
        related=related_figures(names, comparisons, repeated),
        profiles=profiles,
        qualifiers={e.source.slug: e.digest.setting for e in entries if e.digest.setting},
        scoreboards=boards,
        names=names,
        look_alikes=tuple(look_alikes(index, aliases)),
        comparisons=comparisons,
        disagreements=disagreements(repeated),
        gaps=tuple(profile for profile in profiles if profile.incomplete),
        plots=tuple(plots),
    )
    return replace(summary, findings=findings(summary, verdicts, facts, repeated, entries))


def _with_telling_settings(entries: Sequence[Entry]) -> list[Entry]:
    """Figures of one title are told apart by their settings, or else by their slugs too."""
    titles = Counter(entry.title for entry in entries)
    settings = Counter((entry.title, entry.digest.setting) for entry in entries)

    def telling(entry: Entry) -> str:
        setting, slug = entry.digest.setting, entry.source.slug
        if titles[entry.title] == 1:
            return ""
        if not setting:
            return slug
        return setting if settings[entry.title, setting] == 1 else f"{setting}, {slug}"

    return [replace(e, digest=replace(e.digest, setting=telling(e))) for e in entries]


def _profile(entry: Entry) -> Profile:
    figure, samples = entry.figure, entry.digest.samples
    return Profile(
        slug=entry.source.slug,
        ranges=entry.digest.ranges,
        highest=max((each.high for each in samples if each.name == samples[0].name), default=None),
        series=len({series.name for panel in figure.panels for series in panel.series}),
        values=len(figure.points),
        supported=sum(claim.verdict == "supported" for claim in figure.claims),
        contradicted=sum(claim.is_finding for claim in figure.claims),
        incomplete=why_incomplete(figure),
    )


def _main_facts(entries: Sequence[Entry]) -> dict[str, MainFact]:
    """By slug, the most telling first. The best of each kind comes before the second of any."""
    facts = {entry.source.slug: entry.digest.fact for entry in entries if entry.digest.fact}
    ranked = sorted(facts, key=lambda slug: -facts[slug].weight)
    by_kind = grouped(ranked, lambda slug: facts[slug].kind).values()
    return {slug: facts[slug] for turn in zip_longest(*by_kind) for slug in turn if slug}
