"""The cues that take more than one word, and the phrases that say how often a claim holds."""

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.evaluators.ranks import in_rank_order
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import AXES, Dim
from figurebook.claims.language.glossary import LINKS, Glossary
from figurebook.claims.language.rewriting import Rules, Terms
from figurebook.claims.language.terms import every, first, name_over
from figurebook.english.periods import are_years

phrases = Rules()
ADVERBS = ("always", "never", "generally", "almost always")


@phrases("(most | more) (graded | flat | manner | degree | word)")
def _graded(run: Terms, words: Glossary) -> Terms | None:
    """ "most popular", "less accurate", "most stable"; but "most notable" is an opinion."""
    grade, adjective = run
    is_noun = adjective.tag == "word" and adjective.kind != "verb"
    if grade.word not in ("most", "least", "more", "less") or is_noun:
        return None
    if adjective.tag in ("degree", "word"):
        return [grade.over(run, tag="word", kind="fixed")]
    kind, sign = (adjective.kind, adjective.sign) if adjective.tag == "graded" else ("steady", 1)
    return [grade.over(run, word=adjective.word, kind=kind, sign=grade.sign * sign)]


@phrases("""
    (a | its | from | to) (plain | onward | edge)* degree
    (?! noun | topic | name | word | foreign | degree | derived)
""")
def _a_high(run: Terms, words: Glossary) -> Terms | None:
    """ "a high of 84"."""
    sign = {"high": 1, "low": -1}.get(run[-1].word)
    return [*run[:-1], replace(run[-1], tag="peak", sign=sign)] if sign else None


@phrases("alike and beat | bound as (degree | graded | word) as")
def _or_equal(run: Terms, words: Glossary) -> Terms | None:
    """ "matches or exceeds", "at least as good as"."""
    if run[0].tag == "alike":
        return [run[-1].over(run, choice=True)] if run[1].word == "or" else None
    kind = {"good": "good", "well": "good", "high": "", "large": ""}.get(run[2].word)
    is_least = run[0].kind == "at least" and kind is not None
    return [run[0].over(run, tag="beat", kind=kind, sign=1, choice=True)] if is_least else None


@phrases("(beat name | most | amount) than (?= name (?! its | at? amount) | quant)")
def _against(run: Terms, words: Glossary) -> Terms | None:
    """In "Wins exceed losses against Rook", it only says where."""
    is_place = run[-1].word == "against"
    return [*run[:-1], replace(run[-1], tag="at", kind="")] if is_place else None


@phrases("word (word | verb | topic | noun)+")
def _spelled_out(run: Terms, words: Glossary) -> Terms | None:
    """ "United States", where a title has "U.S."."""
    for size in range(len(run), 1, -1) if run[0].kind == "proper" else ():
        initials = "".join(term.word[0] for term in run[:size])
        labels = words.names.meanings((initials,)) or words.names.meanings((f"{initials}a",))
        if len(labels) == 1 and labels[0][1].isupper():
            return [name_over(run[:size], *labels[0]), *run[size:]]
        if not words.topic.isdisjoint({initials, f"{'.'.join(initials)}."} - LINKS):
            return [run[0].over(run[:size], tag="topic", kind=""), *run[size:]]
    return None


@phrases("(?<= amount) the (?= at | of)")
def _those(run: Terms, words: Glossary) -> Terms | None:
    """ "twice those of Tram" is as "twice that of Tram"."""
    return [replace(run[0], tag="that")] if run[0].word == "those" else None


@phrases("at the most")
def _among_the_most(run: Terms, words: Glossary) -> Terms | None:
    """ "among the highest" gives no rank."""
    return [run[0].over(run, tag="vague")] if run[0].word.startswith("among") else None


