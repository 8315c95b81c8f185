"""Seeded random reports, as plain dictionaries from which anything can be worked out afresh."""

import dataclasses
from random import Random

from msgspec.structs import replace

from figurebook.model.figure import Gap
from figurebook.summary.digest import digest_of
from tests.summary.figures import axis, claim, entry

CROPS = ["Rye", "Oat", "Teff", "Spelt"]
SOILS = ["Clay", "Sand", "Peat"]
YEARS = [2019, 2020, 2021, 2022, 2023]
ASIDE = "Others"
# Its name, unit and better direction, and what a step of 1 is in that unit.
MEASURES = [
    ("Yield", "kg", "high", 1),
    ("Delay", "ms", "low", 100),
    ("Delay", "s", "low", 0.1),
    ("Height", "cm", None, 1),
]
PLACES = ["Norway", "Chile", "Kenya"]


@dataclasses.dataclass
class Truth:
    slug: str
    title: str
    place: str
    name: str
    unit: str
    better: str | None
    layout: str
    values: dict  # {(panel, series, x): value}
    verdicts: list
    has_gap: bool

    def entry(self):
        panels = {}
        for (panel, series, x), value in self.values.items():
            panels.setdefault(panel, {}).setdefault(series, {})[x] = value
        made = entry(
            self.slug,
            axis(f"{self.name} ({self.unit})", self.unit, self.better),
            panels=panels,
            x={"options": axis("Price ($)", "$", "low"), "cloud": axis("Depth")}.get(self.layout),
            kind="scatter" if self.layout in ("options", "cloud") else None,
            claims=[claim("It is so", verdict) for verdict in self.verdicts],
            title=self.title,
        )
        figure = replace(made.figure, gaps=(Gap("unreadable", 1),) * self.has_gap)
        return replace(made, figure=figure, digest=digest_of(figure))


def report(seed):
    random = Random(seed)
    figures = [_figure(random, number) for number in range(random.randint(1, 5))]
    if random.random() < 0.25:
        first = figures[0]
        values = {at: v * (2 if random.random() < 0.05 else 1) for at, v in first.values.items()}
        figures.append(dataclasses.replace(first, slug="g", title=f"{first.title}?", values=values))
    return figures


def _figure(random, number):
    name, unit, better, step = random.choice(MEASURES)
    layout = random.choice(["bars", "bars", "groups", "lines", "lines", "options", "cloud"])
    crops = random.sample(CROPS, random.randint(2, 4))
    places = {
        "bars": [(None, crop) for crop in crops + [ASIDE] * (random.random() < 0.3)],
        "groups": [(crop, soil) for crop in crops for soil in SOILS],
        "lines": [(crop, year) for crop in crops[random.randint(0, 1) :] for year in YEARS],
        "options": [(crop, random.randint(1, 4)) for crop in crops],
        "cloud": [(None, depth) for depth in range(1, 6)],
    }[layout]
    panels = ["Upland", "Valley"] if random.random() < 0.25 else [None]
    top = random.choice([3, 9, 60])
    values = {
        (panel, *place): round(random.randint(1, top) * step, 1)
        for panel in panels
        for place in places
    }
    place = random.choice(PLACES)
    verdicts = random.choices(["supported", "contradicted", "unverifiable"], k=random.randint(0, 2))
    # Titles differ, so that a sentence tells its figure, but only in their punctuation.
    title = f"{name} in {place}{'!' * number}"
    has_gap = random.random() < 0.15
    return Truth(f"f{number}", title, place, name, unit, better, layout, values, verdicts, has_gap)
