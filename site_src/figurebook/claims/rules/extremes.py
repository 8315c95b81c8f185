"""Superlatives and peaks: "is the best", "peaks at layer 8", "the second largest gain"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace as changed

from msgspec.structs import replace

from figurebook.claims.language.terms import VERBS, Tag, Term
from figurebook.claims.rules import values
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.contests import Contest, contest
from figurebook.claims.rules.quantifiers import is_loose, quantifiers
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.rules.subjects import subjects
from figurebook.claims.statements.extreme import Extreme, Turn
from figurebook.claims.statements.judgement import EVERY, Quantifier, Statement
from figurebook.claims.values import derived
from figurebook.claims.values.table import Dim, Names
from figurebook.english.stems import stem

OTHER_ASPECTS = ("any", "x", "diagonal", "off the diagonal", "min", "max")
AMONG_THE_TOP = 3  # "one of the highest" is in the top third


def rule(setting: Setting) -> Outcome | None:
    clause = setting.clause
    cue = clause.first(Tag.SUPER, Tag.PEAK)
    if cue is None:
        return None
    likely, strained = subjects(setting, cue)
    if not likely:
        return _of_no_one(setting, cue)
    found = contest(setting, cue, list(likely[0]))
    readings = [reading for subject in likely for reading in _readings(setting, cue, subject)]
    turns = _turns(setting, cue, likely[0])
    is_local = clause.beside(cue, -1, [Tag.PLAIN]).tag in (Tag.A, Tag.VAGUE) or not clause.terms[2:]
    is_local = is_local or any(term.word == "again" for term in clause.terms)
    rescues = _rescues(setting, cue, likely[0], strained, found)
    is_plain = len(clause.every(Tag.SUPER, Tag.PEAK, Tag.COMP, Tag.AMONG)) == 1
    is_whole = cue.few in (None, len(next(iter(likely[0].values()))))
    is_aside = _may_rank_position(setting, cue, likely[0]) or _only_describes(setting, cue)
    sure = found.sure and is_plain and is_whole and not is_aside
    check = Check([*readings, *(turns if is_local else ())], rescues, sure)
    focus = {**setting.names, **likely[0]}
    amounts = [term for term in clause.every(Tag.AMOUNT) if not term.right]
    checks = [check, *values.attached(setting, found.tables)]
    checks += values.amount_checks(setting, amounts, found.tables, focus)
    here = [setting.layout.places[Dim.X].get(label, 0) for label in focus.get(Dim.X, ())]
    return Outcome(checks, focus, found.tables, max(here, default=None), ranking=readings)


def _only_describes(setting: Setting, cue: Term) -> bool:
    """In "the best model scores 45 on Rust", nothing is said to be the best."""
    clause = setting.clause
    is_noun = clause.beside(cue, -1, [Tag.PLAIN]).tag is Tag.THE and not setting.subject(cue)
    amounts = [term.amounts[0] for term in clause.every(Tag.AMOUNT)]
    is_multiple = any(amount.unit == "times" for amount in amounts)
    return is_noun and (is_multiple or (bool(amounts) and not clause.first(*VERBS)))


def _may_rank_position(setting: Setting, cue: Term, subject: Names) -> bool:
    """ "The lowest station, at 200 m" is lowest on the other axis."""
    if (
        cue.tag is Tag.PEAK
        or cue.kind
        or not setting.layout.numeric
        or Dim.X in setting.layout.dated
    ):
        return False
    noun = setting.clause.beside(cue, 1, ())
    is_other = (
        noun.tag in (Tag.TOPIC, Tag.UNKNOWN) and stem(noun.word) not in setting.words.measures
    )
    end = setting.table.labels(Dim.X)[-1:] if cue.sign > 0 else setting.table.labels(Dim.X)[:1]
    return is_other and subject.get(Dim.X) == end


def _turns(setting: Setting, cue: Term, subject: Names) -> list[Statement]:
    if cue.tag is not Tag.PEAK or Dim.X not in subject or Dim.X not in setting.layout.ordered:
        return []
    return [Turn(setting.table.named(omit(setting.names, [Dim.X])), subject[Dim.X], cue.sign)]


def _readings(setting: Setting, cue: Term, subject: Names, flip: int = 1) -> Iterator[Extreme]:
    found, clause = contest(setting, cue, list(subject)), setting.clause
    stretch = setting.stretch
    in_stretch = stretch and stretch.dim in omit(subject, names_of(setting.placing))
    lists = [len(term.names) for term in setting.placing if term.names[0].dim in subject]
    count = max(lists or ([1] if in_stretch else map(len, subject.values())))
    alone = clause.has(Tag.OTHERS) and clause.has(Tag.THAN)
    scope = omit(setting.names, subject)
    for table in found.tables:
        field = table.named(scope) if in_stretch else setting.scoped(table, scope)
        among = len(field.labels(next(iter(subject)))) // AMONG_THE_TOP * clause.has(Tag.AMONG)
        places = max(count, cue.few or 1, among)
        base = Extreme(field, subject, flip * found.sign, EVERY, cue.number or 1, places, alone)
        yield from _ways(setting, cue, base)


def _ways(setting: Setting, cue: Term, base: Extreme) -> Iterator[Extreme]:
    """With no word on how often, the subject may lead mostly, at its best, or on average."""
    own = [term for term in setting.clause.every(Tag.QUANT) if not _names_the_field(term, base)]
    ways = quantifiers(setting, base.table, own, base.subject)
    over = ways[0].over if ways[0].kind == "all" else None
    loose = [] if over is None else [d for d in base.table.free if d not in (*base.subject, *over)]
    if loose and not over:
        ways = [Quantifier("most", None)]
    if not (loose and not over and _gives_peak_value(setting) and not setting.subject(cue)):
        yield from (replace(base, quantifier=way) for way in ways)
    if loose:
        yield replace(base, pooled=tuple(loose))
    if loose and not base.table.what and not _gives_peak_value(setting):
        yield replace(base, table=derived.means(base.table, *loose))


def _gives_peak_value(setting: Setting) -> bool:
    """ "The top score is 81.6" is about one value, and no mean."""
    clause = setting.clause
    is_single = any(term.word in ("single", "point", "anywhere") for term in clause.terms)
    has_value = any(not term.role for term in clause.every(Tag.AMOUNT))
    return not clause.has(Tag.MEAN) and (is_single or has_value)


def _names_the_field(term: Term, base: Extreme) -> bool:
    """ "The highest of all systems" says among whom, and not how often."""
    is_field = term.dim in base.subject or (term.role == "of" and term.dim is None)
    return term.kind == "all" and is_field


def _rescues(
    setting: Setting, cue: Term, subject: Names, strained: Sequence[Names], found: Contest
) -> Iterator[Statement]:
    if not found.known or (not cue.kind and all(cell.value <= 0 for cell in setting.table.cells)):
        yield from _readings(setting, cue, subject, -1)
    for other in strained:
        yield from _readings(setting, cue, other) if other != subject else ()
    if setting.in_story and not setting.clause.has(Tag.ITS):
        yield from _turns(setting, cue, subject)
    for reading in _readings(setting, cue, subject):
        yield from _loosened(setting, reading)
        if not cue.kind and reading.table.has_negatives:
            yield replace(reading, table=derived.sizes(reading.table))  # "the longest bar"
        unnamed = [dim for dim in reading.table.free if dim not in (*setting.names, Dim.X)]
        if unnamed and is_loose(setting):  # it may go on about one series or panel
            yield replace(reading, quantifier=Quantifier("some", tuple(unnamed)))
    aspects = setting.stated.aspects
    is_open = not setting.aspect and not (setting.stated.named_points and setting.names_measure)
    for name in OTHER_ASPECTS if is_open else ():
        if name in aspects:
            field = aspects[name].named(omit(setting.names, subject))
            yield Extreme(field, subject, found.sign, pooled=field.free)


def _loosened(setting: Setting, reading: Extreme) -> Iterator[Extreme]:
    """Leading at the end; or at a position next to one that is given as approximate."""
    if Dim.X not in setting.layout.ordered:
        return
    if Dim.X not in reading.subject and is_loose(setting):
        yield replace(reading, table=derived.ends(reading.table, Dim.X, -1))
    if Dim.X in reading.subject and any(term.role == "about" for term in setting.placing):
        order = setting.table.labels(Dim.X)
        at = [index for index, label in enumerate(order) if label in reading.subject[Dim.X]]
        near = tuple(label for index in at for label in order[max(index - 1, 0) : index + 2])
        yield replace(reading, subject={Dim.X: near})


def _of_no_one(setting: Setting, cue: Term) -> Outcome:
    """ "The lowest value is -2.8": only the amount can be checked."""
    clause, found = setting.clause, contest(setting, cue, [])
    each = [term.dim for term in clause.every(Tag.QUANT)]
    each += [dim for dim, labels in setting.names.items() if labels[1:]]
    dims, count = [dim for dim in Dim if dim not in each], cue.few or 1
    if count > 1 and clause.has(Tag.TOTAL):  # the total is of those ranked, and not of all
        found = changed(found, tables=[setting.table])
    tables = [
        derived.ranked(
            setting.scoped(table, setting.names), found.sign, dims, cue.number or 1, count
        )
        for table in found.tables
    ]
    if count > 1:
        tables = [derived.totals(table, *table.free) for table in tables] + tables
    is_plain = len(clause.every(Tag.SUPER, Tag.PEAK, Tag.COMP, Tag.ALIKE)) == 1
    is_local = setting.in_story or clause.beside(cue, -1).tag is Tag.VAGUE
    sure = found.known and found.sure and is_plain and not is_local and setting.layout.complete
    checks = values.amount_checks(setting, clause.every(Tag.AMOUNT), tables, setting.names)
    cells = tables[0].cells if tables else ()
    cursor = setting.layout.place(cells[0], Dim.X) if len(cells) == 1 else None
    weighed = [changed(check, sure=check.sure and sure) for check in checks]
    return Outcome(weighed, setting.names, tables, cursor, shaky=not sure)
