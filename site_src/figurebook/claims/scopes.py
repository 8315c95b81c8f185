"""The names that a clause takes from those before it, and the others that may have been meant."""

from collections.abc import Iterator

from msgspec.structs import replace

from figurebook.arithmetic.table import Dim, Table
from figurebook.claims.language.clause import CUES, Clause
from figurebook.claims.language.naming import Names, named, names_in, without
from figurebook.claims.language.terms import Term, tags
from figurebook.claims.setting import Setting, Thread

OWN_CUES = CUES - {"follow"}
MOVES_ON = tags("move change flat waver each stay onward")  # from the position last spoken of


def inherited(clause: Clause, thread: Thread, table: Table) -> Names:
    if (anchor := clause.anchor) and anchor.dim:
        is_new = anchor.kind != "either" or len(thread.focus) < 2
        return {**thread.heading, **thread.focus, **({anchor.dim: anchor} if is_new else {})}
    if not thread.is_inside:
        leans = not clause.subject and clause.has("it", "its", "onward", "follow")
        is_then = any(clause.next(that).kind == "time" for that in clause.every("that"))
        then = {
            d: n for d, n in thread.focus.items() if is_then and d == table.course
        }  # "that year"
        return {**thread.heading, **(thread.subject if leans else {}), **then}
    names = {**thread.heading, **_in_sentence(clause, thread, table)}
    if clause.link == "where" and table.course and thread.cursor:  # "until 2020, when it ..."
        names.setdefault(table.course, named(table.course, thread.cursor))
    if clause.link == "which" and thread.antecedent and thread.antecedent.dim:
        names[thread.antecedent.dim] = thread.antecedent
    return without(names, *_used_up(clause, thread, table))


def _in_sentence(clause: Clause, thread: Thread, table: Table) -> Names:
    fronted, focus, course = thread.fronted, thread.focus, table.course
    if clause.subject and clause.has(*OWN_CUES):
        # A new subject keeps to the measure and the panel, and to the rest of the old subject.
        kept = {"panel", "stat", *thread.subject, *(["series"] if len(table.measures) > 1 else [])}
        focus = {dim: name for dim, name in focus.items() if dim in kept and dim != course}
    elif clause.has(*MOVES_ON, "peak", "range"):
        is_there = course in thread.subject or (course in fronted and clause.has("amount"))
        focus = focus if is_there else without(focus, course)
        if clause.link == "then" or not (clause.subject or clause.has("amount")):
            fronted = without(fronted, course)
    return {**fronted, **focus}


def _used_up(clause: Clause, thread: Thread, table: Table) -> list[Dim]:
    """A second number is for some other value: of the same subject, in another column."""
    if not thread.is_valued or not clause.has("amount") or clause.has(*MOVES_ON):
        return []
    own, focus = names_in(clause.terms, table), thread.focus
    if not all(dim in focus and name.agrees(focus) for dim, name in own.items()):
        return [] if "stat" in thread.subject and not clause.has_verb else ["stat"]
    order: tuple[Dim, ...] = ("stat", "series", "x")
    dims = [dim for dim in order if dim in focus and dim not in own]
    return ([dim for dim in dims if dim not in {**thread.subject, **thread.fronted}] or dims)[:1]


def other_settings(setting: Setting) -> Iterator[Setting]:
    """The clause under each other scope that its writer may have meant."""
    if setting.clause.has(*OWN_CUES, "each", "stay", "range", "stretch"):
        tried = [setting.inherited]
        for names in _other_names(setting):
            if names not in tried:
                tried.append(names)
                yield setting.under(names, setting.stretch)
        for stretch in dict.fromkeys(_other_stretches(setting)):
            if stretch != setting.stretch:
                yield setting.under(setting.inherited, stretch)


def _other_names(setting: Setting) -> Iterator[Names]:
    thread, clause, given = setting.thread, setting.clause, setting.inherited
    later = names_in(setting.next.terms, setting.table)
    # A remark among the values may be about just those that it follows.
    scopes: list[Names] = [without(names, "series", "x") for names in (thread.listed, thread.focus)]
    if not clause.has("each"):  # or else it says for itself how far it reaches
        scopes += [without(thread.listed, "series"), without(thread.listed, "x")]
        scopes += [thread.focus, thread.subject, later]
    yield from ({**scope, **given} for scope in scopes)
    is_inverted = clause.terms[0].tag == "the" and not clause.subject
    if setting.next.link == "comma" and not clause.subject:  # "the narrowest part, Checkout"
        yield {**given, **later}
    if is_inverted:  # "..., and the highest value is 15"
        yield from (scopes[0], {})
    if clause.subject or (is_inverted and clause.has("be")):
        yield from (without(given, dim) for dim in given)


def _other_stretches(setting: Setting) -> Iterator[Term | None]:
    thread, clause, course = setting.thread, setting.clause, setting.table.course
    if own := clause.first("stretch"):
        if own.kind == "until":  # and not then
            yield replace(own, kind="before")
        return
    yield from (later.first("stretch") for later in setting.sequel[:2] if later.link)
    if not (clause.has("each") and clause.subject and thread.subject):
        yield thread.recent
    stays = thread.is_inside and clause.has("stay", "each") and not clause.subject
    moves_on = thread.has_begun and clause.has("move", "flat") and not clause.has("each")
    if course and thread.cursor and (stays or moves_on):  # from where the story has got to
        yield replace(named(course), tag="stretch", ends=(thread.cursor, None))
