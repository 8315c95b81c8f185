"""The names that stand in more than one figure, whatever their role in each."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import mode

from msgspec import Struct

from figurebook.english.wording import clipped, sentence
from figurebook.model.summary import Appearance, LookAlike, Mention, Role, SharedName, Statement
from figurebook.summary import wording
from figurebook.summary.grouping import grouped
from figurebook.summary.names import Names, anchor, parts
from figurebook.summary.values import Sheet, Value, range_of


class Use(Struct, frozen=True):
    """A label in one figure, with the values that it labels."""

    slug: str
    role: Role
    label: str
    values: tuple[Value, ...]


def index_names(sheets: Sequence[Sheet], names: Names) -> dict[str, list[Use]]:
    uses = (use for sheet in sheets for use in _uses(sheet) if names.links(use.label))
    return grouped(uses, lambda use: names.key(use.label))


def _uses(sheet: Sheet) -> Iterator[Use]:
    """A name in the legend or on the axis counts even when the text gives it no value."""
    labelled: dict[tuple[Role, str | None], list[Value]] = {}
    for panel in sheet.figure.panels:
        labelled["panel", panel.name] = []
        labelled |= {("series", series.name): [] for series in panel.series}
        labelled |= {("category", category): [] for category in panel.x.categories}
    for value in sheet.values:
        point = value.point
        labelled.setdefault(("panel", point.panel), []).append(value)
        labelled.setdefault(("series", point.series), []).append(value)
        if isinstance(point.x, str) and not value.is_dated:
            labelled.setdefault(("category", point.x_text), []).append(value)
    for (role, label), values in labelled.items():
        if label:
            yield Use(sheet.slug, role, label, tuple(values))


def shared_names(index: Mapping[str, Sequence[Use]], names: Names) -> tuple[SharedName, ...]:
    shared = [_shared(key, uses, names) for key, uses in index.items() if len(_slugs(uses)) > 1]
    return tuple(sorted(shared, key=_rank))


def _rank(name: SharedName) -> tuple[int, int]:
    with_values = {appearance.slug for appearance in name.appearances if appearance.values}
    return -len(with_values), -len(name.slugs)


def _shared(key: str, uses: Sequence[Use], names: Names) -> SharedName:
    measures = {v.measure.key or v.measure.name.casefold() for use in uses for v in use.values}
    return SharedName(
        name=clipped(names.preferred(mode(use.label for use in uses))),
        anchor=anchor("name", key),
        slugs=_slugs(uses),
        appearances=tuple(appearance for use in uses for appearance in _appearances(use)),
        measures=len(measures - {""}),
    )


def _appearances(use: Use) -> Iterator[Appearance]:
    label = clipped(use.label)
    if not use.values:
        yield Appearance(use.slug, use.role, label)
    for measure, values in grouped(use.values, lambda value: value.measure.label).items():
        stated = tuple(Statement(value.where(without=label), value.amount) for value in values)
        noun = wording.in_sentence(values[0].measure.name)
        named = sentence(measure) if noun else ""
        yield Appearance(use.slug, use.role, label, named, noun, range_of(values), stated)


def look_alikes(index: Mapping[str, Sequence[Use]], names: Names) -> tuple[LookAlike, ...]:
    mentions = {key: Mention(clipped(uses[0].label), _slugs(uses)) for key, uses in index.items()}
    found = []
    for key, whole in mentions.items():
        own = set(whole.slugs)
        others = [mentions.get(names.key(part)) for part in parts(index[key][0].label)]
        elsewhere = [other for other in others if other and not own.issuperset(other.slugs)]
        if elsewhere:
            found.append(LookAlike(whole, tuple(elsewhere)))
    return tuple(found)


def _slugs(uses: Sequence[Use]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(use.slug for use in uses))
