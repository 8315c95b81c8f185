"""A claimed percentage is a value where the values are percentages, and else a share of them."""

from collections.abc import Sequence

from figurebook.claims.rules.setting import Setting
from figurebook.claims.values import derived
from figurebook.claims.values.table import Dim, Table
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

SHARE_WORDS = stems("share, percent, percentage, proportion, rate, %, accuracy")
SUM_WORDS = stems("account, make, made, represent, constitute, comprise, contribute, cover, split")
EACH_WORDS = stems("each, respectively, apiece, both")
WHOLE_WORDS = stems("share, total, account, make, made, together, combined, all")


def is_percent(setting: Setting, table: Table) -> bool:
    units = {measure.unit for measure in table.measures}
    if units - {""}:
        return "%" in units
    largest = setting.table.largest
    may_be = bool(SHARE_WORDS & setting.words.titled) or not setting.words.measures
    return largest <= 1 or (may_be and largest <= 100)


def speaks_of_whole(setting: Setting) -> bool:
    said = {stem(word) for term in setting.clause.terms for word in term.word.split()}
    return setting.layout.complete and (
        bool(said & WHOLE_WORDS) or setting.stated.parts is not None
    )


def says_sum(setting: Setting) -> bool:
    said = {stem(term.word.split(" ")[0]) for term in setting.clause.terms}
    return bool(said & SUM_WORDS) and not said & EACH_WORDS


def shares(setting: Setting, found: Sequence[Table]) -> list[Table]:
    whole, parts = setting.table, setting.stated.parts
    dims = [dim for dim in (Dim.X, Dim.SERIES) if dim in whole.free]
    dims.sort(key=lambda dim: dim is not parts)
    summed = [derived.totals(found[0], dim) for dim in dims if dim in found[0].free]
    pieces = summed if setting.stretch else [*found, *summed]
    return [derived.shares(table, whole, dim) for table in pieces for dim in dims]
