"""The search index: a sorted list of words, each with the figures that hold it.

The list is cut into shards, so that a search loads only the stretch around its own words.
templates/js/search-index.js reads it, and must split a query as `words` splits a text.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from figurebook.model.entry import Entry
from figurebook.site.cards import Card
from figurebook.site.chart_data import data_script

CJK = "\u3040-\u30ff\u3400-\u9fff"  # written without spaces, so each character is a word
LETTER = rf"[^\W_{CJK}]"
WORD = re.compile(rf"[{CJK}]|{LETTER}+(?:[-.@_]{LETTER}+)*")  # "qwen2.5-7b", "0.84", "think@n"
JOINT = re.compile(r"[-@_]")  # "cs-qa" is also found by "cs" and by "qa"
ACCENT = re.compile("[\u0300-\u036f]")
DASH = re.compile("[\u2010-\u2013]")
SHARD_SIZE = 20_000  # postings, which come to about 60 kB

# Where a word stands in a figure, from least to most telling.
PART, TEXT, NAME, TITLE = range(4)


def search_files(entries: Sequence[Entry], cards: Sequence[Card]) -> Iterator[tuple[str, bytes]]:
    postings: dict[str, list[int]] = defaultdict(list)
    for number, entry in enumerate(entries):
        for word, place in _places(entry).items():
            postings[word].append(number * 4 + place)
    first_words: list[str] = []
    for shard in _shards(postings):
        yield f"assets/search/{len(first_words)}.js", data_script(shard)
        first_words.append(shard[0][0])
    yield "assets/catalogue.js", data_script({"cards": cards, "shards": first_words})


def words(text: str) -> list[str]:
    """Lower-case and without accents."""
    return WORD.findall(DASH.sub("-", ACCENT.sub("", unicodedata.normalize("NFKD", text).lower())))


_chunk_words = lru_cache(maxsize=50_000)(words)  # the same chunks recur from figure to figure


def _places(entry: Entry) -> dict[str, int]:
    source, figure = entry.source, entry.figure
    names = {source.section, source.caption, source.slug, *(p.name for p in figure.panels)}
    names |= {title for p in figure.panels for title in (p.x.title, p.y.title)}
    names |= {p.series for p in figure.points}
    names |= {p.x_text for p in figure.points if isinstance(p.x, str)}
    title = f"Figure {source.number} {figure.title}" if source.number else figure.title
    texts = {TEXT: source.text, NAME: " ".join(filter(None, names)), TITLE: title}
    whole = {
        word: place
        for place, text in texts.items()
        for chunk in set(text.split())
        for word in _chunk_words(chunk)
    }
    parts = [part for word in whole if not word.isalnum() for part in JOINT.split(word)]
    return dict.fromkeys(parts, PART) | whole


def _shards(postings: dict[str, list[int]]) -> Iterator[list[tuple[str, list[int]]]]:
    """Each posting is written as the step from the one before it, which is a shorter number."""
    shard: list[tuple[str, list[int]]] = []
    size = 0
    for word in sorted(postings):
        shard.append((word, [b - a for a, b in pairwise([0, *postings[word]])]))
        size += len(postings[word]) + len(word) // 2
        if size >= SHARD_SIZE:
            yield shard
            shard, size = [], 0
    if shard:
        yield shard
