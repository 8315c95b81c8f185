"""Amounts: "reaches 84.6%", "stays below 15", "a quarter of the total", "A and B score 3 and 4"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace as changed

from msgspec.structs import replace

from figurebook.claims.language.terms import VERBS, Name, Tag, Term
from figurebook.claims.rules import views
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.margins import margins
from figurebook.claims.rules.percentages import is_percent, says_sum, shares, speaks_of_whole
from figurebook.claims.rules.quantifiers import is_loose, only, quantifiers
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.rules.stretches import places
from figurebook.claims.statements.amount import BOUNDS, Amount
from figurebook.claims.statements.judgement import EVERY, SOME, Quantifier, Statement
from figurebook.claims.statements.value import Value
from figurebook.claims.values import derived
from figurebook.claims.values.table import Dim, Names, Table

UNUSED_CUES = (Tag.COMP, Tag.BEAT, Tag.ALIKE, Tag.CROSS)
OTHER_VIEWS = (Tag.GAP, Tag.TOTAL, Tag.MEAN, Tag.ASPECT, Tag.SPREAD)
GIVES_VALUES = (*OTHER_VIEWS, Tag.RANGE, Tag.EDGE, Tag.FLAT, Tag.MOVE, Tag.QUANT, Tag.POLAR)
FAR_OFF = 3  # times; a number this far from the text's own value is about something else


def rule(setting: Setting) -> Outcome | None:
    clause, before = setting.clause, setting.before
    if clause.first(*UNUSED_CUES) and not clause.has(Tag.GAP):
        return None
    if _is_stray(setting):
        return None
    goes_on = setting.continues and not clause.first(*OTHER_VIEWS)
    tables = before.views if goes_on and before.views else views.measured(setting)
    terms = clause.every(Tag.AMOUNT) or _sign_as_bound(setting)
    checks = [*attached(setting, tables), *amount_checks(setting, terms, tables, setting.names)]
    is_signed = any(term.amounts[0].signed for term in terms)
    if goes_on and before.pairs and len(terms) == 1 and (is_signed or not setting.placing):
        checks = [_after_comparison(setting, terms[0].amounts[0], checks[-1])]
    elif not _is_asserted(setting) or _may_be_change(setting):
        checks = [changed(check, sure=False) for check in checks]
    here = [t.names[-1] for t in setting.placing if t.names[0].dim is Dim.X]
    cursor = max(places(here[-1], setting.layout), default=None) if here else None
    return Outcome(checks, setting.names, tables, cursor)


def _is_stray(setting: Setting) -> bool:
    """ "Figure 3" and "the baseline (0) is a reference" give no value to anything."""
    clause = setting.clause
    if setting.names or setting.stretch or clause.first(*GIVES_VALUES):
        return False
    if setting.continues and setting.before.checks:
        return False
    amounts = clause.every(Tag.AMOUNT)
    return not clause.first(*VERBS) or all(term.role == "aside" for term in amounts)


def _sign_as_bound(setting: Setting) -> list[Term]:
    """ "Is negative" is "is below 0"."""
    polar = setting.clause.first(Tag.POLAR)
    if not polar or not setting.table.has_negatives:
        return []
    is_turn = len(setting.clause.every(Tag.POLAR)) > 1  # "from negative to positive"
    if is_turn or (polar.kind == "noun" and setting.clause.has(Tag.NOT)):
        return []
    zero = Amount(0, "above" if polar.sign > 0 else "below")
    return [replace(polar, tag=Tag.AMOUNT, amounts=(zero,))]


def _is_asserted(setting: Setting) -> bool:
    """A bare "name: number" may be a value that the reader missed, or a note of something else."""
    clause = setting.clause
    has_verb = clause.first(*VERBS, Tag.RANGE, Tag.EDGE, Tag.FLAT, Tag.MOVE, Tag.QUANT, Tag.TOTAL)
    has_preposition = any(
        t.role == "at" or not t.amounts[0].is_point for t in clause.every(Tag.AMOUNT)
    )
    leans = setting.continues and bool(setting.before.checks)
    return bool(
        setting.stated.from_file or has_verb or leans or (has_preposition and setting.placing)
    )


def _may_be_change(setting: Setting) -> bool:
    """ "Its gain is 27", "adds between 8 and 22", "6 points"; but not "falls below 10"."""
    clause = setting.clause
    amounts = [amount for term in clause.every(Tag.AMOUNT) for amount in term.amounts]
    if clause.first(*OTHER_VIEWS) or (setting.continues and setting.before.ranking):
        return False
    if any(amount.unit == "points" for amount in amounts):
        return "point" not in setting.words.titled
    followers = (clause.beside(move, 1) for move in clause.every(Tag.MOVE))
    is_level = any(
        term.kind == "to" or any(amount.relation in BOUNDS for amount in term.amounts)
        for term in followers
    )
    return clause.has(Tag.MOVE) and not is_level and not clause.has(Tag.POLAR)


def _after_comparison(setting: Setting, amount: Amount, as_value: Check) -> Check:
    """In "A beats B (12 points)", the number may be the margin or a value."""
    pairs = setting.before.pairs
    as_margin = margins(setting, pairs, amount, 0, [SOME]) if pairs else ()
    return Check([*as_value.readings, *as_margin], sure=False)


def attached(setting: Setting, tables: Sequence[Table]) -> Iterator[Check]:
    """The amounts that stand against a name: "Qatar (15)"."""
    for term in setting.mentions:
        for name in term.names:
            if name.amount:
                names = {**setting.names, name.dim: name.labels}
                found = [table.named(names) for table in (*tables, setting.table)]
                yield _check(setting, name.amount, found, names, [_each(names)])


def amount_checks(
    setting: Setting, terms: Sequence[Term], tables: Sequence[Table], names: Names
) -> Iterator[Check]:
    for index, term in enumerate(terms):
        end = terms[index + 1].start if index + 1 < len(terms) else setting.clause.terms[-1].end
        near = [other for other in setting.placing if term.start < other.start < end]
        local = {**names, **(names_of(near) if len(terms) > 1 else {})}
        if len(terms) > 1 and index == 0:  # "A scores 5, against 4 for B"
            local |= names_of(other for other in setting.placing if other.start < term.start)
        if index and not near and term.role != "aside":
            yield Check(())
        elif len(term.amounts) == 1:
            yield one_amount(setting, term.amounts[0], tables, local)
        elif not (owners := _owners(setting, len(term.amounts))):
            yield Check(())
        else:
            for name, amount in zip(owners, term.amounts, strict=True):
                yield one_amount(setting, amount, tables, {**local, name.dim: name.labels})


def _owners(setting: Setting, count: int) -> Sequence[Name]:
    """The list that a list of amounts runs parallel to."""
    own = [term.names for term in setting.placing if len(term.names) == count]
    inherited = [
        tuple(Name(dim, (label,)) for label in labels)
        for dim, labels in setting.context.items()
        if len(labels) == count and dim not in names_of(setting.placing)
    ]
    return next(iter(own + inherited), ())


def _each(names: Names) -> Quantifier:
    """Each of several names has to have some value that fits."""
    return Quantifier("all", tuple(dim for dim, labels in names.items() if labels[1:]), "some")


def one_amount(setting: Setting, amount: Amount, tables: Sequence[Table], names: Names) -> Check:
    clause = setting.clause
    found = [setting.scoped(table, omit(names, only(setting))) for table in tables]
    # One name for a group, such as "2023" for its quarters, is no list.
    lists = omit(names, [term.names[0].dim for term in setting.placing if len(term.names) == 1])
    counts = clause.has(Tag.QUANT, "count", "none", "never") or clause.first(Tag.NOT, Tag.ONLY)
    reach = clause.first(Tag.REACH, Tag.MOVE)
    if counts and reach and amount.relation == "is":  # "never reaches 80", "never falls to 40"
        amount = replace(amount, relation="at most" if reach.sign < 0 else "at least")
    if amount.is_point and clause.first(Tag.FLAT, Tag.STAY):
        amount, ways = replace(amount, relation="about"), [Quantifier()]
    elif found and not is_loose(setting) and not (amount.is_point and _of_whole(setting)):
        ways = quantifiers(setting, found[0])
    elif amount.is_point or (clause.first(Tag.REACH, Tag.MOVE) and amount.high is None):
        ways = [_each(lists)]
    else:
        ways = [EVERY if amount.high is not None else replace(_each(lists), within="most")]
    return _check(setting, amount, [*found, *_sums(setting, found, lists)], names, ways)


def _sums(setting: Setting, found: Sequence[Table], lists: Names) -> list[Table]:
    """ "A and B account for 60%" may be said of each, or of their sum."""
    dims = [dim for dim, labels in lists.items() if labels[1:]]
    if not dims or not found or found[0].what or not says_sum(setting):
        return []
    return [derived.totals(found[0], *dims)]


def _of_whole(setting: Setting) -> bool:
    """ "Half of all waste" is a share, and says nothing of every value."""
    return all(
        term.role == "of" for term in setting.clause.every(Tag.QUANT)
    ) and not setting.clause.first(Tag.NOT, Tag.ONLY)


def _check(
    setting: Setting, amount: Amount, found: list[Table], names: Names, ways: list[Quantifier]
) -> Check:
    if amount.unit in ("times", "orders") or not found:
        return Check(())
    direct = amount.unit != "%" or is_percent(setting, found[0])
    tables = found if direct else []
    if amount.unit == "%" and not any(measure.unit == "%" for measure in found[0].measures):
        tables = [*tables, *shares(setting, found)]
    if amount.is_point:  # "a drop of 3.6" for -3.6, and the other way about
        signed = [table for table in found if amount.signed or table.has_negatives]
        others = (
            derived.negated(t, t.what or "size") for t in signed if t.what or not amount.signed
        )
        tables = [
            *tables,
            *(t.having(c for c in t.cells if c.value * amount.value > 0) for t in others),
        ]
    sure = (direct or speaks_of_whole(setting)) and _is_pinned(setting, amount, tables, names, ways)
    return Check(_readings(tables, amount, ways), _rescues(setting, amount, names, ways), sure)


def _readings(tables: list[Table], amount: Amount, ways: list[Quantifier]) -> Iterator[Statement]:
    yield from (Value(table, amount, way) for table in tables for way in ways)
    if amount.is_point and ways[0].within == "some":  # "B (~45%)" may be B's usual level
        over = [dim for dim in Dim if dim not in (ways[0].over or ())]
        yield from (Value(derived.means(t, *over), amount, ways[0]) for t in tables if t.cells[1:])


def _rescues(
    setting: Setting, amount: Amount, names: Names, ways: list[Quantifier]
) -> Iterator[Statement]:
    aspects = setting.stated.aspects
    if setting.stated.parts is Dim.SERIES:
        yield from (Value(derived.stacked(setting.table).named(names), amount, w) for w in ways)
    for name in ("any", "error bar", "range", "interquartile range") if not setting.aspect else ():
        yield from [Value(aspects[name].named(names), amount, SOME)] if name in aspects else ()
    if "x" in aspects:
        yield Value(aspects["x"].named(omit(names, [Dim.X])), amount, ways[0])
    if setting.table.has_negatives and setting.clause.has(Tag.MOVE):
        sizes = derived.sizes(setting.table.named(omit(names, only(setting))))
        yield from (Value(sizes, amount, way) for way in ways)  # "moved by more than 10%"
    if amount.high is not None and is_loose(setting):
        yield Value(setting.table.named(names), replace(amount, hedged=True), EVERY)
    if amount.is_point:
        yield from (Value(table, amount, SOME) for table in _sources(setting, names))


def _sources(setting: Setting, names: Names) -> Iterator[Table]:
    """Where else a number may come from: the values' total, their change, or a lead."""
    table = setting.table.named(names)
    yield table
    if setting.clause.has(Tag.QUANT) or setting.stated.from_file:
        return
    yield from (derived.totals(table, dim) for dim in table.free)
    if pairs := setting.before.pairs:
        leads = (derived.derive(a.key, abs(a.value - b.value), [a, b]) for a, b in pairs)
        yield table.having(leads).named(names)


def _is_pinned(
    setting: Setting, amount: Amount, tables: list[Table], names: Names, ways: list[Quantifier]
) -> bool:
    """A number with no position may belong to a value that the text does not list."""
    from_file, way = setting.stated.from_file, ways[0]
    if not tables or not tables[0].cells:
        return False
    if amount.signed and amount.value > 0 and all(cell.value > 0 for cell in tables[0].cells):
        return False  # "+4" is a change
    if not from_file and amount.is_point and not _is_near(amount, tables[0]):
        return False
    if way.kind != "all" or way.within != "some":
        return from_file or bool(names) or bool(setting.clause.first(Tag.QUANT, Tag.STAY))
    if not set(tables[0].free) - set(way.over or ()):
        return True
    return (
        (from_file or bool(setting.before.ranking))
        and not amount.fraction
        and setting.layout.complete
    )


def _is_near(amount: Amount, table: Table) -> bool:
    largest = table.largest
    size = abs(amount.against(table.cells[0], largest).value)
    return any(size / FAR_OFF <= abs(cell.value) <= size * FAR_OFF for cell in table.cells)
