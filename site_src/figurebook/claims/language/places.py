"""Which numbers are positions; and the names and stretches that say where a claim holds."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.arithmetic.evaluators.ranks import in_rank_order
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import Dim, Measure
from figurebook.claims.language.glossary import DimLabel, Glossary
from figurebook.claims.language.rewriting import Rules, Terms
from figurebook.claims.language.terms import (
    NOTHING,
    End,
    Tag,
    Term,
    every,
    first,
    name_over,
    shape,
    spelled,
    tags,
)
from figurebook.english.names import spelling_of
from figurebook.english.periods import are_years
from figurebook.english.stems import singular, stem
from figurebook.english.units import is_known

places = Rules()
LEADS_TO_PLACE = tags("at after before between from to by and")
SECOND_END = shape("(between noun+ amount and | from noun+ amount to) $")  # "from layers 2 to | 6"
PREPOSITIONS: dict[str, Tag] = {"past": "after", "under": "at"}
COUNTED = tags("name topic word foreign unit")


def with_positions(terms: Terms, words: Glossary) -> Terms:
    """From right to left, so that "threads" makes positions of both of "4 to 8 threads"."""
    for index in reversed(range(len(terms))):
        if (term := terms[index]).tag == "amount" and term.kind in ("", "year"):
            lead = [t for t in terms[max(index - 5, 0) : index] if t.tag not in ("the", "hedge")]
            before, after = [NOTHING, NOTHING, *lead], [*terms[index + 1 : index + 3], NOTHING]
            if _is_year(before, term, after, words) or _is_on_axis(before, term, after, words):
                terms[index] = _position(term, words)
    return terms


def _is_year(lead: Terms, term: Term, after: Terms, words: Glossary) -> bool:
    """Where values are of that size too, it takes "in 2000"; or a year that the figure has."""
    if term.kind != "year" or term.amount.precision != 1:
        return False
    before = lead[-1]
    if not words.table.spans(term.amount.value) or before.word in ("", "in", "year"):
        return True
    opens_span = after[0].tag == "to" and after[1].kind == "number"
    if not words.table.dated and (opens_span or (before.tag, lead[-2].kind) == ("to", "year")):
        return after[0].tag not in COUNTED  # "from 2014 to 2017"
    is_counted = after[0].tag in COUNTED or (
        after[0].word in ("in", "by") and after[1].tag == "name"
    )
    is_value = is_counted or before.word == "at" or before.tag in ("verb", "be", "with", "reach")
    is_known = (term.amount.value,) in words.numbers or term.word in {*words.parts, *words.topic}
    return is_known and not is_value


def _is_on_axis(before: Terms, term: Term, after: Terms, words: Glossary) -> bool:
    table, amount, label = words.table, term.amount, words.numbers.get(_key(term, words))
    dim, lead = label[0] if label else "x", before[-1]
    is_factor = amount.unit == "orders" or (amount.unit == "times" and term.word.isalpha())
    if not (label or "x" in table.ordered) or are_years(table.labels(dim)) or is_factor:
        return False
    noun = before[-2] if lead.tag == "of" else lead
    if label and SECOND_END.search(spelled(before)):
        noun = lead = before[-3]
    is_its_noun = noun.dim == dim or (
        label and noun is lead and singular(noun.word) in ("week", "day", "month", "step")
    )
    if noun.tag == "noun" and is_its_noun and not amount.unit:  # "layer 3", "a dose of 3"
        return True
    if (after[0].tag, after[0].dim) == ("noun", dim):  # "16 threads", but not "all 5 layers"
        return bool(label) or (table.numeric and lead.tag not in ("quant", "of"))
    if amount.unit:
        fits_axis = amount.factors(Measure(unit=table.x.unit)) if table.x.unit else label
        if not fits_axis or (not table.x.unit and (amount.unit == "%" or lead.tag == "over")):
            return False
        units = (m for m in table.measures if is_known(m.unit) or m.unit == amount.unit)
        if not any(map(amount.factors, units)):  # "80 °C"
            return lead.tag in ("after", "before") or "x" not in table.places["stat"]
    if after[0].tag in ("to", "and", "comma") and after[1].kind == "number":  # "4 to 8 threads"
        return bool(label) or lead.tag in ("from", "between")
    # "largest at 256" and "cross between 4 and 16", where a value would have had its unit
    is_where = first(before[-2:], "most") or first(before, "cross")
    is_plain = (is_where and all(m.unit for m in table.measures)) or not table.spans(amount.value)
    return bool(label) and (
        lead.tag in ("after", "before", "equals") or (is_plain and lead.tag in LEADS_TO_PLACE)
    )


def _key(term: Term, words: Glossary) -> tuple[float, ...]:
    """ "5–10 thousand" may be the label "5–10"."""
    amount = term.amount
    key = (amount.value,) if amount.high is None else (amount.value, amount.high)
    unscaled = tuple(number / amount.scale for number in key)
    return unscaled if key[1:] and unscaled in words.numbers else key


def _owners(key: tuple[float, ...], words: Glossary) -> list[DimLabel]:
    """The label that is the number, or those that hold it: "Q1 2020", or a season, "2019/20"."""
    if key in words.numbers:
        return [words.numbers[key]]
    owners = [words.parts.get(f"{number:g}", []) for number in key]
    return [label for label in owners[0] if label in owners[-1] and key[-1] - key[0] <= 1]


def _position(term: Term, words: Glossary) -> Term:
    """A label; a `point` between two, or a stretch; or a `time` that the figure does not have."""
    amount, table = term.amount, words.table
    bare = replace(term, kind="number", sign=0, amounts=())
    key = _key(term, words)
    if owners := _owners(key, words):
        labels = tuple(label for dim, label in owners if dim == owners[0][0])
        return replace(bare, tag="name", dim=owners[0][0], labels=labels, choice=len(labels) > 1)
    if amount.high is not None:
        points = (replace(amount, value=number, high=None) for number in key)
        ends = [_position(replace(term, word=f"{n.value:g}", amounts=(n,)), words) for n in points]
        return _stretch(ends, [term], words) or replace(bare, tag="time")
    by = (amount.factors(Measure(unit=table.x.unit or "")) or (1,))[0]
    known, place = table.places["x"].values(), amount.value * by
    has_scale = table.numeric or "x" in table.dated or "x" in table.places["stat"]
    if has_scale and min(known) <= place <= max(known):
        return replace(bare, tag="point", dim="x", ends=(place, place))
    is_topic = (
        term.kind == "year" and not table.dated and (term.word in words.topic or not words.has_year)
    )
    return replace(bare, tag="topic" if is_topic else "time")


@places("plain (?= the? noun? (name | point | peak)) | ^ beat (?= name comma)")
def _preposition(run: Terms, words: Glossary) -> Terms | None:
    """ "past layer 12", "Under Mutex, ..."."""
    tag = PREPOSITIONS.get(run[0].word)
    return [replace(run[0], tag=tag, kind="", sign=0)] if tag else None


@places("(after | vague) (the | its | that) peak (?! at | of | name | noun | topic | word)")
def _after_peak(run: Terms, words: Glossary) -> Terms | None:
    """ "after the peak", where there is one line."""
    table, opener = words.table, run[0]
    is_one_line = not (table.varies("series") or table.varies("panel") or table.holes)
    is_after = opener.tag == "after" or opener.word == "since"
    if not (is_one_line and is_after and table.course and table.complete) or run[-1].kind:
        return None
    ends = in_rank_order(table, Selection(), run[-1].sign)[:1]
    return [opener.over(run, tag="stretch", kind="after", dim="x", ends=(c.x, None)) for c in ends]


@places("(word | topic | noun | name)? equals (?= name | point)")
def _symbol(run: Terms, words: Glossary) -> Terms:
    """The "N =" of "N = 1000"."""
    return []


@places("at time")
def _as_of(run: Terms, words: Glossary) -> Terms | None:
    """ "as of June 2019" is the figure's 2019; but "in June 2019" is only a part of it."""
    return [run[0], replace(run[1], tag="name")] if run[0].word == "as" and run[1].labels else None


