"""A clause in its context: what it names, what it inherits, and so which values it is about."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.assertions import Assertion, Rank
from figurebook.arithmetic.derived import Derived
from figurebook.arithmetic.selection import Selection, resolve
from figurebook.arithmetic.table import AXES, Dim, ValueCell
from figurebook.claims.language.clause import Clause
from figurebook.claims.language.glossary import Glossary
from figurebook.claims.language.lexicon import DERIVED
from figurebook.claims.language.naming import Referents, labelled, named, names_in, without
from figurebook.claims.language.terms import NOTHING, Tag, Term, every, first
from figurebook.english.names import Spelling, spelling_of

NO_CLAUSE = Clause([NOTHING])
FRONTED = ("at", "by", "stretch", "comma", "plain")  # "By 2023, | every class"


class History(Struct, frozen=True):
    """What has been said so far."""

    heading: Referents = {}
    period: Term | None = None  # the stretch that a heading, or the sentence's opening, gives
    is_vague: bool = False  # one of those narrows what is meant, without saying to what: "Early on"
    listed: Referents = {}  # the labels of a value that was listed just before
    recent: Term | None = None  # the last stretch that was spoken of
    cursor: str | None = None  # where a story of rises and falls has got to,
    has_begun: bool = False  # and whether there is such a story
    subject: Referents = {}
    off_topic: int = 0  # unknown words in earlier sentences, since a number was last borne out
    # Of the last clause:
    focus: Referents = {}  # all that it was about
    said: tuple[Assertion, ...] = ()
    ranking: Rank | None = None  # the last that was asserted, which "followed by" goes on with
    antecedent: Term | None = None  # the name that it ended with, which "which" stands for
    is_valued: bool = False  # it gave a number to the value in focus
    # Of this sentence:
    is_inside: bool = False  # the last clause was of it
    gives_values: bool = False  # the reader took some of the figure's values from it
    fronted: Referents = {}  # "In 2020, ..."
    is_of_gap: bool = False  # it has turned from the values to a gap, a change or a comparison
    unknown: tuple[Term, ...] = ()  # its words so far that nobody knows


class Context:
    def __init__(
        self,
        clause: Clause,
        words: Glossary,
        history: History,
        sequel: Sequence[Clause],  # the rest of its sentence, and then the next sentence
        inherited: Referents,
        stretch: Term | None,
    ) -> None:
        self.clause, self.words, self.history, self.sequel = clause, words, history, sequel
        self.table, self.is_file, self.inherited = words.table, words.is_file, inherited
        self.next = sequel[0] if sequel and sequel[0].link else NO_CLAUSE  # in this sentence
        self.own = names_in(clause.ours, self.table)
        self.own |= self._paired()
        is_overruled = stretch is not None and stretch.dim in self.own and not clause.has("stretch")
        self.stretch = None if is_overruled else stretch
        self.names: Referents = without(inherited, *self._ranged()) | self.own

    def _paired(self) -> dict[Dim, Term]:
        """ "Its lead over Tram" and "together with Food, it ..." are of two things."""
        clause = self.clause
        is_lead = clause.has("over") and clause.is_of_kind("derived", "gap")
        if not is_lead and not (clause.has("it") and clause.says("together")):
            return {}
        pairs = {}
        for dim in {t.dim for t in clause.every("name") if t.dim and t.role != "at"} & {*self.own}:
            name = self.own[dim]
            other = name if name.kind == "clash" else self.history.focus.get(dim, name)
            pairs[dim] = name.joined(other)
        return pairs

    def _ranged(self) -> list[Dim | None]:
        """What the clause ranges over for itself, it does not inherit."""
        clause = self.clause
        opening = next(
            (term for term in clause.terms if term.tag not in FRONTED and not term.role), NOTHING
        )
        dims = [term.dim for term in clause.every("each", "stretch", "along", "topic")]
        if not any(name.is_several for name in self.inherited.values()):
            is_all = (opening.tag, opening.kind, opening.dim) == ("each", "all", None)
            if is_all and clause.anchor is None:  # "Both ports"
                dims += self.history.subject
            if clause.is_of_kind("derived", "gap") or clause.is_of_kind("most", "apart"):
                dims.append("series")
        return dims

    def under(self, inherited: Referents, stretch: Term | None) -> "Context":
        return Context(self.clause, self.words, self.history, self.sequel, inherited, stretch)

    def slot(self, *tags: Tag) -> Term | None:
        return first(self.clause.core, *tags)

    def cue(self, *tags: Tag) -> Term:
        """A slot that the production's shape requires."""
        return every(self.clause.core, *tags)[0]

    @property
    def is_elliptical(self) -> bool:
        """It lacks a subject or a verb, and so leans on the clause before."""
        clause = self.clause
        has_subject = clause.subject or (clause.has("it") and clause.rivals)
        return not (has_subject and clause.has_verb)

    def free(self, names: Referents) -> tuple[Dim, ...]:
        return tuple(dim for dim in AXES if self.table.varies(dim) and dim not in names)

    def cells(self, names: Referents) -> list[ValueCell]:
        """The stated values that have these names."""
        return resolve(self.table, labelled(Selection(), names))

    def measured(self, names: Referents) -> Spelling:
        """The words that say what these values measure: the figure's title, if no others do."""
        for cell in self.cells(without(names, "x")):
            return spelling_of(f"{cell.measure.title or self.words.title} {cell.series}")
        return ()

    def select(self, names: Referents, keep: Sequence[Dim | None] = ()) -> Selection:
        """With the clause's stretch and exceptions. A total or a gap is not taken along `keep`."""
        clause, stretch, table = self.clause, self.stretch, self.table
        left_out = [label for t in clause.every("name") if t.role == "except" for label in t.labels]
        if stretch and stretch.dim and stretch.dim not in table.ordered:  # only its two ends
            names = {**names, stretch.dim: named(stretch.dim, *map(str, stretch.ends))}
            stretch = None
        if stretch and stretch.kind in ("after", "before") and stretch.dim not in keep:
            left_out += [end for end in stretch.ends if isinstance(end, str)]
        start, end = stretch.ends if stretch else (None, None)
        selection = labelled(Selection(start=start, end=end, without=tuple(left_out)), names)
        if (diagonal := clause.first("diagonal")) and self.words.is_matrix:
            selection = replace(selection, diagonal=diagonal.sign > 0)
        derived = first(clause.ours, "derived")
        if derived and derived not in clause.theirs and not _is_the_whole(derived, clause):
            return self.deriving(selection, DERIVED[derived.kind], keep)
        if clause.is_of_kind("noun", "share") and table.parts == "series" and not table.is_percent:
            return replace(selection, derived="share", across=("series",))
        return selection

    def deriving(self, of: Selection, kind: Derived, keep: Sequence[Dim | None] = ()) -> Selection:
        """Across the labels that are named together; or else across what is not named at all."""
        dims = [dim for dim in AXES if dim not in keep and self.table.varies(dim)]
        several = [dim for dim in dims if len(of.on(dim)) > 1][:1]
        ranged = {term.dim for term in self.clause.every("each")}
        free = [dim for dim in dims if not of.on(dim)]
        free = [dim for dim in free if dim not in ranged] or free
        if any(not (each.dim or each.role) for each in self.clause.every("each")):  # "Each bar"
            free = [dim for dim in free if dim == self.table.parts] or free
        if kind == "gap":
            across = several or [dim for dim in free if dim != "panel"][:1]
        else:
            across = [*several, *(dim for dim in free if dim == self.table.parts or not several)]
        return replace(of, derived=kind, across=tuple(across))


def _is_the_whole(derived: Term, clause: Clause) -> bool:
    """ "12% of the total" adds nothing up."""
    is_after_number = first(clause.before(derived), "amount") is not None
    return (derived.kind, derived.role) == ("total", "of") and is_after_number
