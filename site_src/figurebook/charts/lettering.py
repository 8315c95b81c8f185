"""Text made safe to draw, and measured without the renderer, which takes 2 ms for each label."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from figurebook.charts.theme import TEXT_SIZE
from figurebook.english.wording import listed

# Arial's advance widths, in hundredths of the font size.
_ADVANCES = {
    character: width
    for width, characters in {
        23: "'ijl",
        28: " !,./:;I[\\]ft|",
        36: '()-`r{}"·°',
        42: "*⁰¹²³⁴⁵⁶⁷⁸⁹⁻",
        50: "Jcksvxyz^",
        56: "#$0123456789?L_abdeghnopqu–£€",
        61: "+<=>~FTZ−×±",
        67: "&ABEKPSVXY",
        73: "CDHNRUw",
        78: "GOQ",
        84: "Mm",
        89: "%",
        102: "W@…—→←",
    }.items()
    for character in characters
}
BOLD = 1.1  # times as wide as regular text
_LONGEST = 400  # no more characters than this fit anywhere on a chart

# What XML forbids, such as NUL or a lone surrogate. One of these aborts the renderer's process.
_UNDRAWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Vega looks names up in plain JavaScript objects, where these are already taken.
_INHERITED = re.compile(
    r"if|constructor|to(Locale)?String|valueOf|__\w+__|\w+Propert\w+|isPrototypeOf"
)
# What a line may end after: "long ", "self-", "and/", or any one CJK character; not "2024-".
_PIECE = re.compile(r"[^ \u2e80-\uffff](?:[^ /\-\u2e80-\uffff]|(?<=\d)-(?=\d))*[/-]? ?|. ?")
# Words from prose: "annual pay", "age group" or "bus", but not "pH", "kg", "w/o" or "gpt-4".
_LOWER_CASE_WORD = re.compile(r"[a-z]{3,}(-[a-z]+)*( |$)")


@lru_cache(maxsize=4096)
def drawable(text: str) -> str:
    """The text on one line, without anything that breaks Vega."""
    text = " ".join(_UNDRAWABLE.sub(" ", text).split())
    return text + "\u200b" if _INHERITED.fullmatch(text) else text


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:] if _LOWER_CASE_WORD.match(text) else text


def evenly_cased(names: Sequence[str]) -> dict[str, str]:
    """Each name as it is shown. In prose, only the name that starts a sentence has a capital."""
    shown = {name: capitalised(name) for name in names}
    mixed = any(name[:1].isupper() for name in names)
    prose = all(name[:1].isupper() and name[1:2].islower() for name in shown.values())
    distinct = len(set(shown.values())) == len(shown)
    return shown if mixed and prose and distinct else {name: name for name in names}


@lru_cache(maxsize=4096)
def text_width(text: str, size: float = TEXT_SIZE, *, bold: bool = False) -> float:
    hundredths = sum(_ADVANCES.get(character) or _advance(character) for character in text)
    return hundredths * size / 100 * (BOLD if bold else 1)


def _advance(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 125 if unicodedata.category(character) == "So" else 100
    plain = unicodedata.normalize("NFD", character)[0]
    return _ADVANCES.get(plain) or (66 if character.islower() else 84)


def widest(texts: Sequence[str]) -> float:
    return max(map(text_width, texts), default=0)


def shorten(text: str, width: float, size: float = TEXT_SIZE) -> str:
    """The text, cut with an ellipsis if it is wider than `width` pixels."""
    text = drawable(text)
    if len(text) * size * 1.25 <= width or text_width(text[:_LONGEST], size) <= width:
        return text
    return drawable(text[: _fitting(text, width - text_width("…", size), size)].rstrip() + "…")


def wrap(text: str, width: float, max_lines: int = 3, size: float = TEXT_SIZE) -> list[str]:
    """The text as lines of at most `width` pixels. The last is shortened if need be."""
    rest = drawable(text)[: _LONGEST * max_lines]
    lines: list[str] = []
    while len(lines) < max_lines - 1 and (room := _fitting(rest, width, size)) < len(rest):
        ends = (piece.start() + len(piece[0].rstrip()) for piece in _PIECE.finditer(rest))
        end = max((end for end in ends if end <= room), default=max(room, 1))
        lines.append(drawable(rest[:end]))
        rest = rest[end:].lstrip()
    return [*lines, shorten(rest, width, size)] if rest or not lines else lines


def wraps_whole(text: str, width: float, max_lines: int = 3) -> bool:
    """Whether `wrap` would neither split a word nor cut the text short."""
    text = drawable(text)
    if text_width(text) <= width:
        return True
    pieces = [piece.rstrip() for piece in _PIECE.findall(text[:_LONGEST])]
    return widest(pieces) <= width and len(wrap(text, width, max_lines + 1)) <= max_lines


def _fitting(text: str, width: float, size: float) -> int:
    """How many of the first characters fit."""
    for count, character in enumerate(text):
        width -= text_width(character, size)
        if width < -1e-6:
            return count
    return len(text)


def short_name(name: str) -> str:
    """The name, cut to what a chart's note has room for."""
    return shorten(name, 320)


def name_list(names: Sequence[str], most: int = 6) -> str:
    return listed([short_name(name) for name in names], most)
