"""Numbers of prose that are about something else than the values around them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from figurebook.english.units import Unit, factor
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.frame.frame import Frame
from figurebook.reading.prose.cells import ProseCell
from figurebook.reading.prose.cues import ALWAYS_WRITTEN


def in_other_units(cells: Sequence[ProseCell], frame: Frame) -> set[ProseCell]:
    """On a chart in euros, "212 deals" is one. Each series has its own unit."""
    groups: dict[tuple[str, ...], list[ProseCell]] = defaultdict(list)
    for cell in cells:
        owners = (x.key for x in cell.datum.labels if x.channel in ("panel", "series"))
        groups[tuple(owners)].append(cell)
    odd = set()
    for group in groups.values():
        stated = [cell for cell in group if cell.parse.of("series")] or group
        units = Counter(cell.datum.quantity.unit for cell in stated)
        usual = max((count * (2 if unit else 1), unit or "") for unit, count in units.items())[1]
        bare = {
            cell for cell in group if cell.in_list and not cell.datum.quantity.unit
        }  # "5 or 6%"
        odd |= {cell for cell in group if cell not in bare and not _fits(cell.datum, usual, frame)}
    return odd


def _fits(datum: Datum, usual: str, frame: Frame) -> bool:
    unit = datum.quantity.unit
    if unit and usual:
        return factor(Unit(unit), Unit(usual)) is not None
    if unit or not usual:
        return unit not in ALWAYS_WRITTEN or unit == frame.axes.y.unit
    is_other = datum.noun is not None and datum.noun not in frame.subject_words
    is_excused = datum.tier == Tier.LISTED or not datum.quantity.value
    return not is_other and (is_excused or usual not in ALWAYS_WRITTEN)


def asides_among(cells: Sequence[ProseCell], odd: set[ProseCell], frame: Frame) -> set[ProseCell]:
    """Commentary, unless a reading places it: "a gap of 5", or a lone other unit."""
    lone = odd if len(odd) == 1 and not frame.has_two_measures else set()
    return lone | {c for c in cells if c.value.role != "value" and not _stands_for_a_value(c)}


def _stands_for_a_value(cell: ProseCell) -> bool:
    """A bound does in a list's item, or where it has a sign: "<1%"."""
    is_item = cell.datum.line is not None and cell.datum.line.block.kind == "item"
    return cell.value.role == "bound" and (is_item or cell.datum.quantity.text[0] in "<>≤≥")
