"""What a heading, or a label before a colon, says of the claims under it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from figurebook.claims.language.terms import CUES, Tag, Term
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.rules.setting import names_of, omit
from figurebook.claims.rules.stretches import bounding, stretch_of
from figurebook.claims.scopes import Scope

OPEN_ENDED = ("before", "after", "since", "until")


def narrowed(scope: Scope, heading: Sequence[Term], words: Vocabulary) -> Scope:
    if not heading:
        return scope
    mentions = [term for term in heading if term.tag is Tag.NAME]
    is_open_ended = any(term.tag is Tag.PREP and term.kind in OPEN_ENDED for term in heading)
    # "Peak for A" is a topic, and no scope.
    if is_open_ended or any(term.tag in CUES for term in heading):
        return replace(scope, hazy=scope.hazy or is_open_ended or _is_hazy(heading))
    ends = [term for term in bounding(mentions, words.layout) if term.kind == "stretch"]
    stretch = stretch_of(ends) if ends else None
    names = {dim: labels for dim, labels in names_of(mentions).items() if labels}
    own = omit(names, [stretch.dim] if stretch else [])
    hazy = scope.hazy or (not names and (bool(mentions) or _is_hazy(heading)))
    return Scope({**scope.names, **own}, stretch or scope.stretch, hazy)


def _is_hazy(heading: Sequence[Term]) -> bool:
    """ "Early training", "Below 50%", "Small models": a part of the figure, but which?"""
    is_bounded = any(not amount.is_point for term in heading for amount in term.amounts)
    is_sized = any(
        (word.kind == "size" or word.tag is Tag.COMP)
        and (noun.kind == "group" or noun.dim is not None)
        for word, noun in pairwise(heading)
    )
    is_period = any(
        term.tag in (Tag.VAGUE, Tag.EDGE) or term.word.startswith(("pre-", "post-"))
        for term in heading
    )
    return is_bounded or is_sized or is_period