@places("name (topic | noun | of | at | and)? name")
@places("name (topic | noun | of | at | and)? name")  # twice, for three or four parts
def _one_name(run: Terms, words: Glossary) -> Terms | None:
    """Parts of one label: "treatment cost" for "Average Cost of Treatment"."""
    head, tail = run[0], run[-1]
    shared = tuple(label for label in head.labels if label in tail.labels)
    if head.dim != tail.dim or not shared or "either" in (head.kind, tail.kind):
        return None
    if run[1].tag == "and" and not any("and" in spelling_of(label) for label in shared):
        return None
    kind = head.kind if shared[1:] or head.kind in ("date", "number") else ""
    return [head.over(run, labels=shared, choice=len(shared) > 1, kind=kind)]


@places("name (topic | noun | word)? range (?! from | between)")
def _its_range(run: Terms, words: Glossary) -> Terms | None:
    """In "the 50–100 range", it is a noun."""
    is_bin = run[-1].word == "range" and any(map(str.isdigit, run[0].labels[0]))
    noun = replace(run[-1], tag="noun", kind="group", dim=run[0].dim)
    return [*run[:-1], noun] if is_bin else None


@places("name (?= be? (from | between | of? amount to | of? amount (?! name))) | (?<= amount) name")
def _ranges(run: Terms, words: Glossary) -> Terms | None:
    """Of a box, "the range" is a statistic; but "ranges from 10 to 150" gives its two ends."""
    is_range = run[0].labels == ("range",)
    return [replace(run[0], tag="range", dim=None, labels=())] if is_range else None


