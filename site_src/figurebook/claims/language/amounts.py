"""Numbers with their units, hedges and bounds, and the lists and ranges that they make."""

from msgspec.structs import replace

from figurebook.arithmetic.amount import BOUNDS, MIRRORED, Amount, Relation
from figurebook.claims.language.glossary import Glossary
from figurebook.claims.language.lexicon import GUIDES, HANDLING, PARTS, PASSING, RELATIONS
from figurebook.claims.language.rewriting import Rules, Terms
from figurebook.claims.language.terms import Term, every, first, name_over
from figurebook.english.units import UNIT_NAMES

units = Rules()  # before positions are told from values
qualifiers = Rules()  # and after
SIZES = ("many", "much", "high", "large", "big", "long", "often", "strong", "far")


def _amount(run: Terms, amount: Amount) -> Terms:
    return [Term("amount", run[0].start, run[-1].end, run[-1].word, amounts=(amount,))]


def _share(run: Terms, part: float, relation: Relation = "is") -> Terms:
    return _amount(run, Amount(100 * part, relation, unit="%", fraction=True))


@units("noun amount")
def _reference(run: Terms, words: Glossary) -> Terms | None:
    """ "(Figure 2)" gives no value."""
    is_number = (
        run[0].word in ("figure", "table") and not run[1].amount.unit and run[1].amount.value < 100
    )
    return [run[0].over(run)] if is_number else None


@units("(?<= quant) amount")
def _each_doubling(run: Terms, words: Glossary) -> Terms | None:
    """ "with every doubling" is at each step."""
    is_step = run[0].kind == "multiple" and run[0].word.endswith("ing")
    return [replace(run[0], tag="noun", kind="time", amounts=())] if is_step else None


@units("(count | a | amount) scale")
def _scaled(run: Terms, words: Glossary) -> Terms:
    """ "five billion", "a million"."""
    number, scale = run[0].amount if run[0].amounts else Amount(1), 10.0 ** run[1].sign
    return _amount(run, replace(number.scaled(scale), scale=scale))


@units("(over | at | of) (the | it | a) (amount | count) noun? (noun | range)")
def _whole_period(run: Terms, words: Glossary) -> Terms | None:
    """ "over the 11-year period" is the figure's own, however it is counted."""
    is_period = run[-1].word in ("period", "span", "timeframe")
    return [run[-1].over(run, tag="noun", kind="time")] if is_period else None


@units("amount (break | colon) amount | ordinal and the? ordinal")
def _two_numbers(run: Terms, words: Glossary) -> Terms | None:
    """ "2017 - 18" is a season. "10:1" and "second and third" are beyond us."""
    if run[0].kind == "year" and run[1].word == "-":
        year, end = run[0].amount.value, run[2].amount.value
        last = Amount(end if end > 99 else year - year % 100 + end)
        return [run[0].over(run, amounts=(run[0].amount.up_to(last),))]
    is_one = run[0].tag == "ordinal" or (run[1].tag == "colon" and run[0].end + 1 == run[2].start)
    return [run[0].over(run, tag="vague", kind="")] if is_one else None


@units("(?<= quant count) unit")
def _all_days(run: Terms, words: Glossary) -> Terms:
    """ "on all five days" measures nothing."""
    return [replace(run[0], tag="noun", kind="time")]


@units("(?<! ordinal) (amount | count) (topic | word)? (unit | noun)")
def _with_unit(run: Terms, words: Glossary) -> Terms | None:
    """ "12 metric tons", "3 percentage points", "76.5 years"; but "two years" is a count."""
    number, last = run[0], run[-1]
    unit = last.kind if last.tag == "unit" else UNIT_NAMES.get(last.word)
    if last.word in ("point", "points"):
        unit = "points" if words.table.is_percent else "" if words.is_file else None
    is_count = number.tag == "count" and last.tag == "noun" and not last.word.startswith("point")
    is_count = is_count and all(measure.unit != unit for measure in words.table.measures)
    is_year = number.kind == "year" and (last.tag == "noun" or last.kind == "years")
    is_other_noun = run[1].kind == "fixed" or (last.tag == "noun" and run[2:])
    if unit is None or is_count or is_year or is_other_noun:
        return None
    return _amount(
        run, replace(number.amount, unit=number.amount.unit or unit.removeprefix("units"))
    )


