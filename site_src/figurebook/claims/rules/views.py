"""What a clause measures: the values themselves, or their total, gap, change or spread."""

from collections.abc import Collection, Iterator

from figurebook.claims.language.terms import CUES, Tag, Term
from figurebook.claims.rules.percentages import is_percent
from figurebook.claims.rules.setting import Setting, names_of
from figurebook.claims.values import derived
from figurebook.claims.values.table import Dim, Table
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

PARTS_OF_WHOLE = stems("share, proportion, fraction, percentage, portion")


def _own(setting: Setting, dim: Dim) -> Table:
    """Before a dimension is folded away, it is cut down to what the clause names on it."""
    names = {dim: setting.names[dim]} if dim in setting.names else {}
    return setting.scoped(setting.table, names)


def _foldable(setting: Setting, spent: Collection[Dim]) -> list[Dim]:
    """The dimensions that could be summed or spanned, likeliest first."""
    names, free = setting.names, setting.table.free
    listed = [dim for dim in free if len(names.get(dim, ())) > 1]
    stretched = [setting.stretch.dim] if setting.stretch else []
    unnamed = [dim for dim in (Dim.SERIES, Dim.X) if dim in free and dim not in names]
    return [dim for dim in dict.fromkeys(listed or [*stretched, *unnamed]) if dim not in spent]


def totals(setting: Setting, spent: Collection[Dim] = ()) -> list[Table]:
    dims = _foldable(setting, spent)
    tables = [derived.totals(_own(setting, dim), dim) for dim in dims]
    if len(dims) > 1:
        named = {dim: setting.names[dim] for dim in dims if dim in setting.names}
        tables.append(derived.totals(setting.scoped(setting.table, named), *dims))
    return tables


def means(setting: Setting, spent: Collection[Dim] = ()) -> list[Table]:
    return [derived.means(_own(setting, dim), dim) for dim in _foldable(setting, spent)]


def gaps(setting: Setting, spent: Collection[Dim] = ()) -> list[Table]:
    names, table = setting.names, setting.table
    paired = [dim for dim in table.free if len(names.get(dim, ())) == 2]
    if not paired and setting.stretch and setting.stretch.dim is not Dim.X:
        paired = [setting.stretch.dim]
    two = [dim for dim in table.free if len(table.labels(dim)) == 2 and dim not in spent]
    dims = paired or sorted(two, key=lambda dim: dim is not Dim.SERIES)[:1]
    if not dims or setting.clause.has(Tag.GAP, "extremes"):
        return [derived.spreads(_own(setting, dim), dim) for dim in _foldable(setting, spent)]
    return [derived.spreads(_own(setting, d) if paired else table, d) for d in dims]


def gap_is_plain(setting: Setting) -> bool:
    """Whether it is clear which two things a gap lies between."""
    names, table = setting.names, setting.table
    return any(len(names.get(dim) or table.labels(dim)) == 2 for dim in Dim) or (
        len(table.labels(Dim.SERIES)) == 2
    )


def changes(setting: Setting, move: Term, contested: Collection[Dim]) -> Iterator[Table]:
    """How far each contestant has moved in the move's direction."""
    table, layout = setting.table, setting.layout
    sign = setting.direction(move, table)[0]
    basis = setting.clause.first(Tag.BASIS)
    bases = [basis.kind == "relative"] if basis else [False, True]

    def oriented(moves: Table) -> Table:
        return (
            moves if sign > 0 else derived.negated(moves, "fall") if sign else derived.sizes(moves)
        )

    free = table.free
    if table.has_negatives:  # the values are changes themselves
        yield oriented(table)
    elif not layout.ordered and len(free) == 1:
        yield from [table] if sign >= 0 or stem(move.word) in setting.words.titled else ()
    for dim in sorted(free, key=lambda dim: (dim not in layout.dated, dim in contested)):
        if dim in layout.ordered:
            field = table if dim in contested else setting.scoped(table, {})
            stepwise = dim in contested or dim in names_of(setting.placing)
            for relative in bases:
                yield oriented(derived.changes(field, dim, relative=relative, stepwise=stepwise))
        elif dim not in contested and len(setting.names.get(dim) or table.labels(dim)) == 2:
            for relative in bases:
                yield derived.sizes(derived.changes(_own(setting, dim), dim, relative=relative))


def spreads(setting: Setting, contested: Collection[Dim]) -> list[Table]:
    return [derived.spreads(_own(setting, dim), dim) for dim in _foldable(setting, contested)]


def measured(setting: Setting, spent: Collection[Dim] = ()) -> list[Table]:
    """The tables in which a clause without a move may be speaking, likeliest first."""
    clause, table = setting.clause, setting.table
    if clause.has(Tag.GAP) or (clause.has(Tag.SPREAD) and _has_one_number(setting)):
        return gaps(setting, spent)
    if clause.has(Tag.TOTAL):
        return totals(setting, spent) or [table]
    if clause.has(Tag.MEAN):
        return [table, *means(setting, spent)]
    if clause.has(Tag.BASIS, "absolute"):
        return [derived.sizes(table)]
    parts = setting.stated.parts
    if len(table.free) > 1 and _speaks_of_shares(setting):
        return [derived.shares(table, table, parts or Dim.SERIES), table]
    if parts is Dim.SERIES and parts not in setting.names and parts not in spent:
        return [derived.totals(table, parts), table]
    return [table]


def _speaks_of_shares(setting: Setting) -> bool:
    """ "A larger share", where the values are not shares themselves."""
    said = {stem(term.word) for term in setting.clause.every(Tag.PLAIN)}
    is_graded = setting.clause.first(*CUES) and not setting.clause.has(Tag.AMOUNT)
    return bool(is_graded and said & PARTS_OF_WHOLE) and not is_percent(setting, setting.table)


def _has_one_number(setting: Setting) -> bool:
    """ "A spread of 8 points", but not "varies from 5 to 8"."""
    return any(term.amounts[0].high is None for term in setting.clause.every(Tag.AMOUNT))
