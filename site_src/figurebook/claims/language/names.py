"""Finding a figure's labels in a sentence: in full, by a part, or by how they are drawn."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from figurebook.claims.language import aliases
from figurebook.claims.language.aliases import (
    GRAMMAR,
    LONGEST_NAME,
    MOST_LABELS,
    Alias,
    alias_of,
    pieces,
)
from figurebook.claims.language.terms import CUES, Name, Tag
from figurebook.claims.language.words import tag_of
from figurebook.claims.values.table import Dim, Layout
from figurebook.english.periods import label_tokens
from figurebook.english.tokens import Quantity, Token
from figurebook.model.figure import Figure

ROOT = 4  # letters that two forms of a word share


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
        self._add_all(aliases.by_look(figure))
        self._add_all(aliases.by_measure(figure))
        self._add_all(aliases.by_size(layout))
        for dim, found in labels.items():
            if len(found) <= MOST_LABELS:
                self._add_all(
                    aliases.by_part(dim, dict.fromkeys(found), aliases.idle_words(found, topic)),
                    guessed=True,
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
        before, following = (
            tokens[i].key if 0 <= i < len(tokens) else "." for i in (start - 1, start + 1)
        )
        if token.text != label:  # but "wins exceed losses" names the series Win and Loss
            is_plural = token.key in (f"{label.lower()}s", f"{label.lower()}es")
            is_noun = tag_of(following) in (Tag.BEAT, Tag.VERB) or tag_of(before) in (
                Tag.BEAT,
                Tag.THAN,
            )
            return is_plural and is_noun
        if not label[0].isupper():
            return tag_of(before) is Tag.PREP
        is_subject = tag_of(following) in (*CUES, Tag.VERB, Tag.COLON, Tag.AND, Tag.OPEN)
        return start > 0 or is_subject or tag is not Tag.QUANT


def _has_words(label: str) -> bool:
    tokens = label_tokens(label)
    return not isinstance(tokens[0], Quantity) or tokens[0].is_year if tokens else False
