"""Finding a figure's labels in a sentence: in full, by a part, or by how they are drawn."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import structs

from figurebook.claims.language.phrases import stem
from figurebook.claims.language.terms import CUES, Name, Tag
from figurebook.claims.language.words import MARK_NOUNS, tag_of
from figurebook.claims.values.periods import label_tokens, years
from figurebook.claims.values.table import Dim, Layout
from figurebook.model.figure import Figure, Look
from figurebook.text.scanner import scan
from figurebook.text.tokens import Quantity, Sign, Token, Word

Alias = tuple[str, ...]

JOINTS = re.compile(r"[-_‑@]|(?<=[a-z]{3})(?=(?:19|20)\d\d$)")  # "Iris-2B", "Argo2013"
ASIDE = re.compile(r"\s*\([^()]*\)?")
SILENT_SIGNS = frozenset(",/()'\"*-.:") | {"'s"}  # may stand inside a name, or be left out
LONGEST_NAME = 16  # tokens
ROOT = 4  # letters that two forms of a word share
MOST_LABELS = 400  # of one dimension; with more, only full labels are looked for
PARAMETERS = re.compile(r"(\d{1,6}(?:\.\d{1,3})?)([MB])\b")  # "7B"
SIZES = tuple(map(stem, ("tiny", "small", "medium", "large")))
SIZED_NOUNS = ("model", "variant", "version", "network")
PANEL_NOUNS = ("panel", "chart", "plot", "subplot", "graph", "pie")
GRAMMAR = frozenset(Tag(name) for name in "the a its it prep than and not quant that".split())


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


class NameFinder:
    def __init__(self, figure: Figure, layout: Layout, topic: frozenset[str]) -> None:
        self._names: dict[Alias, Name] = {}
        self._cased: dict[Alias, str] = {}  # labels that are also ordinary words, as spelled
        labels = {dim: list(layout.places[dim]) for dim in (Dim.SERIES, Dim.X, Dim.PANEL)}
        if layout.numeric and not any(point.bin for point in figure.points[:1]):
            labels[Dim.X] = [label for label in labels[Dim.X] if _has_words(label)]
        labels[Dim.SERIES] += [
            series.name for panel in figure.panels for series in panel.series if series.name
        ]
        labels[Dim.SERIES] += [key.name for key in figure.shape_keys]
        for dim, found in labels.items():
            for label in dict.fromkeys(found):
                self._add_label(dim, label)
        self._roots: dict[str, list[Name]] = {}
        for alias, name in self._names.items():
            if len(alias) == 1 and alias[0].isalpha():
                self._roots.setdefault(name.labels[0].lower()[:ROOT], []).append(name)
        self._add_all(_by_look(figure))
        self._add_all(_by_measure(figure))
        self._add_all(_by_size(layout))
        for dim, found in labels.items():
            if len(found) <= MOST_LABELS:
                self._add_all(
                    _by_part(dim, dict.fromkeys(found), _idle_words(found, topic)), guessed=True
                )
        self._prefixes = {alias[:end] for alias in self._names for end in range(len(alias) + 1)}

    def _add_label(self, dim: Dim, label: str) -> None:
        alias = alias_of(label)
        if (known := self._names.get(alias)) and known.dim is not dim:
            self._names[alias] = structs.replace(known, twin=known.dim is Dim.SERIES)
        elif alias and not known:
            self._names[alias] = Name(dim, (label,))
            if len(alias) == 1 and tag_of(label.lower()) not in (Tag.UNKNOWN, Tag.FOREIGN):
                self._cased[alias] = label

    def _add_all(self, found: Iterable[tuple[Alias, Dim, str]], guessed: bool = False) -> None:
        groups: dict[Alias, dict[Dim, dict[str, None]]] = {}
        for alias, dim, label in found:
            groups.setdefault(alias, {}).setdefault(dim, {})[label] = None
        for alias, dims in groups.items():
            if alias and len(dims) == 1:
                ((dim, labels),) = dims.items()
                is_most = all(2 * len(alias) > len(alias_of(label)) for label in labels)
                unsure = guessed and not is_most and all(map(str.isalpha, alias))
                self._names.setdefault(alias, Name(dim, tuple(labels), guessed=unsure))

    def opens(self, token: Token) -> bool:
        first = pieces(token)
        return bool(first) and first in self._prefixes

    def at(self, tokens: Sequence[Token], start: int) -> tuple[int, Name] | None:
        """The longest name that begins here, and how many tokens it has."""
        alias: Alias = ()
        found, depth = None, 0
        for index in range(start, min(start + LONGEST_NAME, len(tokens))):
            more = pieces(tokens[index])
            alias += more
            depth += (tokens[index].key == "(") - (tokens[index].key == ")")
            if not alias or alias not in self._prefixes or depth < 0:
                break
            if alias in self._names and not depth and (more or tokens[index].key == ")"):
                found = (index + 1 - start, alias)
        if not found or not self._is_meant(found[1], tokens, start):
            return None
        name = self._names[found[1]]
        # A part of a label is surely meant when it keeps its capital: "both Patchwork variants".
        word = tokens[start].text
        if name.guessed and word[0].isupper() and all(word in label for label in name.labels):
            name = structs.replace(name, guessed=False)
        return found[0], name

    def resembling(self, word: str) -> Name | None:
        """ "Opponents" for "Oppose", or a misspelt label."""
        found = self._roots.get(word[:ROOT], []) if len(word) > ROOT else []
        found = [name for name in found if name.labels[0][1:].islower()]  # no "organ" in "OrganNet"
        return structs.replace(found[0], guessed=True) if len(found) == 1 else None

    def _is_meant(self, alias: Alias, tokens: Sequence[Token], start: int) -> bool:
        """Whether "No" is the series, or the start of "No line reaches 50"."""
        label = self._cased.get(alias)
        if label is None:
            return True
        token, tag = tokens[start], tag_of(label.lower())
        if tag not in GRAMMAR | CUES and tag is not Tag.EDGE:  # "the chart" is not "Charts"
            return token.text[0].isupper() or token.key == label.lower()
        if token.text != label:
            return False
        if not label[0].isupper():
            return start > 0 and tag_of(tokens[start - 1].key) is Tag.PREP
        following = tokens[start + 1].key if start + 1 < len(tokens) else "."
        is_subject = tag_of(following) in (*CUES, Tag.VERB, Tag.COLON, Tag.AND, Tag.OPEN)
        return start > 0 or is_subject or tag is not Tag.QUANT


def _has_words(label: str) -> bool:
    tokens = label_tokens(label)
    return not isinstance(tokens[0], Quantity) or tokens[0].is_year if tokens else False


def _idle_words(labels: Sequence[str], topic: frozenset[str]) -> frozenset[str]:
    """The words that pick no label out: those that all share, and those of the titles.

    A title that names every label, as in "Coated and uncoated cells", leaves its words to them.
    """
    each = [frozenset(alias_of(label)) for label in set(labels)]
    shared = frozenset.intersection(*each) if len(each) > 1 else frozenset()
    names_all = len(each) > 1 and all((words - shared) & topic for words in each)
    return shared if names_all else shared | topic


def _by_size(layout: Layout) -> Iterator[tuple[Alias, Dim, str]]:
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


def _by_part(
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


def _by_look(figure: Figure) -> Iterator[tuple[Alias, Dim, str]]:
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


def _by_measure(figure: Figure) -> Iterator[tuple[Alias, Dim, str]]:
    """Where a figure has several measures, a word of one's title names its panels or series."""
    owners: dict[str, set[tuple[Dim, str]]] = {}
    for panel in figure.panels:
        for series in panel.series:
            axis = panel.y2 if series.axis == "y2" and panel.y2 else panel.y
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
