"""Words whose meaning depends on their neighbours: "most", "three", "second", "as"."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.claims.language.grouping import IDLE, Rewrite, get, last_said, skip
from figurebook.claims.language.phrases import stem, stems
from figurebook.claims.language.terms import CUES, Tag, Term
from figurebook.claims.language.words import TIME_NOUNS
from figurebook.claims.values.table import Dim

NOUNS = (Tag.PLAIN, Tag.TOPIC, Tag.UNKNOWN)
UNIT_NOUNS = stems("point, value, cell, bar, reading, result, score, entry, marker, case")
RANKING = stems("rank, come, came, place, finish, is, are, was, were, take")
RANK_NOUNS = stems("place, position, spot, rank")
SHAPES = stems("""
    pattern, trend, shape, trajectory, profile, outline, behavior, behaviour, form, way, order,
    ranking""")
DURATIONS = stems("second, minute, hour")
PARTS_OF_PICTURE = stems("layer, band, row, panel, segment, part, portion, section, left, right")
MARGIN_WORDS = ("ahead", "ahead of", "behind", "more", "fewer", "less", "higher", "lower")
ROUGHLY_AT = ("toward", "towards", "near", "from", "to")
NOUN_REACH = 4


def _noun_after(terms: Sequence[Term], index: int) -> tuple[int, Dim | None]:
    """Where the noun phrase that starts here ends, and which dimension it names."""
    end = skip(terms, index, (*NOUNS, Tag.OTHERS), NOUN_REACH)
    named = [(i + 1, terms[i].dim) for i in range(index, end) if terms[i].dim is not None]
    if not named and get(terms, end).tag is Tag.NAME and end == index:
        return end, terms[end].names[0].dim
    return named[-1] if named else (end, None)


def _whole_number(term: Term) -> int | None:
    amount = term.amounts[0] if term.tag is Tag.AMOUNT and len(term.amounts) == 1 else None
    if not amount or amount.unit or amount.high is not None or not 0 < amount.value < 1000:
        return None
    return int(amount.value) if amount.precision == 1 else None


def _domain(terms: Sequence[Term], index: int) -> tuple[int, int | None]:
    """Past "of the seven" in "two of the seven layers"."""
    index += get(terms, index).word == "out"
    index += get(terms, index).kind == "of"
    index += get(terms, index).tag is Tag.THE or get(terms, index).word in ("these", "those", "all")
    total = _whole_number(get(terms, index))
    return index + (total is not None), total


def most(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "Most layers" counts, and "the most" ranks."""
    term, following = terms[index], get(terms, index + 1)
    if term.tag is not Tag.SUPER or term.kind != "most":
        return None
    before = get(done, len(done) - 1)
    ranks = before.tag in (Tag.THE, Tag.ITS, Tag.ORDINAL) or before.word == "'s"
    counts = following.kind == "of" or (following.tag in NOUNS and following.word.isalpha())
    if counts and not ranks:
        return index + 1, [replace(term, tag=Tag.QUANT, sign=0)]
    return index + 1, [replace(term, kind="")]


