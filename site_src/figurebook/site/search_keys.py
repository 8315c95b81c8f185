"""The keys under which a page is found. templates/js/search-index.js makes a query's alike."""

import re
import unicodedata
from functools import lru_cache

CJK = "\u3040-\u30ff\u3400-\u9fff"  # written without spaces, so each character is a word
SIGNS = "".join(c for c in map(chr, range(0x370, 0x2000)) if unicodedata.category(c)[0] == "M")
LETTER = rf"(?:[^\W_{CJK}]|[{SIGNS}])"  # a vowel sign is part of its word
WORD = re.compile(rf"[{CJK}]|{LETTER}+(?:[-.@_]{LETTER}+)*")  # "qwen2.5-7b", "0.84", "think@n"
UNSEEN = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d]")  # accents, soft hyphens and joiners
SEPARATOR = re.compile(r"(?<=\d)[,'’\u00a0\u2009\u202f](?=(?:\d\d,)*\d{3}(?!\d))")  # in "12,400"
JOINT = re.compile(r"(?<!\d)[-@_]|[-@_](?!\d)")  # in "gpt-4o", but not in "10-20"
PART = re.compile(rf"\d+(?:\.\d+)?|(?:(?!\d){LETTER})+")  # "qwen", "2.5", "7" and "b"
CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")  # in "DeepSeek"
NUMBERED = re.compile(r"\b[A-Z][A-Za-z]*(?: \d[\w.]*)+")  # "Qwen 2.5 7B"
SIMPLE = re.compile(r"[(~$]*([A-Z]?[a-z]+|[0-9]+(?:\.[0-9]+)?)[%).,:;]*")  # most chunks: "(12.5%),"
CHUNK = re.compile(r"[^ \n\t]+")
# Letters and dashes that taking accents off leaves as they are.
FOLDS = dict(zip("łøđðħıς‐‑‒–", "loddhiσ----", strict=True)) | {"ß": "ss", "æ": "ae", "œ": "oe"}
_FOLDING = str.maketrans(FOLDS)

# Where a word stands in a page, from least to most telling.
IN_WORD, IN_TEXT, IN_NAME, IN_TITLE = range(4)


@lru_cache(maxsize=512)  # `serve` indexes every page again after each save
def page_keys(title: str, names: tuple[str, ...], body: str) -> dict[str, int]:
    """Each key, with the most telling place in which it stands."""
    parts: set[str] = set()
    whole: dict[str, int] = {}
    for place, text in ((IN_TEXT, body), (IN_NAME, "\n".join(names)), (IN_TITLE, title)):
        # A name is also one word, so that it is found however it is spaced.
        spaced = NUMBERED.findall(text) + [n for n in names if place == IN_NAME and len(n) < 40]
        for chunk in {*CHUNK.findall(text), *(name.replace(" ", "-") for name in spaced)}:
            keys, inner = _chunk_keys(chunk)
            whole |= dict.fromkeys(keys, place)
            parts.update(inner)
    return dict.fromkeys(parts, IN_WORD) | whole


@lru_cache(maxsize=50_000)  # the same chunks recur from figure to figure
def _chunk_keys(chunk: str) -> tuple[list[str], set[str]]:
    """The keys of its words, and of their parts and ends: "qa" in "CS-QA", "4o" in "GPT4o"."""
    if simple := SIMPLE.fullmatch(chunk):
        return [simple[1].lower()], set()
    keys, inner = [_key_of(word) for word in _words(chunk)], set()
    for apart in {CAMEL.sub("-", chunk), chunk.replace(",", " ").replace("\u00a0", " ")}:
        for word in _words(apart):
            for part in PART.finditer(word[:80]):
                inner |= {part[0], _key_of(word[part.start() :])}
    return keys, inner.difference(keys)


def _words(text: str) -> list[str]:
    """Lower-case, without accents, and with numbers written without separators."""
    text = unicodedata.normalize("NFKD", SEPARATOR.sub("", text)).lower()
    return WORD.findall(text if text.isascii() else UNSEEN.sub("", text).translate(_FOLDING))


def _key_of(word: str) -> str:
    """What "gpt-4o" and "gpt4o" share."""
    return JOINT.sub("", word)
