"""Reading a paragraph's clauses in order, so that each can lean on those before it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Rank, Trend
from figurebook.arithmetic.evidence import Moved
from figurebook.claims.context import Context, History
from figurebook.claims.language.clause import CUES, PREDICATES, Clause
from figurebook.claims.language.glossary import Glossary
from figurebook.claims.language.naming import Referents, names_in, without
from figurebook.claims.language.terms import Term, every, first, tags
from figurebook.claims.scopes import inherited, other_contexts
from figurebook.claims.verdicts import Outcome, verdict

STORY = tags("move change peak flat waver")
AHEAD = 6  # clauses that a clause may look forward to
STANDS_FOR = ("indicat", "represent", "mean", "mark")


def follow(
    clauses: Sequence[Clause], sequel: Sequence[Clause], history: History, words: Glossary
) -> tuple[list[Outcome | None], History]:
    """What comes of each clause of a sentence, and the history for the `sequel`, its next."""
    outcomes: list[Outcome | None] = []
    history = replace(history, gives_values=any(clause.has("listed") for clause in clauses))
    period, is_vague, is_guess = history.period, history.is_vague, False
    for index, clause in enumerate(clauses):
        later = [*clauses[index + 1 : index + 1 + AHEAD], *sequel[:AHEAD]]
        names = inherited(clause, history, words.table)
        context = Context(
            clause, words, history, later, names, clause.first("stretch") or history.period
        )
        is_guess = (is_guess and clause.link not in ("break", ";")) or clause.has("guess", "frame")
        is_claim = not is_guess and _is_claim(clause)
        outcomes.append(verdict(context, other_contexts(context)) if is_claim else None)
        if not _is_in_passing(context):
            history = _carried_on(context, outcomes[-1])
    if any(clause.has("follow") for clause in clauses):  # "it" could now be any of those ranked
        history = replace(history, subject={})
    off_topic = history.off_topic + len(history.unknown)
    history = replace(history, period=period, is_vague=is_vague, off_topic=off_topic)
    return outcomes, replace(history, is_inside=False, fronted={}, is_of_gap=False, unknown=())


def _is_claim(clause: Clause) -> bool:
    """Not a value that is only listed, nor a key to the chart: "Red bars indicate a fall"."""
    verb = clause.first("verb")
    if verb and verb.word.startswith(STANDS_FOR) and not clause.has("name", "amount", "stretch"):
        return not first(clause.before(verb), "topic", "word", "degree", "more")
    return not _is_restriction(clause) and (not clause.has("listed") or clause.ranks_its_value)


def _is_restriction(clause: Clause) -> bool:
    """ "Behind Reading, ...", "Among the vans under $50,000, ..."."""
    narrows = clause.has("beat", "amount", "more")
    is_phrase = not clause.link and not clause.has("be", "verb") and narrows
    return is_phrase and clause.terms[0].word in ("among", "behind", "of")


def _is_in_passing(context: Context) -> bool:
    """ "Tram (48) ...", "Tram, which opened in May, ...": the sentence goes on as if unbroken."""
    clause = context.clause
    is_lone_aside = clause.anchor is not None and context.next.link != "aside,"
    return is_lone_aside or (clause.link == "which" and not clause.has(*PREDICATES))


def _carried_on(context: Context, outcome: Outcome | None) -> History:
    clause, history, table = context.clause, context.history, context.table
    course = table.course
    subject = names_in(clause.subject, table)
    if clause.has("follow"):
        subject = {**history.subject, **names_in(clause.rivals, table)}
    is_new = not all(name.agrees(history.subject) for name in without(subject, course).values())
    is_story = clause.has(*STORY)
    is_placed = course in context.own and "x" not in table.places["stat"]
    keeps_subject = history.is_inside or context.inherited != history.heading
    said = tuple(said for said, _ in outcome.judged) if outcome else ()
    rankings = [r for r in said if isinstance(r, Rank) and outcome and not outcome.held_back]
    is_borne_out = outcome is not None and outcome.holds and clause.has("amount")
    unknown = (term for term in clause.every("word", "foreign") if term.kind != "verb")
    return replace(
        _opened(context),
        recent=clause.first("stretch") or (None if clause.subject else history.recent),
        cursor=_cursor(context, outcome) or (None if is_story or is_new else history.cursor),
        has_begun=is_story or is_placed or (history.has_begun and not is_new),
        subject=subject or (history.subject if keeps_subject else {}),
        focus=_focus(context),
        said=said,
        ranking=next(iter(rankings), None if clause.has(*CUES) else history.ranking),
        antecedent=first(clause.rivals[-1:], "name"),
        listed={**history.listed, **without(context.own, "series", "x", "stat")},
        is_valued=clause.has("amount") and not clause.has("than", "move"),
        is_inside=True,
        is_of_gap=_is_of_gap(clause, outcome) or (history.is_of_gap and context.is_elliptical),
        unknown=() if is_borne_out else (*history.unknown, *unknown),
        off_topic=0 if is_borne_out else history.off_topic,
    )


def _opened(context: Context) -> History:
    """What stands before a clause's verb goes for the rest of the sentence: "In 2020, ..."."""
    clause, history, course = context.clause, context.history, context.table.course
    verb = clause.first(*PREDICATES, "be", "verb")
    lead = clause.before(verb) if verb else clause.terms
    fronted = names_in([term for term in lead if term.role in ("at", "by", "with")], context.table)
    fronted = without(fronted, course) if first(lead, "after", "before") else fronted
    is_vague = _is_restriction(clause) or any(_restricts(lead, context.is_file))
    kept = without(history.fronted, course) if clause.has("stretch", "time") else history.fronted
    return replace(
        history,
        period=first(lead, "stretch") or (None if course in fronted else history.period),
        is_vague=is_vague or (history.is_vague and not fronted),
        fronted=fronted if is_vague else {**kept, **fronted},
    )


