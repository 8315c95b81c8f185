"""The search index: sorted keys with the pages that hold them, and passages to show a match in.

Both are cut into shards, so that a search loads only the stretches that it needs.
templates/js/search-index.js reads them, and must make a word's key as `key_of` does.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from figurebook.english.notation import SHORT_FROM, has_few_digits, plain, short_number
from figurebook.model.chapter import Chapter
from figurebook.model.entry import Entry
from figurebook.model.figure import Point
from figurebook.model.outline import Block
from figurebook.model.report import Report
from figurebook.site import urls
from figurebook.site.cards import Card
from figurebook.site.chart_data import data_script
from figurebook.site.wording import written_value
from figurebook.summary.grouping import grouped

CJK = "\u3040-\u30ff\u3400-\u9fff"  # written without spaces, so each character is a word
SIGNS = "".join(c for c in map(chr, range(0x370, 0x2000)) if unicodedata.category(c)[0] == "M")
LETTER = rf"(?:[^\W_{CJK}]|[{SIGNS}])"  # a vowel sign is part of its word
WORD = re.compile(rf"[{CJK}]|{LETTER}+(?:[-.@_]{LETTER}+)*")  # "qwen2.5-7b", "0.84", "think@n"
UNSEEN = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d]")  # accents, soft hyphens and joiners
SEPARATOR = re.compile(
    "(?<=\\d)[,'’\u00a0\u2009\u202f](?=(?:\\d\\d,)*\\d{3}(?!\\d))"
)  # in "12,400"
JOINT = re.compile(r"(?<!\d)[-@_]|[-@_](?!\d)")  # in "gpt-4o", but not in "10-20"
PART = re.compile(rf"\d+(?:\.\d+)?|(?:(?!\d){LETTER})+")  # "qwen", "2.5", "7" and "b"
CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")  # in "DeepSeek"
NUMBERED = re.compile(r"\b[A-Z][A-Za-z]*(?: \d[\w.]*)+")  # "Qwen 2.5 7B"
SIMPLE = re.compile(r"[(~$]*([A-Z]?[a-z]+|[0-9]+(?:\.[0-9]+)?)[%).,:;]*")  # most chunks: "(12.5%),"
CHUNK = re.compile(r"[^ \n\t]+")
# Letters and dashes that taking accents off leaves as they are.
FOLDS = dict(zip("łøđðħıς‐‑‒–", "loddhiσ----", strict=True)) | {"ß": "ss", "æ": "ae", "œ": "oe"}
SHARD_SIZE = 20_000  # postings, which come to about 60 kB
PASSAGES_SHARD = 20  # figures

# Where a word stands in a figure, from least to most telling.
IN_WORD, IN_TEXT, IN_NAME, IN_TITLE = range(4)

_FOLDING = str.maketrans(FOLDS)


def search_files(
    report: Report, cards: Sequence[Card], failed: Container[str]
) -> Iterator[tuple[str, bytes]]:
    """A file whose page has `failed` is found by its names alone."""
    postings: dict[str, list[int]] = defaultdict(list)
    pages: tuple[Entry | Chapter, ...] = (*report.entries, *report.chapters)
    for start in range(0, len(pages), PASSAGES_SHARD):
        shard = []
        for number, page in enumerate(pages[start : start + PASSAGES_SHARD], start):
            names, texts = _names(page), [] if page.source.path in failed else _texts(page, report)
            for key, place in _places(_title(page), tuple(names), "\n".join(texts)).items():
                postings[key].append(number * 4 + place)
            shard.append([*texts, *names])
        yield f"assets/search/text-{start // PASSAGES_SHARD}.js", data_script(shard)
    first_keys: list[str] = []
    for keys in _shards(postings):
        yield f"assets/search/{len(first_keys)}.js", data_script(keys)
        first_keys.append(keys[0][0])
    index = {"shards": first_keys, "folds": FOLDS, "passagesShard": PASSAGES_SHARD}
    chapters = [(urls.place(chapter), chapter.title) for chapter in report.chapters]
    yield "assets/catalogue.js", data_script({"cards": cards, "chapters": chapters, **index})


def words(text: str) -> list[str]:
    """Lower-case, without accents, and with numbers written without separators."""
    text = unicodedata.normalize("NFKD", SEPARATOR.sub("", text)).lower()
    return WORD.findall(text if text.isascii() else UNSEEN.sub("", text).translate(_FOLDING))


def key_of(word: str) -> str:
    """What "gpt-4o" and "gpt4o" share."""
    return JOINT.sub("", word)


def _names(entry: Entry | Chapter) -> list[str]:
    if isinstance(entry, Chapter):
        return [block.text for block in entry.blocks if block.kind == "heading"]
    source, figure = entry.source, entry.figure
    names = [source.section, source.caption, source.slug]
    names += (name for p in figure.panels for name in (p.name, p.x.title, p.y.title))
    names += (p.series for p in figure.points)
    names += (p.x_text for p in figure.points if isinstance(p.x, str))
    return [name for name in dict.fromkeys(names) if name]


def _passages(blocks: Iterable[Block]) -> list[str]:
    texts = (
        " · ".join([cell.text for cell in block.children]) if block.kind == "row" else block.text
        for block in blocks
        if block.kind != "cell"
    )
    return [text for text in texts if text]


def _texts(entry: Entry | Chapter, report: Report) -> list[str]:
    """What the page says: its prose, each series' values, and Figurebook's own sentences."""
    if isinstance(entry, Chapter):
        return _passages(entry.blocks)
    figure, fact = entry.figure, report.summary.facts.get(entry.source.slug)
    texts: list[str | None] = [*_passages(entry.outline.walk())]
    for name, points in grouped(figure.points, lambda point: point.series).items():
        values = "; ".join([f"{point.x_text}: {_spellings(point)}" for point in points])
        texts.append(f"{name} · {values}" if name else values)
    texts += (fact, entry.source.overrides.credit, *(claim.evidence for claim in figure.claims))
    return [text for text in (*texts, *(entry.chart.notes if entry.chart else ())) if text]


def _spellings(point: Point) -> str:
    """The table's "790,000" may be "790k" on the chart; its "2×10⁻⁵" is "2e-05" in data.csv."""
    value, y = written_value(point), point.y
    if y and "e-" in repr(y):
        return f"{value} ({y})"
    if y is None or abs(y) < SHORT_FROM or not has_few_digits(y, 4):
        return value
    return f"{value} ({plain(y) if abs(y) >= 1e6 else short_number(y)})"


