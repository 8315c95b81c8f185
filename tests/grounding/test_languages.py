"""Descriptions in German, Spanish and Japanese, with proposals that a model wrote."""

from pathlib import Path

import pytest

from figurebook.pipeline.steps import read_source
from figurebook.sources.folder import open_folder
from figurebook.splitting.split import find_sources

FOLDER = Path(__file__).with_name("languages")
YES, NO = "supported", "contradicted"
EXPECTED = {  # the kind, each series' values, and the verdicts in order
    "de-ernte": ("bar", {None: {"Nordhof": 1200, "Südhof": 980, "Westhof": 1050.5}}, [YES]),
    "de-haushalt": (
        "pie",
        {None: {"Schulen": 1_200_000, "Straßen": 950_000, "Feuerwehr": 310_500}},
        [YES, NO],
    ),
    "de-museen": (
        "bar",
        {
            None: {
                "Stadtmuseum": 12400,
                "Kunsthalle": 8950,
                "Technikmuseum": 21075,
                "Uhrenmuseum": 640,
            }
        },
        [NO],
    ),
    "de-radverkehr": (
        "line",
        {"Lindau": {2019: 12.5, 2021: 14.1, 2023: 17}, "Passau": {2019: 9.8, 2021: 11, 2023: 10.4}},
        [YES, NO],
    ),
    "es-embalses": (
        "bar",
        {
            "marzo": {"La Vega": 82, "El Pinar": 64.5, "Las Hoces": 91},
            "agosto": {"La Vega": 47, "El Pinar": 47, "Las Hoces": 70},
        },
        [YES],
    ),
    "es-pasajeros": ("bar", {None: {"Norte": 2.4e6, "Costa": 1.1e6, "Sierra": 850_000}}, [NO]),
    "es-ventas": ("line", {None: {2020: 41200, 2021: 43350, 2022: 39900}}, [YES, NO]),
    "ja-kion": (
        "line",
        {"北町": {2021: -3.5, 2022: -1.2, 2023: 0.4}, "南町": {2021: 4.1, 2022: 4.8, 2023: 5.6}},
        [YES],
    ),
    "ja-tsukin": ("pie", {None: {"電車": 48, "自動車": 27, "自転車": 15, "徒歩": 10}}, [YES, NO]),
    "ja-uriage": ("bar", {None: {"東京": 1_200_000, "大阪": 950_000, "福岡": 385_000}}, [NO]),
}


@pytest.mark.parametrize("slug", EXPECTED)
def test_it_is_read_right(slug):
    (source,) = find_sources(open_folder(FOLDER / f"{slug}.md"))
    figure, values = read_source(source).figure, {}
    for point in figure.points:
        values.setdefault(point.series, {})[point.x] = point.y
    assert (figure.kind, values, [claim.verdict for claim in figure.claims]) == EXPECTED[slug]
    assert not figure.unplaced and len(figure.panels) == 1
