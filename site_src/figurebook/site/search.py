"""The search index: sorted keys with the pages that hold them, and passages to show a match in.

Both are cut into shards, so that a search loads only the stretches that it needs.
templates/js/search-index.js reads them.
"""

from array import array
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, MutableSequence, Sequence
from operator import sub

from figurebook.english.notation import SHORT_FROM, has_few_digits, plain, short_number
from figurebook.model.chapter import Chapter
from figurebook.model.entry import Entry
from figurebook.model.figure import Point
from figurebook.model.outline import Block
from figurebook.model.report import Report
from figurebook.site import urls
from figurebook.site.cards import Card
from figurebook.site.chart_data import data_script
from figurebook.site.search_keys import FOLDS, page_keys
from figurebook.site.value_table import written_value
from figurebook.summary.grouping import grouped

SHARD_SIZE = 20_000  # postings, which come to about 60 kB
PASSAGES_SHARD = 20  # pages


def search_files(
    report: Report, cards: Sequence[Card], failed: Container[str]
) -> Iterator[tuple[str, bytes]]:
    """A file whose page has `failed` is found by its names alone."""
    postings: dict[str, MutableSequence[int]] = defaultdict(lambda: array("I"))  # millions of them
    pages: tuple[Entry | Chapter, ...] = (*report.entries, *report.chapters)
    for start in range(0, len(pages), PASSAGES_SHARD):
        shard = []
        for number, page in enumerate(pages[start : start + PASSAGES_SHARD], start):
            names, texts = _names(page), [] if page.source.path in failed else _texts(page, report)
            for key, place in page_keys(_title(page), tuple(names), "\n".join(texts)).items():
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


def _shards(postings: Mapping[str, Sequence[int]]) -> Iterator[list[tuple[str, list[int]]]]:
    """Each posting is written as the step from the one before it, which is a shorter number."""
    shard: list[tuple[str, list[int]]] = []
    size = 0
    for key in sorted(postings):
        shard.append((key, list(map(sub, postings[key], [0, *postings[key]]))))
        size += len(postings[key]) + len(key) // 2
        if size >= SHARD_SIZE:
            yield shard
            shard, size = [], 0
    if shard:
        yield shard
