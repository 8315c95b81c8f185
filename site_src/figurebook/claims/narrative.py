"""Reading a sentence's clauses in order, so that each can lean on those before it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from figurebook.claims.doubts.neighbours import is_story, is_unsafe
from figurebook.claims.doubts.unknowns import OPINION
from figurebook.claims.language.clauses import Clause
from figurebook.claims.language.terms import CUES, VERBS, Tag
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.rules.checks import Outcome, undecided
from figurebook.claims.rules.setting import Setting, names_of
from figurebook.claims.scopes import Scope, Thread, alternatives, likeliest
from figurebook.claims.statements.judgement import Judgement
from figurebook.claims.verdicts import verdict

NEAR = 3  # clauses to either side that may lend a clause their scope
CONDITIONS = ("when", "once", "under", "given", "using")


def follow(
    clauses: Sequence[Clause], sequel: Sequence[Clause], thread: Thread, words: Vocabulary
) -> Iterator[tuple[Clause, Judgement, Thread]]:
    """`sequel` is the next sentence."""
    in_story, guessing = is_story(clauses), False
    thread = replace(thread, fronted=None)
    for index, clause in enumerate(clauses):
        breaks = {link.kind for link in clause.links if link.tag is Tag.BREAK}
        if (guessing and "" not in breaks) or "instead" in breaks:
            yield clause, OPINION, thread
            continue
        setting = likeliest(clause, thread, words, in_story)
        near = [*clauses[max(index - NEAR, 0) : index], *clauses[index + 1 : index + 1 + NEAR]]
        judgement, outcome = verdict(setting, alternatives(setting, thread, near))
        if judgement.holds is False and is_unsafe(judgement, setting, clauses, sequel):
            judgement = undecided(judgement)
        guessing = bool(clause.first(Tag.HEDGE, Tag.CAUSE, Tag.FRAME))
        thread = _carried_on(thread, setting, outcome)
        yield clause, judgement, thread


def _carried_on(thread: Thread, setting: Setting, outcome: Outcome) -> Thread:
    clause, last = setting.clause, thread.last
    cue = clause.first(*CUES, *VERBS, Tag.AMOUNT) or clause.terms[-1]
    # A clause that moves on without saying how far leaves the story's place unknown.
    if outcome.cursor is None and not clause.first(Tag.MOVE, Tag.DATA, Tag.CROSS):
        outcome = replace(outcome, cursor=last.cursor)
    if setting.continues and not clause.first(*CUES):
        outcome = replace(outcome, ranking=last.ranking, pairs=last.pairs)
    if not outcome.checks and not setting.names and not setting.stated.from_file:
        outcome = replace(outcome, shaky=True)  # nothing ties it to the values
    subject = setting.subject(cue) or (thread.subject if setting.continues else {})
    starts_anew = any(link.word == ";" for link in clause.links)
    earlier = Scope({}) if starts_anew else thread.fronted or Scope({})
    earlier = replace(earlier, hazy=earlier.hazy or outcome.misread)
    fronted, recent = _fronted(setting, cue.start, earlier), setting.stretch or thread.recent
    return replace(thread, subject=subject, last=outcome, fronted=fronted, recent=recent)


def _fronted(setting: Setting, end: int, earlier: Scope) -> Scope:
    """What the words before the verb say of the whole sentence."""
    lead = [term for term in setting.clause.terms if term.start < end]
    names = names_of(t for t in setting.left if t.start < end and t.role in ("at", "with", "by"))
    has_stretch = any(term.start < end for term in setting.bounding)
    is_unplaced = not names and not has_stretch
    hazy = any(
        (term.role and term.tag is Tag.UNKNOWN)
        or (is_unplaced and term.tag in (Tag.VAGUE, Tag.EDGE) and not term.kind)
        or (is_unplaced and term.word in CONDITIONS)
        for term in lead
    )
    stretch = setting.stretch if has_stretch else None if names else earlier.stretch
    return Scope({**earlier.names, **names}, stretch, hazy or (earlier.hazy and is_unplaced))
