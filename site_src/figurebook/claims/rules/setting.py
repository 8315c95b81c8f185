"""A clause with its references resolved: which values it is about, and how sure that is."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from figurebook.claims.language import lexicon
from figurebook.claims.language.clauses import VERBS, Clause
from figurebook.claims.language.names import alias_of
from figurebook.claims.language.phrases import stem
from figurebook.claims.language.terms import CUES, Name, Tag, Term
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.rules.checks import Outcome
from figurebook.claims.values.derived import negated
from figurebook.claims.values.stated import Stated, unplaced
from figurebook.claims.values.table import Dim, Layout, Names, Table

STARTS = ("from", "after", "since")
ENDS = ("to", "until", "before")
FEWEST_FOR_ENDS = 3  # with fewer values on a line, its first stated value may not be its start


@dataclass(frozen=True)
class Stretch:
    """Part of an ordered dimension: "from 2010 to 2015", "after layer 8"."""

    dim: Dim = Dim.X
    start: Name | None = None
    end: Name | None = None
    open_start: bool = False  # "after": the position itself is left out
    open_end: bool = False

    def bounds(self, layout: Layout) -> tuple[float, float]:
        low = min(places(self.start, layout), default=-math.inf)
        high = max(places(self.end, layout), default=math.inf)
        return min(low, high), max(low, high)

    def of(self, table: Table) -> Table:
        low, high = self.bounds(table.layout)
        ends = ((self.start, self.open_start), (self.end, self.open_end))
        left_out = [label for name, is_open in ends if name and is_open for label in name.labels]
        return table.between(self.dim, low, high).without({self.dim: tuple(left_out)})


def places(name: Name | None, layout: Layout) -> list[float]:
    if name is None:
        return []
    known = layout.places[name.dim]
    found = [known[label] for label in name.labels if label in known]
    return found or ([] if name.place is None else [name.place])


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
        resolved = []
        for term in terms:
            if term.tag is Tag.NAME:
                is_second = term.names[0].twin and any(t.names[0].twin for t in resolved)
                column = tuple(replace(name, dim=Dim.X, twin=False) for name in term.names)
                resolved.append(replace(term, names=column) if is_second else term)
            elif (term.right, term.role in STARTS) not in placed and (edge := self.edge(term.sign)):
                resolved.append(replace(term, names=(edge,)))
        return resolved

    def edge(self, sign: int) -> Name | None:
        names = {**self.inherited, **names_of(t for t in self.clause.terms if not t.right)}
        labels = self.stated.values.named(omit(names, [Dim.X])).labels(Dim.X)
        if not labels or Dim.X not in self.layout.ordered:
            return None
        unsure = len(labels) < FEWEST_FOR_ENDS or not self.layout.complete
        return Name(Dim.X, (labels[0 if sign < 0 else -1],), guessed=unsure)

    @cached_property
    def bounding(self) -> list[Term]:
        """The mentions that mark the ends of a stretch."""
        terms = [t for t in self.mentions if t.names[0].dim in self.layout.ordered]
        marked = [t for t in terms if t.kind == "stretch" or t.role in (*STARTS, *ENDS)]
        marked = [
            t for t in marked if not (t.right and t.role in ("to", "from") and len(marked) < 2)
        ]
        if [term.role for term in marked] == ["to"]:  # "2010 to 2015"
            opener = self.clause.beside(self.clause.beside(marked[0], -1), -1)
            marked = [opener, *marked] if opener in terms else marked
        return marked

    @cached_property
    def stretch(self) -> Stretch | None:
        if not self.bounding:
            return None
        first, last = self.bounding[0], self.bounding[-1]
        dim = first.names[0].dim
        if first.kind == "stretch":
            return Stretch(dim, *first.names[:2])
        start = next((t for t in self.bounding if t.role not in ENDS), None)
        end = last if last.role in ENDS else first if first.role in ENDS else None
        return Stretch(
            dim,
            start and start.names[0],
            end and end.names[-1],
            bool(start and start.role == "after"),
            bool(end and end.role == "before"),
        )

    @cached_property
    def left(self) -> list[Term]:
        return [term for term in self.placing if not term.right]

    @cached_property
    def right(self) -> list[Term]:
        return [term for term in self.placing if term.right]

    @cached_property
    def placing(self) -> list[Term]:
        return [t for t in self.mentions if t not in self.bounding and t.role != "except"]

    @cached_property
    def excepted(self) -> Names:
        return names_of(term for term in self.mentions if term.role == "except")

    @cached_property
    def context(self) -> Names:
        """What is inherited, less the dimensions that the clause ranges over."""
        ranged = [term.dim for term in self.clause.every(Tag.QUANT) if term.dim is not None]
        return omit(self.inherited, [*ranged, *([self.stretch.dim] if self.stretch else [])])

    @cached_property
    def names(self) -> Names:
        return {**self.context, **names_of(self.placing)}

    def subject(self, cue: Term) -> Names:
        earlier = [term for term in self.left if term.start < cue.start and term.tag is Tag.NAME]
        own = [term for term in earlier if term.role in ("", "only") and not self._is_date(term)]
        own = own or [term for term in earlier if term.role in ("", "of")]
        return names_of(own) or omit(self.implied, names_of(self.left))

    def _is_date(self, term: Term) -> bool:
        return term.names[0].dim in self.layout.dated and len(self.left) > 1

    @cached_property
    def table(self) -> Table:
        """All the values of the measure that the clause speaks of."""
        stated = self.stated
        values = unplaced(stated.values) if stated.named_points else stated.values
        if stated.named_points and (self.stretch or Dim.X in names_of(self.placing)):
            values = stated.values
        aspect = self.aspect
        values = stated.aspects[aspect] if aspect in stated.aspects else values
        is_debt = self.clause.has(Tag.POLAR, "noun") and any(c.value < 0 for c in values.cells)
        return negated(values, "shortfall") if is_debt and self.clause.first(*CUES) else values

    @cached_property
    def aspect(self) -> str | None:
        term = self.clause.first(Tag.ASPECT)
        if term and (term.kind in self.stated.aspects or term.kind != "outlier"):
            return term.kind
        cue = self.clause.first(Tag.SUPER, Tag.COMP)
        if cue and "range" in self.stated.aspects and self.clause.first(Tag.RANGE, Tag.SPREAD):
            return "range"
        if "x" not in self.stated.aspects:
            return None
        topics = {stem(term.word) for term in self.clause.every(Tag.TOPIC, Tag.PLAIN)}
        return "x" if topics & self.words.positions and not topics & self.words.measures else None

    def scoped(self, table: Table, names: Names) -> Table:
        table = self.stretch.of(table) if self.stretch else table
        for dim, labels in self.excepted.items():
            table = table.without({dim: labels})
        return table.named(names)

    def direction(self, cue: Term, table: Table) -> tuple[int, bool]:
        """Which way a cue points on these values, and whether that is known; 0 for neither."""
        measures = {cell.measure for cell in table.cells}
        if cue.kind == "good":
            better = {measure.better for measure in measures}
            return cue.sign * (-1 if better == {"low"} else 1), better in ({"low"}, {"high"})
        if cue.kind not in lexicon.QUALITIES:
            return cue.sign, True
        words = {word for m in measures for word in alias_of(f"{m.title} {m.unit}")}
        words |= {measure.unit.lower() for measure in measures}
        for known in (words, words | self.words.titled):
            for sign, listed in zip((1, -1), lexicon.QUALITIES[cue.kind], strict=True):
                if known & set(map(stem, listed.split())):
                    return sign * cue.sign, True
        return 0, False

    @cached_property
    def unknown(self) -> list[Term]:
        """The words that nothing accounts for. A lone verb after its subject is accounted for."""
        clause = self.clause
        found = clause.every(Tag.UNKNOWN)
        if not found or clause.first(*VERBS) and clause.first(*VERBS).start < found[0].start:  # type: ignore[union-attr]
            return found
        before, after = clause.beside(found[0], -1), clause.beside(found[0], 1)
        opens = before.kind == "edge" and self.continues
        has_subject = before.tag in (Tag.NAME, Tag.IT) or opens
        takes_object = after.tag in (Tag.SUPER, Tag.COMP, Tag.AMOUNT)
        return found[1:] if has_subject and takes_object else found

    @cached_property
    def sure(self) -> bool:
        """Whether a failure can be put down to the claim, and not to our reading of it."""
        guessed = any(name.guessed for term in self.mentions for name in term.names)
        lost_edge = self.clause.first(Tag.EDGE) and Dim.X not in names_of(self.mentions)
        vague = any(term.kind != "onward" for term in self.clause.every(Tag.VAGUE))
        return not (self.unknown or guessed or lost_edge or vague)
