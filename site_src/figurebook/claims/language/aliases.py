"""The ways to name a label: in full, or by a part of it, its size, its look or its measure."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from figurebook.claims.language.terms import Tag
from figurebook.claims.language.words import MARK_NOUNS, tag_of
from figurebook.claims.values.table import Dim, Layout
from figurebook.english.periods import label_tokens, years
from figurebook.english.scanner import scan
from figurebook.english.stems import stem
from figurebook.english.tokens import Quantity, Sign, Token, Word
from figurebook.model.figure import Figure, Look

Alias = tuple[str, ...]
JOINTS = re.compile(r"[-_‑@]|(?<=[a-z]{3})(?=(?:19|20)\d\d$)")  # "Iris-2B", "Argo2013"
SILENT_SIGNS = frozenset(",/()'\"*-.:") | {"'s"}  # may stand inside a name, or be left out
ASIDE = re.compile(r"\s*\([^()]*\)?")
PARAMETERS = re.compile(r"(\d{1,6}(?:\.\d{1,3})?)([MB])\b")  # "7B"
SIZES = tuple(map(stem, ("tiny", "small", "medium", "large")))
SIZED_NOUNS = ("model", "variant", "version", "network")
PANEL_NOUNS = ("panel", "chart", "plot", "subplot", "graph", "pie")
GRAMMAR = frozenset(Tag(name) for name in "the a its it prep than and not quant that".split())
MOST_LABELS = 400  # of one dimension; with more, only full labels are looked for
LONGEST_NAME = 16  # tokens


@lru_cache(maxsize=8192)
def _word_pieces(word: str) -> Alias:
    spelled = word.replace("’", "'").replace("grey", "gray")
    parts = [part for part in JOINTS.split(spelled) if part]
    return tuple(
        found[0].key if part[0].isdigit() and len(found := scan(part)) == 1 else stem(part.lower())
        for part in parts
    )


def pieces(token: Token) -> Alias:
    """What a token contributes to a name, the same for "Nov '20" as for "November 2020"."""
    if isinstance(token, Word):
        return _word_pieces(token.text)
    if isinstance(token, Sign):
        return () if token.key in SILENT_SIGNS else ("and" if token.key == "&" else token.key,)
    if isinstance(token, Quantity):
        low, high = (years(token) or (0, 0))[:2]
        return (str(low), str(high)) if high == low + 1 else (token.key,)
    touched, words = tuple(map(str, years(token))), token.key.split()
    return (*words[:-1], *touched) if touched else tuple(words)


@lru_cache(maxsize=4096)
def alias_of(text: str) -> Alias:
    return tuple(piece for token in label_tokens(text) for piece in pieces(token))


def idle_words(labels: Sequence[str], topic: frozenset[str]) -> frozenset[str]:
    """The words that pick no label out: those that all share, and those of the titles.

    A title that names every label, as in "Coated and uncoated cells", leaves its words to them.
    """
    each = [frozenset(alias_of(label)) for label in set(labels)]
    shared = frozenset.intersection(*each) if len(each) > 1 else frozenset()
    names_all = len(each) > 1 and all((words - shared) & topic for words in each)
    return shared if names_all else shared | topic


def by_size(layout: Layout) -> Iterator[tuple[Alias, Dim, str]]:
    """ "The larger model", where labels say their size: "Tern-7B" and "Tern-30B"."""
    for dim in (Dim.SERIES, Dim.X):
        sizes = {label: _size(label) for label in list(layout.places[dim])[:MOST_LABELS]}
        if len(set(sizes.values()) - {0}) != len(sizes) or len(sizes) < 2:
            continue
        for words, pick in (("largest biggest larger bigger", max), ("smallest smaller", min)):
            for word in words.split():
                nouns = SIZED_NOUNS if word.endswith("est") or len(sizes) == 2 else ()
                yield from (
                    (alias_of(f"{word} {n}"), dim, pick(sizes, key=sizes.__getitem__))
                    for n in nouns
                )


def _size(label: str) -> float:
    if found := PARAMETERS.search(label):
        return float(found[1]) * (1e3 if found[2] == "B" else 1)
    return next((rank for rank, word in enumerate(SIZES, 1) if word in alias_of(label)), 0)


def by_part(
    dim: Dim, labels: Iterable[str], topic: frozenset[str]
) -> Iterator[tuple[Alias, Dim, str]]:
    """ "Okonvale" for "Idris Okonvale", "34B" for "Patchwork-34B", "2023" for its quarters."""

    def is_telling(piece: str) -> bool:
        if piece[0].isdigit():
            return True
        return len(piece) > 2 and piece not in topic and tag_of(piece) is Tag.UNKNOWN

    for label in labels:
        whole = alias_of(label)[:LONGEST_NAME]
        yield alias_of(ASIDE.sub("", label)), dim, label
        capitals = [word[0].lower() for word in label.split() if word[0].isupper()]
        if len(capitals) > 2:
            yield ("".join(capitals),), dim, label
        for start in range(len(whole)):
            for end in range(start + 1, len(whole) + 1):
                part = whole[start:end]
                edges_fit = all(tag_of(piece) not in GRAMMAR for piece in (part[0], part[-1]))
                if edges_fit and any(map(is_telling, part)):
                    yield part, dim, label


def by_look(figure: Figure) -> Iterator[tuple[Alias, Dim, str]]:
    """ "The dashed line", "blue circles", "the left panel"."""
    looks: list[tuple[Look, Dim, str]] = [(k.look, Dim.X, k.name) for k in figure.category_looks]
    for panel in figure.panels:
        looks += [(series.look, Dim.SERIES, series.name) for series in panel.series if series.name]
        for noun in PANEL_NOUNS if panel.name and panel.place else ():
            yield alias_of(f"{panel.place} {noun}"), Dim.PANEL, panel.name or ""
            yield alias_of(f"{noun} {panel.place}"), Dim.PANEL, panel.name or ""
    for look, dim, label in dict.fromkeys(looks[:MOST_LABELS]):
        styles = [
            look.colour,
            look.dash,
            f"{look.dash} {look.colour}",
            f"{look.colour} {look.dash}",
        ]
        for style in styles if look.colour and look.dash else filter(None, styles[:2]):
            alias = alias_of(style or "")
            yield from (((*alias, noun), dim, label) for noun in MARK_NOUNS)


def by_measure(figure: Figure) -> Iterator[tuple[Alias, Dim, str]]:
    """Where a figure has several measures, a word of one's title names its panels or series."""
    owners: dict[str, set[tuple[Dim, str]]] = {}
    for panel in figure.panels:
        for series in panel.series:
            axis = panel.axis_on(series.axis)
            owner = (Dim.SERIES, series.name) if panel.y2 else (Dim.PANEL, panel.name)
            if owner[1]:
                owners.setdefault(axis.title or "", set()).add((owner[0], owner[1]))
    words = {title: alias_of(ASIDE.sub("", title)) for title in owners}
    for title, alias in words.items() if len(owners) > 1 else ():
        elsewhere = {word for other, its in words.items() if other != title for word in its}
        own = [
            (w,) for w in alias if w not in elsewhere and tag_of(w) in (Tag.UNKNOWN, Tag.FOREIGN)
        ]
        yield from ((part, *owner) for part in (alias, *own) for owner in sorted(owners[title]))
