"""The names that stand in more than one figure, whatever their role in each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import mode

from figurebook.english.wording import clipped
from figurebook.model.digest import Appearance
from figurebook.model.entry import Entry
from figurebook.model.summary import LookAlike, SharedName
from figurebook.summary.names import Aliases, anchor, parts

MOST_FIGURES = 20  # whose values are listed under a name

Uses = dict[str, tuple[Appearance, ...]]  # of one name, by slug


def index_names(entries: Sequence[Entry], aliases: Aliases) -> dict[str, Uses]:
    index: dict[str, Uses] = defaultdict(dict)
    for entry in entries:
        slug = entry.source.slug
        for each in entry.digest.appearances:
            if aliases.links(each.written):
                uses = index[aliases.key(each.written)]
                uses[slug] = (*uses.get(slug, ()), each)
    return dict(index)


def shared_names(index: dict[str, Uses], aliases: Aliases) -> tuple[SharedName, ...]:
    """Those with values in the most figures first."""
    shared = {key: uses for key, uses in index.items() if len(uses) > 1}
    reach = {
        key: (sum(own[0].count > 0 for own in uses.values()), len(uses))
        for key, uses in shared.items()
    }
    return tuple(
        SharedName(
            clipped(aliases.preferred(mode(own[0].written for own in shared[key].values()))),
            anchor("name", key),
            tuple(shared[key]),
            dict(islice(shared[key].items(), MOST_FIGURES)),
        )
        for key in sorted(shared, key=reach.__getitem__, reverse=True)
    )


def look_alikes(index: dict[str, Uses], aliases: Aliases) -> Iterator[LookAlike]:
    for uses in index.values():
        whole = _spelling(uses)
        others = [index.get(aliases.key(part)) for part in parts(whole)]
        if elsewhere := [other for other in others if other and not other.keys() <= uses.keys()]:
            slugs = [next(iter(uses)), *(next(s for s in o if s not in uses) for o in elsewhere)]
            names = tuple(clipped(_spelling(other)) for other in elsewhere)
            yield LookAlike(clipped(whole), names, tuple(dict.fromkeys(slugs)))


def _spelling(uses: Uses) -> str:
    return next(iter(uses.values()))[0].written
