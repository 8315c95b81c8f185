"""What a figure's overrides must satisfy beyond their types, and how two sets of them combine."""

import math
import re
from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct, structs

from figurebook.model.settings import AxisOverride, Overrides
from figurebook.sources.validation import Fault, Keys

S = TypeVar("S", bound=Struct)

_COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}|[a-z]+(?:[ -][a-z]+)*", re.I)  # "#0a7", "dark blue"


def valid_overrides(overrides: Overrides, keys: Keys = ()) -> tuple[Overrides, list[Fault]]:
    """The overrides without those that make no sense, and a fault for each of those."""
    faults = []
    for name, message in _complaints(overrides):
        faults.append(Fault((*keys, name), f"`{'.'.join((*keys, name))}`: {message}"))
        overrides = structs.replace(overrides, **{name: getattr(Overrides(), name)})
    return overrides, faults


def merged(under: S, over: S) -> S:
    """`under` with all that `over` sets. Colours and rulings add up."""
    changes = {}
    for name, new in structs.asdict(over).items():
        old = getattr(under, name)
        if isinstance(new, AxisOverride) and old:
            changes[name] = merged(old, new)
        elif isinstance(new, dict):
            changes[name] = old | new
        elif name in ("accept", "dismiss"):
            changes[name] = old + new
        elif new is not None and new is not False:
            changes[name] = new
    return structs.replace(under, **changes)


def _complaints(overrides: Overrides) -> Iterator[tuple[str, str]]:
    for name, colour in overrides.colours.items():
        if not _COLOUR.fullmatch(colour):
            yield "colours", f'give "{name}" a colour name, or a code in quotes such as "#1f77b4"'
    if overrides.order is not None and not math.isfinite(overrides.order):
        yield "order", "expected a finite number"
    for name, axis in (("x", overrides.x), ("y", overrides.y), ("y2", overrides.y2)):
        if axis and axis.range:
            low, high = axis.range
            if not -math.inf < low < high < math.inf:
                yield name, "`range` is the low end and then the high end, such as [0, 100]"
            elif axis.scale == "log" and low <= 0:
                yield name, "the `range` of a log scale must start above 0"
