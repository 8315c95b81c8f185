"""What kind of figure it is, and how it is turned and stacked."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from figurebook.model.figure import Kind
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem, words

CHART_WORDS = words("chart graph plot diagram panel subplot")
KIND_WORDS: dict[Kind, tuple[frozenset[str], frozenset[str]]] = {
    # kind: (words that say so alone, words that say so before "chart")
    "histogram": (words("histogram"), words("")),
    "heatmap": (words("heatmap heat-map heat confusion"), words("matrix")),
    "box": (words("boxplot box-and-whisker box-plot"), words("box whisker violin")),
    "radar": (words("spider radar"), words("polar web")),
    "pie": (words("pie donut doughnut donut-style piechart"), words("ring")),
    "scatter": (words("scatter scatterplot scatter-plot"), words("bubble dot strip")),
    "area": (words("streamgraph"), words("area stacked-area")),
    "bar": (words("barchart barplot"), words("bar column waterfall lollipop funnel pyramid")),
    "line": (words("linechart"), words("line multi-line time-series step slope trend curve")),
    "mixed": (words("climograph"), words("combination combo combined mixed pareto bar-and-line")),
    "table": (words("table"), words("")),
    "diagram": (
        words("""
            diagram schematic flowchart photo photograph logo illustration screenshot drawing sketch
            map micrograph icon cartoon painting portrait natural_image signature infographic
        """),
        words("flow organizational organisational org"),
    ),
}
NEEDS_NEXT = {"heat": words("map"), "confusion": words("matrix"), "radar": CHART_WORDS | words("(")}
MARK_HINTS: dict[str, Kind] = {
    "bar": "bar", "line": "line", "curve": "line", "slice": "pie", "wedge": "pie", "spoke": "radar",
    "bin": "histogram", "median": "box", "cell": "heatmap", "dot": "scatter",
}  # fmt: skip
TYPE_FIELDS = words("type kind chart graph visual")
DENIALS = words("not than no")
LAYOUT_WORDS = words("vertically horizontally on one above")


@dataclass(frozen=True)
class Form:
    kind: Kind | None = None
    horizontal: bool = False
    stacked: bool = False
    donut: bool = False
    several: bool = False  # the text speaks of more than one chart


def form_of(sentences: Sequence[Phrase]) -> Form:
    kinds = next(filter(None, map(kinds_in, sentences)), [])
    charted = [kind for kind in kinds if kind not in ("table", "diagram")]
    if kinds[:1] == ["table"] and not charted:
        charted = next(filter(None, (_charts_in(sentence) for sentence in sentences)), [])
    if {"bar", "line"} <= set(charted) or "mixed" in charted:
        charted = ["mixed"]
    kind = kinds[0] if kinds and (kinds[0] == "diagram" or not charted) else None
    return Form(
        kind or next(iter(charted), None) or _hinted(sentences),
        horizontal=any(map(_says_horizontal, sentences)),
        stacked=any(map(_says_stacked, sentences)),
        donut=any(s.has(("donut", "doughnut", "donut-style")) for s in sentences),
        several=any(map(_says_several, sentences[:4])),
    )


def _charts_in(sentence: Phrase) -> list[Kind]:
    return [kind for kind in kinds_in(sentence) if kind not in ("table", "diagram")]


def kinds_in(phrase: Phrase) -> list[Kind]:
    stems = [stem(key) for key in phrase.keys]
    is_field = ":" in stems[:4] and stems[stems.index(":") - 1] in TYPE_FIELDS
    found: list[Kind] = []
    for index, key in enumerate(stems):
        if DENIALS.intersection(phrase.before(index, 2)) or (phrase.quoted[index] and found):
            continue
        following = stems[index + 1 : index + 4]
        for kind, (alone, before_chart) in KIND_WORDS.items():
            says_alone = key in alone and (
                key not in NEEDS_NEXT or is_field or _has(following[:1], NEEDS_NEXT[key])
            )
            if says_alone or (key in before_chart and (_leads_to_chart(following) or is_field)):
                found.append(kind)
    if found[1:2] == ["diagram"]:  # "a bar diagram"
        del found[1]
    return found or (["bar"] if _has(stems, ("bar", "column")) and _has(stems, BAR_FORMS) else [])


BAR_FORMS = words("stacked grouped clustered")


def _leads_to_chart(following: list[str]) -> bool:
    joined = following[:1] in (["and"], ["/"], ["&"], ["+"]) and _has(
        following[1:2], ("line", "bar")
    )
    return _has(following[:1], CHART_WORDS) or (joined and _has(following[2:], CHART_WORDS))


def _has(keys: Iterable[str], wanted: Iterable[str]) -> bool:
    return not set(keys).isdisjoint(wanted)


def _hinted(sentences: Sequence[Phrase]) -> Kind | None:
    """With no kind named, the marks that the text speaks of most."""
    counts = Counter(
        MARK_HINTS[stem(key)]
        for sentence in sentences
        for index, key in enumerate(sentence.keys)
        if stem(key) in MARK_HINTS and sentence.key(index - 1) not in ("error", "dashed", "dotted")
    )
    return counts.most_common(1)[0][0] if counts else None


def _says_horizontal(sentence: Phrase) -> bool:
    return any(
        key == "horizontal" and _has(map(stem, sentence.keys[i + 1 : i + 4]), ("bar", "box", "boxplot"))
        and not _has(sentence.keys[i + 1 : i + 3], ("axis", "error", "line"))
        for i, key in enumerate(sentence.keys)
    )  # fmt: skip


def _says_stacked(sentence: Phrase) -> bool:
    return any(
        (key in ("stacked", "stacked-area") and sentence.key(i + 1) not in LAYOUT_WORDS
        and sentence.key(i - 1) not in (*LAYOUT_WORDS, "not"))
        or (key == "stacked" and sentence.has(("bands", "segments")))
        for i, key in enumerate(sentence.keys)
    )  # fmt: skip


def _says_several(sentence: Phrase) -> bool:
    return sentence.has(
        words("charts graphs plots panels subplots heatmaps histograms pies two-panel")
    )
