"""Sort a sentence's numbers into positions, values and the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from figurebook.reading.binding import cues
from figurebook.reading.binding.scales import Scales, noun_after
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import position
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem
from figurebook.reading.vocabulary import Mention
from figurebook.text.tokens import Date, Quantity

Role = Literal["position", "value", "other"]
LIST_JOINS = frozenset((",", "and", "→", "/", "to", "or"))


@dataclass(frozen=True)
class Value:
    start: int
    stop: int  # after its noun, if it has one
    quantity: Quantity | None  # None for a gap in a list: "n/a"
    noun: str | None = None


class Numerals:
    """`taken` holds the tokens of names; `paired` is true where "a → b" is two values."""

    def __init__(
        self, phrase: Phrase, taken: set[int], frame: Frame, scales: Scales, paired: bool
    ) -> None:
        self.phrase, self.frame, self.scales, self.paired = phrase, frame, scales, paired
        self.taken = taken
        self.roles: dict[int, Role] = {}
        self.last_value: int | None = None
        self._read_coordinates()
        for index, token in enumerate(phrase.tokens):
            if isinstance(token, Quantity) and index not in taken:
                self.roles[index] = self.roles.get(index) or self._role(index, token)
                self.last_value = index if self.roles[index] == "value" else self.last_value
        self._share_in_lists()

    def positions(self) -> Iterator[Mention]:
        for index, token in enumerate(self.phrase.tokens):
            if isinstance(token, Date) and index not in self.taken:
                yield Mention(index, index + 1, position(token))
            elif isinstance(token, Quantity) and self.roles.get(index) == "position":
                start = index - self._is_x_noun(index - 1, cues.POSITION_NOUNS)
                stop = index + 1 + self._is_x_noun(index + 1, cues.POSITION_NOUNS)
                written = self.phrase[start : index + 1].text if start < index else None
                keeps_noun = self.frame.is_categorical and len(self.phrase.key(start)) > 1
                yield Mention(start, stop, position(token, written if keeps_noun else None))

    def values(self) -> Iterator[Value]:
        phrase = self.phrase
        for index, key in enumerate(phrase.keys):
            if self.roles.get(index) == "value":
                noun = noun_after(phrase, index) if index + 1 not in self.taken else None
                quantity = phrase.quantity(index)
                counts = (
                    noun and quantity and (quantity.unit is None or noun in self.scales.y_nouns)
                )
                yield Value(index, index + 1 + bool(counts), quantity, noun if counts else None)
            elif phrase.keys[index : index + 3] == ("n", "/", "a"):
                yield Value(index, index + 3, None)
            elif key in cues.MISSING or (key == "-" and self._stands_alone(index)):
                yield Value(index, index + 1, None)

    def _stands_alone(self, index: int) -> bool:
        return {self.phrase.key(index - 1), self.phrase.key(index + 1)} <= LIST_JOINS | {
            "",
            "[",
            "]",
            ")",
            "(",
        }

    def _is_x_noun(self, index: int, also: frozenset[str] = frozenset()) -> bool:
        noun = stem(self.phrase.key(index))
        is_general = noun in also and noun not in self.scales.y_nouns
        return index not in self.taken and (noun in self.scales.x_nouns or is_general)

    def _read_coordinates(self) -> None:
        """ "(2019, 41)". A third number is a bubble's size."""
        for start, stop in _innermost_brackets(self.phrase):
            members = self.phrase[start + 1 : stop - 1].keys.count(",") + 1
            spots = [
                i for i in range(start, stop) if self.phrase.quantity(i) and i not in self.taken
            ]
            first = self.phrase.quantity(spots[0]) if spots else None
            if (
                first is None
                or len(spots) != members
                or self.paired
                or self.phrase[start:stop].has(self.scales.y_nouns - {"y"})
            ):
                continue
            is_plotted = not self.frame.is_categorical and members in (
                2,
                3 * (self.frame.form.kind == "scatter"),
            )
            if is_plotted or (members == 2 and first.is_year):
                self.roles.update(zip(spots, ("position", "value", "other"), strict=False))

    def _role(self, index: int, quantity: Quantity) -> Role:
        phrase = self.phrase
        if phrase.quoted[index] and not phrase.key(index - 1) == phrase.key(index + 1) == '"':
            return "other"
        if self._is_position(index, quantity):
            return "position"
        return "other" if self._is_other(index, quantity) else "value"

    def _lead(self, index: int) -> int:
        """The index of the word before a number, past "about", "just" and the like."""
        index -= 1
        while self.phrase.key(index) in cues.SOFTENERS or self.phrase.keys[
            index - 1 : index + 1
        ] == ("close", "to"):
            index -= 1
        return index

    def _is_position(self, index: int, quantity: Quantity) -> bool:
        phrase, scales = self.phrase, self.scales
        lead = self._lead(index)
        before, after = phrase.key(lead), phrase.key(index + 1)
        subject = lead - (before in ("=", ":", "of", "is"))
        if self.frame.form.kind == "histogram" and quantity.high is not None:
            return True
        if stem(after) in scales.y_nouns or (
            stem(phrase.key(subject)) in scales.y_nouns and not quantity.is_year
        ):
            return False
        if self._follows_value(lead, quantity):
            return True
        if quantity.unit and (quantity.unit in scales.y_units) != (quantity.unit == scales.x_unit):
            return quantity.unit == scales.x_unit
        if self._is_counted(index, quantity, lead, subject):
            return True
        if self._is_year(index, quantity):
            return True
        opens_clause = (
            phrase.key(lead - 1) in ("", ",", ";", "and", "while", ":")
            and quantity.unit not in scales.y_units
        )
        if (
            before in ("at", "after", "by", "for")
            and opens_clause
            and not self.frame.is_categorical
        ):
            return self._value_follows(index)
        return self._labels_next(index)

    def _is_counted(self, index: int, quantity: Quantity, lead: int, subject: int) -> bool:
        """ "epoch 20", "N = 10", "2000 tokens", "after 5 days"."""
        if quantity.unit not in (None, self.scales.x_unit):
            return False
        linked = self.phrase.key(lead) in cues.POSITION_LINKS
        general = (
            cues.POSITION_NOUNS
            if subject == index - 1 or self.phrase.key(lead) == "="
            else frozenset()
        )
        named_before = self._is_x_noun(subject, general) and (
            subject == index - 1 or not self.frame.is_categorical
        )
        return named_before or self._is_x_noun(
            index + 1,
            cues.POSITION_NOUNS if linked and not self.frame.is_categorical else frozenset(),
        )

    def _is_year(self, index: int, quantity: Quantity) -> bool:
        x = self.frame.axes.x
        stated = [*x.ticks, *(end for end in (x.low, x.high) if end is not None)]
        counts_years = all(1500 <= number <= 2200 for number in stated)
        is_entry = self.phrase.key(index - 1) in (":", "=", "→") and self.phrase.key(index + 1) in (
            "",
            ",",
            ";",
            ".",
        )
        is_whole_entry = len(self.phrase.stripped()) == 1
        counts = (
            (noun_after(self.phrase, index) or "") != ""
            and self.phrase.key(index + 1).endswith("s")
            and self.phrase.key(index - 1) not in (*cues.POSITION_LINKS, "the")
        )
        return (
            quantity.is_year
            and counts_years
            and not (is_entry or is_whole_entry or counts or (quantity.value < 1700 and not stated))
        )

    def _follows_value(self, lead: int, quantity: Quantity) -> bool:
        """ "90.4 at 80%", "91% (200 °C)"."""
        value = self.phrase.quantity(self.last_value) if self.last_value is not None else None
        if value is None or self.last_value is None or lead - self.last_value > 3:
            return False
        link = self.phrase.key(lead)
        between = self.phrase.keys[self.last_value + 1 : lead]
        if between and (
            len(between) > 1
            or not noun_after(self.phrase, self.last_value)
            or self.last_value + 1 in self.taken
        ):
            return False
        if link == "(":
            x = self.frame.axes.x
            on_axis = quantity.value in x.ticks or (
                quantity.unit is not None and quantity.unit == self.scales.x_unit
            )
            within = x.low is not None and x.high is not None and x.low <= quantity.value <= x.high
            return on_axis or (
                within
                and quantity.unit is None
                and not quantity.signed
                and not self.frame.is_categorical
            )
        is_level = quantity.unit is not None and quantity.unit == value.unit != self.scales.x_unit
        return (
            link in (*cues.POSITION_LINKS, "@")
            and not is_level
            and not (between and self.frame.is_categorical and not quantity.is_year)
        )

    def _value_follows(self, index: int) -> bool:
        return any(
            self.phrase.quantity(i) for i in range(index + 1, len(self.phrase))
        ) or self.phrase.key(index + 1) in (":", "")

    def _labels_next(self, index: int) -> bool:
        """ "200 °C = 5.5%", "0 → 2.1; 40 → 4.8", but not "0.12 → 0.34 → 0.47"."""
        phrase = self.phrase
        at = index + 1 + bool(noun_after(phrase, index))
        if phrase.key(at) == "→":
            chained = "→" in (phrase.key(index - 1), phrase.key(at + 2))
            return not chained and not self.paired and phrase.quantity(at + 1) is not None
        return (
            phrase.key(at) in (":", "=")
            and phrase.key(index - 1) not in (":", "=")
            and self._value_follows(index)
            and at + 1 < len(phrase)
        )

    def _is_other(self, index: int, quantity: Quantity) -> bool:
        phrase = self.phrase
        lead = self._lead(index)
        before = phrase.key(lead)
        if self._in_remark(index):
            return True
        if (
            (before in cues.NOT_A_LEVEL
            and not quantity.approximate)
            or before in ("by", "than")
            or (before in ("up", "down") and lead not in self.taken)
        ):
            return lead not in self.taken and not (
                before == "by" and phrase[:lead].has(cues.LEADS) and phrase.key(index + 1) == "to"
            )
        subject = lead - (before in cues.MEASURE_LINKS)
        measure = stem(phrase.key(subject))
        is_verb = before in ("to", "at") or (
            subject == lead and measure not in ("total", "slope", "n", "sd")
        )
        if (
            measure in cues.OTHER_MEASURES
            and not is_verb
            and subject not in self.taken
            and measure not in self.scales.y_nouns | self.frame.subject_words
        ):
            return True
        return self._is_compared(index, quantity) or (
            before == "of" and phrase.key(lead - 1) == "out"
        )

    def _in_remark(self, index: int) -> bool:
        """ "72.8 (−1.2)", "45% (n = 120)": a bracket straight after a value only remarks on it."""
        phrase = self.phrase
        if not phrase.depths[index] or self.last_value is None or self.frame.form.kind == "box":
            return False
        if phrase.depths[self.last_value] >= phrase.depths[index]:
            return False
        opener = next(i for i in range(index, -1, -1) if phrase.keys[i] in ("(", "["))
        return (
            not any(
                i in self.taken or phrase.keys[i] in (",", ";", "and")
                for i in range(self.last_value, opener)
            )
            and opener - self.last_value <= 3
        )

    def _is_compared(self, index: int, quantity: Quantity) -> bool:
        ahead = [
            key
            for i, key in enumerate(self.phrase.keys[index + 1 : index + 4], index + 1)
            if i not in self.taken
        ]
        ahead = ahead[
            : next(
                (
                    i
                    for i, key in enumerate(ahead)
                    if not key.isalpha() or key in ("and", "while", "the", "for", "at", "with")
                ),
                3,
            )
        ]
        is_entry = index == 0
        if ahead[:2] in (["in", "total"], ["in", "all"]) or ahead[:1] == ["total"]:
            return True
        if is_entry or self.phrase.key(index + 1) in cues.LABEL_LINKS:
            return False
        is_change = bool(cues.CHANGES.intersection(ahead[:1])) and not cues.CHANGES & (
            self.scales.y_nouns | self.frame.subject_words
        )
        is_points = ahead[:2] == ["percentage", "points"] and "point" not in self.scales.y_nouns
        is_ratio = (
            quantity.unit == "×"
            and "×" not in self.scales.y_units
            and self.phrase.key(index - 1) not in (":", "=", "(")
        )
        compares = bool(cues.COMPARES.intersection(ahead)) and not {
            "later",
            "earlier",
        }.intersection(
            ahead[1:]
            if quantity.unit
            or (ahead[:1]
            and ahead[0] in ("a", "one", "two", "three", "four", "five"))
            else ()
        )
        return compares or is_change or is_points or is_ratio

    def _share_in_lists(self) -> None:
        """In "at 40, 60 and 80 km/h" and "layers 1, 2 and 3", one number speaks for them all."""
        for run in self._lists():
            first, last = run[0], run[-1]
            linked = (
                self.phrase.key(last + 1) in cues.POSITION_LINKS
                and self.roles.get(last + 2, self.roles.get(last + 3)) == "position"
            )
            is_list = (
                len(run) > 2
                or self.phrase[first:last].has(("and",))
                or self.phrase.key(first - 1) in ("from", "between")
            )
            bare = all((q := self.phrase.quantity(i)) and q.unit is None for i in run[:-1])
            by_last = (
                self.roles[last] == "position"
                and bare
                and self._is_marked_x(last)
                and self.phrase.key(last + 1) not in (":", "=", "→")
            )
            by_first = (
                self.roles[first] == "position" and not linked and self._heads_list(first, len(run))
            )
            is_ticks = (
                tuple(q.value for i in run if (q := self.phrase.quantity(i)))
                == self.frame.axes.x.ticks
            )
            if is_list and (by_last or by_first or is_ticks):
                self.roles.update(dict.fromkeys(run, "position"))

    def _is_marked_x(self, index: int) -> bool:
        quantity = self.phrase.quantity(index)
        return bool(
            quantity and quantity.unit and quantity.unit == self.scales.x_unit
        ) or self._is_x_noun(index + 1, cues.POSITION_NOUNS)

    def _heads_list(self, first: int, length: int) -> bool:
        quantity = self.phrase.quantity(first)
        values_before = sum(role == "value" for i, role in self.roles.items() if i < first)
        values_after = sum(role == "value" for i, role in self.roles.items() if i > first)
        enough = (
            values_before >= length
            or (not values_before and values_after != length - 1)
            or (not values_before and length > 2)
        )
        return bool(quantity and not quantity.is_year) and enough

    def _lists(self) -> Iterator[list[int]]:
        run: list[int] = []
        for index in sorted(self.roles):
            gap = set(self.phrase.keys[run[-1] + 1 : index]) if run else set()
            if not gap or not gap <= LIST_JOINS or self.roles[index] == "other":
                yield from [run] * (len(run) > 1)
                run = []
            run.append(index)
        yield from [run] * (len(run) > 1)


def _innermost_brackets(phrase: Phrase) -> Iterator[tuple[int, int]]:
    start = None
    for index, key in enumerate(phrase.keys):
        if key in ("(", "["):
            start = index
        elif key in (")", "]") and start is not None:
            yield start, index + 1
            start = None
