"""The labels that a line gives to its own values and to everything under it."""

from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from figurebook.english.lexicon import HEDGE_WORDS, words
from figurebook.english.names import name_key
from figurebook.english.stems import singular
from figurebook.english.tokens import Quantity, Sign
from figurebook.english.units import Unit
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import (
    Label,
    Labels,
    as_written,
    measuring_unit,
    name_label,
    named,
    nouns_of,
    position,
    without_remarks,
)
from figurebook.reading.language.looks import MARK_NOUNS, is_look, look_of
from figurebook.reading.language.names import is_generic, is_plain_word
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import DESCRIBING, FUNCTION_WORDS, VERBS, singulars
from figurebook.reading.listings.entries import fields_in
from figurebook.reading.prose import cues
from figurebook.reading.prose.parse import parsed, tokens_of
from figurebook.reading.prose.scales import Scales
from figurebook.reading.vocabulary import LabelMention

# "Data points", "Bar heights": such a label introduces values and names nothing
FIELD_WORDS = singulars("""
    data value point reading coordinate trend entry detail analysis bar line slice result number
    figure description content estimate height list breakdown series label marker segment
    approximate y
""")
MOMENT_WORDS = words("start starting end ending peak final initial trough dip lowest highest")
LINKING_WORDS = cues.POSITION_LINKS | HEDGE_WORDS | words("the of row true actual predicted")
EXTREMES = words("min max minimum maximum")
ABOUT_THE_FIGURE = cues.OTHER_MEASURES | words("""
    color colour style marker size gridline tick range scale error uncertainty source date page
    footer footnote annotation caption title subtitle note replicate bin min max minimum maximum
    standard confidence fit regression
""")
LONGEST_HEADING = 7  # tokens outside brackets; a longer label is no name


@dataclass(frozen=True)
class Heading:
    labels: tuple[Label, ...] = ()
    holds_values: bool = True  # false for "Slope:", "Total:" and "Sample size:"


@dataclass(frozen=True)
class _Label:
    whole: Phrase
    frame: Frame
    scales: Scales
    idle: Callable[[str], bool]  # whether a word can be passed over without changing the name

    @cached_property
    def core(self) -> Phrase:
        return without_remarks(self.whole)

    @cached_property
    def stems(self) -> set[str]:
        return {singular(key) for key in self.core.bare().keys if key[0].isalpha()}

    @cached_property
    def mentions(self) -> list[LabelMention]:
        """Here a lone number is a position: "1 negative", "At 50%"."""
        parse = parsed(self.whole, self.frame, self.scales)
        lone = parse.values[0] if len(parse.values) == 1 and not parse.of("position") else None
        if not lone or not lone.quantity or (lone.start == 0 and self.frame.is_categorical):
            return parse.mentions
        opens = set(self.whole.keys[: lone.start]) <= cues.POSITION_LINKS | cues.SOFTENERS
        mention = LabelMention(lone.start, lone.stop, position(lone.quantity))
        return [*parse.mentions, mention] if opens else parse.mentions

    @property
    def in_asides(self) -> list[Label]:
        return [mention.label for mention in self.mentions if self.whole.depths[mention.start]]

    @cached_property
    def says_more(self) -> bool:
        """Whether any word outside its mentions and asides could be part of a name."""
        inside, measures = tokens_of(self.mentions), self.scales.x_nouns | self.scales.y_nouns
        return any(
            not (self.idle(token.key) or singular(token.key) in measures)
            for index, token in enumerate(self.whole.tokens)
            if index not in inside and not self.whole.depths[index]
            if not isinstance(token, Sign) or token.key in "+<>≤≥"
            if not (isinstance(token, Quantity) and inside and self.whole.key(index + 1) == ":")
        )


def _panel(label: _Label) -> Heading | None:
    panel = label.frame.panel_named_by(label.whole)
    return Heading((panel,)) if panel else None


def _declared(label: _Label) -> Heading | None:
    """A name that the frame declared, a statistic, a number or a date."""
    stats = [mention for mention in label.mentions if mention.label.channel == "stat"]
    rest = label.core.bare()[stats[0].stop - stats[0].start :] if stats else label.core
    if stats and (not rest or (len(rest) == 1 and rest.text.islower())):  # "25th pct"
        return Heading((stats[0].label,))
    whole = named(label.core)
    known = label.frame.vocabulary.known(whole)
    return Heading((known,)) if known is not whole or whole.is_ordinal else None


def _look(label: _Label) -> Heading | None:
    """A look such as "Blue line": the series that is drawn so, or else one known only by that."""
    if not is_look(label.whole.bare()):
        return None
    said = [each for each in label.in_asides if each.channel == "series"]
    drawn = said[0] if said else label.frame.vocabulary.drawn_as(look_of(label.whole))
    return Heading((drawn or named(label.core),))


