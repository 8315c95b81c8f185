"""Something is the highest, the lowest or the nth."""

from itertools import takewhile

from msgspec.structs import replace

from figurebook.arithmetic.assertions import LOOSELY, Comparison, Crossing
from figurebook.claims.context import Context
from figurebook.claims.language.cutting import is_gapped
from figurebook.claims.language.glossary import root
from figurebook.claims.language.lexicon import QUALITIES
from figurebook.claims.language.naming import labelled, names_in
from figurebook.claims.language.terms import Term, every, first
from figurebook.claims.productions.changes import is_of_changes
from figurebook.claims.productions.contests import head_of, ranking
from figurebook.claims.productions.numbers import stating
from figurebook.claims.productions.senses import sign_of
from figurebook.claims.readings import Readings, plain, production, remote, weakened
from figurebook.english.names import spelling_of

SHAPES = ("box", "marker", "dot", "circle")


@production("""
    subject? move? (reach | stay | alike)? ordinal? most reach? (amount | to)?
    | amount ordinal? most
""")
def superlative(context: Context) -> Readings:
    """ "Bus is the busiest", "The lowest share was in 2016", "It fell to its lowest in May"."""
    clause, cue, ordinal = context.clause, context.cue("most"), context.slot("ordinal")
    head, before, has_moved = head_of(clause, cue), clause.previous(cue), bool(context.slot("move"))
    is_adverb = cue.word in ("most", "least") and not first(
        head, "name", "topic", "noun", "diagonal"
    )
    is_indefinite = before.tag == "a" or (
        cue.word == "leading" and before.tag not in ("the", "ordinal")
    )
    if is_indefinite or (is_adverb and clause.has("word")) or (has_moved and not clause.has("to")):
        return
    if _is_of_values(context, cue, head) and not _is_of_other_measure(context, cue, head):
        readings = ranking(context, cue, abs(ordinal.sign) if ordinal else 1, is_own=has_moved)
        yield from weakened(readings, contradicts=not _may_be_other(context, cue, head))


def _topics(head: list[Term]) -> list[Term]:
    return every(takewhile(lambda term: term.tag != "of", head), "topic")


def _is_of_other_measure(context: Context, cue: Term, head: list[Term]) -> bool:
    """In "... the most staff, but the lowest turnover", the first measure does not carry on."""
    nouns, cells = _topics(head), context.cells(context.names)
    is_guessed = all(name.kind == "part" for dim, name in context.own.items() if dim != "x")
    has_others = {cell.measure for cell in cells} != context.table.measures
    if context.is_file or cue.kind in QUALITIES or not (nouns and is_guessed and has_others):
        return False
    title = " ".join({f"{cell.measure.title} {cell.panel} {cell.series}" for cell in cells})
    return {root(noun.word) for noun in nouns}.isdisjoint(map(root, spelling_of(title)))


def _may_be_other(context: Context, cue: Term, head: list[Term]) -> bool:
    """ "is the biggest loser"; "has the lowest efficiency", which only the introduction names."""
    if first(context.clause.before(cue), "be") or context.is_file or context.slot("amount"):
        is_size = cue.kind in ("", "bulk") and cue.word.endswith("est")
        return is_size and any(term.kind == "unknown" for term in head)
    nouns = _topics(head)
    is_titled = all(measure.title for measure in context.table.measures) and not first(head, "name")
    return is_titled and bool(nouns) and not any(context.words.is_measure(t.word) for t in nouns)


def _is_of_values(context: Context, cue: Term, head: list[Term]) -> bool:
    """Not of the thing itself, "the largest model"; nor of the drawing, "the widest box"."""
    clause, table, number = context.clause, context.table, context.slot("amount")
    is_narrowed = number and not number.amount.is_point and clause.previous(number).tag == "noun"
    is_level = first(head, "topic") and is_of_changes(context, context.names)  # "the lowest rents"
    is_drawn = any(t.word in SHAPES for t in head) or (first(head, "edge") and not table.course)
    if is_narrowed or is_level or is_drawn or clause.has("basis"):
        return False
    if cue.word in ("highest", "lowest") and any(term.word == "bin" for term in head):
        return False
    if cue.word in (
        "thickest",
        "thinnest",
        "slimmest",
    ):  # a layer or a slice; but a line is drawn so
        return table.parts is not None
    has_spans = table.has_negatives or ("range" in table.places["stat"] and not table.centre)
    if cue.word in ("longest", "shortest") and (has_spans or table.parts == "x"):
        return first(head, "name") is not None
    if len(table.measures) > 1 and any(term.kind == "unknown" for term in head):
        return cue.kind in QUALITIES
    if cue.kind != "bulk" or table.parts or clause.has("derived") or first(head, "name"):
        return cue.kind not in ("steep", "steady", "apart")
    measures = {cell.measure for cell in context.cells(context.names)}
    is_scored = any(m.better and m.unit in ("", "%") and m.multiplier == 1 for m in measures)
    is_named = any(noun.kind in ("", "cell", "share") for noun in every(head, "noun"))
    is_named = is_named or any(context.words.is_measure(term.word) for term in head)
    return is_named or not (is_scored or len(table.measures) > 1)


