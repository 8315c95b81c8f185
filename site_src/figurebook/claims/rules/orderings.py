"""Several places at once: "A > B > C", "followed by B and C"."""

from itertools import pairwise

from msgspec.structs import replace

from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules import values
from figurebook.claims.rules.checks import Check, Outcome
from figurebook.claims.rules.quantifiers import quantifiers
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.statements.comparison import Comparison
from figurebook.claims.statements.pairs import Pairs

BETTER = Term(Tag.BEAT, "good", 1)


def chain(setting: Setting) -> Outcome | None:
    term = next((term for term in setting.placing if term.kind in ("<", ">")), None)
    if term is None:
        return None
    dim, sign = term.names[0].dim, 1 if term.kind == ">" else -1
    field = setting.scoped(setting.table, omit(setting.names, [dim]))
    signs = {sign, sign * setting.direction(BETTER, field)[0]}
    checks = []
    for left, right in pairwise(term.names):
        pairs = Pairs(field.named({dim: left.labels}), field.named({dim: right.labels}), (dim,))
        ways = quantifiers(setting, pairs.left, but=[dim])
        checks.append(Check([Comparison(pairs, s, way) for s in sorted(signs) for way in ways]))
    return Outcome(checks, setting.names)


def followers(setting: Setting) -> Outcome | None:
    """They take the places after those of the last ranking."""
    clause, ranking = setting.clause, setting.before.ranking
    goes_on = any(link.kind == "then" for link in clause.links) and not clause.says
    if not ranking or not (clause.has(Tag.FOLLOW) or goes_on):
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
    checks += values.amount_checks(setting, clause.every(Tag.AMOUNT), tables, focus)
    return Outcome(checks, focus, tables, ranking=readings)