@units("""
      word (amount | count)? (noun | topic | word | unit | foreign | name)
    | ((?<= amount) | (?<= amount topic)) a noun
""")
def _rate(run: Terms, words: Glossary) -> Terms | None:
    """ "per 1,000 people" and "a year" are part of a unit: the figure's own, or else another."""
    if run[0].word != "per" and (run[0].tag, run[-1].kind) != ("a", "time"):
        return None
    is_own = words.has_rates or any("/" in m.unit for m in words.table.measures)
    is_own = is_own or (run[-1].word == "year" and "annual" in words.topic)
    if run[-1].tag == "name":
        return [replace(run[0], tag="topic", kind=""), run[-1]] if is_own else None
    may_be_own = is_own or (run[-1].kind == "time" and not words.table.ordered)
    return [run[0].over(run, tag="topic" if is_own else "word", kind="" if may_be_own else "fixed")]


@units("a unit | a word of (amount | count)")
def _factor(run: Terms, words: Glossary) -> Terms | None:
    """ "an order of magnitude", "a factor of 4"."""
    if run[1].kind == "orders":
        return _amount(run, Amount(1, unit="orders"))
    return _amount(run, replace(run[-1].amount, unit="times")) if run[1].word == "factor" else None


@units("""
      (a | count) (part | ordinal | noun) (?! noun | name | topic | word | most | peak)
    | (?<= than | hedge | over | only) (a | count) (part | ordinal | noun)
    | (?<! ordinal) part
""")
def _fraction(run: Terms, words: Glossary) -> Terms | None:
    """ "half", "a quarter", "two thirds"."""
    parts = PARTS.get(run[-1].word.removesuffix("s"), 0)
    count = run[0].amount.value if run[0].amounts else 1
    return _share(run, count / parts) if count < parts else None


@units("count at count | (a | the) vague")
def _proportion(run: Terms, words: Glossary) -> Terms | None:
    """ "three in four", "a majority"."""
    if run[-1].word == "majority":
        return _share(run, 0.5, "above")
    if run[1].word != "in" or not 0 < run[0].amount.value < run[2].amount.value:
        return None
    return _share(run, run[0].amount.value / run[2].amount.value)


@units("amount as (quant | degree | graded | word) (name | topic | noun | word | at)* as")
def _as_much_as(run: Terms, words: Glossary) -> Terms | None:
    """ "twice as many bugs as"."""
    number, adjective, rest = run[0], run[2], [*run[3:-1], replace(run[-1], tag="than")]
    if adjective.word in SIZES or (adjective.tag, adjective.kind) == ("graded", ""):
        return [number, *rest]
    if adjective.tag == "graded" and number.amount.unit == "times":  # "twice as fast as"
        return [number, replace(adjective, tag="more"), *rest]
    return [number, adjective.over(run[1:], tag="vague")]


@qualifiers("(?<= comma) as? than (?= hedge? amount)")
def _beside(run: Terms, words: Glossary) -> Terms | None:
    """ "..., compared with 22 for Bus" gives another value, and compares nothing."""
    return [] if run[-1].kind == "versus" else None


@qualifiers("amount (noun | topic | word)* (amount | foreign | word)")
def _guide(run: Terms, words: Glossary) -> Terms | None:
    """ "the 80% target" is one number."""
    is_guide = run[-1].kind == "guide" or run[-1].word in GUIDES - {"average"}
    return [run[0].over(run, kind="guide")] if is_guide and len(run) < 5 else None


@qualifiers("(hedge | bound) (the | a noun of)? (amount | count) | (amount | count) bound")
def _hedged(run: Terms, words: Glossary) -> Terms | None:
    """ "about 40", "just under 40", "at least 40", "40 or more"."""
    number, qualifier = every(run, "amount", "count")[0], every(run, "hedge", "bound")[0]
    if (qualifier is run[-1]) != bool(qualifier.sign):
        return None
    return [number.over(run, amounts=(_related(number.amount, RELATIONS[qualifier.kind]),))]


