"""Points and boxes in pixels, from the top left of a view."""

from collections.abc import Sequence

from msgspec import Struct

Pixel = tuple[float, float]


class Box(Struct, frozen=True):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, at: Pixel, radius: float) -> "Box":
        return cls(at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def is_crossed(self, start: Pixel, end: Pixel) -> bool:
        """Whether the line passes through: it reaches the box, and has corners on both sides."""
        (x1, y1), (x2, y2) = start, end
        if not self.overlaps(Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))):
            return False
        corners = ((x, y) for x in (self.left, self.right) for y in (self.top, self.bottom))
        return len({(x2 - x1) * (y - y1) > (y2 - y1) * (x - x1) for x, y in corners}) > 1


def spread(
    wanted: Sequence[float], heights: Sequence[float], top: float, bottom: float
) -> list[float]:
    """Middles for a column of labels, as near the wanted ones as they can be without overlap."""
    down, up = _pushed_down(wanted, heights, top), _pushed_up(wanted, heights, bottom)
    halfway = [(low + high) / 2 for low, high in zip(down, up, strict=True)]
    return _pushed_up(_pushed_down(halfway, heights, top), heights, bottom)


def _pushed_up(wanted: Sequence[float], heights: Sequence[float], edge: float) -> list[float]:
    mirrored = _pushed_down([-y for y in reversed(wanted)], heights[::-1], -edge)
    return [-y for y in reversed(mirrored)]


def _pushed_down(wanted: Sequence[float], heights: Sequence[float], edge: float) -> list[float]:
    """Each middle moved down just far enough to clear the label before it."""
    middles = []
    for y, height in zip(wanted, heights, strict=True):
        middles.append(max(y, edge + height / 2))
        edge = middles[-1] + height / 2
    return middles
