"""Verdicts by figure: a stacked bar for each."""

from functools import partial

from figurebook.charts.theme import Spec
from figurebook.english.wording import listed
from figurebook.model.chart import Chart
from figurebook.model.summary import Tally, VerdictPlot
from figurebook.summary.plots import rows
from figurebook.summary.plots.rows import Layout

COLOURS = {"contradicted": "#c8402f", "supported": "#7fb8a0", "unverifiable": "#aab0b9"}
BAR: Spec = {"type": "bar", "height": 16, "orient": "horizontal"}
LEGEND: Spec = {"title": None, "orient": "top", "symbolType": "square", "symbolStrokeWidth": 0}


def draw_verdicts(plot: VerdictPlot) -> Chart:
    counts = "; ".join(f"{tally.title}, {_in_words(tally)}" for tally in plot.tallies)
    alt = f"The verdicts on each figure's claims: {counts}."
    shown, total = len(plot.tallies), len(plot.tallies) + plot.left_out
    which = f"The {shown} most contradicted of the {total:,} figures with checked claims."
    notes = [which] if plot.left_out else []
    return rows.draw_rows(partial(_spec, plot), "Verdicts by figure", alt, notes)


def _spec(plot: VerdictPlot, layout: Layout) -> Spec:
    parts, ends = [], []
    for number, tally in enumerate(plot.tallies):
        row, start = rows.row_of(tally, layout, number), 0
        for verdict, count in _counts(tally).items():
            extent = {"low": start, "high": start + count}
            parts.append(row | extent | {"verdict": verdict, "label": f"{count} {verdict}"})
            start += count
        if tally.contradicted and layout.beside:
            ends.append(row | {"low": start, "label": f"{tally.contradicted} contradicted"})
    scale = {"domain": list(COLOURS), "range": list(COLOURS.values())}
    colour = rows.words_of("verdict") | {"scale": scale, "legend": LEGEND}
    x = rows.across("Claims", layout, tickMinStep=1, format="d")
    bars = rows.linked(parts, BAR, x=x, x2={"field": "high"}, color=colour)
    return rows.titled([bars, rows.end_labels(ends, x)] if ends else [bars], plot.tallies, layout)


def _counts(tally: Tally) -> dict[str, int]:
    counts = (tally.contradicted, tally.supported, tally.unverifiable)
    return {verdict: count for verdict, count in zip(COLOURS, counts, strict=True) if count}


def _in_words(tally: Tally) -> str:
    return listed([f"{count} {verdict}" for verdict, count in _counts(tally).items()])