@phrases("hedge the? (quant | alike | flat)")
def _almost(run: Terms, words: Glossary) -> Terms:
    """ "almost every" is most, "nearly equal" is similar, and "almost flat" is flat."""
    head = run[-1]
    if head.tag != "quant":
        return [head.over(run, kind="" if head.tag == "alike" else head.kind)]
    kind = {"all": "most", "always": "almost always"}.get(head.kind)
    return [head.over(run, kind=kind) if kind else head.over(run, tag="vague")]


@phrases("(the | a | its | most) verb")
def _verb_as_noun(run: Terms, words: Glossary) -> Terms:
    """ "the best score"."""
    is_verb = run[0].word in ("most", "least", "'s")
    return run if is_verb else [run[0], replace(run[1], tag="noun", kind="")]


@phrases("(than | from | at | over) the (vague noun | noun before)")
def _step_before(run: Terms, words: Glossary) -> Terms | None:
    """ "up 5% on the previous year" is what "up 5% in 2020" says anyway, if the steps are years."""
    noun, course = every(run, "noun")[0], words.table.course
    is_step = course and (
        noun.dim == course or (noun.word == "year" and are_years(words.table.labels(course)))
    )
    is_before = any(term.word in ("previous", "prior", "preceding", "before") for term in run)
    is_said = is_step and is_before and run[0].word not in ("in", "than")
    return [run[0].over(run, tag="plain", kind="")] if is_said else None


@phrases("derived (at | topic | noun | name)* stretch")
def _gap_between(run: Terms, words: Glossary) -> Terms | None:
    """The gap "between A and B" is of those two, and of nothing that lies between them."""
    pair = run[-1]
    is_gap = (run[0].kind, pair.kind) == ("gap", "between")
    if not is_gap or not pair.dim or pair.dim == words.table.course:
        return None
    both = name_over([pair], pair.dim, *map(str, pair.ends))
    return [*run[:-1], replace(both, role="of")]


@phrases("vague (it | the | a) (degree | plain)* (move | peak | waver)")
def _following(run: Terms, words: Glossary) -> Terms | None:
    """ "following this dip"."""
    return [run[0].over(run, tag="onward", kind="")] if run[0].word == "following" else None


@phrases("follow (?= a (degree | plain | manner | onward)* (move | flat | waver))")
def _then(run: Terms, words: Glossary) -> Terms:
    """ "followed by a sharp drop"."""
    return [replace(run[0], tag="break", kind="then")]


@phrases("vague (?= the | it | quant | name) | beat (?= quant count? (noun | topic | word))")
def _within(run: Terms, words: Glossary) -> Terms | None:
    """ "within each family" and "under all conditions" are places, as "within 5 points" is not."""
    is_place = run[0].word in ("within", "under")
    return [replace(run[0], tag="at", kind="", sign=0)] if is_place else None


@phrases("ordinal (beat | cross)")
def _first_passes(run: Terms, words: Glossary) -> Terms | None:
    """ "first exceeds" is to overtake."""
    return [run[1].over(run, tag="cross")] if run[0].sign == 1 else None


@phrases("""
      (at | over) the plain? range (?! of | from | between)
    | (?<= quant) (noun | topic)* range
    | (?<= amount) noun? over the word (?= plain $)
""")
def _whole_range(run: Terms, words: Glossary) -> Terms:
    """ "across the plotted range", "by 40 over the run"."""
    return [run[-1].over(run, tag="plain")]


@phrases("(?<= its | the | a) beat (?= over)")
def _lead_over(run: Terms, words: Glossary) -> Terms:
    """ "its lead over Tram"."""
    return [replace(run[0], tag="derived", kind="gap", sign=0)]


@phrases("quant onward")
def _every_later(run: Terms, words: Glossary) -> Terms:
    """ "at every later point": later than what?"""
    return [run[0].over(run, tag="vague", kind="")]


@phrases("stay (?= move)")
def _keeps(run: Terms, words: Glossary) -> Terms:
    """ "keeps falling"."""
    return [replace(run[0], tag="verb")]


