"""Amounts: "reaches 84.6%", "stays below 15", "a quarter of the total", "A and B score 3 and 4"."""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from figurebook.claims.language.phrases import stems
from figurebook.claims.language.terms import Name, Tag, Term
from figurebook.claims.rules import views
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.quantifiers import is_loose, only, quantifiers
from figurebook.claims.rules.setting import Setting, names_of, omit, places
from figurebook.claims.statements.amount import Amount
from figurebook.claims.statements.judgement import SOME, Quantifier, Statement
from figurebook.claims.statements.value import Value
from figurebook.claims.values import derived
from figurebook.claims.values.table import Dim, Names, Table

SHARE_WORDS = stems("share, percent, percentage, proportion, rate, %, accuracy")
WHOLE_WORDS = ("share", "total", "account", "make", "made", "making")
ONE_MOMENT = (Tag.REACH, Tag.MOVE)  # "rises above 40" needs only one such value


def rule(setting: Setting) -> Outcome | None:
    clause = setting.clause
    amounts = clause.every(Tag.AMOUNT)
    polar = clause.first(Tag.POLAR)
    if polar and not amounts:
        zero = Amount(0, "above" if polar.sign > 0 else "below")
        amounts = [replace(polar, tag=Tag.AMOUNT, amounts=(zero,))]
    goes_on = setting.continues and not clause.first(Tag.GAP, Tag.TOTAL, Tag.MEAN, Tag.ASPECT)
    tables = setting.before.views if goes_on and setting.before.views else views.measured(setting)
    checks = [*attached(setting, tables), *amount_checks(setting, amounts, tables, setting.names)]
    here = [x for term in setting.placing for x in places(term.names[-1], setting.layout)]
    has_x = Dim.X in names_of(setting.placing)
    return Outcome(checks, setting.names, tables, here[-1] if has_x and here else None)


def attached(setting: Setting, tables: Sequence[Table]) -> Iterator[Check]:
    """The amounts that stand against a name: "Qatar (15)"."""
    for term in setting.mentions:
        for name in term.names:
            if name.amount:
                others = omit(setting.names, [setting.stretch.dim] if setting.stretch else [])
                names = {**others, name.dim: name.labels}
                found = [table.named(names) for table in (*tables, setting.table)]
                yield _check(setting, name.amount, found, names, [_listed(names)])


def amount_checks(
    setting: Setting, terms: Sequence[Term], tables: Sequence[Table], names: Names
) -> Iterator[Check]:
    for index, term in enumerate(terms):
        end = terms[index + 1].start if index + 1 < len(terms) else setting.clause.terms[-1].end
        near = [other for other in setting.placing if term.start < other.start < end]
        local = {**names, **(names_of(near) if len(terms) > 1 else {})}
        if term.right and not near:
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


def _listed(names: Names) -> Quantifier:
    return Quantifier("all", tuple(dim for dim, labels in names.items() if labels[1:]), "some")


def one_amount(setting: Setting, amount: Amount, tables: Sequence[Table], names: Names) -> Check:
    clause = setting.clause
    scope = omit(names, only(setting))
    found = [setting.scoped(table, scope) for table in tables]
    counted = clause.has(Tag.QUANT, "count", "none", "never") or not is_loose(setting)
    reaches = clause.first(Tag.REACH) and amount.relation == "is" and amount.high is None
    if reaches and (
        clause.first(Tag.NOT, Tag.ONLY) or clause.has(Tag.QUANT, "count", "none", "never")
    ):
        amount = replace(amount, relation="at least")
    if amount.is_point and clause.first(Tag.FLAT, Tag.STAY):
        amount, ways = replace(amount, relation="about"), [Quantifier()]
    elif counted and found:
        ways = quantifiers(setting, found[0])
    elif amount.is_point or clause.first(*ONE_MOMENT):
        ways = [_listed({dim: names[dim] for dim in _list_dims(setting, names)})]
    else:
        ways = [
            Quantifier(
                "all",
                _list_dims(setting, names) or None if amount.high else _list_dims(setting, names),
            )
        ]
    return _check(setting, amount, found, names, ways)


