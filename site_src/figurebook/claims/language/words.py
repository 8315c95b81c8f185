"""The lexicon, ready to be looked up."""

from collections.abc import Iterator
from functools import lru_cache

from figurebook.claims.language import lexicon
from figurebook.claims.language.terms import Tag, Term
from figurebook.english.phrases import Phrases, entries, stems


def _meanings() -> Iterator[tuple[str, Term]]:
    yield ",", Term(Tag.COMMA)
    yield "most", Term(Tag.SUPER, "most", 1)  # or a quantifier: its neighbours decide
    for rank, word in enumerate(lexicon.ORDINALS, 1):
        yield word, Term(Tag.ORDINAL, number=rank)
    for (tag, kind, sign), words in lexicon.WORDS.items():
        yield words, Term(tag, kind, sign)
    for (sense, sign), words in lexicon.OR_EQUAL.items():
        yield words, Term(Tag.BEAT, sense, sign, or_equal=True)
    for (comparative, superlative), (sense, sign) in lexicon.PARTICULAR.items():
        yield comparative, Term(Tag.COMP, sense, sign)
        yield superlative, Term(Tag.SUPER, sense, sign)
    degrees = {"more": (Tag.COMP, 1), "less": (Tag.COMP, -1)}
    degrees |= {"most": (Tag.SUPER, 1), "least": (Tag.SUPER, -1)}
    for (sense, sign), words in lexicon.GRADED.items():
        yield words, Term(Tag.PLAIN)
        for degree, (tag, way) in degrees.items():
            graded = ", ".join(f"{degree} {word}" for word in entries(words))
            yield graded, Term(tag, sense, sign * way)


def _inflects(term: Term) -> bool:
    fixed = (Tag.NOT, Tag.PREP, Tag.THE, Tag.A, Tag.IT, Tag.ITS, Tag.THAN, Tag.BREAK, Tag.COMP)
    return term.tag not in fixed and term.kind not in ("degree", "size", "near")


WORDS = Phrases(_meanings(), _inflects)
BEFORE_AMOUNT = Phrases((words, kind) for kind, words in lexicon.BEFORE_AMOUNT.items())
AFTER_AMOUNT = Phrases((words, kind) for kind, words in lexicon.AFTER_AMOUNT.items())
UNIT_WORDS = Phrases((words, unit) for unit, words in lexicon.UNIT_WORDS.items())
MULTIPLES = Phrases(lexicon.MULTIPLES.items())
PARTS = Phrases(lexicon.PARTS.items())
MARK_NOUNS = stems(lexicon.MARK_NOUNS)
GUIDE_NOUNS = stems(lexicon.GUIDE_NOUNS)
STEP_NOUNS = stems(lexicon.STEP_NOUNS)
TIME_NOUNS = stems(lexicon.TIME_NOUNS)


@lru_cache(maxsize=8192)
def tag_of(word: str) -> Tag:
    found = WORDS.at([word], 0)
    return found[1].tag if found else Tag.UNKNOWN