@places("at the (most | degree) (edge | noun)? (?! name | topic | word | noun)")
def _on_the_drawing(run: Terms, words: Glossary) -> Terms | None:
    """ "at the top", "at the narrow end"."""
    is_place = run[0].word == "at" and (run[2].kind == "place" or run[-1].tag == "edge")
    return [run[0], run[2].over(run[1:], tag="word", kind="fixed")] if is_place else None


@places("(?<= the) ordinal plain? count? noun")
def _first_or_last(run: Terms, words: Glossary) -> Terms | None:
    """ "the last year", "the first three years"."""
    course, ordinal = words.table.course, run[0]
    is_step = run[-1].kind in ("time", course) or run[-1].dim == course
    if not course or ordinal.sign not in (1, -1) or not is_step:
        return None
    if not (count := first(run, "count")):
        return [ordinal.over(run, tag="edge", sign=min(ordinal.sign, 0))]
    labels, size = words.table.labels(course), max(int(count.amount.value), 1)
    part = labels[:size] if ordinal.sign > 0 else labels[-size:]
    return [ordinal.over(run, tag="stretch", kind="rough", dim=course, ends=(part[0], part[-1]))]


@places("at the? (most | degree) topic? noun+")
def _part_of_axis(run: Terms, words: Glossary) -> Terms | None:
    """ "at the largest size" is the last position, and "at small sizes" some of the first."""
    table, size = words.table, every(run, "most", "more", "degree")[0]
    is_of_axis = table.numeric and not table.dated and any(t.dim == "x" for t in every(run, "noun"))
    if not is_of_axis or size.word == "most":
        return None
    if size.tag == "most" and size.kind in ("", "bulk") and not run[-1].word.endswith("s"):
        return [run[0], name_over(run[1:], "x", table.labels("x")[-1 if size.sign > 0 else 0])]
    return [run[0], size.over(run[1:], tag="vague", kind="", sign=0)]


@places("edge to? (?= move | flat | waver)")
def _begins_to(run: Terms, words: Glossary) -> Terms:
    """ "an initial rise" opens a story, and "begins to fall" goes on with one."""
    return [run[0].over(run, tag="onward", kind="first" if run[0].word == "initial" else "")]


@places("hedge the? name")
def _roughly_at(run: Terms, words: Glossary) -> Terms | None:
    """ "around 2012" may be a position to either side."""
    name = run[-1]
    if run[0].kind != "about" or name.dim is None or name.dim not in words.table.ordered:
        return None
    labels = words.table.labels(name.dim)
    at = [labels.index(label) for label in name.labels]
    near = labels[max(min(at) - 1, 0) : max(at) + 2]
    return [
        replace(run[0], tag="at", kind=""),
        name.over(run[1:], labels=near, choice=True, kind="rough"),
    ]


@places("""
      (from | between) the? (noun | topic)* (name | point | edge | time) (noun | topic)?
      (to | and | before) the? (noun | topic)* (name | point | edge | time)
    | (?<! from) (name | point) to (name | point)
""")
def _from_to(run: Terms, words: Glossary) -> Terms | None:
    """ "from 2017 to 2020", "between layer 10 and layer 12", "from Python to Haskell"."""
    stretch = _stretch(every(run, "name", "point", "edge", "time"), run, words)
    is_said = run[0].tag == "between" or (run[0].tag == "from" and not first(run, "and"))
    is_plain = stretch and run[0].tag != "from" and stretch.dim in words.table.ordered
    return [stretch] if stretch and (is_said or is_plain) else None


