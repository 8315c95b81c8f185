"""The cues that take more than one word."""

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Comparison
from figurebook.arithmetic.evaluators.ranks import in_rank_order
from figurebook.arithmetic.judging import judge
from figurebook.arithmetic.selection import Selection
from figurebook.claims.language.glossary import LINKS, Glossary
from figurebook.claims.language.lexicon import BECOMING, GETTING, IDIOMS, LEADS
from figurebook.claims.language.rewriting import Rules, Terms
from figurebook.claims.language.terms import Term, every, first, name_over
from figurebook.english.periods import are_years

phrases = Rules()
changes = Rules()  # last of all, since a count may take their "the": "all the rises"


@phrases("(?<= the | quant | most | more | amount) (move | beat)")
def _cue_as_noun(run: Terms, words: Glossary) -> Terms | None:
    """ "every shift" and "the fewest leads", where the figure is about such things."""
    is_noun = (not run[0].sign or run[0].word == "leads") and words.is_topic(run[0].word)
    return [replace(run[0], tag="topic", kind="", sign=0)] if is_noun else None


@phrases("(quant | count | at) name")
def _common_noun(run: Terms, words: Glossary) -> Terms | None:
    """ "both models" is not the Physics Model, nor "during training" the Training loss."""
    opener, name = run
    is_several = opener.word == "both" or (opener.tag == "count" and opener.amount.value > 1)
    if name.kind != "part" or name.choice or name.dim != "series":
        return None
    if is_several and name.word.endswith("s"):
        return [opener, Term("noun", name.start, name.end, name.word, "group", dim=name.dim)]
    is_time = opener.word in ("throughout", "during") and words.table.course
    return [opener, Term("noun", name.start, name.end, name.word)] if is_time else None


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
    if kind == "good" and words.is_measure(adjective.word):  # "most successful", of a success rate
        kind, sign = "", 1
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


@phrases("(at | over) (that | it | the) alike? noun")
def _that_stretch(run: Terms, words: Glossary) -> Terms | None:
    """ "over that same step" is some stretch that was spoken of before."""
    is_step = run[-1].word in ("step", "interval") and (run[3:] or run[1].tag != "the")
    return [run[0].over(run, tag="vague", kind="")] if is_step else None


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


@phrases("ordinal move? (beat | cross)")
def _first_passes(run: Terms, words: Glossary) -> Terms | None:
    """ "first exceeds" and "first rises above" are to overtake."""
    return [run[-1].over(run, tag="cross")] if run[0].sign == 1 else None


@phrases("not move? (cross | beat) (the? name noun?)? before? stretch")
def _not_until(run: Terms, words: Glossary) -> Terms | None:
    """ "does not pass Ferry until 2021" says that it does so then."""
    cue, stretch, last = every(run, "cross", "beat")[0], run[-1], run[-1].ends[1]
    said = [replace(cue, tag="cross"), *every(run, "name")]
    if (run[-2].kind, stretch.kind) == ("until", "after"):
        return [*said, stretch]
    if stretch.kind != "until" or not stretch.dim or not isinstance(last, str):
        return None
    return [*said, replace(run[0], tag="at"), name_over([stretch], stretch.dim, last)]


@phrases("(beat | most | more) (than | the | name | noun | topic | word)* stretch")
def _throughout(run: Terms, words: Glossary) -> Terms | None:
    """ "leads from start to finish" is always."""
    always = Term("quant", run[-1].start, run[-1].end, "throughout", "always")
    return [*run[:-1], always] if run[-1].kind == "whole" else None


@phrases("edge degree? amount? (beat | more than) break? it (edge | verb edge)")
def _against_start(run: Terms, words: Glossary) -> Terms | None:
    """ "ends 11 above where it started" is a rise from the first position to the last."""
    table, cue, course = words.table, every(run, "beat", "more")[0], words.table.course
    if not course or (run[0].sign, run[-1].sign) != (-1, 0) or not all(table.has_ends):
        return None
    labels, move = table.labels(course), _as_move(cue).over(run[:1])
    whole = Term("stretch", cue.start, run[-1].end, "", dim=course, ends=(labels[0], labels[-1]))
    return [
        move,
        *(t for n in every(run, "amount") for t in (Term("by", n.start, n.start, "by"), n)),
        whole,
    ]