def _title(entry: Entry | Chapter) -> str:
    source = entry.source
    return f"{source.label} {source.number} {entry.title}" if source.number else entry.title


@lru_cache(maxsize=512)  # `serve` indexes every page again after each save
def _places(title: str, names: tuple[str, ...], body: str) -> dict[str, int]:
    parts: set[str] = set()
    whole: dict[str, int] = {}
    for place, text in ((IN_TEXT, body), (IN_NAME, "\n".join(names)), (IN_TITLE, title)):
        # A name is also one word, so that it is found however it is spaced.
        spaced = NUMBERED.findall(text) + [n for n in names if place == IN_NAME and len(n) < 40]
        for chunk in {*CHUNK.findall(text), *(name.replace(" ", "-") for name in spaced)}:
            keys, inner = _keys(chunk)
            whole |= dict.fromkeys(keys, place)
            parts.update(inner)
    return dict.fromkeys(parts, IN_WORD) | whole


@lru_cache(maxsize=50_000)  # the same chunks recur from figure to figure
def _keys(chunk: str) -> tuple[list[str], set[str]]:
    """The keys of its words, and of their parts and ends: "qa" in "CS-QA", "4o" in "GPT4o"."""
    if simple := SIMPLE.fullmatch(chunk):
        return [simple[1].lower()], set()
    keys, inner = [key_of(word) for word in words(chunk)], set()
    for apart in {CAMEL.sub("-", chunk), chunk.replace(",", " ").replace("\u00a0", " ")}:
        for word in words(apart):
            for part in PART.finditer(word[:80]):
                inner |= {part[0], key_of(word[part.start() :])}
    return keys, inner.difference(keys)


def _shards(postings: dict[str, list[int]]) -> Iterator[list[tuple[str, list[int]]]]:
    """Each posting is written as the step from the one before it, which is a shorter number."""
    shard: list[tuple[str, list[int]]] = []
    size = 0
    for key in sorted(postings):
        shard.append((key, [b - a for a, b in pairwise([0, *postings[key]])]))
        size += len(postings[key]) + len(key) // 2
        if size >= SHARD_SIZE:
            yield shard
            shard, size = [], 0
    if shard:
        yield shard
