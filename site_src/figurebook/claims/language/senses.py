"""Words whose meaning depends on their neighbours: "as", "top", "per", "but"."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.claims.language.grouping import IDLE, Rewrite, get, last_said, skip
from figurebook.claims.language.terms import CUES, Tag, Term
from figurebook.claims.language.words import TIME_NOUNS
from figurebook.claims.values.table import Dim
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

NOUNS = (Tag.PLAIN, Tag.TOPIC, Tag.UNKNOWN)
SHAPES = stems("""
    pattern, trend, shape, trajectory, profile, outline, behavior, behaviour, form, way, order,
    ranking""")
PARTS_OF_PICTURE = stems("layer, band, row, panel, segment, part, portion, section, left, right")
ROUGHLY_AT = ("toward", "towards", "near", "from", "to")
NOUN_REACH = 4


def noun_after(terms: Sequence[Term], index: int) -> tuple[int, Dim | None]:
    """Where the noun phrase that starts here ends, and which dimension it names."""
    end = skip(terms, index, (*NOUNS, Tag.OTHERS), NOUN_REACH)
    named = [(i + 1, terms[i].dim) for i in range(index, end) if terms[i].dim is not None]
    if not named and get(terms, end).tag is Tag.NAME and end == index:
        return end, terms[end].names[0].dim
    return named[-1] if named else (end, None)


def passive(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "A is outperformed by B" is "A trails B"."""
    term, following = terms[index], get(terms, index + 1)
    if term.tag is not Tag.BEAT:
        return None
    if following.tag in (Tag.AMOUNT, Tag.DATA) and stem(term.word) in ("win", "won"):
        return index + 1, [replace(term, tag=Tag.VERB, kind="", sign=0)]  # "won 13 seats"
    if term.word == "leading" and get(done, len(done) - 1).tag is Tag.THE:  # "the leading cause"
        return index + 1, [replace(term, tag=Tag.SUPER)]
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
    tag = Tag.FOREIGN if term.word == "with" and _follows_move(done) else Tag.ALONG
    return index + 2 + last, [replace(term, tag=tag, kind="", sign=sign, end=inside[last].end)]


def _follows_move(done: list[Term]) -> bool:
    """In "it falls, with ever smaller steps", the steps are those of the fall."""
    is_aside = last_said(done).tag is Tag.COMMA
    return is_aside and any(term.tag is Tag.MOVE for term in done[-NOUN_REACH:])


def relative_place(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "At the highest mass" is the last position, and "at higher masses" some stretch."""
    term = terms[index]
    if term.tag not in (Tag.SUPER, Tag.COMP) or last_said(done).tag is not Tag.PREP:
        return None
    end, dim = noun_after(terms, index + 1)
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


def opponent(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """In "wins exceed losses against every rival", "against" says where, and compares nothing."""
    term, following = terms[index], get(terms, skip(terms, index + 1))
    before = last_said(done)
    is_bound = any(not amount.is_point for amount in before.amounts)  # "exceeds 50% against all"
    is_cued = is_bound or any(other.tag in (Tag.BEAT, Tag.SUPER) for other in done[-8:])
    if term.word != "against" or not is_cued or following.tag not in (Tag.NAME, Tag.QUANT):
        return None
    is_aside = not is_bound and before.tag in (Tag.COMMA, Tag.AMOUNT, Tag.DATA, Tag.BEAT)
    return None if is_aside else (index + 1, [replace(term, tag=Tag.PREP, kind="at")])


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
