"""The legend, panels and categories of a frame, gathered into one vocabulary."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from figurebook.english.lexicon import words
from figurebook.model.figure import Axis, Look
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.form import Form
from figurebook.reading.frame.legend import LegendEntry, entries_by_mark, legend_entries
from figurebook.reading.labels import Channel, Label, named
from figurebook.reading.language.looks import merged
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line
from figurebook.reading.vocabulary import FrameVocabulary

Legend = dict[str, LegendEntry]  # by the key of each name
BOX_PARTS = words("median mean interquartile iqr quartiles outlier outliers whiskers")
PLACE_NOUNS = ("panel", "chart", "plot", "graph", "subplot", "pie")


def legend_of(lines: Sequence[Line], sentences: Sequence[Phrase], form: Form, axes: Axes) -> Legend:
    """With no legend, prose still tells its series: by their marks."""
    stated = _stated(lines)
    if form.kind == "box":  # "a white dot for the median" is a key to the boxes' parts
        stated = {key: entry for key, entry in stated.items() if not entry.name.has(BOX_PARTS)}
    if form.kind == "heatmap":  # "red marks a failure" is a key to the colour scale
        stated = {}
    implied = []
    if form.kind == "mixed" and len(stated) < 2:
        implied = [entry for sentence in sentences for entry in entries_by_mark(sentence)]
    return {named(entry.name).key: entry for entry in implied if not form.several} | stated


def _stated(lines: Sequence[Line]) -> Legend:
    legend: Legend = {}
    entries = _as_listed(list(legend_entries(lines)))
    for entry in sorted(entries, key=lambda entry: not entry.declared):
        known = legend.setdefault(named(entry.name).key, entry)
        legend[named(entry.name).key] = replace(
            known,
            look=merged(known.look, entry.look),
            mark=known.mark or entry.mark,
            on_second_axis=known.on_second_axis or entry.on_second_axis,
        )
    years = [key for key, entry in legend.items() if named(entry.name).is_ordinal]
    is_moment = len(years) == 1 and not legend[years[0]].declared  # "a loss in 2020, shown in red"
    return {key: entry for key, entry in legend.items() if not (is_moment and key in years)}


def _as_listed(entries: list[LegendEntry]) -> list[LegendEntry]:
    """The legend's "Tern (ours)" is plain "Tern", if that is what its values stand under."""
    declared = {named(entry.name).key: entry for entry in entries if entry.declared}
    heads = Counter(named(entry.name.head()).key for entry in declared.values())
    used = {named(entry.name).key for entry in entries if not entry.declared}
    shortened = {key for key in used if heads[key] == 1}
    return [
        replace(entry, name=entry.name.head())
        if entry.declared and named(entry.name.head()).key in shortened
        else entry
        for entry in entries
    ]


def vocabulary_of(
    form: Form, axes: Axes, legend: Legend, panels: dict[str, Label]
) -> FrameVocabulary:
    categories, rows = _listed(axes.x, "category"), _listed(axes.rows, "series")
    if rows and (not categories or {x.key for x in rows} & {x.key for x in categories}):
        rows, categories = [], []  # in a confusion matrix, only its place says which a name is
    by_key = {label.key: label for label in categories}
    keyed: Channel = "category" if form.kind in ("pie", "box") and not categories else "series"
    keys = {by_key.get(key) or named(entry.name, keyed): entry for key, entry in legend.items()}
    if _is_only_highlight(legend, form):
        keys = {}
    looks = {label: entry.look for label, entry in keys.items() if entry.look != Look()}
    return FrameVocabulary([*panels.values(), *categories, *rows, *keys], _aliases(panels), looks)


def _is_only_highlight(legend: Legend, form: Form) -> bool:
    """Prose may give some names of several a colour. The others' values are not theirs."""
    is_partial = form.kind == "pie" or (len(legend) == 1 and form.kind != "mixed")
    return is_partial and not any(entry.declared for entry in legend.values())


def _listed(axis: Axis, channel: Channel) -> list[Label]:
    return [named(Phrase.plain(name), channel) for name in axis.categories]


def _aliases(panels: dict[str, Label]) -> dict[str, Label]:
    """Other ways to name each panel: "left chart", "panel a"."""
    return {
        alias: label
        for place, label in panels.items()
        for alias in (f"panel {place}", *(f"{place} {noun}" for noun in PLACE_NOUNS))
    }
