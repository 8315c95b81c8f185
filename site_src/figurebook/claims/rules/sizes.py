"""How many parts a pie has: "divided into five slices"."""

from figurebook.claims.language.terms import CUES, Tag
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.setting import Setting
from figurebook.claims.statements.size import Size
from figurebook.claims.values.table import Dim
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

SLICES = stems("slice, segment, wedge, sector, section")


def rule(setting: Setting) -> Outcome | None:
    clause = setting.clause
    count = next((term for term in clause.every(Tag.QUANT) if term.kind == "count"), None)
    if count is None or clause.first(*CUES, Tag.AMOUNT, Tag.DATA, Tag.NAME) or count.number:
        return None
    is_whole = clause.beside(count, -1).word in ("into", "are", "has", "have", "contains", "shows")
    nouns = {stem(term.word) for term in clause.terms if term.start > count.start}
    if setting.stated.kind != "pie" or not is_whole or not nouns & SLICES:
        return None
    if setting.table.free != (Dim.X,):
        return None
    return Outcome([Check([Size(setting.table, int(count.amounts[0].value))])])
