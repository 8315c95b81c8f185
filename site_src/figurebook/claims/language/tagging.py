"""Each of a sentence's words gets its part: a name of the figure's, a number, or a word we know."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.claims.language.glossary import DimLabel, Glossary, root
from figurebook.claims.language.lexicon import ENTRIES, MULTIPLES, PARTS, WordClass
from figurebook.claims.language.terms import Term, tags
from figurebook.english.lexicon import POWERS
from figurebook.english.names import pieces
from figurebook.english.numbers import NUMBER_SCALE, spelled_number
from figurebook.english.periods import years
from figurebook.english.phrases import Phrases
from figurebook.english.scanner import scan
from figurebook.english.stems import stem
from figurebook.english.tokens import Date, Quantity, Sign, Token
from figurebook.english.units import UNIT_NAMES

INFLECTED = tags("""
    most peak beat move flat waver cross alike differ correlate polar range reach stay derived edge
    frame foreign verb noun unit scale diagonal hedge
""")
LEXICON: Phrases[WordClass] = Phrases(
    [*ENTRIES, (",", ("comma", "", 0))], inflects=lambda entry: entry[0] in INFLECTED
)
UNKNOWN: WordClass = ("word", "", 0)
# When a word is both ours and the figure's, the figure's meaning wins over these:
UNREAD = tags("word foreign frame")  # always;
NEUTRAL = tags("noun verb degree graded edge")  # if it is part of a series's name;
TITULAR = tags("""
    derived move range polar diagonal vague correlate peak ordinal edge flat
""")  # if it is spelled just so.
GRAMMATICAL = tags("a it at quant others guess to the be")  # The label "No" needs its capital.
COMPOUND = re.compile(r"(\d+(?:\.\d+)?|[a-z]+)-?fold|(\d+(?:\.\d+)?)-([a-z]+)")  # "3-day"
NTH = re.compile(r"(\d{1,2})(?:st|nd|rd|th)")
SCALE_WORD = re.compile(r"(?i)thousand|[mb]illion|trillion")
MULTIPLE_STEMS = {stem(word): times for word, times in MULTIPLES.items()}


def tagged(
    tokens: Sequence[Token], listed: Mapping[int, list[Term]], words: Glossary
) -> list[Term]:
    """`listed` has the terms for each token that the reader took as a value, by its index."""
    keys = [token.key for token in tokens]
    terms: list[Term] = []
    index = 0
    while index < len(tokens):
        length, found = (1, listed[index]) if index in listed else _at(tokens, keys, index, words)
        terms += found
        index += length
    return terms


def _at(
    tokens: Sequence[Token], keys: Sequence[str], index: int, words: Glossary
) -> tuple[int, list[Term]]:
    """The longest name or phrase that starts here, and how many tokens it has."""
    token = tokens[index]
    length, (tag, kind, sign) = LEXICON.at(keys, index) or (1, UNKNOWN)
    has_capital = token.text[0].isupper() and (index > 0 or token.text[1:].isupper())
    name = None if isinstance(token, Sign) else words.names.at(tokens, index)
    shortest = max(length, 2 if tag in GRAMMATICAL and not has_capital else 1)
    if name and name.stop - index >= shortest and (name.is_exact or kind != "panel"):
        term = Term("name", token.start, tokens[name.stop - 1].end, token.key)
        return name.stop - index, [_naming(term, name.meanings)]
    term = Term(tag, token.start, tokens[index + length - 1].end, token.key, kind, sign)
    if length > 1:
        is_titular = tag in ("foreign", "than") and words.spelled >= {*keys[index : index + length]}
        return length, [replace(term, tag="topic") if is_titular else term]
    if isinstance(token, Quantity):
        return 1, [_quantity(token, words)]
    if isinstance(token, Date):
        return 1, [_date(token, words)]
    if isinstance(token, Sign):
        return 1, [replace(term, tag="plain") if tag == "word" else term]
    if tag == "word" and not kind and (number := _number_word(term)):
        return 1, [number]
    own = _own_word(term, has_capital, words)
    return 1, [own] if own else _other_word(term, has_capital, words)


def _naming(term: Term, labels: Sequence[DimLabel], kind: str = "") -> Term:
    """A matrix has each label twice: as a row, and as a column."""
    dim = labels[0][0]
    own = tuple(label for its, label in labels if its == dim)
    kind = kind or ("either" if len(own) < len(labels) else "")
    return replace(term, tag="name", kind=kind, sign=0, dim=dim, labels=own, choice=len(own) > 1)


def _quantity(token: Quantity, words: Glossary) -> Term:
    term = Term("amount", token.start, token.end, token.key, "year" if token.is_year else "")
    letter = NUMBER_SCALE.search(token.text)
    if letter and (owners := words.parts.get(token.key) or words.parts.get(token.text.lower())):
        return _naming(term, owners, "proper")  # the "9B" of "Heron-9B"
    found = SCALE_WORD.search(token.text) or letter
    scale = found[0].strip() if found else ""
    amount = Amount(
        token.value,
        "within" if token.high is not None else "about" if token.approximate else "is",
        token.high,
        "times" if token.unit == "×" else token.unit or "",
        token.precision or 1,
        10.0 ** (POWERS.get(scale) or POWERS.get(scale.lower(), 0)),
        hedged=token.approximate and token.high is not None,
    )
    return replace(term, amounts=(amount,), sign=int(token.signed))


def _date(token: Date, words: Glossary) -> Term:
    """The labels that have all of its parts: "March", or "March 4", for "2024-03-04"."""
    term = Term("time", token.start, token.end, token.key)
    parts = [part for part in pieces(token) if part in words.parts or part not in words.topic]
    owners = [words.parts.get(part, []) for part in parts]
    is_that_year = not words.has_year or any(str(year) in words.topic for year in years(token))
    if not owners or (is_that_year and not words.table.dated and not any(owners)):
        return replace(term, tag="topic")  # a day of the year that the whole figure is about
    shared = [label for label in owners[0] if all(label in own for own in owners[1:])]
    if shared:
        return _naming(term, shared, "date")
    year = words.numbers.get(tuple(map(float, years(token))))
    return replace(term, dim=year[0], labels=year[1:]) if year else term


def _own_word(term: Term, has_capital: bool, words: Glossary) -> Term | None:
    """A part of some labels, a noun for a dimension, or another word of the figure's titles."""
    key, tag = term.word, term.tag
    is_unknown = (tag in UNREAD and term.kind != "fixed") or (tag == "a" and has_capital)
    if not is_unknown and tag not in NEUTRAL and not (tag in TITULAR and key in words.spelled):
        return None
    owners = words.parts.get(stem(key)) or (words.parts.get(root(key)) if tag != "degree" else None)
    if not owners and tag == "word" and len(key) > 3:  # "rain", for "Rainfall"
        series = words.table.labels("series")
        owners = [("series", label) for label in series if label.lower().startswith(key)]
    is_part = owners and len({dim for dim, _ in owners}) == 1 and owners[0][1]
    if owners and is_part and (is_unknown or has_capital or owners[0][0] != "x"):
        return _naming(term, owners, "proper" if has_capital else "part")
    if dim := words.nouns.get(stem(key)):
        return replace(
            term, tag="noun", kind=term.kind if tag == "noun" else "group", sign=0, dim=dim
        )
    is_ours = tag in (*NEUTRAL, "a") and not (tag == "edge" and key in words.spelled)
    if not is_ours and key not in UNIT_NAMES and (owners or words.is_topic(key)):
        dim = "stat" if owners == [("stat", "")] else None  # of named points, the y axis's measure
        return replace(term, tag="topic", kind="", sign=0, dim=dim)
    return None


