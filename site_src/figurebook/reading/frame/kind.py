"""What kind of figure it is: the kind that the text names, or else the one that it hints at."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from figurebook.english.lexicon import words
from figurebook.english.stems import singular
from figurebook.model.figure import Kind
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AXIS_WORDS, SECOND_SIDE

CHART_WORDS = words("chart graph plot diagram panel subplot")
ALONE: dict[Kind, frozenset[str]] = {
    "histogram": words("histogram"),
    "heatmap": words("heatmap heat-map"),
    "box": words("boxplot box-and-whisker box-plot"),
    "radar": words("spider"),
    "pie": words("pie donut doughnut donut-style piechart"),
    "scatter": words("scatterplot scatter-plot"),
    "area": words("streamgraph"),
    "bar": words("barchart barplot"),
    "line": words("linechart"),
    "mixed": words("climograph"),
    "table": words("table"),
    "diagram": words("""
        diagram schematic flowchart photo photograph logo illustration screenshot drawing sketch map
        micrograph icon cartoon painting portrait natural_image signature infographic
        floorplan blueprint
    """),
}
BEFORE_CHART: dict[Kind, frozenset[str]] = {  # "a bar chart", "Type: bar"
    "heatmap": words("matrix"),
    "box": words("box whisker violin"),
    "radar": words("radar polar web"),
    "pie": words("ring"),
    "scatter": words("scatter bubble dot strip forest dumbbell volcano"),
    "area": words("area stacked-area"),
    "bar": words("bar column waterfall lollipop funnel"),
    "line": words("line multi-line time-series step slope trend curve candlestick"),
    "mixed": words("combination combo combined pareto bar-and-line bar-line climate"),
    "diagram": words("flow organizational organisational organization organisation org"),
}
PAIRS: dict[tuple[str, str], Kind] = {
    ("heat", "map"): "heatmap",
    ("confusion", "matrix"): "heatmap",
    ("correlation", "matrix"): "heatmap",
    **{(a, "grid"): "heatmap" for a in ("colour-coded", "color-coded", "coloured", "colored")},
    ("population", "pyramid"): "bar",
    ("polar", "area"): "bar",
    ("stacked", "area"): "area",
    **{(a, "plan"): "diagram" for a in ("floor", "seating", "site")},
    **{(a, b): "bar" for a in ("stacked", "grouped", "clustered") for b in ("bar", "column")},
    **{(a, "bar"): "bar" for a in ("horizontal", "vertical")},
}
KIND_STARTS = frozenset(first for first, _ in PAIRS).union(*ALONE.values(), *BEFORE_CHART.values())
MARK_HINTS: dict[str, Kind] = {
    "bar": "bar", "column": "bar", "line": "line", "curve": "line", "slice": "pie", "wedge": "pie",
    "spoke": "radar", "bin": "histogram", "whisker": "box", "cell": "heatmap", "dot": "scatter",
}  # fmt: skip
NOT_DATA = words("error dashed dotted reference")  # of bars and lines
CONTAINERS = words("screenshot photo photograph infographic illustration sketch drawing")
TYPE_FIELDS = words("type kind chart graph visual plot figure")
DENIALS = words("not than no")
UNPLOTTED: frozenset[Kind] = frozenset(("table", "diagram"))
CHAT_WORDS = words("let like want can")  # "Let me know if you would like a table"
PANEL_WORDS = words("panel subplot left right top bottom upper lower")
CHART_SIGNS = words("chart graph bars slices")
GRID_WORDS = words("row rows colour color darker")


def stated_kind(sentences: Sequence[Phrase]) -> Kind | None:
    """The first that is named; but a table may only transcribe a chart that is named later."""
    named = [(index, kinds) for index, each in enumerate(sentences) if (kinds := kinds_in(each))]
    if not named:
        return None
    at, first = named[0]
    is_charted = any(s.has(("chart", "graph", "plot")) for s in sentences[:at])
    if sentences[at].has(CONTAINERS):  # "The photo is blurry. It is a line chart."
        is_charted |= any(i == at + 1 and kinds[0] not in UNPLOTTED for i, kinds in named)
        is_charted |= any(
            s.has(("bars", "slices")) and not s.has(DENIALS) for s in sentences[at + 1 : at + 2]
        )
    if first[0] == "diagram" and not is_charted and sum(map(_gives_scale, sentences)) < 2:
        return "diagram"
    charted = [some for _, kinds in named if (some := [k for k in kinds if k not in UNPLOTTED])]
    if not charted:
        return "table" if "table" in first and not sentences[at].has(CHAT_WORDS) else None
    differ = {kinds[0] for index, kinds in named if is_of_panel(sentences[index])} - UNPLOTTED
    is_mixed = {"bar", "line"} <= set(charted[0]) or "mixed" in charted[0] or len(differ) > 1
    return "mixed" if is_mixed else charted[0][0]


def _gives_scale(sentence: Phrase) -> bool:
    """A "phase diagram" with numbered axes is a chart."""
    return sentence[:4].has(AXIS_WORDS) and bool(sentence.quantities)


def is_of_panel(sentence: Phrase) -> bool:
    """Whether it opens by naming one panel: "The left panel is a bar chart"."""
    return sentence[:5].has(PANEL_WORDS)


def kinds_in(phrase: Phrase) -> list[Kind]:
    found: list[Kind] = []
    if KIND_STARTS.isdisjoint(map(singular, phrase.keys)):
        return found
    for index, kind in _kind_words(phrase):
        is_denied = not DENIALS.isdisjoint(phrase.before(index, 2))
        is_container = singular(phrase.keys[index]) in CONTAINERS and _shows_chart(phrase[index:])
        is_topic = kind in UNPLOTTED and _is_charted(phrase[:index])  # "graphs the water table"
        if not (is_denied or is_container or is_topic) and not (found and phrase.quoted[index]):
            found.append(kind)
    return found


def _is_charted(lead: Phrase) -> bool:
    """Whether a sentence has opened by calling the figure a chart."""
    is_denied = lead.has(DENIALS | {"isn't", "flow"})
    return lead[:3].has(("graph", "chart", "plot")) and len(lead) > 4 and not is_denied


def _kind_words(phrase: Phrase) -> Iterator[tuple[int, Kind]]:
    stems = [*map(singular, phrase.keys), "", "", ""]
    colon = stems.index(":") if ":" in stems[:3] else 0
    in_field = range(colon + 1, colon + 4) if colon and set(stems[:colon]) <= TYPE_FIELDS else ()
    index = 0
    while index < len(phrase):
        if stems[index] not in KIND_STARTS:
            index += 1
            continue
        key, following = stems[index], stems[index + 1 : index + 4]
        ends_field = index in in_field and not following[0].isalnum()
        kind = PAIRS.get((key, following[0]))
        if not kind and (ends_field or _leads_to_chart(following)):
            kind = next((kind for kind, keys in BEFORE_CHART.items() if key in keys), None)
        size = 2 if kind else 1  # the "diagram" of "line diagram" names no second kind
        if kind := kind or next((kind for kind, keys in ALONE.items() if key in keys), None):
            yield index, kind
        index += size


def _leads_to_chart(following: list[str]) -> bool:
    """Whether a word for a chart comes next, as in "bar chart" and "bar and line chart"."""
    is_joined = following[0] in ("and", "/", "&", "+") and following[1] in ("line", "bar")
    return following[0] in CHART_WORDS or (is_joined and following[2] in CHART_WORDS)


def _shows_chart(rest: Phrase) -> bool:
    """Whether a picture only holds a chart: "a screenshot of a price chart"."""
    is_charted = rest[:10].has(("table", "plot")) or rest.has(CHART_SIGNS)
    return is_charted and not rest.has(DENIALS)


def hinted_kind(sentences: Sequence[Phrase]) -> Kind | None:
    """With no kind named, the marks that the text speaks of most."""
    counts = Counter(
        MARK_HINTS[singular(key)]
        for sentence in sentences
        for index, key in enumerate(sentence.keys)
        if singular(key) in MARK_HINTS and NOT_DATA.isdisjoint(sentence.before(index, 2))
    )
    if not any(sentence.has(GRID_WORDS) for sentence in sentences):
        del counts["heatmap"]  # a "cell" may as well be a battery
    if counts["bar"] and counts["line"] and any(map(_says_combined, sentences)):
        return "mixed"
    return counts.most_common(1)[0][0] if counts else None


def _says_combined(sentence: Phrase) -> bool:
    has_second_axis = sentence.has(SECOND_SIDE) and sentence.has(("axis", "scale"))
    names_both = sentence.has(("bars", "columns")) and ("a", "line") in pairwise(sentence.keys)
    return has_second_axis or names_both or sentence.has(("combines", "overlays", "overlaid"))