def _mentioned(label: _Label) -> Heading | None:
    """A label that says no more than it mentions: "Column 1: Fluency", "Values (Placebo)"."""
    bare = label.core.bare()
    stand_outside = len(label.in_asides) < len(label.mentions)
    are_telling = stand_outside or (label.mentions and is_generic(bare))
    if len(bare) > LONGEST_HEADING or (are_telling and not label.says_more):
        return Heading(sole_labels(label.mentions))
    return None


def _setting(label: _Label) -> Heading | None:
    """A position where the letter is the x axis's ("T = 0.5"), and else a name ("r = 4")."""
    x, number = label.frame.axes.x, label.core.quantity(2)
    if len(label.core) != 3 or label.core.key(1) != "=" or number is None:
        return None
    initials = {"n", *(noun[0] for noun in label.scales.x_nouns)}
    is_within = x.high is not None and (x.low or 0) <= number.value <= x.high
    is_along = label.core.key(0) in initials and is_within and label.frame.has_numeric_x
    return Heading((position(number) if is_along else named(label.core),))


def _combined(label: _Label) -> Heading | None:
    """One series, where the legend gives its size by colour and its variant by dash."""
    is_variant = [each.channel for each in label.in_asides] == ["series"]
    head = named(label.core.head())
    is_keyed = any(x.text.startswith(head.text) for x in label.frame.vocabulary.of("series"))
    return Heading((named(label.core, "series"),)) if is_variant and is_keyed else None


def _about_figure(label: _Label) -> Heading | None:
    """A field that holds no values of the chart: "Slope:", "Total:", "Marker size:"."""
    scales = label.scales
    if label.stems <= EXTREMES and not label.frame.is_categorical and label.stems:
        return Heading()
    if label.stems <= scales.y_nouns | scales.x_nouns | (label.frame.subject_words - {"total"}):
        return None
    telling = {key for key in label.stems if not is_plain_word(key)} - scales.y_nouns
    is_about = (
        label.stems & ABOUT_THE_FIGURE and telling <= ABOUT_THE_FIGURE and len(label.core) <= 4
    )
    return Heading(holds_values=False) if is_about or "total" in label.stems else None


def _field_name(label: _Label) -> Heading | None:
    """Unlike "Series 1", "Data points" names nothing, but for an aside: "Values (Placebo)"."""
    has_names = label.frame.is_categorical and label.frame.form.kind != "histogram"
    fields = FIELD_WORDS if has_names else FIELD_WORDS | MOMENT_WORDS
    bare = label.core.bare()
    is_numbered = len(bare) == 2 and (len(bare.keys[1]) == 1 or bare.quantities)
    if label.says_more or is_numbered or not label.stems & fields:
        return None
    asides = [
        aside for aside in label.core.asides() if not is_generic(aside) and not aside.has((",",))
    ]
    return Heading(tuple(named(aside) for aside in asides[:1]))


def _row_name(core: Phrase) -> Phrase:
    """The "English" of "English row", "Row 1 (English)" and "Source: English"."""
    if core.key(0) in ("row", "column") and core.key(2) == "(" and core.asides():
        return core.asides()[0]
    colon = core.find((":",))
    name = core[colon + 1 if colon else 0 :].stripped(("row", "column", "true", "actual"))
    return name if name and (colon or not name.quantities) else core


def _name(label: _Label) -> Heading:
    """Any other label is a name. Along a line, its position goes with it: "Peak (2019)"."""
    dated = [each for each in label.in_asides if each.is_ordinal]
    name = named(_row_name(label.core) if label.frame.form.kind == "heatmap" else label.core)
    known = label.frame.vocabulary.known(name)
    return Heading((known, *(() if label.frame.is_categorical else dated[:1])))


HeadingRule = Callable[[_Label], Heading | None]
NAMING_RULES: tuple[HeadingRule, ...] = (_panel, _declared, _look, _combined, _mentioned, _setting)
RULES = (*NAMING_RULES, _about_figure, _field_name)


def heading_of(phrase: Phrase, frame: Frame, scales: Scales) -> Heading:
    """Of a label that stands alone, and so may as well be a remark: "Slope:", "Data points:"."""
    return _first(
        RULES, _Label(phrase, frame, scales, lambda key: is_plain_word(key) or key in VERBS)
    )


def _first(rules: Sequence[HeadingRule], label: _Label) -> Heading:
    if not label.core:
        return Heading()
    return next(filter(None, (rule(label) for rule in rules)), None) or _name(label)