def _as_move(comparative: Term) -> Term:
    kind = "" if comparative.kind in ("bulk", "place") else comparative.kind
    return replace(comparative, tag="move", kind=kind)


@phrases("verb degree? more (?! than | topic | noun | word | name | foreign)")
def _gets_more(run: Terms, words: Glossary) -> Terms | None:
    """ "gets cheaper" is a move."""
    is_move = run[0].word in BECOMING and run[-1].word not in ("more", "less", "fewer")
    is_move = is_move and run[-1].kind not in ("steep", "steady")
    return [_as_move(run[-1]).over(run)] if is_move else None


@phrases("""
    quant (noun | topic | word) be degree? more than the
    ((count | noun) before it? (?! name) | vague (count | noun) | ordinal (?! noun))
""")
def _than_the_last(run: Terms, words: Glossary) -> Terms | None:
    """ "each bar is shorter than the one before" is a fall at every step."""
    course, cue = words.table.course, every(run, "more")[0]
    is_last = any(term.word in ("before", "previous", "preceding", "last") for term in run)
    if not (course and is_last) or run[0].kind != "all" or cue.kind in ("steep", "steady"):
        return None
    return [run[0].over(run[:2], tag="each", dim=course), _as_move(cue).over(run[2:])]


@phrases("vague amount of (quant others | (?= the? name))")
def _within_reach(run: Terms, words: Glossary) -> Terms | None:
    """ "within 2 of each other" bounds their gap, and "within 2 of Bus" a difference."""
    within, number = run[:2]
    if within.word != "within" or number.amount.unit == "%" or not number.amount.is_point:
        return None
    bound = replace(number, amounts=(replace(number.amount, relation="at most", hedged=True),))
    if run[3:]:
        return [replace(within, tag="derived", kind="gap"), bound.over(run[1:])]
    return [bound, replace(run[2], tag="differ"), replace(run[2], tag="than")]


@phrases("(word | polar | beat | derived) of the? name over the? name")
def _lead_of(run: Terms, words: Glossary) -> Terms | None:
    """ "the advantage of A over B" is their gap, if they never change places."""
    one, other = every(run, "name")
    if run[0].word not in LEADS or not one.dim or one.dim != other.dim:
        return None
    of, than = (Selection().naming(one.dim, name.labels) for name in (one, other))
    found = (
        judge(words.table, Comparison(*pair, 1, or_equal=True)) for pair in ((of, than), (than, of))
    )
    if not any(judgement and judgement.holds for judgement in found):
        return None
    gap = replace(run[0], tag="derived", kind="gap", sign=0)
    return [gap, run[1], one.joined(other).over(run[2:])]


@phrases("""
      (at | over) the plain? range (?! of | from | between)
    | (?<= quant) (noun | topic)* range
    | (?<= amount) noun? over the word (?= plain $)
""")
def _whole_range(run: Terms, words: Glossary) -> Terms:
    """ "across the plotted range", "by 40 over the run"."""
    return [run[-1].over(run, tag="plain")]


@phrases("range by (?= amount) (?! .* (manner | quant))")
def _varies_by(run: Terms, words: Glossary) -> Terms:
    """ "varies by 5" gives the gap from the lowest to the highest."""
    return [run[0].over(run, tag="derived", kind="gap")]


@phrases("(?<= most) noun (?= move)")
def _in_percent(run: Terms, words: Glossary) -> Terms | None:
    """ "the largest percentage rise"."""
    is_relative = run[0].word == "percentage" and not words.table.is_percent
    return [replace(run[0], tag="basis", kind="relative")] if is_relative else None


