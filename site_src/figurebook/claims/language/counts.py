"""The phrases that say how often, or of how many, a claim holds."""

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.table import AXES, Dim
from figurebook.claims.language.glossary import Glossary
from figurebook.claims.language.rewriting import Rules, Terms
from figurebook.claims.language.terms import every, first

counts = Rules()
ADVERBS = ("always", "never", "generally", "almost always")


@counts("(?<! the) (?<! its) (most | hedge) (?= of the | topic? noun | topic (verb | be | edge))")
def _most_of(run: Terms, words: Glossary) -> Terms | None:
    """ "in most years", "some models"."""
    word = run[0].word
    return [replace(run[0], tag="quant", kind=word, sign=0)] if word in ("most", "some") else None


@counts("(?<= amount) (topic | noun)? of quant | at quant (?= comma | plain $ | $)")
def _the_whole(run: Terms, words: Glossary) -> Terms | None:
    """ "25% of all waste" and "400 in all" count nothing."""
    if run[-1].word != "all":
        return None
    return [run[0].over(run, tag="derived", kind="total")] if run[0].tag == "at" else run[:-1]


@counts("""
    (count | amount) plain? of the? (count | amount)
    topic? (noun | topic | word | verb | foreign)?
""")
def _some_of_all(run: Terms, words: Glossary) -> Terms | None:
    """ "three of the four benchmarks"."""
    part, whole = every(run, "count", "amount")
    if part.amount.unit or whole.amount.unit or part.amount.value > whole.amount.value:
        return None
    amounts = (part.amount, whole.amount)
    return [part.over(run, tag="each", kind="count", dim=_dim(run[2:], words), amounts=amounts)]


@counts("""
    quant plain? (of? the)? others? (count | amount (?= topic? noun))? others?
    (topic? noun+ foreign? | topic foreign? | word | foreign)?
""")
def _quantified(run: Terms, words: Glossary) -> Terms:
    """ "every year", "all three models", "none of the other teams"."""
    quant, last = run[0], run[-1]
    if quant.word in ("entire", "whole") and last.tag == "word":  # "for the entire test"
        return [quant.over(run, tag="each")]
    if quant.kind in ADVERBS or last.kind in ("verb", "fixed"):
        return [replace(quant, tag="each"), *run[1:]]
    count = first(run, "count", "amount")
    size = count.amounts if count else (Amount(2),) * (quant.word in ("both", "neither"))
    each = quant.over(run, tag="each", word=last.word, dim=_dim(run, words), amounts=size)
    return [*every(run, "others"), replace(each, choice=last.tag in ("word", "foreign"))]


@counts("""
      between the? count? (noun | topic | word)
    | (?<= the | others) count (topic? noun | topic | word)? (?! most)
    | (?<= ^ the) count (?= most at)
    | (?<= of the) amount (topic? noun | topic)
""")
def _all_of_them(run: Terms, words: Glossary) -> Terms | None:
    """ "the three models" or "the other two", of three; "the gap between the methods"."""
    count = first(run, "count", "amount")
    sizes = {len(labels) - rest for labels in words.table.places.values() for rest in (0, 1)}
    if count and (count.amount.value not in sizes - {0, 1} or count.amount.unit):
        return None
    return [run[-1].over(run, tag="noun", kind="group", dim=_dim(run, words))]


@counts("(?<! the) (count (of the)? | amount of the?) (topic? noun | topic | word | verb)")
def _counted(run: Terms, words: Glossary) -> Terms | None:
    """ "two models", "half of the categories"."""
    number, noun = run[0], run[-1]
    is_plural = noun.word.endswith("s") and noun.word != "has" and number.amount.is_point
    if number.tag == "amount":
        is_share = number.amount.fraction or (number.amount.unit == "%" and noun.kind == "cell")
        is_plural = is_plural and is_share and noun.kind in ("cell", "group")
    is_counted = is_plural or (number.word == "one" and noun.tag in ("noun", "topic"))
    if not is_counted or words.is_measure(noun.word) or (noun.kind == "time" and not noun.dim):
        return None
    return [number.over(run, tag="each", kind="count", word=noun.word, dim=_dim(run[1:], words))]


def _dim(run: Terms, words: Glossary) -> Dim | None:
    """What a noun counts: by the figure's titles, by its number, or by its kind."""
    table, nouns, count = words.table, every(run, "noun"), first(run, "count", "amount")
    titled = [noun.dim for noun in nouns if noun.dim]
    sized = [dim for dim in AXES if count and len(table.places[dim]) == count.amount.value]
    kind = nouns[0].kind if nouns else ""
    sized = [dim for dim in sized if kind != "series" or dim != table.course]
    usual = [d for d in AXES if table.varies(d) and d == (table.course if kind == "time" else kind)]
    return next(iter(titled or sized * (len(sized) == 1) or usual), None)
