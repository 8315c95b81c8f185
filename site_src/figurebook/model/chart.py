"""A drawn chart."""

import zlib

from msgspec import Struct


class Chart(Struct, frozen=True):
    """`charts.inline` derives a page's SVG, thumbnail and live view from these fields.

    A build holds every chart at once, so their texts are kept `packed`, at a sixth of the size.
    """

    packed_spec: bytes
    packed_svg: bytes
    packed_narrow_spec: bytes
    alt: str
    notes: tuple[str, ...] = ()  # what the text leaves out, and what the drawing assumes
    crop: tuple[int, int, int, int] | None = None  # of the thumbnail: left, top, width, height

    @property
    def spec(self) -> str:
        """chart.vl.json: titled, with its data and literal colours."""
        return _unpacked(self.packed_spec)

    @property
    def svg(self) -> str:
        """chart.svg, which stands alone."""
        return _unpacked(self.packed_svg)

    @property
    def narrow_spec(self) -> str | None:
        """The same chart laid out for a phone."""
        return _unpacked(self.packed_narrow_spec) or None


def packed(text: str) -> bytes:
    return zlib.compress(text.encode(), level=1)


def _unpacked(content: bytes) -> str:
    return zlib.decompress(content).decode()
