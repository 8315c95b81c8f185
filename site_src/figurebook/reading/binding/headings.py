"""The labels that a line gives to its own values and to everything under it."""

from dataclasses import dataclass

from figurebook.reading.binding import cues
from figurebook.reading.binding.numerals import Numerals
from figurebook.reading.binding.scales import Scales
from figurebook.reading.binding.statistics import stat_mentions
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Label, named, position, without_remarks
from figurebook.reading.language.looks import is_look, look_of
from figurebook.reading.language.names import is_generic, is_plain_word
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, VERBS, stem, words
from figurebook.reading.vocabulary import Mention
from figurebook.text.tokens import Quantity, Sign

FIELD_WORDS = words("""
    data value point reading coordinate trend entry detail analysis bar line slice result number
    figure description content estimate height list breakdown series label marker segment approximate
""")
MOMENT_WORDS = words("start starting end ending peak final initial trough dip lowest highest")
ABOUT_THE_FIGURE = cues.OTHER_MEASURES | words("""
    color colour style marker size gridline tick range scale error uncertainty source date page
    footer footnote annotation caption title subtitle note replicate bin min max minimum maximum
""")


@dataclass(frozen=True)
class Heading:
    labels: tuple[Label, ...] = ()
    holds_values: bool = True  # false for "Slope:", "Total:" and "Sample size:"
    is_prose: bool = False  # it is read as the start of its sentence


def heading_of(label: Phrase, frame: Frame, scales: Scales) -> Heading:
    core = without_remarks(label)
    if not core:
        return Heading()
    if panel := frame.panel_named_by(label):
        return Heading((panel,))
    whole = named(core)
    if (known := frame.vocabulary.known(whole)) is not whole or whole.is_ordinal:
        return Heading((known,))
    if is_look(label.bare()):
        drawn = frame.vocabulary.drawn_as(look_of(label))
        if drawn or not label.asides():
            return Heading((drawn or Label(core.text, whole.key, "name"),))
    mentions = _mentions(label, frame, scales)
    inside = {index for mention in mentions for index in range(mention.start, mention.stop)}
    rest = [
        t
        for i, t in enumerate(label.tokens)
        if i not in inside
        and not label.depths[i]
        and not (isinstance(t, Sign) and t.key not in "+<>")
    ]
    telling = [
        t
        for t in rest
        if not is_plain_word(t.key)
        and t.key not in VERBS
        and stem(t.key) not in scales.x_nouns | scales.y_nouns
        and not (isinstance(t, Quantity) and mentions and label.tokens.index(t) == 1)
    ]
    is_prose = len(core.bare()) > 6 or (len(core) > 2 and core.bare().has(AUXILIARIES - {"'s"}))
    outside = [m for m in mentions if not label.depths[m.start]]
    if (outside and not telling) or is_prose or (mentions and is_generic(core)):
        return Heading(sole_labels(mentions), is_prose=is_prose and bool(label.quantities))
    stems = {stem(key) for key in core.bare().keys if key.isalpha()}
    if stems & ABOUT_THE_FIGURE and _is_about_figure(stems, frame, scales):
        return Heading(holds_values=False)
    if (
        not telling
        and stems & (FIELD_WORDS | MOMENT_WORDS if not frame.is_categorical else FIELD_WORDS)
        and not _is_numbered(core)
    ):
        return Heading()
    dated = [
        m.label
        for m in mentions
        if label.depths[m.start] and m.label.channel == "position" and not frame.is_categorical
    ]
    return Heading((whole, *dated[:1]))


def _is_numbered(core: Phrase) -> bool:
    """ "Series 1", "Line A"."""
    return len(core) == 2 and (len(core.keys[1]) == 1 or bool(core.quantities))


def _is_about_figure(stems: set[str], frame: Frame, scales: Scales) -> bool:
    if stems <= scales.y_nouns | scales.x_nouns | (frame.subject_words - {"total"}):
        return False
    plain = {key for key in stems if is_plain_word(key)} | scales.y_nouns
    return "total" in stems or stems - plain <= ABOUT_THE_FIGURE | {"bar", "standard", "confidence"}


def _mentions(label: Phrase, frame: Frame, scales: Scales) -> list[Mention]:
    mentions = stat_mentions(label.stripped()) if frame.form.kind == "box" else []
    mentions = [m for m in mentions if not label.depths[m.start]] + frame.vocabulary.mentions(label)
    taken = {index for mention in mentions for index in range(mention.start, mention.stop)}
    numerals = Numerals(label, taken, frame, scales, paired=False)
    mentions += numerals.positions()
    lone = [value for value in numerals.values() if value.quantity]
    if (
        len(lone) == 1
        and lone[0].quantity
        and not any(m.label.channel == "position" for m in mentions)
    ):
        is_counted = set(label.keys[: lone[0].start]) <= cues.POSITION_LINKS | cues.SOFTENERS
        if is_counted and (not frame.is_categorical or lone[0].start):
            mentions.append(Mention(lone[0].start, lone[0].stop, position(lone[0].quantity)))
    return mentions


def sole_labels(mentions: list[Mention]) -> tuple[Label, ...]:
    """Of each channel, its label if there is just one: "A versus B" heads neither."""
    by_channel: dict[str, dict[str, Label]] = {}
    for mention in mentions:
        by_channel.setdefault(mention.label.channel, {}).setdefault(
            mention.label.key, mention.label
        )
    return tuple(
        label for labels in by_channel.values() if len(labels) == 1 for label in labels.values()
    )