@phrases("(amount | quant | most) (of the?)? (topic | noun | word) move (?= stretch | at)")
def _falls_in(run: Terms, words: Glossary) -> Terms | None:
    """Of a histogram, "half of the trips fall between 2 and 6 km" says where they lie."""
    is_lying = run[-1].word == "fall" and words.table.parts == "x"
    return [*run[:-1], replace(run[-1], tag="verb", sign=0)] if is_lying else None


@phrases("move only? amount of its edge? (?= topic | noun)")
def _of_its_own(run: Terms, words: Glossary) -> Terms | None:
    """ "loses half of its initial capacity" is a fall by half."""
    number, edge = every(run, "amount")[0], first(run, "edge")
    if number.amount.unit != "%" or run[0].word not in GETTING or (edge and edge.sign):
        return None
    relative = Term("basis", number.end, run[-1].end, "", "relative")
    return [run[0], Term("by", number.start, number.start, "by"), number, relative]


@phrases("(a | count) noun onward (?! comma? at name) | not stretch")
def _some_other_time(run: Terms, words: Glossary) -> Terms | None:
    """ "a year later" and "not until May" name no position that we follow."""
    is_vague = run[-1].word == "later" or run[-1].kind == "until"
    return [run[-1].over(run, tag="vague", kind="")] if is_vague else None


@phrases("""
      verb (?= the? (most | more) (?! noun | topic | name | word | foreign | move))
    | (?<= most) reach | edge (?= peak) | (?<= amount) degree
""")
def _idiom(run: Terms, words: Glossary) -> Terms | None:
    """ "suffers most", "the biggest hit", "the earliest peak", "5 clear": no value is meant."""
    return [replace(run[0], tag="vague", kind="", sign=0)] if run[0].word in IDIOMS else None


@phrases("vague (?= comma | plain $)")
def _ever_since(run: Terms, words: Glossary) -> Terms | None:
    """ "It has grown every year since"."""
    return [replace(run[0], tag="onward")] if run[0].word == "since" else None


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
    is_steady = run[0].word in ("keep", "keeps") and not words.is_file
    return [
        replace(run[0], tag="manner", kind="steadily") if is_steady else replace(run[0], tag="verb")
    ]


@phrases("name (plain | degree)* move at name")
def _on_another(run: Terms, words: Glossary) -> Terms | None:
    """ "A improves on B" sets the two against each other."""
    *rest, on, other = run
    is_versus = on.word == "on" and other.dim == run[0].dim
    return [*rest, replace(on, tag="than", kind="versus"), other] if is_versus else None


@phrases("""
    (be | stay | as) (plain | quant)? the (ordinal? most | more) word
    (?! word | noun | topic | name)
""")
def _of_its_kind(run: Terms, words: Glossary) -> Terms | None:
    """In "A is the best policy", the noun says what A is. After "most" it would be an adjective."""
    is_noun = run[-2].word not in ("most", "least", "more", "less") and not run[-1].kind
    return [*run[:-1], replace(run[-1], tag="noun", kind="unknown")] if is_noun else None


@phrases("^ (derived | the count?) word (be | move | most | cross)")
def _all_that_is_drawn(run: Terms, words: Glossary) -> Terms | None:
    """ "Total receipts", of a stack; "The two banks", where there are two lines."""
    table, count = words.table, first(run, "count")
    is_sum = run[0].kind == "total" and table.parts == "series" and not words.is_file
    is_all = count.amount.value == len(table.places["series"]) if count else run[-1].kind == "apart"
    if run[-2].kind or not (is_sum or is_all):
        return None
    return [*run[:-2], replace(run[-2], tag="topic"), run[-1]]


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


@changes("(the | its) (degree | manner | plain)* move")
def _the_rise(run: Terms, words: Glossary) -> Terms:
    """ "the growth of Tram" takes it for granted, and claims nothing by itself."""
    return [*run[:-1], replace(run[-1], tag="change")]
