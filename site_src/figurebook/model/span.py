"""Where something stands in a description."""

from msgspec import Struct


class Span(Struct, frozen=True, array_like=True, order=True, gc=False):
    """The characters `start:end` of `Source.text`, which begin on `line` of the user's file."""

    start: int
    end: int
    line: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end
