"""A drawn chart."""

from msgspec import Struct


class Chart(Struct, frozen=True):
    """`charts.inline` derives a page's SVG, thumbnail and live view from these fields."""

    spec: str  # chart.vl.json: titled, with its data and literal colours
    svg: str  # chart.svg: stands alone
    alt: str
    notes: tuple[str, ...] = ()  # what the text leaves out, and what the drawing assumes
    narrow_spec: str | None = None  # the same chart laid out for a phone
    crop: tuple[int, int, int, int] | None = None  # of the thumbnail: left, top, width, height