@places("""
      (after | before | vague) (the | its) name (move | peak)
    | (after | before | from | vague) (the | a)? (noun | topic)* of? (name | point) noun? onward?
""")
def _open_stretch(run: Terms, words: Glossary) -> Terms | None:
    """ "after 2020", "until week 3", "since the May dip", "from 4 threads onward"."""
    opener, place = run[0], every(run, "name", "point")[0]
    kind = {"since": "since", "following": "after"}.get(opener.word) or opener.kind or opener.tag
    if place.dim is None or place.dim not in words.table.ordered or kind == "vague":
        return None
    low, high = _ends(place, words)
    if kind == "after" and high == words.table.labels(place.dim)[-1]:  # "after 1000 cycles"
        return [replace(opener, tag="at"), *run[1:]]
    ends: tuple[End, End] = (high if kind == "after" else low, None)
    ends = (None, low if kind == "before" else high) if opener.tag == "before" else ends
    return [opener.over(run, tag="stretch", kind=kind, dim=place.dim, ends=ends)]


@places("(beat | more than | over | bound) (name | point)")
def _beyond(run: Terms, words: Glossary) -> Terms | None:
    """ "above 4 threads", "in under two hours"."""
    cue, place = run[0], run[-1]
    is_number = (place.kind, place.dim) == ("number", "x") and "x" not in words.table.dated
    if not is_number or cue.kind in ("lead", "good"):
        return None
    is_low = cue.sign < 0 or cue.kind == "at most"
    kind = "" if cue.tag == "bound" else "before" if is_low else "after"
    low, high = _ends(place, words)
    return [place.over(run, tag="stretch", kind=kind, ends=(None, low) if is_low else (high, None))]


def _stretch(ends: Sequence[Term], run: Sequence[Term], words: Glossary) -> Term | None:
    dims = {words.table.course if end.tag == "edge" else end.dim for end in ends}
    dim = dims.pop()
    if dims or dim is None:
        return None
    kind = "rough" if any(end.choice for end in ends) else "between" * (run[0].tag == "between")
    kind = "whole" if [(end.tag, end.sign) for end in ends] == [("edge", 0), ("edge", -1)] else kind
    start, end = _ends(ends[0], words)[0], _ends(ends[1], words)[1]
    return Term("stretch", run[0].start, run[-1].end, run[0].word, kind, dim=dim, ends=(start, end))


def _ends(place: Term, words: Glossary) -> tuple[End, End]:
    table = words.table
    if place.tag == "edge" and table.course:
        return (table.labels(table.course)[place.sign],) * 2
    if place.dim and place.labels:
        labels = sorted(place.labels, key=table.places[place.dim].__getitem__)
        return labels[0], labels[-1]
    return place.ends


@places("""
      except (at | with)? the? (?= name)
    | (?<= quant) noun? break the? (?= name | count | most | word | noun)
""")
def _except(run: Terms, words: Glossary) -> Terms | None:
    """ "except in 2020", "all but Coding". With no name after it, no production takes it."""
    word = first(run, "except", "break")
    if word is None or (word.tag == "break" and word.word != "but"):
        return None
    return [*every(run, "noun"), replace(word, tag="except", kind="")]


@places("as the? (noun | topic | word | name) verb more?")
def _as_it_goes_on(run: Terms, words: Glossary) -> Terms | None:
    """ "as the race goes on", "as the draft gets longer"."""
    dim = words.nouns.get(stem(run[-3].word)) if run[-1].tag == "more" else words.table.course
    is_onward = run[-1].kind == "elapse" or (run[-1].sign > 0 and run[-1].kind in ("", "bulk"))
    is_along = is_onward and dim in words.table.ordered
    return [Term("along", run[0].start, run[-1].end, "", dim=dim)] if is_along else None


@places("(with | over | as) the? (move | more | noun | of | topic)* noun (be? move)?")
def _along(run: Terms, words: Glossary) -> Terms | None:
    """ "with age", "over time", "as the number of threads grows": along an axis, to its end."""
    nouns = [term for term in every(run, "noun") if term.dim or term.word == "time"]
    dim: Dim | None = (nouns[-1].dim or words.table.course) if nouns else None
    is_onward = all(move.sign > 0 for move in every(run, "move", "more"))
    is_whole = (run[0].tag == "as") == (run[-1].tag == "move")
    if dim not in words.table.ordered or not is_onward or not is_whole:
        return None
    return [Term("along", run[0].start, run[-1].end, "", dim=dim)]