def _restricts(lead: Sequence[Term], is_file: bool) -> Iterator[Term]:
    """Words that narrow a sentence, and the figure cannot say to what: "Early on", "In Asia"."""
    yield from (term for term in every(lead, "time", "frame", "vague") if term.word != "following")
    roles = ("from", "after", "before", "between") if is_file else ("at", "from", "after", "before")
    yield from (term for term in every(lead, "word", "foreign") if term.role in roles)
    if lead and lead[0].word in ("among", "of") and not first(lead, "name"):
        yield from every(lead, "word", "amount", "count", "most", "degree")


def _focus(context: Context) -> Referents:
    clause, table = context.clause, context.table
    focus = {**context.names, **(names_in(clause.terms, table) if clause.has("follow") else {})}
    for dim, name in focus.items():
        if name.kind == "clash":  # "from 12 in 2017 to 48 in 2022"
            focus[dim] = replace(name, kind="", labels=name.labels[-1:])
    return without(focus, table.course) if clause.has("time", "point", "vague") else focus


def _is_of_gap(clause: Clause, outcome: Outcome | None) -> bool:
    core = {term.tag for term in clause.core}
    is_sized = not core.isdisjoint(("most", "amount")) and not clause.has("from", "to")
    is_margin = "by" in core or (is_sized and "move" in core)
    is_margin = is_margin or ("change" in core and (is_sized or "from" in core))
    is_unread = outcome is None and "follow" not in core
    is_contest = "rival" in core or (
        "beat" in core and not (clause.subject or clause.has("amount"))
    )
    is_of_one = bool(clause.subject) and not clause.subject[0].is_several
    is_derived = clause.is_of_kind("derived", "gap") or (clause.has("derived") and not is_of_one)
    is_contest = is_contest or core >= {"change", "beat"}  # "Its growth lagged"
    is_compared = clause.has("than", "differ", "basis") or (is_unread and is_contest)
    return is_margin or is_derived or is_compared


def _cursor(context: Context, outcome: Outcome | None) -> str | None:
    """The position at which the clause leaves off."""
    course, stretch = context.table.course, context.stretch
    if course is None:
        return None
    judged = outcome.judged if outcome and outcome.holds else ()
    facts = [j.example for said, j in judged if len(j.cases) == 1 or isinstance(said, Trend)]
    cells = [fact.end if isinstance(fact, Moved) else fact.cell for fact in facts]
    places = context.table.places[course]
    own = context.own[course].labels if course in context.own else ()
    end = stretch.ends[1:] if stretch else ()
    for found in ([cell.label(course) for cell in cells], own, end):
        if labels := [label for label in found if isinstance(label, str) and label in places]:
            return max(labels, key=places.__getitem__)
    return None