@qualifiers(
    "(move? (word | plain | degree) | move to) (?= the? (bound | hedge | over | more than)? amount)"
)
def _passing(run: Terms, words: Glossary) -> Terms | None:
    """ "clears 40" and "slides past 40" give bounds. A record time is broken from above."""
    *move, cue = run
    if cue.word not in PASSING or (
        not move and any(m.better == "low" for m in words.table.measures)
    ):
        return None
    sign = (move[0].sign or 1) if move else 1
    return [*move, replace(cue, tag="beat", kind="place" * (cue.tag in ("plain", "to")), sign=sign)]


@qualifiers("move (?= (bound | hedge | over | more than)? amount)")
def _handling(run: Terms, words: Glossary) -> Terms | None:
    """With a number for its object, "raises" tells of no rise."""
    return [replace(run[0], tag="verb", sign=0)] if run[0].word in HANDLING else None


@qualifiers("(beat | cross | over | more than) the? (amount | count)")
def _bounded(run: Terms, words: Glossary) -> Terms | None:
    """ "above 40", "exceeds 40", "more than 40", "passed the 40 mark"; but not "leads 40"."""
    cue, number = run[0], run[-1]
    is_contest = cue.kind == "good" or (cue.tag == "more" and first(run, "the") is not None)
    if (is_contest and number.kind != "guide") or (cue.kind == "lead" and cue.word[:4] != "surp"):
        return None
    if cue.tag == "over" and number.tag == "count" and first(run, "the"):  # "over the five years"
        return None
    bound = _related(number.amount, "below" if cue.sign < 0 else "above")
    bound = replace(bound, relation="at least") if cue.tag == "cross" and cue.sign >= 0 else bound
    verb = [replace(cue, tag="reach" if cue.tag == "cross" else "verb", kind="")]
    is_verb = cue.tag == "cross" or (cue.tag == "beat" and cue.kind != "place")
    return [*verb * is_verb, number.over(run[is_verb:], amounts=(bound,))]


def _related(amount: Amount, relation: Relation) -> Amount:
    if amount.relation == "within":
        return replace(amount, hedged=True)
    if amount.unit == "times" and amount.fraction and amount.value < 1:  # "more than halved"
        relation = MIRRORED.get(relation, relation)
    return replace(amount, relation=relation, hedged=relation in BOUNDS and amount.relation != "is")


@qualifiers("amount (name | topic)? (to | and) amount")
def _sharing_a_unit(run: Terms, words: Glossary) -> Terms:
    """ "from 200 to 232 million"."""
    return [replace(run[0], amounts=(_like(run[0].amount, run[-1].amount),)), *run[1:]]


def _like(amount: Amount, last: Amount) -> Amount:
    if amount.scale > 1 or last.unit == "times" or amount.unit not in ("", last.unit):
        return amount
    is_scaled = last.scale > 1 and abs(amount.value) < 50 * abs(last.value / last.scale)
    amount = replace(amount.scaled(last.scale), scale=last.scale) if is_scaled else amount
    return replace(amount, unit=last.unit) if is_scaled or last.scale == 1 else amount


@qualifiers("between amount (and | to) amount | (?<! from) amount to amount")
def _range(run: Terms, words: Glossary) -> Terms:
    """ "between 58 and 63", "12 to 31 points"."""
    low, high = every(run, "amount")
    return _amount(run, low.amount.up_to(high.amount))


@qualifiers("from amount to amount | amount")
def _bin(run: Terms, words: Glossary) -> Terms | None:
    """ "between 50 and 60 years old" names the bin "50–60", and is no value."""
    low, high = every(run, "amount")[0].amount, run[-1].amount
    edges = (low.value, high.value if run[1:] else high.high or 0)
    found = words.numbers.get(edges) or words.numbers.get(
        tuple(edge / high.scale for edge in edges)
    )
    return found and [name_over(run, *found)]


@qualifiers("amount (comma amount)* (comma | and)+ amount")
def _list(run: Terms, words: Glossary) -> Terms | None:
    """ "21 and 20 million"; but "$130,000 and 9,000 homes" are two claims."""
    terms, last = every(run, "amount"), run[-1].amount
    is_pair = (
        len(terms) == 2 and terms[0].amount.unit in ("", last.unit) and not first(run, "comma")
    )
    amounts = tuple(_like(term.amount, last) for term in terms)
    return [terms[0].over(run, amounts=amounts)] if is_pair or terms[2:] else None
