"""The axes as drawn, put to their roles: which holds the positions, and which the values."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from figurebook.model.figure import Axis, Kind
from figurebook.reading.frame.axes import axis_of, completed
from figurebook.reading.frame.axis_clauses import AxisClause, AxisSide
from figurebook.reading.frame.axis_titles import titled
from figurebook.reading.frame.form import Form
from figurebook.reading.frame.guides import guides_in
from figurebook.reading.frame.opening import implied_by
from figurebook.reading.language.phrase import Phrase


@dataclass(frozen=True)
class Axes:
    """By role: `x` holds the positions and `y` the values, however the chart is turned."""

    x: Axis = Axis()
    y: Axis = Axis()
    y2: Axis | None = None
    rows: Axis = Axis()  # of a heatmap


def drawn_axes(clauses: Sequence[AxisClause]) -> dict[AxisSide, Axis]:
    """Fields before prose, since an overview only paraphrases the titles."""
    axes: dict[AxisSide, Axis] = {}
    for clause in sorted(clauses, key=lambda clause: not clause.qualifier):
        axes[clause.side] = completed(axes.get(clause.side, Axis()), axis_of(clause))
    return axes


def is_turned(form: Form, drawn: dict[AxisSide, Axis], sentences: Sequence[Phrase]) -> bool:
    across, up = drawn.get("across", Axis()), drawn.get("up", Axis())
    if form.kind not in ("bar", "box") or across.categories:
        return form.kind == "scatter" and form.horizontal
    guides = (guide for sentence in sentences for guide in guides_in(sentence))
    if up == Axis() and any(guide.upright and guide.quantity.unit for guide in guides):
        return True  # a vertical line at 80% crosses bars that lie flat
    is_scale_across = across.high is not None or bool(across.ticks)
    is_share_across = across.unit == "%" and up == Axis(up.title)
    return form.horizontal or (is_scale_across and (bool(up.categories) or is_share_across))


def by_role(form: Form, drawn: dict[AxisSide, Axis]) -> Axes:
    across, up = drawn.get("across", Axis()), drawn.get("up", Axis())
    if form.kind == "heatmap":
        square = replace(across, categories=across.categories or up.categories)
        return Axes(square if across.high is None else across, drawn.get("colour", Axis()), rows=up)
    values_are_up = up.high is not None or (up.unit is not None and across.high is None)
    if form.horizontal and not (values_are_up and across.high is None):
        return Axes(up, across)
    if form.kind == "radar" and up.categories:
        return Axes(replace(up, low=None, high=None), across)
    return Axes(across, up, drawn.get("second"))


def by_place(form: Form, clauses: Sequence[tuple[str | None, AxisClause]]) -> dict[str, Axes]:
    """Each panel's axes: what is said of its own, and then what is said of all."""
    own: dict[str | None, list[AxisClause]] = {}
    for place, clause in clauses:
        own.setdefault(place, []).append(clause)
    shared = own.get(None, [])
    return {place: by_role(form, drawn_axes(own[place] + shared)) for place in own if place}


def implied_axes(kind: Kind | None, topics: Sequence[Phrase]) -> Axes:
    """A scatter has two measures, so only "A against B" tells which is which."""
    is_log = any(topic.has(("log", "logarithmic")) and topic.has(("scale",)) for topic in topics)
    scale = Axis(scale="log" if is_log and kind in ("bar", "box") else "linear")
    for implied in map(implied_by, topics):
        if implied.measure and (implied.along or kind not in ("scatter", "histogram")):
            return Axes(titled(implied.along), completed(titled(implied.measure), scale))
    return Axes(y=scale)
