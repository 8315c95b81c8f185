"""Reading a paragraph's clauses in order, so that each can lean on those before it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Rank, Trend
from figurebook.arithmetic.evidence import Moved
from figurebook.claims.language.clause import CUES, PREDICATES, Clause
from figurebook.claims.language.naming import Names, names_in, without
from figurebook.claims.language.terms import Term, every, first, tags
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.scopes import inherited, other_settings
from figurebook.claims.setting import Setting, Thread
from figurebook.claims.verdicts import Outcome, verdict

STORY = tags("move change peak flat waver")
AHEAD = 6  # clauses that a clause may look forward to
STANDS_FOR = ("indicat", "represent", "mean", "mark")


def follow(
    clauses: Sequence[Clause], sequel: Sequence[Clause], thread: Thread, words: Vocabulary
) -> tuple[list[Outcome | None], Thread]:
    """What comes of each clause of a sentence, and the thread for the `sequel`, its next."""
    outcomes: list[Outcome | None] = []
    thread = replace(thread, gives_values=any(clause.has("listed") for clause in clauses))
    period, hazy, is_guess = thread.period, thread.hazy, False
    for index, clause in enumerate(clauses):
        later = [*clauses[index + 1 : index + 1 + AHEAD], *sequel[:AHEAD]]
        names = inherited(clause, thread, words.table)
        setting = Setting(
            clause, words, thread, later, names, clause.first("stretch") or thread.period
        )
        is_guess = (is_guess and clause.link not in ("break", ";")) or clause.has("guess", "frame")
        is_claim = not is_guess and _is_claim(clause)
        outcomes.append(verdict(setting, other_settings(setting)) if is_claim else None)
        if not _is_in_passing(setting):
            thread = _carried_on(setting, outcomes[-1])
    thread = replace(thread, period=period, hazy=hazy, drift=thread.drift + len(thread.strange))
    return outcomes, replace(thread, is_inside=False, fronted={}, is_oblique=False, strange=())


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


def _is_in_passing(setting: Setting) -> bool:
    """ "Tram (48) ...", "Tram, which opened in May, ...": the sentence goes on as if unbroken."""
    clause = setting.clause
    is_lone_aside = clause.anchor is not None and setting.next.link != "aside,"
    return is_lone_aside or (clause.link == "which" and not clause.has(*PREDICATES))


def _carried_on(setting: Setting, outcome: Outcome | None) -> Thread:
    clause, thread, table = setting.clause, setting.thread, setting.table
    course = table.course
    subject = names_in(clause.subject, table)
    if clause.has("follow"):
        subject = {**thread.subject, **names_in(clause.rivals, table)}
    is_new = not all(name.agrees(thread.subject) for name in without(subject, course).values())
    is_story = clause.has(*STORY)
    is_placed = course in setting.own and "x" not in table.places["stat"]
    keeps_subject = thread.is_inside or setting.inherited != thread.heading
    said = tuple(said for said, _ in outcome.judged) if outcome else ()
    rankings = [r for r in said if isinstance(r, Rank) and outcome and not outcome.held_back]
    is_borne_out = outcome is not None and outcome.holds and clause.has("amount")
    unknown = (term for term in clause.every("word", "foreign") if term.kind != "verb")
    return replace(
        _opened(setting),
        recent=clause.first("stretch") or (None if clause.subject else thread.recent),
        cursor=_cursor(setting, outcome) or (None if is_story or is_new else thread.cursor),
        has_begun=is_story or is_placed or (thread.has_begun and not is_new),
        subject=subject or (thread.subject if keeps_subject else {}),
        focus=_focus(setting),
        said=said,
        ranking=next(iter(rankings), None if clause.has(*CUES) else thread.ranking),
        antecedent=first(clause.rivals[-1:], "name"),
        listed={**thread.listed, **without(setting.own, "series", "x", "stat")},
        is_valued=clause.has("amount") and not clause.has("than", "move"),
        is_inside=True,
        is_oblique=_is_oblique(clause, outcome) or (thread.is_oblique and setting.is_elliptical),
        strange=() if is_borne_out else (*thread.strange, *unknown),
        drift=0 if is_borne_out else thread.drift,
    )


def _opened(setting: Setting) -> Thread:
    """What stands before a clause's verb goes for the rest of the sentence: "In 2020, ..."."""
    clause, thread, course = setting.clause, setting.thread, setting.table.course
    verb = clause.first(*PREDICATES, "be", "verb")
    lead = clause.before(verb) if verb else clause.terms
    fronted = names_in([term for term in lead if term.role in ("at", "by", "with")], setting.table)
    fronted = without(fronted, course) if first(lead, "after", "before") else fronted
    is_hazy = _is_restriction(clause) or any(_hazes(lead, setting.is_file))
    kept = without(thread.fronted, course) if clause.has("stretch", "time") else thread.fronted
    return replace(
        thread,
        period=first(lead, "stretch") or (None if course in fronted else thread.period),
        hazy=is_hazy or (thread.hazy and not fronted),
        fronted=fronted if is_hazy else {**kept, **fronted},
    )


def _hazes(lead: Sequence[Term], is_file: bool) -> Iterator[Term]:
    """Words that narrow a sentence, and the figure cannot say to what: "Early on", "In Asia"."""
    yield from (term for term in every(lead, "time", "frame", "vague") if term.word != "following")
    roles = ("from", "after", "before", "between") if is_file else ("at", "from", "after", "before")
    yield from (term for term in every(lead, "word", "foreign") if term.role in roles)
    if lead and lead[0].word in ("among", "of") and not first(lead, "name"):
        yield from every(lead, "word", "amount", "count", "most", "degree")


def _focus(setting: Setting) -> Names:
    clause, table = setting.clause, setting.table
    focus = {**setting.names, **(names_in(clause.terms, table) if clause.has("follow") else {})}
    for dim, name in focus.items():
        if name.kind == "clash":  # "from 12 in 2017 to 48 in 2022"
            focus[dim] = replace(name, kind="", labels=name.labels[-1:])
    return without(focus, table.course) if clause.has("time", "point", "vague") else focus


def _is_oblique(clause: Clause, outcome: Outcome | None) -> bool:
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


def _cursor(setting: Setting, outcome: Outcome | None) -> str | None:
    """The position at which the clause leaves off."""
    course, stretch = setting.table.course, setting.stretch
    if course is None:
        return None
    judged = outcome.judged if outcome and outcome.holds else ()
    facts = [j.example for said, j in judged if len(j.cases) == 1 or isinstance(said, Trend)]
    cells = [fact.end if isinstance(fact, Moved) else fact.cell for fact in facts]
    places = setting.table.places[course]
    own = setting.own[course].labels if course in setting.own else ()
    end = stretch.ends[1:] if stretch else ()
    for found in ([cell.label(course) for cell in cells], own, end):
        if labels := [label for label in found if isinstance(label, str) and label in places]:
            return max(labels, key=places.__getitem__)
    return None
