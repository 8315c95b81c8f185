"""The words that belong to one figure: the ways to name its labels, and what its titles say."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.selection import is_on_diagonal
from figurebook.arithmetic.table import AXES, Dim, Table
from figurebook.claims.language.lexicon import GUIDES, STATISTICS
from figurebook.english.names import NameIndex, Spelling, spelling_of
from figurebook.english.periods import YEAR, label_tokens
from figurebook.english.phrases import entries
from figurebook.english.stems import stem
from figurebook.english.titles import without_unit
from figurebook.english.tokens import Quantity
from figurebook.model.figure import Figure

DimLabel = tuple[Dim, str]
ASIDE = re.compile(r"\s*\([^()]*\)?|\*+")  # " (forecast)", and a footnote's star
MARKS = "line curve bar series marker point dot circle square triangle diamond area slice".split()
PANELS = "panel chart plot subplot graph".split()
LINKS = frozenset("a an and as at by for from in of on or per the to with".split())
ROOT = 5  # letters that two forms of one word share: "produced" and "production"


@dataclass
class Glossary:
    table: Table
    title: str
    is_file: bool  # the values are a data file's, and not the text's own
    names: NameIndex[DimLabel] = field(default_factory=NameIndex)  # whole names
    parts: dict[str, list[DimLabel]] = field(default_factory=dict)  # by a word's stem or root
    numbers: dict[tuple[float, ...], DimLabel] = field(
        default_factory=dict
    )  # "4", or a bin's edges
    nouns: dict[str, Dim] = field(default_factory=dict)  # "layer", "model"
    measure: set[str] = field(default_factory=set)  # the stems and roots of what is measured
    topic: set[str] = field(default_factory=set)  # those, and all others that say what is shown
    spelled: set[str] = field(default_factory=set)  # the words of titles and series, as they stand
    loose: frozenset[int] = frozenset()  # the points whose labels were inferred from prose
    guides: dict[str, Amount] = field(default_factory=dict)  # "target"

    @cached_property
    def is_matrix(self) -> bool:
        """Its rows and columns name the same classes."""
        return self.table.varies("series") and any(map(is_on_diagonal, self.table.cells))

    @cached_property
    def has_rates(self) -> bool:
        """Some measure is "per" something."""
        labels = self.table.places["x"]
        return "per" in self.spelled or any("per" in label.lower().split() for label in labels)

    @property
    def has_year(self) -> bool:
        return any(YEAR.fullmatch(word) for word in self.topic)

    def add_topic(self, words: Iterable[str]) -> None:
        self.topic.update(_forms(words))

    def is_topic(self, word: str) -> bool:
        return stem(word) in self.topic or root(word) in self.topic

    def is_measure(self, word: str) -> bool:
        return word not in LINKS and (stem(word) in self.measure or root(word) in self.measure)


@lru_cache(maxsize=8192)
def root(word: str) -> str:
    return f"{word[:ROOT]}-" if len(word) >= ROOT and word.isalpha() else word


def _forms(words: Iterable[str]) -> Iterator[str]:
    return (form for word in words for form in (stem(word), root(word)))


def glossary_of(figure: Figure, table: Table) -> Glossary:
    words = Glossary(table, figure.title, bool(figure.data_file))
    only = [
        label for dim in ("panel", "series") if not table.varies(dim) for label in table.places[dim]
    ]
    titles = (*only, *(f"{measure.title} {measure.unit}" for measure in table.measures))
    measured = [word for title in titles for word in spelling_of(title)]
    words.measure.update(_forms(measured))
    words.spelled.update(
        measured, spelling_of(figure.title), *map(spelling_of, table.places["series"])
    )
    words.add_topic((*measured, *spelling_of(figure.title)))
    _add_nouns(words, "series", table.series_title)
    _add_nouns(words, "x", table.x.title or "")
    for dim in AXES:
        _add_labels(words, dim)
    for spelling, label in (*_statistics(table), *_looks(figure, table), *_panels(figure, table)):
        words.names.add(spelling, label)
    _add_measures(words)
    words.loose = frozenset(i for i, point in enumerate(figure.points) if point.basis == "prose")
    words.guides = _guides(figure)
    return words


def _add_nouns(words: Glossary, dim: Dim, title: str) -> None:
    words.add_topic(spelling_of(title))
    nouns = (word for word in spelling_of(without_unit(title)) if word not in LINKS)
    words.nouns |= {stem(noun): dim for noun in nouns if not words.is_measure(noun)}


def _add_labels(words: Glossary, dim: Dim) -> None:
    table = words.table
    spellings = {label: spelling_of(without_unit(label)) for label in table.labels(dim)}
    uses = Counter(word for spelling in spellings.values() for word in set(spelling))
    shared = {word for word, count in uses.items() if count == len(spellings)}
    # A title's word picks no label out, unless they are columns or the title names them all.
    are_titled = all(any(map(words.is_topic, set(own) - shared)) for own in spellings.values())
    keeps_titles = are_titled or dim == "panel" or (words.is_file and dim == "series")
    idle = shared | {w for w in uses if not keeps_titles and w.isalpha() and stem(w) in words.topic}
    words.add_topic(shared)
    for label, spelling in spellings.items() if table.varies(dim) else ():
        _add_whole(words, dim, label)
        telling = {w for w in spelling if w not in idle and (w not in LINKS or w == spelling[-1])}
        for form in set(_forms(telling)) if dim != "x" else set(map(stem, telling)):
            words.parts.setdefault(form, []).append((dim, label))
    if dim == "x" and table.numeric:
        words.numbers |= {(place,): (dim, label) for label, place in table.places[dim].items()}


def _add_whole(words: Glossary, dim: Dim, label: str) -> None:
    """In full, without its unit or aside, and by its initials; but a number only in its place."""
    bare = ASIDE.sub("", label)
    tokens = label_tokens(bare)
    ends = (
        end for token in tokens if isinstance(token, Quantity) for end in (token.value, token.high)
    )
    numbers = tuple(end for end in ends if end is not None)
    is_number = len(numbers) == len(tokens) == 1
    if is_number or len(numbers) == 2:
        words.numbers.setdefault(numbers, (dim, label))
    capitals = "".join(word[0].lower() for word in bare.split() if word[0].isupper())
    initials = [(f"{'.'.join(capitals)}.",)] * (len(capitals) > 1) + [(capitals,)] * (
        len(capitals) > 2
    )
    for spelling in {*map(spelling_of, (label, without_unit(label), bare)), *initials} - {()}:
        if not is_number:
            words.names.add(spelling, (dim, label))


def _statistics(table: Table) -> Iterator[tuple[Spelling, DimLabel]]:
    """A box's parts, or the columns that are named for them, as a candlestick's are."""
    columns = {spelling_of(without_unit(label))[:1]: label for label in table.labels("series")}
    for stat, names in STATISTICS.items():
        spellings = list(map(spelling_of, entries(names)))
        column = next((columns[spelling] for spelling in spellings if spelling in columns), None)
        if stat in table.places["stat"]:
            yield from ((spelling, ("stat", stat)) for spelling in spellings)
        elif column and len(columns) > 2 and stat in ("q1", "q3", "min", "max"):
            yield from ((spelling, ("series", column)) for spelling in spellings)


def _looks(figure: Figure, table: Table) -> Iterator[tuple[Spelling, DimLabel]]:
    """ "The dashed line", "blue circles"."""
    looks = [(key.look, key.name) for key in figure.category_looks]
    looks += [(s.look, s.name) for panel in figure.panels for s in panel.series if s.name]
    for look, name in dict.fromkeys(looks):
        dim: Dim = "series" if name in table.places["series"] else "x"
        both = look.colour and look.dash and f"{look.dash} {look.colour}"
        styles = (look.colour, look.dash, both) if name in table.places[dim] else ()
        for style in filter(None, styles):
            yield from (((*spelling_of(style), mark), (dim, name)) for mark in MARKS)


def _panels(figure: Figure, table: Table) -> Iterator[tuple[Spelling, DimLabel]]:
    """ "The left panel". One that only sets some series apart stands for those."""
    for panel in figure.panels if figure.panels[1:] and not figure.data_file else ():
        names = [f"{panel.place} {noun}" for noun in PANELS] + [
            f"{noun} {panel.place}" for noun in PANELS
        ]
        spellings = list(map(spelling_of, names if panel.place else ()))
        if panel.name in table.places["panel"]:
            yield from ((spelling, ("panel", panel.name or "")) for spelling in spellings)
        elif len(panel.series) == 1 and (only := panel.series[0].name) in table.places["series"]:
            yield from ((spelling, ("series", only or "")) for spelling in spellings)


def _add_measures(words: Glossary) -> None:
    """Where there are several measures, a word of one's title names the labels that have it."""
    table = words.table
    for dim in ("stat", "panel", "series", "x") if len(table.measures) > 1 else ():
        owners: dict[str, set[str]] = {}
        for cell in table.cells:
            owners.setdefault(without_unit(cell.measure.title), set()).add(cell.label(dim))
        if sum(map(len, owners.values())) == len(set().union(*owners.values())):
            uses = Counter(word for title in owners for word in set(spelling_of(title)) - LINKS)
            for title, labels in owners.items():
                own = (word for word in spelling_of(title) if uses[word] == 1 and word.isalpha())
                for form in _forms(own):
                    words.parts.setdefault(form, [(dim, label) for label in sorted(labels)])
            return


def _guides(figure: Figure) -> dict[str, Amount]:
    """Each reference line that the noun in its label tells from the rest: "the target"."""
    values: dict[str, set[float]] = {}
    for guide in (guide for panel in figure.panels for guide in panel.guides):
        for noun in GUIDES.intersection(spelling_of(guide.label or "")):
            if guide.axis != "x" and guide.high is None:
                values.setdefault(noun, set()).add(guide.value)
    lines = {noun: own.pop() for noun, own in values.items() if len(own) == 1}
    return {noun: Amount(value, precision=abs(value) / 1e3 or 1) for noun, value in lines.items()}
