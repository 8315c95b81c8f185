"""One figure at a glance."""

from collections import Counter

from figurebook.english.wording import sentence
from figurebook.model.summary import Profile
from figurebook.summary.coverage import missing_values
from figurebook.summary.grouping import grouped
from figurebook.summary.values import Sheet, range_of


def profile_of(sheet: Sheet) -> Profile:
    figure = sheet.figure
    measures = grouped(sheet.values, lambda value: value.measure.label)
    first = next(iter(measures.values()), [])
    verdicts = Counter(claim.verdict for claim in figure.claims)
    return Profile(
        slug=sheet.slug,
        measures=tuple(
            sentence(label) if own[0].measure.name else "" for label, own in measures.items()
        ),
        ranges=tuple(range_of(values) for values in measures.values()),
        highest=max((value.high for value in first), default=None),
        series=len({series.name for panel in figure.panels for series in panel.series}),
        values=len(figure.points),
        missing=missing_values(figure),
        unplaced=len(figure.unplaced),
        supported=verdicts["supported"],
        contradicted=sum(claim.is_finding for claim in figure.claims),
        unverifiable=verdicts["unverifiable"],
        accepted=sum(claim.accepted is not None for claim in figure.claims),
    )
