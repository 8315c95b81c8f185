"""What a clause inherits from its headings and from the clauses around it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from figurebook.claims.language.clauses import Clause
from figurebook.claims.language.openings import PRONOUNS, has_subject, opening
from figurebook.claims.language.terms import Name, Tag
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.rules.checks import NOTHING, Outcome
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.rules.stretches import Stretch
from figurebook.claims.values.table import Dim, Names

TURNS = (Tag.MOVE, Tag.PEAK, Tag.FLAT)
NOT_LISTED = ((Dim.SERIES, Dim.X), (Dim.X,), (Dim.SERIES,))  # leaving a panel, a line or a position
MOVES_ON = (*TURNS, Tag.QUANT, Tag.STAY, Tag.VAGUE, Tag.RANGE, Tag.WAVER)  # from the last position


@dataclass(frozen=True)
class Scope:
    """What a heading, or the opening of a sentence, says of all that follows it."""

    names: Names
    stretch: Stretch | None = None
    hazy: bool = False  # it narrows what is meant, without saying to what: "Early training"


@dataclass(frozen=True)
class Thread:
    """What has been said so far."""

    heading: Scope
    subject: Names
    last: Outcome = NOTHING
    fronted: Scope | None = None  # "In 2020, ..." holds for its sentence; None between sentences
    recent: Stretch | None = None  # the last that was spoken of
    listed: Names = field(default_factory=dict)  # of a value that was listed just before


def likeliest(clause: Clause, thread: Thread, words: Vocabulary, in_story: bool) -> Setting:
    last, fronted, own_subject = thread.last, thread.fronted or Scope({}), has_subject(clause)
    inside = thread.fronted is not None
    leans = not own_subject and (inside or opening(clause).tag in PRONOUNS)
    if leans and inside:
        carried = _lasting(thread) if clause.first(*MOVES_ON) else last.focus
        names = {**fronted.names, **carried}
    elif leans:
        names = dict(thread.subject)
    else:
        names = {**_measure_names(last.focus, words), **fronted.names} if inside else {}
    implied = (leans and thread.subject) or omit(thread.heading.names, [Dim.PANEL])
    goes_on = inside or leans or clause.first(Tag.FOLLOW)
    return Setting(
        clause,
        words,
        inherited={**thread.heading.names, **names},
        implied={} if own_subject else implied,
        before=last if goes_on else replace(NOTHING, cursor=last.cursor),
        continues=leans,
        in_story=in_story,
        period=(fronted.stretch if own_subject else None) or thread.heading.stretch,
        hazy=thread.heading.hazy or fronted.hazy,
    )


def alternatives(setting: Setting, thread: Thread, near: Sequence[Clause]) -> Iterator[Setting]:
    """The clause under each other scope that its writer may have meant."""
    beside = [replace(setting, clause=clause, period=None) for clause in near]
    seen = [setting.inherited]
    for names in _other_names(setting, thread, beside):
        if names not in seen:
            seen.append(names)
            yield replace(setting, inherited=names)
    if any(term.word in ("until", "till") for term in setting.clause.terms):  # and not then
        yield replace(setting, clause=setting.clause.recast("until", "before"))
    cursor = setting.before.cursor
    goes_on = setting.clause.has(Tag.STAY) or setting.clause.has(Tag.QUANT, "never")
    if goes_on and cursor is not None:  # "reaches 84% at 80 °C, and stays above 60%"
        yield replace(setting, period=Stretch(Dim.X, Name(Dim.X, (), cursor)))
    recent = None if _starts_afresh(setting, thread) else thread.recent
    for period in dict.fromkeys([None, recent, *(other.stretch for other in beside)]):
        if period != setting.period:
            yield replace(setting, period=period)


def _starts_afresh(setting: Setting, thread: Thread) -> bool:
    """ "Sales rise in every year" is not held to the years of an earlier sentence's own claim."""
    clause = setting.clause
    is_sweeping = clause.has(Tag.QUANT, "all") or clause.has(Tag.MANNER, "monotonic")
    is_new = thread.fronted is None and has_subject(clause)
    return is_sweeping and is_new and bool(thread.last.checks)


def _other_names(setting: Setting, thread: Thread, beside: Sequence[Setting]) -> Iterator[Names]:
    clause, heading, focus = setting.clause, thread.heading.names, thread.last.focus
    if setting.continues:
        yield {**heading, **_measure_names(focus, setting.words), **thread.subject}
        yield {**heading, **_lasting(thread)}
    elif has_subject(clause):
        yield {}
        yield from (omit(setting.inherited, [dim]) for dim in setting.inherited)
    # A remark among the values may be about just those that it follows.
    is_general = clause.first(Tag.QUANT, Tag.OTHERS)  # it says for itself how far it reaches
    for dims in NOT_LISTED[: 1 if is_general else None] if thread.listed else ():
        yield {**setting.inherited, **omit(thread.listed, dims)}
    if is_general:
        return
    if not setting.continues:
        yield {**heading, **omit(focus, thread.subject)}
        yield {**heading, **_lasting(thread)}
    # In "A rises and B falls in 2020", and in "after peaking, A falls", the scope comes later.
    yield from ({**names_of(other.left), **setting.inherited} for other in beside)


def _lasting(thread: Thread) -> Names:
    """The last clause's names, less a position that it only passed through."""
    focus = thread.last.focus
    return focus if Dim.X in thread.subject else omit(focus, [Dim.X])


def _measure_names(names: Names, words: Vocabulary) -> Names:
    """The names that pick one measure out of several, which holds for the rest of a sentence."""
    return {dim: names[dim] for dim in words.stated.values.measure_dims(names)}