@phrases("name (plain | degree)* move at name")
def _on_another(run: Terms, words: Glossary) -> Terms | None:
    """ "A improves on B" sets the two against each other."""
    *rest, on, other = run
    is_versus = on.word == "on" and other.dim == run[0].dim
    return [*rest, replace(on, tag="than", kind="versus"), other] if is_versus else None


@phrases("(be | stay) plain? the ordinal? most word (?! word | noun | topic | name)")
def _of_its_kind(run: Terms, words: Glossary) -> Terms | None:
    """In "A is the best policy", the noun says what A is. After "most" it would be an adjective."""
    is_noun = run[-2].word not in ("most", "least") and not run[-1].kind
    return [*run[:-1], replace(run[-1], tag="noun", kind="unknown")] if is_noun else None


@phrases("(?<= name) (plain | degree)* word (?= amount | the | a | more | its)")
def _verb(run: Terms, words: Glossary) -> Terms | None:
    """Between a name and its object stands a verb: "Harbourside lends more"."""
    return None if run[-1].kind else [*run[:-1], replace(run[-1], kind="verb")]


@phrases("""
      the (most count | count most) (noun | topic | word)?
    | (?<= between) the most and the? most (noun | topic | word)?
    | the most and the? most (noun | topic | word)? (?= differ)
    | (?<= than) the most noun
""")
def _the_extremes(run: Terms, words: Glossary) -> Terms | None:
    """ "the top three", "between the top and bottom districts", of a single list."""
    table, cues, count = words.table, every(run, "most"), first(run, "count")
    is_one_list = not (table.varies("series") or table.varies("panel") or table.holes)
    are_both_ends = sorted(cue.sign for cue in cues) == [-1, 1]  # whichever way is better
    if not is_one_list or not (are_both_ends or {c.kind for c in cues} <= {"", "bulk", "place"}):
        return None
    size = int(count.amount.value) if count else 1
    labels = [c.x for cue in cues for c in in_rank_order(table, Selection(), cue.sign)[:size]]
    return [name_over(run, "x", *labels)] if labels else None


@phrases("between (?= name (?! and))")
def _between_both(run: Terms, words: Glossary) -> Terms:
    return [replace(run[0], tag="of")]


@phrases("(?<! the) (?<! its) (most | hedge) (?= of the | topic? noun | topic (verb | be | edge))")
def _most_of(run: Terms, words: Glossary) -> Terms | None:
    """ "in most years", "some models"."""
    word = run[0].word
    return [replace(run[0], tag="quant", kind=word, sign=0)] if word in ("most", "some") else None


@phrases("(?<= amount) (topic | noun)? of quant | at quant (?= comma | plain $ | $)")
def _the_whole(run: Terms, words: Glossary) -> Terms | None:
    """ "25% of all waste" and "400 in all" count nothing."""
    if run[-1].word != "all":
        return None
    return [run[0].over(run, tag="derived", kind="total")] if run[0].tag == "at" else run[:-1]


@phrases("""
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


@phrases("""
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


@phrases("""
      between the? count? (noun | topic | word)
    | (?<= the | others) count (topic? noun | topic | word)? (?! most)
    | (?<= of the) amount (topic? noun | topic)
""")
def _all_of_them(run: Terms, words: Glossary) -> Terms | None:
    """ "the three models" or "the other two", of three; "the gap between the methods"."""
    count = first(run, "count", "amount")
    sizes = {len(labels) - rest for labels in words.table.places.values() for rest in (0, 1)}
    if count and (count.amount.value not in sizes - {0, 1} or count.amount.unit):
        return None
    return [run[-1].over(run, tag="noun", kind="group", dim=_dim(run, words))]


@phrases("(?<! the) (count | amount of the?) (topic? noun | topic | word | verb)")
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


@phrases("(the | its) (degree | manner | plain)* move")
def _the_rise(run: Terms, words: Glossary) -> Terms:
    """ "the growth of Tram" takes it for granted, and claims nothing by itself."""
    return [*run[:-1], replace(run[-1], tag="change")]
