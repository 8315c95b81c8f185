"""A clause with its references resolved: which of the figure's values it is about."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from figurebook.claims.language.clauses import Clause
from figurebook.claims.language.terms import CUES, Name, Tag, Term
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.rules.checks import Outcome
from figurebook.claims.rules.directions import direction, measure_words, quality
from figurebook.claims.rules.stretches import STARTS, Stretch, bounding, stretch_of
from figurebook.claims.values.aspects import unplaced
from figurebook.claims.values.derived import negated
from figurebook.claims.values.stated import Stated
from figurebook.claims.values.table import Dim, Layout, Names, Table
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

BY_PLACE = ("highest", "higher", "lowest", "lower", "top", "bottom")  # as against by size
PERFORMANCE = stems("performance, performer, perform, rank, spot, place")
AXIS_PADDING = 0.12  # of its length: a line that stops further from its end may go on unstated
FEWEST_FOR_ENDS = 3  # with fewer values on a line, its first stated value may not be its start


def names_of(terms: Iterable[Term]) -> dict[Dim, tuple[str, ...]]:
    found: dict[Dim, tuple[str, ...]] = {}
    for term in terms:
        for name in term.names:
            found[name.dim] = tuple(dict.fromkeys((*found.get(name.dim, ()), *name.labels)))
    return found


def omit(names: Names, dims: Iterable[Dim]) -> dict[Dim, tuple[str, ...]]:
    dropped = set(dims)
    return {dim: labels for dim, labels in names.items() if dim not in dropped}


@dataclass(frozen=True)
class Setting:
    clause: Clause
    words: Vocabulary
    inherited: Names  # from headings and from earlier clauses
    implied: Names  # the subject, where the clause has none of its own
    before: Outcome  # of the clause before
    continues: bool  # it goes on from that clause, without a subject of its own
    in_story: bool  # its sentence tells of several moves
    period: Stretch | None = None  # from a heading, or from the opening of its sentence
    hazy: bool = False  # one of those narrows its scope, without saying to what

    @property
    def stated(self) -> Stated:
        return self.words.stated

    @property
    def layout(self) -> Layout:
        return self.words.layout

    @cached_property
    def mentions(self) -> list[Term]:
        """The names, and words such as "final" where they stand for a position."""
        terms = self.clause.every(Tag.NAME, Tag.EDGE)
        placed = {(t.right, t.role in STARTS) for t in terms if Dim.X in names_of([t])}
        resolved: list[Term] = []
        for term in terms:
            if term.tag is Tag.NAME:
                resolved.append(_on_matrix(term, resolved))
            elif (term.right, term.role in STARTS) not in placed and (edge := self.edge(term.sign)):
                resolved.append(replace(term, names=(edge,)))
        return resolved

    def edge(self, sign: int) -> Name | None:
        names = {**self.inherited, **names_of(t for t in self.clause.terms if not t.right)}
        labels = self.stated.values.named(omit(names, [Dim.X])).labels(Dim.X)
        if not labels or Dim.X not in self.layout.ordered:
            return None
        index = 0 if sign < 0 else -1
        label, short = labels[index], short_of_end(self.layout, labels[index], sign)
        is_outermost = label == self.stated.values.labels(Dim.X)[index]
        is_likely = len(labels) >= FEWEST_FOR_ENDS and (self.layout.complete or is_outermost)
        is_end = short == 0 or (is_likely and (short or 0) <= AXIS_PADDING)
        return Name(Dim.X, (label,), guessed=not is_end)

    @cached_property
    def bounding(self) -> list[Term]:
        return bounding(self.mentions, self.layout)

    @cached_property
    def stretch(self) -> Stretch | None:
        if self.bounding:
            own, period = stretch_of(self.bounding), self.period
            goes_on = period and period.dim is own.dim and not (own.start or period.end)
            return (
                Stretch(own.dim, period.start, own.end, own.left_out) if period and goes_on else own
            )
        cursor = self.before.cursor
        if cursor is not None and self.clause.has(Tag.VAGUE, "onward"):
            return Stretch(Dim.X, Name(Dim.X, (), cursor))
        has_own = self.period and self.period.dim in names_of(self.mentions)
        return None if has_own else self.period

    @cached_property
    def placing(self) -> list[Term]:
        """The mentions that pick values out. A named point needs no position for that."""
        asides = ("except", "before", "after")
        terms = [t for t in self.mentions if t not in self.bounding and t.role not in asides]
        if self.stated.named_points and Dim.SERIES in {**self.inherited, **names_of(terms)}:
            return [term for term in terms if term.names[0].dim is not Dim.X]
        return terms

    @property
    def left(self) -> list[Term]:
        return [term for term in self.placing if not term.right]

    @property
    def right(self) -> list[Term]:
        return [term for term in self.placing if term.right]

    @cached_property
    def excepted(self) -> Names:
        """Also "the largest after A", where the labels have no order."""
        unordered = [term for term in self.mentions if term not in self.bounding]
        return names_of(term for term in unordered if term.role in ("except", "after"))

    @cached_property
    def context(self) -> Names:
        """What is inherited, less the dimensions that the clause ranges over."""
        ranged = [term.dim for term in self.clause.every(Tag.QUANT) if term.dim is not None]
        return omit(self.inherited, [*ranged, *([self.stretch.dim] if self.stretch else [])])

    @cached_property
    def names(self) -> Names:
        own = names_of(self.placing)
        if self.clause.has(Tag.TOTAL) and self.continues:  # "together with B, it makes up half"
            for dim in names_of(term for term in self.placing if term.role == "with"):
                own[dim] = tuple(dict.fromkeys((*self.context.get(dim, ()), *own[dim])))
        return {**self.context, **own}

    def subject(self, cue: Term) -> Names:
        earlier = [term for term in self.left if term.start < cue.start and term.tag is Tag.NAME]
        bare = [term for term in earlier if term.role in ("", "only")]
        undated = [term for term in bare if term.names[0].dim not in self.layout.dated]
        own = undated or bare or [term for term in earlier if term.role == "of"]
        return names_of(own) or omit(self.implied, names_of(self.left))

    @cached_property
    def table(self) -> Table:
        """All the values of the measure that the clause speaks of."""
        stated = self.stated
        placed = self.stretch or Dim.X in names_of(self.placing)
        values = unplaced(stated.values) if stated.named_points and not placed else stated.values
        values = stated.aspects.get(self.aspect or "", values)
        senses = [term.kind for term in self.clause.every(Tag.SUPER, Tag.COMP) if term.kind]
        if senses:  # "fastest", in a figure of both speed and memory
            measures = values.measures
            apt = {measure for measure in measures if quality(senses[0], measure_words(measure))}
            values = values.having(c for c in values.cells if not apt or c.measure in apt)
        is_debt = self.clause.has(Tag.POLAR, "noun") and values.has_negatives
        return negated(values, "shortfall") if is_debt and self.clause.first(*CUES) else values

    @cached_property
    def aspect(self) -> str | None:
        """What else than its values the clause asks of the figure."""
        clause, aspects = self.clause, self.stated.aspects
        term = clause.first(Tag.ASPECT)
        if term and (term.kind in aspects or term.kind not in ("outlier", "median")):
            return term.kind
        cue = clause.first(Tag.SUPER, Tag.COMP)
        if "any" in aspects and any(term.word == "single" for term in clause.terms):
            return "any"  # of a box plot, "the fastest single trial"
        graded = clause.beside(cue, 1, ()).word if cue and cue.word not in BY_PLACE else ""
        if graded in ("box", "boxes") and "interquartile range" in aspects:
            return "interquartile range"
        is_width = graded in ("bar", "bars") or (cue and clause.first(Tag.RANGE, Tag.SPREAD))
        if is_width and "range" in aspects:
            return "range"
        if "x" not in aspects or self.names_measure:
            return None
        said = {stem(term.word) for term in clause.every(Tag.TOPIC, Tag.PLAIN)}
        is_x = said & self.words.positions or (cue and quality(cue.kind, self.words.positions))
        return "x" if is_x else None

    @cached_property
    def names_measure(self) -> bool:
        return any(stem(term.word) in self.words.measures for term in self.clause.every(Tag.TOPIC))

    def scoped(self, table: Table, names: Names) -> Table:
        table = self.stretch.of(table) if self.stretch else table
        for dim, labels in self.excepted.items():
            table = table.without({dim: labels})
        return table.named(names)

    def direction(self, cue: Term, table: Table) -> tuple[int, bool]:
        sign, known = direction(cue, table, self.words)
        # Of a latency, "the highest performance" and "the top spot" are the lowest value.
        said = {stem(term.word) for term in self.clause.every(Tag.PLAIN, Tag.VERB)}
        is_merit = said & PERFORMANCE or cue.word.startswith(("top", "bottom", "domin"))
        if is_merit and not cue.kind and {measure.better for measure in table.measures} == {"low"}:
            return (sign if self.names_measure else -sign), False
        return sign, known


def short_of_end(layout: Layout, label: str, sign: int) -> float | None:
    """How far a position is from an end of the axis, as a part of its length, if that is stated."""
    low, high = layout.x.low, layout.x.high
    if not layout.numeric or low is None or high is None or low >= high:
        return None
    place = layout.places[Dim.X][label]
    return (place - low if sign < 0 else high - place) / (high - low)


def _on_matrix(term: Term, earlier: list[Term]) -> Term:
    """Where rows and columns share their labels, the second one mentioned is the column."""
    if not term.names[0].twin or not any(other.names[0].twin for other in earlier):
        return term
    return replace(term, names=tuple(replace(name, dim=Dim.X, twin=False) for name in term.names))
