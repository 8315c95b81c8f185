"""The frame as a whole: everything that the text says of a figure, but for its values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from figurebook.english.stems import singular
from figurebook.model.figure import Kind, Look, Mark
from figurebook.reading.frame.axes import completed
from figurebook.reading.frame.axis_clauses import axis_clauses
from figurebook.reading.frame.axis_roles import (
    Axes,
    by_place,
    by_role,
    drawn_axes,
    implied_axes,
    is_turned,
)
from figurebook.reading.frame.declared import Legend, legend_of, vocabulary_of
from figurebook.reading.frame.form import Form, form_of
from figurebook.reading.frame.kind import hinted_kind, kinds_in
from figurebook.reading.frame.mark_looks import mark_looks, ramp_looks, ramp_range
from figurebook.reading.frame.opening import subject_of
from figurebook.reading.frame.panel_axes import by_panel
from figurebook.reading.frame.panels import panel_of, stated_panels
from figurebook.reading.labels import Label, named
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line
from figurebook.reading.vocabulary import FrameVocabulary

CATEGORICAL = ("bar", "pie", "radar", "box", "heatmap", "histogram", "table")


@dataclass(frozen=True)
class Frame:
    form: Form
    axes: Axes  # what is said first of each axis, in any panel
    panel_axes: dict[str, Axes]  # by place
    legend: Legend
    panels: dict[str, Label]  # by place
    vocabulary: FrameVocabulary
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
    def has_two_measures(self) -> bool:
        return self.form.kind in ("mixed", "table") or self.axes.y2 is not None

    def panel_named_by(self, label: Phrase) -> Label | None:
        stated = panel_of(label, self.form.several)
        return self.panels.get(stated.place) if stated else None


def frame_of(
    lines: Sequence[Line], title: str | None, hints: Sequence[Phrase], kind: Kind | None
) -> Frame:
    """`hints` are a caption and a converter's word for the picture; `kind` is the user's."""
    describing = (line for line in lines if line.part != "commentary")
    sentences = [s for line in describing for s in (line.body if line.is_entry else line.sentences)]
    form = _form(lines, sentences, hints, kind)
    panels = _panels(lines, form)
    form = replace(form, several=form.several or bool(panels))
    clauses = by_panel(axis_clauses(lines), panels, form.several)
    drawn = drawn_axes([clause for _, clause in clauses])
    form = replace(form, horizontal=is_turned(form, drawn, sentences))
    axes = by_role(form, drawn)
    if form.kind == "heatmap":
        axes = replace(axes, y=completed(axes.y, ramp_range(sentences)))
    legend = legend_of(lines, sentences, form, axes)
    topics = [topic for topic in (subject_of(sentences), Phrase.plain(title or "")) if topic]
    return Frame(
        form=form,
        axes=axes,
        panel_axes=by_place(form, clauses),
        legend=legend,
        panels=panels,
        vocabulary=vocabulary_of(form, axes, legend, panels),
        subject_words=_subject_words(sentences, hints),
        mark_looks=ramp_looks(sentences) if form.kind == "heatmap" else mark_looks(sentences),
        implied=Axes() if form.several or form.kind == "mixed" else implied_axes(form.kind, topics),
    )


def _form(
    lines: Sequence[Line], sentences: Sequence[Phrase], hints: Sequence[Phrase], kind: Kind | None
) -> Form:
    """Commentary is asked only where nothing else names a kind."""
    form = form_of([*sentences[:1], *hints, *sentences[1:]])
    if form.kind is None:
        notes = (s for line in lines if line.part == "commentary" for s in line.sentences)
        form = form_of([*sentences, *hints, *notes])
    if form.kind == "table" and not any(line.block.kind == "table" for line in lines):
        form = replace(form, kind=hinted_kind(sentences) or form.kind)
    return replace(form, kind=kind or form.kind)


def _panels(lines: Sequence[Line], form: Form) -> dict[str, Label]:
    stated = stated_panels(lines, form.several)
    names = {panel.place: panel.name or Phrase.plain(panel.written) for panel in stated}
    return {place: named(name, "panel") for place, name in names.items() if len(names) > 1}


def _subject_words(sentences: Sequence[Phrase], hints: Sequence[Phrase]) -> frozenset[str]:
    opening = next((i for i, sentence in enumerate(sentences[:3]) if kinds_in(sentence)), 0)
    return frozenset(singular(key) for s in (*hints, *sentences[: opening + 1]) for key in s.keys)
