"""Lines that swap places: "A overtakes B between 2 and 4", "the curves cross"."""

import math

from figurebook.claims.language.terms import Tag
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.directions import is_ranking
from figurebook.claims.rules.quantifiers import quantifiers
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.rules.stretches import places
from figurebook.claims.statements.comparison import Comparison
from figurebook.claims.statements.crossover import Crossover
from figurebook.claims.statements.judgement import Statement
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.values.table import Dim


def rule(setting: Setting) -> Outcome | None:
    cue = setting.clause.first(Tag.CROSS)
    if cue is None or Dim.X not in setting.layout.ordered:
        return None
    table = setting.table.named(omit(setting.names, [Dim.X, Dim.SERIES]))
    ours = {**setting.context, **names_of(setting.left)}.get(Dim.SERIES, table.labels(Dim.SERIES))
    theirs = names_of(setting.right).get(Dim.SERIES)
    if not theirs and not cue.sign:
        ours, theirs = ours[:1], ours[1:]
    theirs = theirs or tuple(label for label in table.labels(Dim.SERIES) if label not in ours)
    pairs = Pairs(table.named({Dim.SERIES: ours}), table.named({Dim.SERIES: theirs}), (Dim.SERIES,))
    low, high = _when(setting)
    # On a measure that is better low, to overtake is to go below; the eye may say otherwise.
    is_low = {measure.better for measure in table.measures} == {"low"} or is_ranking(setting.words)
    signs = [cue.sign, -cue.sign] if is_low else [cue.sign]
    way = quantifiers(setting, pairs.left, but=[Dim.X, Dim.SERIES])[0]
    readings: list[Statement] = [Crossover(pairs, sign, low, high, way) for sign in signs]
    if low == -math.inf and high < math.inf:  # "by 2020" needs it to be ahead then
        then = Pairs(pairs.left.between(Dim.X, high, high), pairs.right, pairs.dims)
        readings += [Comparison(then, sign) for sign in signs if sign]
    about = any(term.role == "about" for term in setting.placing)
    sure = len(theirs) == 1 and len(ours) == 1 and not about
    check = Check(readings, sure=sure)
    cursor = high if math.isfinite(high) and check.judge().holds else None
    focus = {**omit(setting.names, [Dim.X]), Dim.SERIES: ours}
    return Outcome([check], focus, cursor=cursor, pairs=pairs)


def _when(setting: Setting) -> tuple[float, float]:
    if setting.stretch:
        return setting.stretch.bounds(setting.layout)
    term = next((term for term in setting.placing if term.names[0].dim is Dim.X), None)
    found = places(term.names[0], setting.layout) if term else []
    if not term or not found:
        return -math.inf, math.inf
    return -math.inf if term.role == "by" else min(found), max(found)
