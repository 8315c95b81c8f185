"""Words that count or number: "most", "all five", "three of the seven", "second"."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.claims.language.grouping import Rewrite, get, last_said
from figurebook.claims.language.senses import NOUNS, noun_after
from figurebook.claims.language.terms import CUES, Tag, Term
from figurebook.claims.language.words import TIME_NOUNS
from figurebook.claims.values.table import Dim
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

UNIT_NOUNS = stems("point, value, cell, bar, reading, result, score, entry, marker, case")
RANKING = stems("rank, come, came, place, finish, is, are, was, were, take")
RANK_NOUNS = stems("place, position, spot, rank")
DURATIONS = stems("second, minute, hour")
MARGIN_WORDS = ("ahead", "ahead of", "behind", "more", "fewer", "less", "higher", "lower")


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


def quantifier(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "All five languages", "no bar", "any other"."""
    term = terms[index]
    if term.word == "any" and get(terms, index + 1).tag is not Tag.OTHERS:
        term = replace(term, tag=Tag.QUANT, kind="any")
    if term.tag is not Tag.QUANT or term.kind in ("always", "generally", "never"):
        return None
    ends_clause = not get(terms, index + 1).word[:1].isalnum()
    if ends_clause and term.word == "all" and get(done, len(done) - 1).word == "in":
        return index + 1, [Term(Tag.TOTAL, "", 0, "in all", done.pop().start, term.end)]
    start, total = _domain(terms, index + 1)
    dim = noun_after(terms, start)[1]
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
    end, dim = noun_after(terms, start)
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
