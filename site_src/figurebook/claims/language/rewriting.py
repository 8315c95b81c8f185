"""Rules that each turn a run of terms of some shape into a phrase."""

import re
from collections.abc import Callable

from figurebook.claims.language.glossary import Glossary
from figurebook.claims.language.terms import Term, shape, spelled

Terms = list[Term]
Rewrite = Callable[[Terms, Glossary], Terms | None]  # None leaves the run as it is


class Rules:
    """They apply in the order in which they are defined, each once over the whole sentence."""

    def __init__(self) -> None:
        self._rules: list[tuple[re.Pattern[str], Rewrite]] = []

    def __call__(self, pattern: str) -> Callable[[Rewrite], Rewrite]:
        def add(rewrite: Rewrite) -> Rewrite:
            self._rules.append((shape(pattern), rewrite))
            return rewrite

        return add

    def apply(self, terms: Terms, words: Glossary) -> Terms:
        tags = spelled(terms)
        for pattern, rewrite in self._rules:
            at = 0
            while found := pattern.search(tags, at):
                start, end = found.span()
                phrase = rewrite(terms[start:end], words)
                at = start + (1 if phrase is None else len(phrase))
                if phrase is not None:
                    terms[start:end] = phrase
                    tags = tags[:start] + spelled(phrase) + tags[end:]
        return terms
