"""Superlatives and peaks: "is the best", "peaks at layer 8", "the second largest gain"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from figurebook.claims.language.clauses import VERBS
from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules import values, views
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.quantifiers import is_loose, quantifiers
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.statements.extreme import Extreme, Turn
from figurebook.claims.statements.judgement import Quantifier, Statement
from figurebook.claims.values import derived
from figurebook.claims.values.table import Dim, Names, Table

BETWEEN_CUES = (Tag.PLAIN, Tag.TOPIC, Tag.BASIS, Tag.THE, Tag.ITS)


@dataclass(frozen=True)
class Contest:
    """The tables that a cue ranks or compares in, with the way it points in them."""

    tables: Sequence[Table]
    sign: int
    known: bool = True  # false where the opposite direction is possible too
    sure: bool = True


def rule(setting: Setting) -> Outcome | None:
    clause = setting.clause
    cue = clause.first(Tag.SUPER, Tag.PEAK)
    if cue is None:
        return None
    subjects, strained = _subjects(setting, cue)
    if not subjects:
        return _of_no_one(setting, cue)
    readings = [e for subject in subjects for e in _readings(setting, cue, subject, 1)]
    first = contest(setting, cue, list(subjects[0]))
    local: list[Statement] = []
    if cue.tag is Tag.PEAK and Dim.X in subjects[0] and Dim.X in setting.layout.ordered:
        line = setting.table.named(omit(setting.names, [Dim.X]))
        local = [Turn(line, subjects[0][Dim.X], cue.sign)]
    is_local = (
        clause.beside(cue, -1, [Tag.PLAIN]).tag in (Tag.A, Tag.VAGUE) or len(clause.terms) < 3
    )
    sure = first.sure and not clause.first(Tag.AMONG) and not clause.every(Tag.SUPER, Tag.PEAK)[1:]
    check = Check(
        [*readings, *(local if is_local else ())],
        _rescues(setting, cue, subjects, strained, first, local),
        sure and (len(subjects[0]) > 1 or not _names_too_few(setting, cue, subjects[0])),
    )
    focus = {**setting.names, **subjects[0]}
    amounts = [term for term in clause.every(Tag.AMOUNT) if not term.right]
    checks = [check, *values.attached(setting, first.tables)]
    checks += values.amount_checks(setting, amounts, first.tables, focus)
    here = [setting.layout.places[Dim.X].get(label, 0) for label in focus.get(Dim.X, ())]
    return Outcome(checks, focus, first.tables, max(here, default=None), ranking=readings)


def _names_too_few(setting: Setting, cue: Term, subject: Names) -> bool:
    return cue.few is not None and cue.few != len(next(iter(subject.values())))


def contest(setting: Setting, cue: Term, dims: Sequence[Dim]) -> Contest:
    clause = setting.clause
    moves = [m for m in clause.every(Tag.MOVE) if m.kind != "again"]
    noun = clause.beside(cue, 1, BETWEEN_CUES) in moves
    verb = next((move for move in moves if move.start < cue.start), None)
    lands = clause.beside(cue, -1, (*BETWEEN_CUES, Tag.A)).kind in ("to", "from")
    if cue.tag is not Tag.PEAK and (noun or (verb and not lands)):
        move = clause.beside(cue, 1, BETWEEN_CUES) if noun or not verb else verb
        tables = list(views.changes(setting, move, dims))
        has_object = not noun and clause.beside(cue, 1, ()).tag in (Tag.TOPIC, Tag.UNKNOWN)
        known = setting.direction(move, setting.table)[1]
        return Contest([setting.table] * has_object + tables, cue.sign, sure=known)
    if cue.kind == "gap":
        return Contest(views.gaps(setting, dims), cue.sign, sure=views.gap_is_plain(setting))
    if cue.kind == "steady" or (clause.first(Tag.SPREAD, Tag.RANGE) and not setting.aspect):
        sign = -cue.sign if cue.kind == "steady" else cue.sign
        return Contest(views.spreads(setting, dims), sign, sure=False)
    if cue.kind == "steep":
        slopes = setting.aspect == "slope"
        return Contest([derived.sizes(setting.table)] if slopes else [], cue.sign)
    tables = views.measured(setting, dims)
    scoped = setting.scoped(setting.table, omit(setting.names, dims))
    sign, known = setting.direction(cue, scoped)
    if tables and tables[0].what in ("gap", "spread", "error bar", "range"):
        sign, known = cue.sign, not cue.kind
    sure = not clause.has(Tag.GAP) or views.gap_is_plain(setting)
    return Contest(tables if sign else [], sign, known, sure)


def _subjects(setting: Setting, cue: Term) -> tuple[list[Names], list[Names]]:
    """Who is said to hold the rank: the likely readings, and the strained ones."""
    clause, free = setting.clause, setting.table.free()
    terms = [term for term in setting.left if term.names[0].dim in free]
    verb = next((term for term in clause.every(*VERBS) if term.start > cue.start), None)
    later = names_of(term for term in terms if term.start > (verb or cue).start)
    later |= _stretch_as_subject(setting, cue, verb, later)
    subject = {dim: v for dim, v in setting.subject(cue).items() if dim in free}
    named = {dim: labels for dim, labels in setting.names.items() if dim in free} | later
    each = [{dim: labels} for dim, labels in named.items()]
    opener = clause.beside(cue, -1, (Tag.PLAIN, Tag.BASIS))
    if cue.tag is Tag.PEAK or opener.tag is Tag.ITS or opener.word == "'s":
        own = omit(named, subject) if omit(named, subject) else named if len(free) == 1 else {}
        place = {Dim.X: own[Dim.X]} if Dim.X in own else omit(later, subject)
        return ([place] if place else []), [later] * (len(later) > 1)
    if not subject or verb and later and opener.tag is Tag.THE and not _is_led(setting, cue):
        singles = [{dim: labels} for dim, labels in later.items()] if len(later) > 1 else []
        if later:
            return [later, *singles], each
        return (each if len(free) == 1 or len(named) == len(free) else []), []
    either = (
        [later] if later and (opener.tag is not Tag.THE or _is_measure(setting, subject)) else []
    )
    beside = names_of(
        t for t in terms if t.start < cue.start and t.role in ("with", "at") and t is not terms[0]
    )
    both = [{**subject, **beside}] if beside and terms[0].role == "" else []
    return [subject, *either, *both], [*each, {**subject, **later}]


def _is_led(setting: Setting, cue: Term) -> bool:
    """Whether a verb comes before the cue, so that what precedes it is the subject."""
    return any(term.start < cue.start for term in setting.clause.every(*VERBS))


def _is_measure(setting: Setting, subject: Names) -> bool:
    measures = {cell.measure for cell in setting.table.named(subject).cells}
    return measures != {cell.measure for cell in setting.table.cells}


def _stretch_as_subject(setting: Setting, cue: Term, verb: Term | None, later: Names) -> Names:
    """ "The steepest fall occurs between 260 and 280", "peaks between 4 and 8"."""
    stretch = setting.stretch
    if not stretch or later or not (stretch.start and stretch.end):
        return {}
    answers = setting.bounding[0].start > (verb or cue).start
    if not answers or not (verb or cue.tag is Tag.PEAK or not setting.subject(cue)):
        return {}
    labels = stretch.of(setting.table).labels(stretch.dim)
    if len(labels) == len(setting.table.labels(stretch.dim)):
        return {}
    return {stretch.dim: labels[1:] if setting.clause.first(Tag.MOVE) else labels}


def _readings(setting: Setting, cue: Term, subject: Names, flip: int) -> Iterator[Extreme]:
    found = contest(setting, cue, list(subject))
    in_stretch = setting.stretch is not None and setting.stretch.dim in omit(
        subject, names_of(setting.placing)
    )
    mentioned = [t for t in setting.placing if t.names[0].dim in subject]
    count = max((len(term.names) for term in mentioned), default=1)
    count = count if mentioned or in_stretch else max(map(len, subject.values()))
    scope = omit(setting.names, subject)
    for table in found.tables:
        field = table.named(scope) if in_stretch else setting.scoped(table, scope)
        base = Extreme(field, subject, flip * found.sign, rank=cue.number or 1)
        base = replace(base, places=max(count, cue.few or 1), alone=_is_alone(setting))
        if setting.clause.first(Tag.AMONG):
            base = replace(base, places=max(count, len(field.labels(next(iter(subject)))) // 3))
        yield from _ways(setting, base)


def _is_alone(setting: Setting) -> bool:
    return setting.clause.has(Tag.OTHERS) and setting.clause.has(Tag.THAN)


def _ways(setting: Setting, base: Extreme) -> Iterator[Extreme]:
    """With no word on how often, the subject may lead mostly, at its best, or on average."""
    spent = tuple(base.subject)
    own = [t for t in setting.clause.every(Tag.QUANT) if not _names_the_field(t, base)]
    ways = quantifiers(setting, base.table, own, spent)
    loose = [
        dim
        for dim in base.table.free()
        if ways[0].kind == "all" and ways[0].over is not None and dim not in (*spent, *ways[0].over)
    ]
    if loose and not ways[0].over:
        ways = [Quantifier("most", None)]
    yield from (replace(base, quantifier=way) for way in ways)
    if loose:
        each = Quantifier("all", None)
        yield replace(base, quantifier=each, pooled=tuple(loose))
        if not base.table.what:
            yield replace(base, quantifier=each, table=derived.means(base.table, *loose))


def _names_the_field(term: Term, base: Extreme) -> bool:
    """ "The highest of all systems" says among whom, and not how often."""
    if term.kind != "all":
        return False
    return (
        term.dim in base.subject or (term.role == "of" and term.dim is None) or term.word == "any"
    )


def _rescues(
    setting: Setting,
    cue: Term,
    subjects: list[Names],
    strained: list[Names],
    first: Contest,
    local: list[Statement],
) -> Iterator[Statement]:
    if not first.known or (not cue.kind and all(c.value <= 0 for c in setting.table.cells)):
        yield from _readings(setting, cue, subjects[0], -1)
    for subject in strained:
        yield from _readings(setting, cue, subject, 1) if subject not in subjects else ()
    if setting.in_story and not setting.clause.has(Tag.ITS):
        yield from local
    for reading in _readings(setting, cue, subjects[0], 1):
        if is_loose(setting) and Dim.X in setting.layout.ordered and Dim.X not in reading.subject:
            yield replace(reading, table=derived.ends(reading.table, Dim.X, -1))
        if any(term.role == "about" for term in setting.placing) and Dim.X in reading.subject:
            yield replace(reading, subject={Dim.X: _neighbours(setting, reading.subject[Dim.X])})
    for name in ("any", "x", "diagonal", "off the diagonal", "min", "max"):
        if name in setting.stated.aspects and not setting.aspect and not _names_measure(setting):
            field = setting.stated.aspects[name].named(omit(setting.names, subjects[0]))
            yield Extreme(field, subjects[0], first.sign, pooled=field.free())


def _names_measure(setting: Setting) -> bool:
    return setting.stated.named_points and any(
        term.word in setting.words.measures for term in setting.clause.terms
    )


def _neighbours(setting: Setting, labels: tuple[str, ...]) -> tuple[str, ...]:
    order = setting.table.labels(Dim.X)
    near = [i + step for i, label in enumerate(order) if label in labels for step in (-1, 0, 1)]
    return tuple(order[index] for index in near if 0 <= index < len(order))


def _of_no_one(setting: Setting, cue: Term) -> Outcome:
    """ "The lowest value is -2.8": only the amount can be checked."""
    found = contest(setting, cue, [])
    rank, count = cue.number or 1, cue.few or 1
    tables = []
    for table in found.tables:
        field = setting.scoped(table, setting.names)
        each = [t.dim for t in setting.clause.every(Tag.QUANT)] + [
            d for d, v in setting.names.items() if v[1:]
        ]
        tables.append(
            derived.ranked(field, found.sign, [d for d in Dim if d not in each], rank, count)
        )
    if count > 1:
        tables = [derived.totals(table, *table.free()) for table in tables] + tables
    amounts = setting.clause.every(Tag.AMOUNT)
    checks = list(values.amount_checks(setting, amounts, tables, setting.names))
    checks = [
        Check(c.readings, c.rescues, c.sure and found.known and found.sure and not setting.in_story)
        for c in checks
    ]
    cells = tables[0].cells if tables else ()
    cursor = setting.layout.place(cells[0], Dim.X) if len(cells) == 1 else None
    return Outcome(checks, setting.names, tables, cursor)


def followers(setting: Setting) -> Outcome | None:
    """ "Followed by B and C": they take the places after those of the last ranking."""
    cue, ranking = setting.clause.first(Tag.FOLLOW), setting.before.ranking
    if cue is None or not ranking:
        return None
    terms = [term for term in setting.placing if term.names[0].dim in ranking[0].subject]
    if len(terms) != 1:
        return None
    subject, count = names_of(terms), len(terms[0].names)
    readings = [
        replace(last, subject=subject, rank=last.rank + last.places, places=count, alone=False)
        for last in ranking
        if last.subject.keys() == subject.keys()
    ]
    tables, focus = setting.before.views, {**setting.before.focus, **subject}
    checks = [Check(readings), *values.attached(setting, tables)]
    checks += values.amount_checks(setting, setting.clause.every(Tag.AMOUNT), tables, focus)
    return Outcome(checks, focus, tables, ranking=readings)
