"""Colour words as colours, and colours adjusted to stay visible on light and dark pages."""

import colorsys
import re
from collections.abc import Sequence
from functools import lru_cache

import webcolors

Rgb = tuple[float, float, float]

WHITE = "#fdfdfd"  # not quite the paper's, which a dark page swaps for its own

# What a chart's author means by these words, which is softer than what CSS means. Any other CSS
# name is taken as it is.
_NAMED = {
    "blue": "#2b7bc9",
    "orange": "#f28522",
    "green": "#2f9e44",
    "red": "#d9342b",
    "purple": "#8a56c2",
    "violet": "#9a66d9",
    "brown": "#8c5a3c",
    "pink": "#ee7fb8",
    "grey": "#8a8f98",
    "gray": "#8a8f98",
    "yellow": "#f5d327",
    "gold": "#dfae1d",
    "cyan": "#22c3d6",
    "aqua": "#22c3d6",
    "teal": "#148f8a",
    "magenta": "#d336b4",
    "lime": "#8fce2e",
    "black": "#111111",
    "white": WHITE,
    "navy": "#1b2a6b",
    "darkblue": "#16308a",
    "navyblue": "#1b2a6b",
    "lightblue": "#8ec5ee",
    "lightgreen": "#93d3a0",
    "darkgreen": "#1c6b2f",
    "skyblue": "#6dbcec",
    "darkgrey": "#53575e",
    "darkgray": "#53575e",
    "darkorange": "#c75f0a",
    "amber": "#f0a81c",
    "brick": "#b0432f",
    "burgundy": "#7d1f3a",
    "charcoal": "#3c4048",
    "cream": "#f6eccb",
    "emerald": "#1ea672",
    "lilac": "#bfa0dc",
    "lavender": "#b7a4e3",
    "mauve": "#b283b0",
    "mint": "#8fdcb4",
    "mustard": "#d1a319",
    "ochre": "#c98a22",
    "peach": "#f7b48c",
    "rose": "#e8688a",
    "rust": "#b5501f",
    "sand": "#d9c08a",
    "slate": "#64748b",
    "terracotta": "#c9623f",
}
# How far a word moves a colour towards white, or when negative towards black.
_SHADES = {"light": 0.45, "pale": 0.6, "pastel": 0.5, "dark": -0.38, "deep": -0.28}
_HEX = re.compile(r"#([0-9a-f]{3}){1,2}")  # "#f80", "#ff8800"
_WORD = re.compile(r"#?\w+")


@lru_cache(maxsize=1024)
def resolve(words: str | None) -> str | None:
    """ "dark blue" or "#F80" as "#rrggbb"; None when the words name no colour."""
    names = _WORD.findall((words or "").lower())
    if whole := _named("".join(names)):
        return whole
    hues = [hue for name in names if (hue := _named(name) or _named(name.removesuffix("ish")))]
    if not hues:
        return None
    shades = (by for name in names for word, by in _SHADES.items() if name.startswith(word))
    return shade(mix(hues[0], hues[-1], 0.5), sum(shades))


def _named(name: str) -> str | None:
    if _HEX.fullmatch(name):
        code = str(webcolors.normalize_hex(name))
        return WHITE if code == "#ffffff" else code
    try:
        return _NAMED.get(name) or str(webcolors.name_to_hex(name))
    except ValueError:
        return None


def rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def hex_code(channels: Sequence[float]) -> str:
    return "#" + bytes(round(255 * min(max(channel, 0), 1)) for channel in channels).hex()


def mix(first: str, second: str, share: float) -> str:
    return hex_code([a + (b - a) * share for a, b in zip(rgb(first), rgb(second), strict=True)])


@lru_cache(maxsize=1024)
def shade(colour: str, by: float) -> str:
    return mix(colour, WHITE if by > 0 else "#000000", abs(by))


@lru_cache(maxsize=4096)
def distance(first: str, second: str) -> float:
    return sum(abs(a - b) for a, b in zip(rgb(first), rgb(second), strict=True))


@lru_cache(maxsize=1024)
def luminance(colour: str) -> float:
    """As WCAG defines it: 0 for black and 1 for white."""
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb(colour))
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@lru_cache(maxsize=1024)
def darkened(colour: str, limit: float) -> str:
    """The colour, made just dark enough to have a luminance of at most `limit`."""
    while luminance(colour) > limit:
        colour = shade(colour, -0.05)
    return colour


def is_black(colour: str) -> bool:
    return luminance(colour) < 0.05 and _is_grey(colour)


def is_white(colour: str) -> bool:
    """Or a grey as light as the one that black becomes on a dark page."""
    return luminance(colour) > 0.5 and _is_grey(colour)


def _is_grey(colour: str) -> bool:
    return max(rgb(colour)) - min(rgb(colour)) < 0.1


@lru_cache(maxsize=1024)
def on_dark(colour: str) -> str:
    """The colour for a dark page. Black turns near white; dark blue stays darker than blue."""
    if is_black(colour):
        return "#dcdfe4"
    light = luminance(colour)
    hue, lightness, saturation = colorsys.rgb_to_hls(*rgb(colour))
    while luminance(colour) < 0.13 + 0.65 * light:
        lightness += 0.02
        colour = hex_code(colorsys.hls_to_rgb(hue, lightness, saturation))
    return colour


def fixed(colour: str) -> str:
    """The colour in a notation that dark pages leave alone, such as a heatmap's cells."""
    return "rgb({},{},{})".format(*bytes.fromhex(colour[1:]))


def text_on(colour: str) -> str:
    return fixed("#ffffff" if luminance(colour) < 0.19 else "#111111")