def sibling_labels(phrases: Sequence[Phrase], frame: Frame, scales: Scales) -> list[Labels]:
    """Of a list's entries or a table's rows. Each is a name as written, unless it says no more than
    a position or a declared name. Two different names never become one."""
    distinct = {phrase.text: phrase for phrase in phrases if phrase}
    each = [{singular(key) for key in phrase.keys} for phrase in distinct.values()]
    shared = set.intersection(*each) if each else set()
    idle = (
        LINKING_WORDS
        | shared
        | MARK_NOUNS.keys()
        | (frozenset() if frame.is_categorical else MOMENT_WORDS)
    )
    idle |= FUNCTION_WORDS | DESCRIBING if frame.form.kind == "box" else set()  # "One low outlier"
    read = {text: _entry_labels(p, frame, scales, idle) for text, p in distinct.items()}
    spellings: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for text, labels in read.items():
        spellings[tuple(label.key for label in labels)].add(name_key(text))
    for text, labels in read.items():
        if not labels or len(spellings[tuple(label.key for label in labels)]) > 1:
            read[text] = (_apart(distinct[text], labels),)
    return [_as_spelled(read.get(phrase.text, ()), phrase) for phrase in phrases]


def _as_spelled(labels: Labels, phrase: Phrase) -> Labels:
    """An entry's own capitals stand, though prose gave the name first."""
    if (
        len(labels) == 1
        and labels[0].channel != "stat"
        and labels[0].text.casefold() == phrase.head().text.casefold()
    ):
        return (
            (replace(labels[0], text=phrase.head().text),) if labels[0].text.islower() else labels
        )
    return labels


def _entry_labels(phrase: Phrase, frame: Frame, scales: Scales, idle: Container[str]) -> Labels:
    if len(phrase) == 1 and not (frame.form.kind == "box" or is_look(phrase) or "-" in phrase.text):
        return (frame.vocabulary.known(as_written(phrase)),)
    count = phrase.quantity(0) if len(phrase) == 2 and singular(phrase.keys[1]) in idle else None
    if (
        count
        and not count.high
        and singular(phrase.keys[1]) not in scales.x_nouns
        and name_key(phrase.text) not in frame.vocabulary.by_key
    ):  # "7 days"
        return (replace(name_label(phrase.text), is_ordinal=True, number=count.value),)
    label = _Label(phrase, frame, scales, lambda key: key in idle or singular(key) in idle)
    found = _first(NAMING_RULES, label).labels
    if [each.channel for each in found] == ["name"] and found[0].text == phrase.stripped().text:
        found = (name_label(phrase.text.strip("\"'“”‘’:,; ")),)  # with its signs: "- Dropout", "A*"
    unit = measuring_unit(phrase.text)
    return tuple(x if x.bin or unit == Unit() else replace(x, unit=unit) for x in found)


def _apart(phrase: Phrase, read: Labels) -> Label:
    label = replace(name_label(phrase.text), unit=measuring_unit(phrase.text))
    is_declared = len(read) == 1 and read[0].channel in ("series", "category")
    return replace(label, channel=read[0].channel) if is_declared else label


def sole_labels(mentions: list[LabelMention]) -> tuple[Label, ...]:
    """Of each channel, its label if there is just one: "A versus B" heads neither."""
    by_channel: dict[str, dict[str, Label]] = {}
    for mention in mentions:
        by_channel.setdefault(mention.label.channel, {})[mention.label.key] = mention.label
    sole = (labels for labels in by_channel.values() if len(labels) == 1)
    return tuple(label for labels in sole for label in labels.values())


def are_statistics(labels: Sequence[Phrase], frame: Frame, scales: Scales) -> bool:
    return not any(heading_of(label, frame, scales).holds_values for label in labels)


def field_mentions(sentence: Phrase, frame: Frame, scales: Scales) -> list[LabelMention]:
    """The labels of a list on one line, but for those that name an axis: "Year: 2019, Oak: 5"."""
    spots = [] if frame.form.kind in ("scatter", "box") else fields_in(sentence)
    axes = scales.x_nouns | scales.y_nouns
    axes |= frozenset() if frame.is_categorical else cues.POSITION_NOUNS
    fields = {spot: sentence[slice(*spot)] for spot in spots}
    fields = {
        s: f
        for s, f in fields.items()
        if f.quantities or not (nouns_of(f.bare().text) or {""}) <= axes
    }
    units = {field.quantities[0].unit for field in fields.values() if field.quantity(0)}
    are_values = bool(units) and units <= scales.y_units - {scales.x_unit}  # "81% (2 layers)"
    if are_values or are_statistics(list(fields.values()), frame, scales):
        return []
    found = zip(fields, sibling_labels(list(fields.values()), frame, scales), strict=True)
    return [LabelMention(start, stop, label) for (start, stop), own in found for label in own]
