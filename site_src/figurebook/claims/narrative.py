"""Reading a block's clauses in order, so that each can lean on those before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from figurebook.claims.language.clauses import VERBS, Clause
from figurebook.claims.language.terms import CUES, Tag, Term
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.rules.checks import Outcome
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.statements.judgement import Judgement
from figurebook.claims.values.table import Dim, Names
from figurebook.claims.verdicts import NOTHING, OPINION, verdict

TURNS = (Tag.MOVE, Tag.PEAK, Tag.FLAT)
OPENS_WITHOUT_SUBJECT = (
    *CUES,
    *VERBS,
    Tag.AMOUNT,
    Tag.IT,
    Tag.ITS,
    Tag.EDGE,
    Tag.A,
    Tag.NOT,
    Tag.RANGE,
)
LEAD_IN = (Tag.PLAIN, Tag.PREP, Tag.COMMA, Tag.MANNER, Tag.VAGUE, Tag.BASIS)


@dataclass(frozen=True)
class Thread:
    """What has been said so far."""

    heading: Names  # named by the headings above
    subject: Names
    last: Outcome = NOTHING


def follow(
    clauses: Sequence[Clause], thread: Thread, words: Vocabulary
) -> Iterator[tuple[Clause, Judgement, Thread]]:
    """Judges the clauses of one sentence."""
    in_story = sum(bool(clause.first(*TURNS)) for clause in clauses) > 1 and _turns(clauses)
    fronted: Names = {}
    guessing = False
    for index, clause in enumerate(clauses):
        if any(link.tag is Tag.BREAK and not link.kind for link in clause.links):
            guessing = False
        if guessing or any(link.kind == "instead" for link in clause.links):
            yield clause, OPINION, thread
            continue
        settings = _settings(clause, thread, fronted, index > 0, words, in_story)
        judgement, outcome = verdict(settings)
        guessing = bool(clause.first(Tag.HEDGE, Tag.CAUSE, Tag.FRAME))
        setting = settings[0]
        cue = clause.first(*CUES, *VERBS, Tag.AMOUNT) or clause.terms[-1]
        scope = names_of(
            t for t in setting.left if t.start < cue.start and t.role in ("at", "with", "by")
        )
        fronted = (
            {**fronted, **scope} if not any(link.word == ";" for link in clause.links) else scope
        )
        cursor = outcome.cursor if outcome.cursor is not None else _cursor(setting, thread)
        subject = setting.subject(cue) or ({} if not setting.continues else thread.subject)
        ranking = outcome.ranking or (
            thread.last.ranking if setting.continues and not clause.first(*CUES) else ()
        )
        thread = Thread(thread.heading, subject, replace(outcome, cursor=cursor, ranking=ranking))
        yield clause, judgement, thread


def _turns(clauses: Sequence[Clause]) -> bool:
    """Whether one subject goes different ways, as in "rises, peaks and then falls"."""
    ways = {(t.tag, t.sign) for clause in clauses for t in clause.every(*TURNS)}
    subjects = [c for c in clauses if c.first(*TURNS) and _has_subject(c)]
    named = {term.labels for clause in subjects for term in clause.every(Tag.NAME) if not term.role}
    return len(ways) > 1 and len(named) < 2


def _cursor(setting: Setting, thread: Thread) -> float | None:
    """A clause that moves on without saying how far leaves the story's place unknown."""
    return None if setting.clause.first(Tag.MOVE, Tag.DATA) else thread.last.cursor


def _opening(clause: Clause) -> Term:
    """The first term after any adverb or phrase of place."""
    return next(
        (
            t
            for t in clause.terms
            if t.tag not in LEAD_IN
            and not (
                t.role
                and t.tag is not Tag.AMOUNT
                and t.tag not in CUES
                and t.tag not in VERBS
                and clause.terms[0].kind != "with"
            )
        ),
        clause.terms[-1],
    )


def _has_subject(clause: Clause) -> bool:
    opening = _opening(clause)
    if opening.tag is Tag.QUANT:
        return opening.kind not in ("always", "never", "generally")
    if opening.tag in (Tag.UNKNOWN, Tag.TOPIC):  # a verb, if it takes its object at once
        return clause.beside(opening, 1).tag not in (Tag.SUPER, Tag.COMP, Tag.AMOUNT)
    if opening.tag is Tag.THE:  # "and the lowest cost"
        verbs = clause.first(*VERBS)
        return bool(verbs) or clause.beside(opening, 1).tag not in (Tag.SUPER, Tag.PEAK)
    return opening.tag not in OPENS_WITHOUT_SUBJECT


def _settings(
    clause: Clause, thread: Thread, fronted: Names, inside: bool, words: Vocabulary, in_story: bool
) -> list[Setting]:
    last, heading = thread.last, thread.heading
    leans = not _has_subject(clause) and (inside or _opening(clause).tag in (Tag.IT, Tag.ITS))
    lasting = omit(last.focus, [Dim.X]) if Dim.X not in thread.subject else last.focus
    if leans and inside:
        moves_on = clause.first(
            Tag.MOVE, Tag.QUANT, Tag.STAY, Tag.VAGUE, Tag.PEAK, Tag.FLAT, Tag.RANGE
        )
        carried = lasting if moves_on else last.focus
        options = [{**heading, **fronted, **carried}, {**heading, **thread.subject}]
    elif leans:
        options = [{**heading, **thread.subject}, {**heading, **lasting}]
    else:
        measure = _measure_names(last.focus, words) if inside else {}
        options = [
            {**heading, **measure, **fronted},
            {**heading, **omit(last.focus, thread.subject)},
            {**heading, **lasting},
            {},
        ]
    implied = thread.subject if leans else {} if _has_subject(clause) else heading
    implied = implied or (omit(heading, [Dim.PANEL]) if not _has_subject(clause) else {})
    before = (
        last
        if inside or leans or clause.first(Tag.VAGUE, Tag.FOLLOW)
        else replace(NOTHING, cursor=last.cursor)
    )
    distinct = [option for index, option in enumerate(options) if option not in options[:index]]
    return [Setting(clause, words, names, implied, before, leans, in_story) for names in distinct]


def _measure_names(names: Names, words: Vocabulary) -> Names:
    """The names that pick one measure out of several, which holds for the rest of a sentence."""
    table = words.stated.values
    every = {cell.measure for cell in table.cells}
    return {
        dim: labels
        for dim, labels in names.items()
        if {cell.measure for cell in table.named({dim: labels}).cells} != every
    }