def _list_dims(setting: Setting, names: Names) -> tuple[Dim, ...]:
    """Where several things are named; one name for a group ("2023") is no list."""
    grouped = {t.names[0].dim for t in setting.placing if len(t.names) == 1}
    return tuple(dim for dim, labels in names.items() if labels[1:] and dim not in grouped)


def _check(
    setting: Setting, amount: Amount, found: list[Table], names: Names, ways: list[Quantifier]
) -> Check:
    if amount.unit in ("times", "orders") or not found:
        return Check(())
    direct = amount.unit != "%" or any(is_percent(setting, table) for table in found)
    tables = found if direct else []
    if amount.unit == "%" and not any(cell.measure.unit == "%" for cell in found[0].cells):
        tables = [*tables, *_shares(setting, found)]
    if not amount.signed and amount.is_point:
        tables = [*tables, *(derived.sizes(t) for t in found if any(c.value < 0 for c in t.cells))]
    readings: Iterator[Statement] = (Value(t, amount, way) for t in tables for way in ways)
    several = [table for table in tables if len(table.cells) > 1]
    if amount.is_point and ways[0].within == "some":
        over = [dim for dim in Dim if dim not in (ways[0].over or ())]
        readings = chain(
            readings, (Value(derived.means(t, *over), amount, ways[0]) for t in several)
        )
    sure = (direct or _speaks_of_whole(setting)) and _is_pinned(
        setting, amount, tables, names, ways
    )
    return Check(readings, _rescues(setting, amount, names, ways), sure)


def _rescues(
    setting: Setting, amount: Amount, names: Names, ways: list[Quantifier]
) -> Iterator[Statement]:
    if "any" in setting.stated.aspects and not setting.aspect:
        yield Value(setting.stated.aspects["any"].named(names), amount, SOME)
    if "x" in setting.stated.aspects:
        yield Value(setting.stated.aspects["x"].named(omit(names, [Dim.X])), amount, ways[0])
    if amount.high is not None and is_loose(setting):
        yield Value(
            setting.table.named(names), replace(amount, hedged=True), Quantifier("all", None)
        )


def _is_pinned(
    setting: Setting, amount: Amount, tables: list[Table], names: Names, ways: list[Quantifier]
) -> bool:
    """A number with no position may belong to a value that the text does not list."""
    if ways[0].within != "some" or ways[0].kind != "all" or not tables:
        return bool(names) or ways[0] != Quantifier() or setting.stated.from_file
    table = tables[0]
    if not set(table.free()) - set(ways[0].over or ()):
        return True
    if setting.stated.from_file or setting.before.ranking:
        return setting.layout.complete
    return False


def is_percent(setting: Setting, table: Table) -> bool:
    largest = max((abs(cell.value) for cell in setting.table.cells), default=0)
    units = {cell.measure.unit for cell in table.cells}
    named = bool(SHARE_WORDS & setting.words.titled) and largest <= 100
    return "%" in units or (
        units <= {""} and (largest <= 1 or named or not setting.words.measures and largest <= 100)
    )


def _speaks_of_whole(setting: Setting) -> bool:
    said = any(term.word.startswith(WHOLE_WORDS) for term in setting.clause.terms)
    return setting.layout.complete and (said or setting.stated.parts is not None)


def _shares(setting: Setting, found: list[Table]) -> list[Table]:
    whole, parts = setting.table, setting.stated.parts
    dims = [parts] if parts is not None else [d for d in (Dim.X, Dim.SERIES) if d in whole.free()]
    summed = [derived.totals(found[0], dim) for dim in dims if dim in found[0].free()]
    pieces = summed if setting.stretch else [*found, *summed]
    return [derived.shares(table, whole, dim) for table in pieces for dim in dims]