@production("subject? move? reach? peak reach? (amount | to | from)? | (amount | to) peak")
def peak(context: Context) -> Readings:
    """ "Ferry peaks in 2019", "It rises to a high of 84% at 80 °C"."""
    yield from ranking(context, context.cue("peak"), is_own=True)


@production("subject? stay? beat amount?")
def leader(context: Context) -> Readings:
    """ "Kestrel leads on Trivia". "It leads with 40" may only open a list."""
    clause, cue, number = context.clause, context.cue("beat"), context.slot("amount")
    is_first = cue.sign > 0 and (cue.kind in ("lead", "good") or cue.word.startswith("top"))
    is_noun = clause.previous(cue).tag in ("its", "the", "a")
    has_object = clause.next(cue).tag in ("noun", "name") or clause.has("to")
    is_duel = any(isinstance(said, Comparison | Crossing) for said in context.history.said)
    has_subject = clause.subject or clause.has("it", "each") or context.history.subject
    if is_first and has_subject and not (is_noun or has_object or is_duel):
        opens_list = number or context.next.link in ("with", "aside")
        yield from weakened(ranking(context, cue), contradicts=not opens_list)
        if number:
            yield from weakened(stating(context, context.names, number), supports=False)


@production("subject? ordinal amount?")
def placing(context: Context) -> Readings:
    """ "Kestrel ranks second", "Gaming comes last"; but not "the third bar" or "first rose"."""
    clause, ordinal, words = context.clause, context.cue("ordinal"), context.words
    after = clause.next(ordinal)
    is_adjective = after.tag in ("noun", "topic", "word", "name", "verb") and after.kind != "rank"
    is_noun = clause.previous(ordinal).tag in ("count", "plain", "the")
    is_value = words.is_measure("rank") or "rank" in words.parts
    if (clause.subject or context.history.subject) and not (is_adjective or is_noun or is_value):
        cue = replace(
            ordinal, kind="" if context.table.parts else "good", sign=sign_of(ordinal.sign)
        )
        last = context.history.ranking  # "A has the longest wait. B comes second."
        goes_on = last is not None and ordinal.sign == last.rank + 1
        if last and goes_on:
            yield from ranking(context, replace(ordinal, kind="", sign=last.sign), ordinal.sign)
        yield from weakened(ranking(context, cue, abs(ordinal.sign)), contradicts=not goes_on)


@production("follow (rival amount? | amount rival?)")
def follower(context: Context) -> Readings:
    """ "... followed by Heron-9B and Heron-2B". With a number, it may only go on with a list."""
    told, last = names_in(context.clause.terms, context.table), context.history.ranking
    if number := context.slot("amount"):
        yield from stating(context, {**context.names, **told}, number)
    elif last and (dim := next((d for d in last.among if d in told and not told[d].choice), None)):
        labels, of = told[dim].labels, last.of
        places = enumerate(labels, last.rank + len(of.on(dim)))
        yield plain(*(replace(last, of=of.naming(dim, [label]), rank=at) for at, label in places))
        if context.next.has("amount"):
            lower = of.naming(dim, labels)
            yield remote(Comparison(of, lower, last.sign, or_equal=True, quantifier=LOOSELY))


@production("subject")
def likewise(context: Context) -> Readings:
    """ "A peaks at 3, B at 6 and C at 9"."""
    last, own = context.history.ranking, context.own
    is_parallel = context.history.is_inside and is_gapped(context.clause.terms)
    if last and is_parallel and all(map(last.of.on, own)):
        yield plain(replace(last, of=labelled(last.of, own)))


PRODUCTIONS = (superlative, peak, leader, placing, follower, likewise)
