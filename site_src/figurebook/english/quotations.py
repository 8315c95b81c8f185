"""Finding quoted words in a text, whatever their case, punctuation or Markdown."""

import re

WORD = re.compile(r"(?:(?<![\w%])-)?\d+(?:\.\d+)?|[<>≤≥]|[^\W\d_]+")  # "-5", "<", "Otters"


def quotation_key(text: str) -> str:
    """Its words, each between spaces, so that one key is in another only by whole words."""
    return f" {' '.join(WORD.findall(text.casefold().replace('−', '-')))} "


def stands_in(words: str, text: str) -> bool:
    key = quotation_key(words)
    return not key.isspace() and key in quotation_key(text)
