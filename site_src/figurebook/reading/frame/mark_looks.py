"""How the marks are drawn, where the text says so without naming a series."""

from collections.abc import Sequence

from figurebook.english.lexicon import words
from figurebook.model.figure import Axis, Key, Look, Mark
from figurebook.reading.frame.axis_ranges import range_in
from figurebook.reading.frame.guides import is_guide
from figurebook.reading.language.looks import look_of, look_stretches, mark_of
from figurebook.reading.language.phrase import Phrase

MARKER_NOUNS = words("markers points dots")
OTHER_INK = words("""
    error grid gridlines fit trend separated latest last highlighted except negative positive
    band shaded
""")
RAMP_NOUNS = words("scale colorbar colourbar colormap gradient shading shades shaded color colour")
NAMED_RAMPS = words("viridis plasma magma inferno")


def mark_looks(sentences: Sequence[Phrase]) -> dict[Mark | None, Look]:
    """The look of each mark: "blue bars with a red line". Markers alone stand under None."""
    said: dict[Mark | None, list[Look]] = {}
    for sentence in sentences:
        for start, stop in () if is_guide(sentence) else look_stretches(sentence):
            if sentence[max(0, start - 4) : stop + 3].has(OTHER_INK):
                continue
            mark = mark_of(sentence[start:stop]) or mark_of(sentence[max(0, start - 4) : start])
            if mark or sentence[:stop].has(MARKER_NOUNS):
                said.setdefault(mark, []).append(look_of(sentence[start:stop]))
    return {mark: looks[0] for mark, looks in said.items() if _have_one_colour(looks)}


def statistic_keys(sentences: Sequence[Phrase]) -> tuple[Key, ...]:
    """Of a box plot: "an orange line at the median"."""
    looks = {
        stat: look_of(sentence[start:stop])
        for sentence in sentences
        for start, stop in look_stretches(sentence)
        for stat in ("median", "mean")
        if sentence[stop : stop + 4].has((stat,))
        and not sentence[stop : stop + 4].has((",", "and"))
    }
    return tuple(Key(stat, look) for stat, look in looks.items())


def ramp_range(sentences: Sequence[Phrase]) -> Axis:
    """Of a heatmap: "a white-to-red scale from 0 to 60"."""
    scales = (said[at:] for said in sentences if (at := said.find(("scale",))) is not None)
    low, high = next((range_in(said) for said in scales if said.key(1) == "from"), (None, None))
    return Axis(low=low, high=high)


def _have_one_colour(looks: Sequence[Look]) -> bool:
    return len({look.colour for look in looks if look.colour}) < 2


def ramp_looks(sentences: Sequence[Phrase]) -> dict[Mark | None, Look]:
    """A heatmap's colours from low to high, as one colour: "pale yellow to dark blue"."""
    for sentence in sentences:
        if named := NAMED_RAMPS.intersection(sentence.keys):
            return {"heatmap": Look(min(named))}
        if "-to-" in sentence.text:  # "a white-to-blue scale"
            sentence = Phrase.plain(sentence.text.replace("-to-", " to "))
        stretches = look_stretches(sentence)
        colours = [c for start, stop in stretches if (c := look_of(sentence[start:stop]).colour)]
        if sentence.has(("darker",)) and len(colours) == 1:
            return {"heatmap": Look(colours[0].removeprefix("darker "))}
        if sentence.has(RAMP_NOUNS) and len(colours) > 1:
            ramp = reversed(colours) if _runs_down(sentence) else colours
            return {"heatmap": Look(" to ".join(ramp))}
    return {}


def _runs_down(sentence: Phrase) -> bool:
    """Whether the high end is named first: "from 1.0 (green) to 0 (red)", "red for high values"."""
    numbers = [quantity.value for quantity in sentence.quantities]
    ends = [key for key in sentence.keys if key in ("high", "higher", "low", "lower")]
    return numbers[0] > numbers[-1] if len(numbers) > 1 else ends[:1] in (["high"], ["higher"])
