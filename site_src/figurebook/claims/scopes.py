"""The names that a clause takes from those before it, and the others that may have been meant."""

from collections.abc import Iterator

from msgspec.structs import replace

from figurebook.arithmetic.table import Dim, Table
from figurebook.claims.context import Context, History
from figurebook.claims.language.clause import CUES, Clause
from figurebook.claims.language.naming import Referents, named, names_in, without
from figurebook.claims.language.terms import Term, tags

OWN_CUES = CUES - {"follow"}
MOVES_ON = tags("move change flat waver each stay onward")  # from the position last spoken of


def inherited(clause: Clause, history: History, table: Table) -> Referents:
    if (anchor := clause.anchor) and anchor.dim:
        is_new = anchor.kind != "either" or len(history.focus) < 2
        return {**history.heading, **history.focus, **({anchor.dim: anchor} if is_new else {})}
    if not history.is_inside:
        leans = not clause.subject and clause.has("it", "its", "onward", "follow")
        is_then = any(clause.next(that).kind == "time" for that in clause.every("that"))
        then = {
            d: n for d, n in history.focus.items() if is_then and d == table.course
        }  # "that year"
        return {**history.heading, **(history.subject if leans else {}), **then}
    names = {**history.heading, **_in_sentence(clause, history, table)}
    if clause.link == "where" and table.course and history.cursor:  # "until 2020, when it ..."
        names.setdefault(table.course, named(table.course, history.cursor))
    if clause.link == "which" and history.antecedent and history.antecedent.dim:
        names[history.antecedent.dim] = history.antecedent
    return without(names, *_used_up(clause, history, table))


def _in_sentence(clause: Clause, history: History, table: Table) -> Referents:
    fronted, focus, course = history.fronted, history.focus, table.course
    if clause.subject and clause.has(*OWN_CUES):
        # A new subject keeps to the measure and the panel, and to the rest of the old subject.
        kept = {"panel", "stat", *history.subject, *(["series"] if len(table.measures) > 1 else [])}
        focus = {dim: name for dim, name in focus.items() if dim in kept and dim != course}
    elif clause.has(*MOVES_ON, "peak", "range"):
        is_there = course in history.subject or (course in fronted and clause.has("amount"))
        focus = focus if is_there else without(focus, course)
        if clause.link == "then" or not (clause.subject or clause.has("amount")):
            fronted = without(fronted, course)
    return {**fronted, **focus}


def _used_up(clause: Clause, history: History, table: Table) -> list[Dim]:
    """A second number is for some other value: of the same subject, in another column."""
    if not history.is_valued or not clause.has("amount") or clause.has(*MOVES_ON):
        return []
    own, focus = names_in(clause.terms, table), history.focus
    if not all(dim in focus and name.agrees(focus) for dim, name in own.items()):
        return [] if "stat" in history.subject and not clause.has_verb else ["stat"]
    order: tuple[Dim, ...] = ("stat", "series", "x")
    dims = [dim for dim in order if dim in focus and dim not in own]
    return ([dim for dim in dims if dim not in {**history.subject, **history.fronted}] or dims)[:1]


def other_contexts(context: Context) -> Iterator[Context]:
    """The clause under each other scope that its writer may have meant."""
    if context.clause.has(*OWN_CUES, "each", "stay", "range", "stretch"):
        tried = [context.inherited]
        for names in _other_names(context):
            if names not in tried:
                tried.append(names)
                yield context.under(names, context.stretch)
        for stretch in dict.fromkeys(_other_stretches(context)):
            if stretch != context.stretch:
                yield context.under(context.inherited, stretch)


def _other_names(context: Context) -> Iterator[Referents]:
    history, clause, given = context.history, context.clause, context.inherited
    later = names_in(context.next.terms, context.table)
    # A remark among the values may be about just those that it follows.
    scopes: list[Referents] = [
        without(names, "series", "x") for names in (history.listed, history.focus)
    ]
    if not clause.has("each"):  # or else it says for itself how far it reaches
        scopes += [without(history.listed, "series"), without(history.listed, "x")]
        scopes += [history.focus, history.subject, later]
    if clause.is_of_kind("derived", "total") and not (history.is_inside or clause.subject):
        scopes = [without(scope, "series") for scope in scopes]  # "Total income" is of them all
    yield from ({**scope, **given} for scope in scopes)
    is_inverted = clause.terms[0].tag == "the" and not clause.subject
    if context.next.link == "comma" and not clause.subject:  # "the narrowest part, Checkout"
        yield {**given, **later}
    if is_inverted:  # "..., and the highest value is 15"
        yield from (scopes[0], {})
    if clause.subject or (is_inverted and clause.has("be")):
        yield from (without(given, dim) for dim in given)


def _other_stretches(context: Context) -> Iterator[Term | None]:
    history, clause, course = context.history, context.clause, context.table.course
    if own := clause.first("stretch"):
        if own.kind == "until":  # and not then
            yield replace(own, kind="before")
        return
    yield from (later.first("stretch") for later in context.sequel[:2] if later.link)
    if not (clause.has("each") and clause.subject and history.subject):
        yield history.recent
    stays = history.is_inside and clause.has("stay", "each") and not clause.subject
    moves_on = history.has_begun and clause.has("move", "flat") and not clause.has("each")
    if course and history.cursor and (stays or moves_on):  # from where the story has got to
        yield replace(named(course), tag="stretch", ends=(history.cursor, None))
