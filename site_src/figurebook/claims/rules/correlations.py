"""Two measures that go together: "negatively correlated", "higher A goes with lower B"."""

import math

from figurebook.claims.language.terms import Tag
from figurebook.claims.language.words import TIME_NOUNS
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.quantifiers import quantifiers
from figurebook.claims.rules.setting import Setting
from figurebook.claims.statements.correlation import Correlation
from figurebook.claims.values.table import Dim
from figurebook.english.stems import stem


def rule(setting: Setting) -> Outcome | None:
    clause = setting.clause
    if not clause.has(Tag.CORRELATE):
        return None
    ways = clause.every(Tag.COMP, Tag.MOVE, Tag.ALONG)
    signs = [term.sign for term in clause.every(Tag.POLAR)[:1] or (ways if len(ways) == 2 else [])]
    names_axis = any(
        term.dim is Dim.X or term.tag is Tag.ALONG or stem(term.word) in TIME_NOUNS
        for term in clause.terms
    )
    if not signs or not names_axis or Dim.X not in setting.layout.ordered:
        return Outcome([Check(())])
    table = setting.scoped(setting.stated.values, setting.names)
    readings = [
        Correlation(table, math.prod(signs), way)
        for way in quantifiers(setting, table, but=[Dim.X])
    ]
    return Outcome([Check(readings, sure=not any(term.kind for term in ways))], setting.names)
