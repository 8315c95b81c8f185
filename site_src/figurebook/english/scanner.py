"""Characters into tokens. This is the only place where a sentence's characters are matched."""

import re
import unicodedata
from functools import lru_cache

from msgspec.structs import replace

from figurebook.english.dates import date_at
from figurebook.english.lexicon import HEDGE_KEYS
from figurebook.english.numbers import quantity_at
from figurebook.english.tokens import Date, Quantity, Sign, Token, Word

ABBREVIATION = (
    r"(?:e\.g|i\.e|vs|[Aa]pprox|[Ff]ig|St|Dr|Mt|ca|cf|est|[Aa]vg|[Nn]um|incl|excl|et al)\."
    r"|(?:[A-Z]\.){2,}|No\.(?= \d)"
)
MARKS = "".join(c for c in map(chr, range(0x300, 0x20F1)) if unicodedata.category(c)[0] == "M")
LETTERS = rf"[^\W_]+(?:[{MARKS}\u200c\u200d]+[^\W_]*)*"  # with their vowel signs: "दिल्ली"
JOINT = r"[-‑@_&]|(?<=\d)[.–](?=\d)|\.(?=[a-z]{2})|['’](?!s\b)|:(?=\d+[a-zA-Z]\b)"
GRADE = r"\++(?![^\W_])|(?<=\b[A-Z])[-−#](?![^\s,;:.)])|(?<=\b[A-Z]{2})[-−](?![^\s,;:.)])"
WORD = re.compile(  # "Qwen2.5-7B", "llama3:8b", "C++", "A-"; but "Smith's" is two tokens
    rf"{ABBREVIATION}|{LETTERS}(?:(?:{JOINT}){LETTERS})*(?:{GRADE})?"
)
SIGN = re.compile(r"['’]s\b|-+>|=>|\.\.\.|[<>]=|\S")
VISIBLE = re.compile(r"\S")
SIGN_KEYS = {
    "->": "→", "-->": "→", "=>": "→", "⟶": "→", "➔": "→", "⇒": "→", "–": "-", "—": "-", "−": "-",
    "“": '"', "”": '"', "‘": "'", "’": "'", "’s": "'s", "：": ":", "<=": "≤", ">=": "≥", "…": "...",
    "•": ";",
}  # fmt: skip
PLAIN = str.maketrans("’‑–−", "'---")
BEFORE_NUMBER = ' \u00a0\t\n([{,;:=|/"→>'  # after anything else, "-" is a hyphen and no minus


@lru_cache(maxsize=4096)
def scan(text: str) -> tuple[Token, ...]:
    tokens: list[Token] = []
    at = 0
    while seen := VISIBLE.search(text, at):
        token = _token_at(text, seen.start())
        if isinstance(token, Quantity) and _hedged(tokens):
            token = replace(token, approximate=True)
        tokens.append(token)
        at = token.end
    return tuple(tokens)


def _token_at(text: str, start: int) -> Token:
    char = text[start]
    joins_previous = char in "-–+." and start > 0 and text[start - 1] not in BEFORE_NUMBER
    if not char.islower() and not joins_previous:
        spelled: Date | Quantity | None = date_at(text, start) or quantity_at(text, start)
        if spelled:
            return spelled
    if word := WORD.match(text, start):
        return Word(word[0], start, word.end(), word[0].casefold().translate(PLAIN))
    sign = match[0] if (match := SIGN.match(text, start)) else char
    return Sign(sign, start, start + len(sign), SIGN_KEYS.get(sign, sign))


def _hedged(before: list[Token]) -> bool:
    keys = tuple(token.key for token in before[-3:])
    return any(keys[start:] in HEDGE_KEYS for start in range(len(keys)))
