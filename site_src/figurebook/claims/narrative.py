"""Reading a block's clauses in order, so that each can lean on those before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from figurebook.claims.doubts import OPINION
from figurebook.claims.language.clauses import VERBS, Clause
from figurebook.claims.language.terms import CUES, Tag, Term
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.rules.checks import Outcome
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.statements.judgement import Judgement
from figurebook.claims.values.table import Dim, Names
from figurebook.claims.verdicts import NOTHING, verdict

TURNS = (Tag.MOVE, Tag.PEAK, Tag.FLAT)
PREDICATES = (*CUES, *VERBS, Tag.AMOUNT, Tag.EDGE, Tag.NOT, Tag.RANGE)
PRONOUNS = (Tag.IT, Tag.ITS)
ADVERBS = (Tag.PREP, Tag.COMMA, Tag.MANNER, Tag.VAGUE, Tag.BASIS, Tag.TOTAL, Tag.ONLY, Tag.MEAN)
MOVES_ON = (*TURNS, Tag.QUANT, Tag.STAY, Tag.VAGUE, Tag.RANGE, Tag.WAVER)  # from the last position


@dataclass(frozen=True)
class Thread:
    """What has been said so far."""

    heading: Names  # named by the headings above
    subject: Names
    last: Outcome = NOTHING
    fronted: Names | None = None  # "In 2020, ..." holds for its sentence; None between sentences


def follow(
    clauses: Sequence[Clause], thread: Thread, words: Vocabulary
) -> Iterator[tuple[Clause, Judgement, Thread]]:
    """Judges the clauses of one sentence."""
    in_story, guessing = _is_story(clauses), False
    thread = replace(thread, fronted=None)
    for clause in clauses:
        breaks = {link.kind for link in clause.links if link.tag is Tag.BREAK}
        if (guessing and "" not in breaks) or "instead" in breaks:
            yield clause, OPINION, thread
            continue
        settings = _settings(clause, thread, words, in_story)
        judgement, outcome = verdict(settings)
        guessing = bool(clause.first(Tag.HEDGE, Tag.CAUSE, Tag.FRAME))
        thread = _carried_on(thread, settings[0], outcome)
        yield clause, judgement, thread


def _carried_on(thread: Thread, setting: Setting, outcome: Outcome) -> Thread:
    clause, last = setting.clause, thread.last
    cue = clause.first(*CUES, *VERBS, Tag.AMOUNT) or clause.terms[-1]
    fronted = names_of(
        term
        for term in setting.left
        if term.start < cue.start and term.role in ("at", "with", "by")
    )
    if not any(link.word == ";" for link in clause.links):
        fronted = {**(thread.fronted or {}), **fronted}
    # A clause that moves on without saying how far leaves the story's place unknown.
    if outcome.cursor is None and not clause.first(Tag.MOVE, Tag.DATA, Tag.CROSS):
        outcome = replace(outcome, cursor=last.cursor)
    if setting.continues and not clause.first(*CUES):
        outcome = replace(outcome, ranking=last.ranking, pairs=last.pairs)
    subject = setting.subject(cue) or (thread.subject if setting.continues else {})
    if not outcome.checks and not setting.names and not setting.stated.from_file:
        outcome = replace(outcome, shaky=True)  # nothing ties it to the values
    return Thread(thread.heading, subject, outcome, fronted)


def _is_story(clauses: Sequence[Clause]) -> bool:
    """Whether one subject goes different ways, as in "rises, peaks and then falls"."""
    turning = [clause for clause in clauses if clause.first(*TURNS)]
    ways = {(term.tag, term.sign) for clause in turning for term in clause.every(*TURNS)}
    named = {term.labels for clause in turning for term in clause.every(Tag.NAME) if not term.role}
    return len(turning) > 1 and len(ways) > 1 and len(named) < 2


def _opening(clause: Clause) -> Term:
    """The first term after any adverb, or phrase of place."""
    in_with = clause.terms[0].kind == "with" and bool(clause.links or clause.first(*CUES))

    def is_lead_in(term: Term) -> bool:
        is_place = bool(term.role) and term.tag not in (*PREDICATES, *PRONOUNS) and not in_with
        return term.tag in ADVERBS or is_place or (term.tag is Tag.PLAIN and term.dim is None)

    return next((term for term in clause.terms if not is_lead_in(term)), clause.terms[-1])


def _has_subject(clause: Clause) -> bool:
    opening = _opening(clause)
    following = clause.beside(opening, 1)
    if opening.tag is Tag.QUANT:
        return opening.kind not in ("always", "never", "generally") and not opening.role
    if opening.tag in (Tag.UNKNOWN, Tag.TOPIC):  # a verb, if it takes its object at once
        return following.tag not in (Tag.SUPER, Tag.COMP, Tag.AMOUNT, Tag.PREP) or bool(
            clause.first(*VERBS, Tag.MOVE)
        )
    if opening.tag in (Tag.THE, Tag.PLAIN):  # "and the lowest cost"
        return bool(clause.first(*VERBS)) or following.tag not in (Tag.SUPER, Tag.PEAK)
    return opening.tag not in (*PREDICATES, *PRONOUNS, Tag.A)


def _settings(clause: Clause, thread: Thread, words: Vocabulary, in_story: bool) -> list[Setting]:
    """The clause under each set of names that it may inherit, likeliest first."""
    last, inside, has_subject = thread.last, thread.fronted is not None, _has_subject(clause)
    leans = not has_subject and (inside or _opening(clause).tag in PRONOUNS)
    lasting = last.focus if Dim.X in thread.subject else omit(last.focus, [Dim.X])
    measure = _measure_names(last.focus, words)
    options: list[Names]
    if leans and inside:
        carried = lasting if clause.first(*MOVES_ON) else last.focus
        options = [{**(thread.fronted or {}), **carried}, {**measure, **thread.subject}]
    elif leans:
        options = [thread.subject, lasting]
    else:
        own = {**measure, **thread.fronted} if thread.fronted is not None else {}
        is_general = clause.first(Tag.QUANT) or not (inside or _refers_back(clause))
        options = [own] if is_general else [own, omit(last.focus, thread.subject), lasting]
    options = [{**thread.heading, **option} for option in options]
    options += [{}] if has_subject and clause.first(Tag.NAME) else []
    implied = {} if has_subject else (leans and thread.subject) or omit(thread.heading, [Dim.PANEL])
    goes_on = inside or leans or clause.first(Tag.FOLLOW)
    before = last if goes_on else replace(NOTHING, cursor=last.cursor)
    distinct = [option for index, option in enumerate(options) if option not in options[:index]]
    return [Setting(clause, words, names, implied, before, leans, in_story) for names in distinct]


def _refers_back(clause: Clause) -> bool:
    """ "The count then falls" may be about the series of the sentence before."""
    return not any(not term.role for term in clause.every(Tag.NAME))


def _measure_names(names: Names, words: Vocabulary) -> Names:
    """The names that pick one measure out of several, which holds for the rest of a sentence."""
    table = words.stated.values
    every = {cell.measure for cell in table.cells} if names else set()
    return {
        dim: labels
        for dim, labels in names.items()
        if len(every) > 1 and {cell.measure for cell in table.named({dim: labels}).cells} != every
    }
