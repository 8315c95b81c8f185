"""A word or phrase of a sentence with its part in a claim, and patterns over runs of them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.table import Dim

Tag = Literal[
    # What the figure has. A `point` lies between two positions, and a `time` beyond them all.
    "name", "point", "time", "stretch", "edge", "topic", "noun",
    # Numbers. `listed` is one that the reader took as a value.
    "amount", "count", "ordinal", "part", "unit", "scale", "hedge", "bound", "listed",
    # What is claimed: "highest", "peaks", "higher", "exceeds", "rises", "the rise", ...
    "most", "peak", "more", "beat", "move", "change", "flat", "waver", "cross", "follow", "alike",
    "differ", "correlate", "range", "reach", "stay", "polar", "graded",
    # How, and how often.
    "derived", "diagonal", "quant", "each", "not", "only", "others", "manner", "basis", "along",
    "onward", "forecast",
    # Grammar.
    "the", "a", "its", "it", "be", "verb", "at", "of", "with", "by", "from", "to", "between",
    "after", "before", "over", "except", "than", "and", "comma", "open", "close", "colon", "break",
    "that", "as", "equals",
    # Words that change nothing, and a `word` that nobody knows.
    "plain", "degree", "word",
    # Words that no production takes: a guess, a cause, the axes, a vague scope, another measure.
    "guess", "frame", "vague", "foreign",
    # The names before what is claimed, and those that they are set against.
    "subject", "rival",
]  # fmt: skip
End = str | float | None  # of a stretch: a label, a place on the x axis, or open
_TAGS: dict[str, Tag] = {tag: tag for tag in get_args(Tag)}
_LETTERS = {tag: chr(0x100 + index) for index, tag in enumerate(_TAGS)}


class Term(Struct, frozen=True):
    tag: Tag
    start: int  # in its block's text
    end: int
    word: str  # in lower case; of a phrase, its head
    kind: str = ""
    sign: int = 0
    role: str = ""  # the tag of the preposition that it follows
    dim: Dim | None = None
    labels: tuple[str, ...] = ()
    choice: bool = False  # it means one of its labels, and does not say which; or a tie will do
    amounts: tuple[Amount, ...] = ()
    ends: tuple[End, End] = (None, None)

    @property
    def amount(self) -> Amount:
        return self.amounts[0]

    @property
    def is_several(self) -> bool:
        return len(self.labels) > 1

    @property
    def is_list(self) -> bool:
        """It means all of several labels: "A and B"."""
        return self.is_several and not self.choice

    def agrees(self, names: Mapping[Dim, "Term"]) -> bool:
        """They have no other label on its dimension."""
        return self.dim is None or names.get(self.dim, self).labels == self.labels

    def joined(self, other: "Term") -> "Term":
        labels = tuple(dict.fromkeys((*self.labels, *other.labels)))
        return replace(self, kind="list", labels=labels, choice=self.choice or other.choice)

    def over(self, run: Sequence["Term"], **changes: Any) -> "Term":
        """This term, standing for a whole run."""
        return replace(self, start=run[0].start, end=run[-1].end, **changes)


NOTHING = Term("plain", 0, 0, "")


def name_over(run: Sequence[Term], dim: Dim, *labels: str) -> Term:
    """A phrase that stands for some labels."""
    kind = "list" if labels[1:] else ""
    return Term("name", run[0].start, run[-1].end, run[0].word, kind, dim=dim, labels=labels)


def tags(text: str) -> frozenset[Tag]:
    return frozenset(_TAGS[word] for word in text.split())


def shape(pattern: str) -> re.Pattern[str]:
    """A regular expression over tags, such as "subject? move from? to"."""
    return re.compile(re.sub(r"[a-z]+", lambda tag: _LETTERS[tag[0]], pattern), re.VERBOSE)


def spelled(terms: Iterable[Term]) -> str:
    """What a shape is matched against: one character for each term."""
    return "".join([_LETTERS[term.tag] for term in terms])


def first(terms: Iterable[Term], *tags: Tag) -> Term | None:
    for term in terms:
        if term.tag in tags:
            return term
    return None


def every(terms: Iterable[Term], *tags: Tag) -> list[Term]:
    return [term for term in terms if term.tag in tags]
