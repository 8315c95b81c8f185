"""The text teaches its own words: beside numbers that match, they mean what those measure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from figurebook.arithmetic.selection import Selection, resolve
from figurebook.arithmetic.table import Table
from figurebook.claims.language.clause import Clause
from figurebook.claims.language.naming import names_in
from figurebook.claims.language.terms import Term
from figurebook.english.stems import stem

Lessons = dict[str, str]  # by a word's stem: the series that it means, or "" for the figure's topic


def lessons_in(sentences: Iterable[Sequence[Clause]], table: Table) -> Lessons:
    """A word means a series if it goes with that one more than once, and with no other."""
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for clauses in sentences:
        if any(clause.has("word", "foreign") for clause in clauses):
            for term, series in _matches(clauses, table):
                seen[stem(term.word)][series] += 1
    return {
        word: next(iter(uses)) if len(uses) == 1 and uses.total() > 1 else ""
        for word, uses in seen.items()
    }


def _matches(clauses: Sequence[Clause], table: Table) -> Iterator[tuple[Term, str]]:
    """The unknown words beside each number that is its row's, with the series that has it."""
    row = None
    waiting: list[Term] = []
    for clause in clauses:
        names, numbers = names_in(clause.terms, table), clause.every("amount")
        row = names.get("x") or row
        if row and len(numbers) == 1 and (amount := numbers[0].amount).is_point:
            named = names["series"].labels if "series" in names else ()
            cells = resolve(table, Selection(series=named, x=row.labels))
            if len(fitting := {cell.series for cell in cells if amount.fits(cell)}) == 1:
                series = fitting.pop() if table.varies("series") and not named else ""
                yield from ((term, series) for term in _teachable(clause))
                yield from ((term, "") for term in waiting)
        waiting = [] if numbers else _teachable(clause)


def _teachable(clause: Clause) -> list[Term]:
    """Not what narrows a ranking: "the best open model", "the largest in Europe"."""
    cue = clause.first("most", "peak", "ordinal", "beat")

    def narrows(term: Term, cue: Term) -> bool:
        noun = clause.next(term)
        is_adjective = noun.tag in ("noun", "topic") and noun.kind in ("group", "")
        return term.role == "at" or (term.start > cue.start and is_adjective)

    return [term for term in clause.terms if _is_new(term) and not (cue and narrows(term, cue))]


def _is_new(term: Term) -> bool:
    return term.tag in ("word", "foreign") and term.kind != "fixed"


def taught(clause: Clause, lessons: Lessons) -> Clause:
    if not lessons or not clause.has("word", "foreign"):
        return clause
    has_series = any(term.dim == "series" for term in clause.every("name"))

    def learnt(term: Term) -> Term:
        series = lessons.get(stem(term.word)) if _is_new(term) else None
        if series and not has_series:
            return replace(term, tag="name", kind="part", dim="series", labels=(series,))
        return term if series is None else replace(term, tag="topic", kind="")

    return Clause(list(map(learnt, clause.terms)), clause.link, clause.anchor)