def passive(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "A is outperformed by B" is "A trails B"."""
    term, following = terms[index], get(terms, index + 1)
    if term.tag is not Tag.BEAT:
        return None
    if following.tag in (Tag.AMOUNT, Tag.DATA) and stem(term.word) in ("win", "won"):
        return index + 1, [replace(term, tag=Tag.VERB, kind="", sign=0)]  # "won 13 seats"
    if not done and term.word == "behind":  # "Behind A, B is best"
        return index + 1, [replace(term, tag=Tag.PREP, kind="after", sign=0)]
    by = skip(terms, index + 1, (Tag.ONLY, Tag.PLAIN), 2)
    agent = get(terms, skip(terms, by + 1))
    if get(terms, by).kind != "by" or agent.tag in (Tag.AMOUNT, Tag.DATA):
        return None
    is_passive = any(other.kind == "be" or other.tag is Tag.COMMA for other in done[-3:])
    if not is_passive or not term.word.endswith(("ed", "en")):
        return None
    tag = Tag.BEAT if following.kind == "by" else Tag.FOREIGN  # "surpassed only by" is a rank
    return by + 1, [replace(term, tag=tag, sign=-term.sign, end=terms[by].end)]


def noun_of_place(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "Towards the top", "peaks earliest" and "at low doses" only say roughly where."""
    term, before = terms[index], last_said(done, [Tag.THE, Tag.A])
    is_side = term.word in ("top", "bottom") and (
        before.word in ROUGHLY_AT or stem(get(terms, index + 1).word) in PARTS_OF_PICTURE
    )
    is_order = term.word in ("earliest", "latest", "first", "last") and before.tag is Tag.PEAK
    is_stretch = term.kind == "size" and before.kind == "at" and before is get(done, len(done) - 1)
    if is_side or is_order or is_stretch:
        return index + 1, [replace(term, tag=Tag.VAGUE, kind="", sign=0)]
    return None


def varied_position(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "Reducing the dose" and "doubling the threads" say which way to read."""
    term = terms[index]
    is_multiple = any(amount.unit == "times" for amount in term.amounts)
    if not term.word.endswith("ing") or not (is_multiple or (term.tag is Tag.MOVE and term.sign)):
        return None
    end = skip(terms, index + 1, (Tag.THE, Tag.PLAIN, Tag.TOPIC), NOUN_REACH)
    if get(terms, end).kind == "of" and get(terms, end - 1).word in ("number", "amount"):
        end = skip(terms, end + 1, (Tag.THE, Tag.PLAIN, Tag.TOPIC), NOUN_REACH)
    noun = get(terms, end - 1)
    before = last_said(done, [Tag.PLAIN])
    if noun.dim is not Dim.X or before.tag in (Tag.A, Tag.THE) or before.word in ("with", "as"):
        return None
    sign = term.sign or (1 if term.amounts[0].value > 1 else -1)
    return end, [Term(Tag.ALONG, "", sign, term.word, term.start, noun.end)]


def quantifier(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "All five languages", "no bar", "any other"."""
    term = terms[index]
    if term.word == "any" and get(terms, index + 1).tag is not Tag.OTHERS:
        term = replace(term, tag=Tag.QUANT, kind="any")
    if term.tag is not Tag.QUANT or term.kind in ("always", "generally", "never"):
        return None
    start, total = _domain(terms, index + 1)
    dim = _noun_after(terms, start)[1]
    if term.kind == "any":
        return start, [replace(term, tag=Tag.PLAIN)]
    if get(terms, start).tag is Tag.OTHERS or last_said(done).tag in (Tag.THAN, Tag.BEAT):
        return start, [replace(term, tag=Tag.OTHERS, end=terms[start - 1].end)]
    total = 2 if term.word in ("both", "neither", "either") else total
    return start, [replace(term, dim=dim, number=total, end=terms[start - 1].end)]


def count(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "Three of the five targets" counts; in "the three models", three only describes."""
    term = terms[index]
    if term.tag is not Tag.AMOUNT or len(term.amounts) > 1:
        return None
    start, total = _domain(terms, index + 1)
    end, dim = _noun_after(terms, start)
    units = any(stem(noun.word) in UNIT_NOUNS for noun in terms[start:end])
    before, number = get(done, len(done) - 1), _whole_number(term)
    if term.amounts[0].unit == "%":
        counts = get(terms, index + 1).kind == "of" and (bool(total) or units)
    elif number is None:
        return None
    elif total:
        counts = total >= number
    elif term.word.startswith("over ") and any(
        stem(t.word) in TIME_NOUNS for t in terms[start:end]
    ):
        return index + 1, [
            replace(term, tag=Tag.VAGUE, kind="time", amounts=())
        ]  # "over six years"
    elif term.word.startswith("under ") and term.kind == "word" and dim is not None:
        return index + 1, [replace(term, tag=Tag.PLAIN, amounts=())]  # "under four regimes"
    elif end > start and before.tag is not Tag.ONLY and get(terms, end).word in MARGIN_WORDS:
        return None  # "four seats ahead"
    elif Tag.SUPER in (before.tag, get(terms, index + 1).tag) and (term.kind or number <= 10):
        return index + 1, [replace(term, tag=Tag.ORDINAL, kind="few", amounts=(), number=number)]
    else:
        counts = _counts(term, before, terms[index + 1 : end + 1], end - index - 1, dim)
    if counts:
        made = replace(term, tag=Tag.QUANT, kind="count", dim=dim, number=total)
        return start, [replace(made, end=terms[start - 1].end)]
    describes = term.kind == "word" and term.amounts[0].relation == "is" and number is not None
    return (index + 1, [replace(term, tag=Tag.PLAIN, amounts=())]) if describes else None


def _counts(
    term: Term, before: Term, following: Sequence[Term], size: int, dim: Dim | None
) -> bool:
    """The first `size` of the following terms are its noun phrase."""
    if before.tag in (Tag.THE, Tag.ITS, Tag.VAGUE, Tag.OTHERS, Tag.EDGE, Tag.ORDINAL):
        return False
    if before.tag is Tag.PREP and before.word not in ("in", "on", "at", "for", "into"):
        return False
    if term.amounts[0].value == 1:
        return before.tag is Tag.ONLY or before.word in ("just", "exactly")
    if get(following, 0).tag is Tag.NAME and term.kind != "word":  # "18 Spiral galaxies"
        return False
    nouns = following[:size]
    has_noun = any(noun.word.isalpha() and stem(noun.word) not in DURATIONS for noun in nouns[:1])
    return (
        has_noun or dim is not None
        if term.kind == "word"
        else dim is not None and before.tag is not Tag.VERB
    )


def ordinal(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "Second highest" and "ranks second" are ranks; "the first year" is a position."""
    term, following = terms[index], get(terms, index + 1)
    if term.tag is Tag.EDGE and following.kind == "to":  # "begins to fall"
        return index + 2, [replace(term, tag=Tag.VAGUE, kind="")]
    if term.tag is not Tag.ORDINAL and term.word != "last":
        return None
    if following.tag is Tag.SUPER:
        return index + 2, [_numbered(replace(following, start=term.start), term)]
    if term.kind == "few":
        return index + 1, [_numbered(replace(done.pop(), end=term.end), term)]
    before = last_said(done, [Tag.PLAIN])
    is_ranked = stem(before.word) in RANKING or get(done, len(done) - 1).tag is Tag.NAME
    is_adverb = following.tag in (*CUES, Tag.AMOUNT, Tag.REACH)  # "A first rises"
    if stem(following.word) in RANK_NOUNS or (is_ranked and not is_adverb):
        sign = -1 if term.word == "last" else 1
        return index + 1, [replace(term, tag=Tag.SUPER, kind="good", sign=sign)]
    return index + 1, [_as_position(term, before, following)]


def _numbered(cue: Term, term: Term) -> Term:
    return replace(cue, few=term.number) if term.kind == "few" else replace(cue, number=term.number)


def _as_position(term: Term, before: Term, following: Term) -> Term:
    if following.tag is Tag.AMOUNT and term.number == 1 and following.amounts[0].relation != "is":
        return replace(term, tag=Tag.PLAIN, kind="first")  # "first passed 100"
    is_one = before.tag in (Tag.THE, Tag.ITS, Tag.NAME) and not following.word.endswith("s")
    several = following.tag is Tag.AMOUNT or following.kind in ("word", "few", "some")
    if not is_one or several or following.word == "decade" or term.number not in (None, 1):
        return replace(term, tag=Tag.VAGUE)
    return replace(term, tag=Tag.EDGE, sign=-1 if term.number else 1, number=None)


def along(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "As sparsity increases", "with more threads" and "over time" say which way to read."""
    term = terms[index]
    if term.word not in ("as", "with", "over"):
        return None
    ways = (Tag.MOVE, Tag.COMP)
    end = skip(terms, index + 1, (*IDLE, *ways, Tag.VERB, Tag.UNKNOWN), 7)
    while get(terms, end).kind == "of" and end < index + 8:  # "the number of threads"
        end = skip(terms, end + 1, (*IDLE, *ways), 5)
    inside = terms[index + 1 : end]
    nouns = [i for i, t in enumerate(inside) if t.dim is Dim.X or stem(t.word) in TIME_NOUNS]
    moves = [i for i, t in enumerate(inside) if t.tag in ways and t.sign]
    if term.word == "over":
        return index + 1, [replace(term, tag=Tag.PREP, kind="at" if nouns else "over")]
    if not nouns or get(terms, end).tag is Tag.NAME or (term.word == "as" and not moves):
        return None
    moves = [i for i in moves if i < nouns[0] or term.word == "as"][:1]
    last = max(nouns[0], *moves, 0)
    sign = inside[moves[0]].sign if moves else 1
    return index + 2 + last, [
        replace(term, tag=Tag.ALONG, kind="", sign=sign, end=inside[last].end)
    ]


def relative_place(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "At the highest mass" is the last position, and "at higher masses" some stretch."""
    term = terms[index]
    if term.tag not in (Tag.SUPER, Tag.COMP) or last_said(done).tag is not Tag.PREP:
        return None
    end, dim = _noun_after(terms, index + 1)
    if (
        dim is not Dim.X
        or end == index + 1
        or last_said(done).word not in ("at", "for", "in", "on")
    ):
        return None
    is_end = term.tag is Tag.SUPER and not term.kind and not term.few
    return index + 1, [replace(term, tag=Tag.EDGE if is_end else Tag.VAGUE, kind="size")]


def extremes(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "The best and worst" and "the highest from the lowest" are the two ends of a gap."""
    term = terms[index]
    if term.tag is not Tag.SUPER:
        return None
    join = index + 1 if get(terms, index + 1).tag is Tag.AND else skip(terms, index + 1, most=2)
    last = skip(terms, join + 1, [Tag.THE], 1)
    other = get(terms, last)
    joined = join == index + 1 and get(terms, join).tag is Tag.AND
    joined = joined or get(terms, join).kind == "from" or last_said(done).kind == "between"
    if (
        not joined
        or other.tag is not Tag.SUPER
        or other.sign == term.sign
        or other.kind != term.kind
    ):
        return None
    return last + 1, [replace(term, tag=Tag.GAP, kind="extremes", sign=0, end=other.end)]


def particle(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """Words that mean less before a number than elsewhere, or more: "only 20", "within 2"."""
    term, following = terms[index], get(terms, skip(terms, index + 1, most=2))
    amount = following.amounts[0] if following.tag is Tag.AMOUNT else None
    if term.tag is Tag.ONLY and (following.tag is Tag.DATA or (amount and not following.kind)):
        return index + 1, [replace(term, tag=Tag.PLAIN)]
    if term.word == "per":  # "per 100,000 people", "per game"
        last = index + 1 + (get(terms, index + 1).tag is Tag.AMOUNT)
        last -= get(terms, last).tag not in NOUNS
        # Unless the figure's own words have it, it makes a rate of what is plotted.
        is_graded = any(other.tag in (Tag.MOVE, Tag.SUPER, Tag.COMP) for other in done[-4:])
        is_graded = is_graded and not any(other.tag is Tag.BEAT for other in done[-6:])
        is_own = term.kind == "topic" or last > index + 1 or not is_graded
        tag = Tag.PLAIN if is_own else Tag.VAGUE
        return last + 1, [replace(term, tag=tag, kind="", end=terms[last].end)]
    if term.word == "within" and not (amount and amount.is_point):
        return index + 1, [replace(term, tag=Tag.PREP, kind="at")]
    return None


def likeness(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "A similar shape" and "the same model" liken something else than values."""
    term, ahead = terms[index], terms[index + 1 : index + NOUN_REACH]
    if term.tag is not Tag.ALIKE:
        return None
    is_other = any(stem(t.word) in SHAPES for t in ahead) or get(ahead, 0).kind == "group"
    return (index + 1, [replace(term, tag=Tag.FOREIGN)]) if is_other else None


def all_but(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "On all but Rust", "in every year but one"."""
    term, before = terms[index], last_said(done)
    if term.word != "but" or before.tag is not Tag.QUANT or before.kind != "all":
        return None
    following = get(terms, skip(terms, index + 1, [Tag.THE]))
    is_noun = following.tag in (Tag.NAME, Tag.AMOUNT, Tag.EDGE, Tag.ORDINAL)
    has_verb = any(other.tag in (*CUES, Tag.VERB, Tag.STAY) for other in done[-8:])
    is_noun = is_noun and not (
        has_verb and get(terms, index + 2).tag in (*CUES, Tag.VERB, Tag.STAY)
    )
    return (index + 1, [replace(term, tag=Tag.PREP, kind="except")]) if is_noun else None
