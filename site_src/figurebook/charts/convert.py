"""A Chart as PNG or PDF, made from its SVG."""

import re
import unicodedata

import vl_convert

from figurebook.model.chart import Chart

# The "⁻⁴" of 10⁻⁴ or the "₂" of CO₂, outside any tag.
_SCRIPTS = re.compile(r"(?:([⁰¹²³⁴-⁹⁺⁻]+)|[₀-₉]+)(?![^<>]*>)")


def to_png(chart: Chart) -> bytes:
    return vl_convert.svg_to_png(_with_plain_digits(chart.svg), scale=2)


def to_pdf(chart: Chart) -> bytes:
    return vl_convert.svg_to_pdf(_with_plain_digits(chart.svg))


def _with_plain_digits(svg: str) -> str:
    """The bundled font lacks most raised and lowered digits, so ordinary ones are moved instead."""

    def shifted(run: re.Match[str]) -> str:
        digits = unicodedata.normalize("NFKC", run[0])
        shift = "0.45em" if run[1] else "-0.2em"
        return f'<tspan font-size="70%" baseline-shift="{shift}">{digits}</tspan>'

    return _SCRIPTS.sub(shifted, svg)