def _other_word(term: Term, has_capital: bool, words: Glossary) -> list[Term]:
    key = term.word
    if key in words.guides:
        return [replace(term, tag="amount", kind="guide", amounts=(words.guides[key],))]
    if key in ("error", "errors", "mistake", "mistakes") and words.is_matrix:
        return [replace(term, tag="diagonal", sign=-1)]
    if term.tag != "word" or term.kind:
        return [term]
    if key.removesuffix("s") in PARTS:
        return [replace(term, tag="part")]
    if key in UNIT_NAMES:
        return [replace(term, tag="unit", kind=UNIT_NAMES[key])]
    if "-" in key.strip("-"):
        return _halves(term, words)
    if key.endswith("ly") and not has_capital:
        return [replace(term, tag="degree")]
    kind = "proper" if has_capital else "verb" if key.endswith(("ed", "ing")) else ""
    return [replace(term, kind=kind)]


def _number_word(term: Term) -> Term | None:
    """ "three", "doubled", "2nd", "fourfold", "3-day"."""
    key = term.word
    if (count := spelled_number(key)) is not None:
        return replace(term, tag="count" if count else "amount", amounts=(Amount(count),))
    if times := MULTIPLE_STEMS.get(stem(key)):
        amount = Amount(times, unit="times", precision=0.1, fraction=True)
        return replace(
            term, tag="amount", kind="" if key == "twice" else "multiple", amounts=(amount,)
        )
    if nth := NTH.fullmatch(key):
        return replace(term, tag="ordinal", sign=int(nth[1]))
    if found := COMPOUND.fullmatch(key):
        digits, unit = found[1] or found[2], "times" if found[1] else UNIT_NAMES.get(found[3])
        if unit and (value := float(digits) if digits[0].isdigit() else spelled_number(digits)):
            amount = Amount(value, unit=unit, precision=10.0 ** -len(digits.partition(".")[2]))
            return replace(term, tag="amount", kind="compound", amounts=(amount,))
    return None


def _halves(term: Term, words: Glossary) -> list[Term]:
    """ "second-largest" and "two-thirds" are two words; "well-known" is one that nobody knows."""
    found = tagged(scan(term.word.replace("-", " ")), {}, words)
    if any(half.tag in ("word", "amount", "time") for half in found):
        return [term]
    return [
        replace(h, start=term.start + h.start, end=min(term.start + h.end, term.end)) for h in found
    ]
