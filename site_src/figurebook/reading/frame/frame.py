"""The frame as a whole, and the vocabulary that it gives to the values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec.structs import replace as changed

from figurebook.model.figure import Axis, Kind, Look, Mark
from figurebook.reading.frame.axes import axis_of, completed, titled
from figurebook.reading.frame.axis_clauses import AxisClause, Side, axis_clauses
from figurebook.reading.frame.guides import guides_in
from figurebook.reading.frame.kind import Form, form_of, kinds_in
from figurebook.reading.frame.legend import LegendEntry, entries_by_mark, legend_entries
from figurebook.reading.frame.mark_looks import mark_looks, ramp_looks
from figurebook.reading.frame.opening import compared_in, implied_by, subject_of
from figurebook.reading.frame.panel_axes import by_panel
from figurebook.reading.frame.panels import panel_of, stated_panels
from figurebook.reading.labels import Channel, Label, key_of, named
from figurebook.reading.language.looks import merged
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem
from figurebook.reading.lines import Line
from figurebook.reading.vocabulary import Vocabulary
from figurebook.text.scanner import scan

CATEGORICAL: tuple[Kind | None, ...] = (
    "bar",
    "pie",
    "radar",
    "box",
    "heatmap",
    "histogram",
    "table",
)


@dataclass(frozen=True)
class Axes:
    """By role: `x` holds the positions and `y` the values, however the chart is turned."""

    x: Axis = Axis()
    y: Axis = Axis()
    y2: Axis | None = None
    rows: Axis = Axis()  # of a heatmap


@dataclass(frozen=True)
class Frame:
    form: Form
    axes: Axes  # what is said first of each axis, in any panel
    panel_axes: dict[str, Axes]  # by place
    legend: dict[str, LegendEntry]  # by the key of its name
    panels: dict[str, Label]  # by place
    vocabulary: Vocabulary
    subject_words: frozenset[str]  # of the opening, which says what is measured
    mark_looks: dict[Mark | None, Look]  # for a series with no legend: "a single red line"
    implied: Axes  # by the title or the opening, for axes that the text does not describe

    @property
    def is_categorical(self) -> bool:
        return self.form.kind in CATEGORICAL

    @property
    def has_numeric_x(self) -> bool:
        own = self.panel_axes.values() if self.form.kind == "mixed" else ()
        is_numbered = (axes.x.high is not None or axes.x.ticks for axes in (self.axes, *own))
        return not self.is_categorical and all(is_numbered)

    @property
    def declares_series(self) -> bool:
        return len(self.vocabulary.of("series")) > 1

    @property
    def has_two_measures(self) -> bool:
        return self.form.kind in ("mixed", "table") or self.axes.y2 is not None

    def panel_named_by(self, label: Phrase) -> Label | None:
        stated = panel_of(label, self.form.several)
        return self.panels.get(stated.place) if stated else None


def frame_of(
    lines: Sequence[Line], title: str | None, hints: Sequence[Phrase], kind: Kind | None
) -> Frame:
    """`hints` are a caption and a converter's word for the picture; `kind` is the user's."""
    sentences = [s for line in lines if line.part != "commentary" for s in line.sentences]
    notes = [s for line in lines if line.part == "commentary" for s in line.sentences]
    form = form_of([*sentences[:1], *hints, *sentences[1:]])
    form = form if form.kind else form_of([*sentences, *hints, *notes])
    form = replace(form, kind=kind or form.kind)
    panels = {
        panel.place: named(panel.name or Phrase.plain(panel.written), "panel")
        for panel in stated_panels(lines, form.several)
    }
    panels = panels if len(panels) > 1 else {}
    clauses = by_panel(axis_clauses(lines), panels, form.several)
    drawn = _drawn([clause for _, clause in clauses])
    form = replace(
        form, horizontal=_is_turned(form, drawn, sentences), several=form.several or bool(panels)
    )
    shared = [clause for place, clause in clauses if place is None]
    panel_axes = {
        place: _by_role(form, _drawn([c for at, c in clauses if at == place] + shared))
        for place in dict.fromkeys(place for place, _ in clauses if place)
    }
    axes, legend = _by_role(form, drawn), _legend(lines)
    topic = subject_of(sentences)
    if len(legend) < (2 if form.kind == "mixed" else 1):
        legend = _implied_legend(form, axes, sentences) | legend
    vocabulary = _vocabulary(form, axes, legend, panels)
    opening = next((i for i, s in enumerate(sentences[:3]) if kinds_in(s)), 0)
    subject = frozenset(stem(key) for s in (*hints, *sentences[: opening + 1]) for key in s.keys)
    looks = ramp_looks(sentences) if form.kind == "heatmap" else mark_looks(sentences)
    implied = Axes() if form.several else _implied(form, title, topic)
    if (
        form.kind in ("bar", "box")
        and topic
        and topic.has(("log", "logarithmic"))
        and topic.has(("scale",))
    ):
        implied = replace(implied, y=changed(implied.y, scale="log"))
    return Frame(form, axes, panel_axes, legend, panels, vocabulary, subject, looks, implied)


def _implied_legend(form: Form, axes: Axes, sentences: Sequence[Phrase]) -> dict[str, LegendEntry]:
    """With no legend, prose still tells its series: by their marks, or by listing them."""
    entries = []
    if form.kind == "mixed" and not form.several:
        entries = [entry for sentence in sentences for entry in entries_by_mark(sentence)]
    elif form.kind in ("bar", "line", "area") and not (axes.x.categories or form.several):
        entries = [LegendEntry(name, Look()) for name in compared_in(sentences)]
    return {named(entry.name).key: entry for entry in entries}


def _implied(form: Form, title: str | None, topic: Phrase | None) -> Axes:
    """A scatter has two measures, so only "A against B" tells which is which."""
    subjects = (topic, Phrase.plain(title or ""))
    for implied in map(implied_by, subjects) if form.kind != "mixed" else ():
        if implied.measure and (implied.along or form.kind not in ("scatter", "histogram")):
            return Axes(titled(implied.along), titled(implied.measure))
    return Axes()


def _drawn(clauses: Sequence[AxisClause]) -> dict[Side, Axis]:
    """Fields before prose, since an overview only paraphrases the titles."""
    axes: dict[Side, Axis] = {}
    for clause in sorted(clauses, key=lambda clause: not clause.qualifier):
        axes[clause.side] = completed(axes.get(clause.side, Axis()), axis_of(clause))
    return axes


def _is_turned(form: Form, drawn: dict[Side, Axis], sentences: Sequence[Phrase]) -> bool:
    across, up = drawn.get("across", Axis()), drawn.get("up", Axis())
    if form.kind not in ("bar", "box") or across.categories:
        return False
    guides = (guide for sentence in sentences for guide in guides_in(sentence))
    if up == Axis() and any(guide.upright and guide.quantity.unit for guide in guides):
        return True  # a vertical line at 80% crosses bars that lie flat
    is_scale_across = across.high is not None or bool(across.ticks)
    is_share_across = across.unit == "%" and up == Axis(up.title)
    return form.horizontal or (is_scale_across and (bool(up.categories) or is_share_across))


def _by_role(form: Form, drawn: dict[Side, Axis]) -> Axes:
    across, up = drawn.get("across", Axis()), drawn.get("up", Axis())
    if form.kind == "heatmap":
        square = changed(across, categories=across.categories or up.categories)
        return Axes(square if across.high is None else across, drawn.get("colour", Axis()), rows=up)
    values_are_up = up.high is not None or (up.unit is not None and across.high is None)
    if form.horizontal and not (values_are_up and across.high is None):
        return Axes(up, across)
    if form.kind == "radar" and up.categories:
        return Axes(changed(up, low=None, high=None), across)
    return Axes(across, up, drawn.get("second"))


def _legend(lines: Sequence[Line]) -> dict[str, LegendEntry]:
    legend: dict[str, LegendEntry] = {}
    for entry in sorted(legend_entries(lines), key=lambda entry: not entry.declared):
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


def _vocabulary(
    form: Form, axes: Axes, legend: dict[str, LegendEntry], panels: dict[str, Label]
) -> Vocabulary:
    def listed(axis: Axis, channel: Channel) -> list[Label]:
        return [named(Phrase.plain(name), channel) for name in axis.categories]

    categories = listed(axes.x, "category")
    rows = listed(axes.rows, "series")
    if rows and (not categories or {x.key for x in rows} & {x.key for x in categories}):
        rows, categories = [], []  # in a confusion matrix, only its place says which a name is
    by_key = {label.key: label for label in categories}
    keyed: Channel = "category" if form.kind in ("pie", "box") and not categories else "series"
    looks = {
        by_key.get(key) or named(entry.name, keyed): entry.look for key, entry in legend.items()
    }
    aliases = {
        key_of(scan(f"{place} {noun}")): label
        for place, label in panels.items()
        for noun in PLACE_NOUNS
    }
    aliases |= {key_of(scan(f"panel {place}")): label for place, label in panels.items()}
    labels = [*panels.values(), *categories, *rows, *looks]
    return Vocabulary(
        labels, aliases, {label: look for label, look in looks.items() if look != Look()}
    )


PLACE_NOUNS = ("panel", "chart", "plot", "graph", "subplot", "pie")
