"""LaTeX formulas: where one stands, and how it reads as plain text."""

import re
import unicodedata

from markdown_it.rules_inline import StateInline

FORMULA = re.compile(
    r"\$\$(?P<display>[^$]{1,400})\$\$"  # $$x$$
    r"|\$(?P<dollars>(?:[^$\n\\]|\\.){1,400})\$"  # $x$
    r"|\\\((?P<round>.{1,400}?)\\\)"  # \(x\)
    r"|\\\[(?P<square>[^\n]{1,400}?)\\\]"  # \[x\]
)
TEX_SIGN = re.compile(r"\\[a-zA-Z%]|[\^_]\s?[{\w]")  # "\times", "10^5"
PROSE = re.compile(r"(?<![\\{])\b[a-z]{2,} [a-z]{2,} | (?:to|and|in) ")
FONT = re.compile(r"\\(?:math|text|bold|operatorname)[a-z]*|\\(?:left|right|bm|displaystyle)\b")
FRACTION = re.compile(r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}")
DEGREE = re.compile(r"\s*\^\s*\{?\s*\\circ\s*\}?\s*")
POWER = re.compile(r"\s*\^\s*(?:\{([^{}]*)\}|(-?\w))")  # "^{-3}", "^5"
COMMAND = re.compile(r"\\([a-zA-Z]+|.)")
GROUPING = re.compile(r"[{}]|\s*_\s*")
SYMBOLS = {
    "times": "×", "cdot": "×", "approx": "≈", "sim": "~", "simeq": "≈", "pm": "±", "le": "≤",
    "leq": "≤", "ge": "≥", "geq": "≥", "lesssim": "≲", "to": "→", "rightarrow": "→", "mu": "µ",
    "uparrow": "↑", "downarrow": "↓", "infty": "∞", "degree": "°", ",": " ", ";": " ", "!": "",
    "quad": " ", "lambda": "λ", "Lambda": "Λ",
}  # fmt: skip
SUPERSCRIPTS = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")


def formula_rule(state: StateInline, silent: bool) -> bool:
    """A markdown-it inline rule. Unlike the usual plugins, it leaves "$5 to $7" alone."""
    if state.src[state.pos] not in "$\\":
        return False
    match = FORMULA.match(state.src, state.pos, state.posMax)
    if not match or not _is_formula(match):
        return False
    if not silent:
        token = state.push("formula", "", 0)
        token.markup, token.content = match[0], match[match.lastindex or 0]
    state.pos = match.end()
    return True


def _is_formula(match: re.Match[str]) -> bool:
    tex = match[match.lastindex or 0]
    if match["square"]:  # "\[14\]" is an escaped citation
        return bool(TEX_SIGN.search(tex))
    if not match["dollars"]:
        return True
    if tex.count("(") != tex.count(")") or tex.find(")") < tex.find("(") or PROSE.search(tex):
        return False
    followed_by_digit = match.string[match.end() : match.end() + 1].isdigit()
    return bool(TEX_SIGN.search(tex)) or (tex == tex.strip() and not followed_by_digit)


def reading_of(tex: str) -> str:
    r"""A formula as plain text: `5 \times 10^{-3}` reads "5 × 10⁻³"."""
    text = DEGREE.sub("°", FRACTION.sub(r"\1/\2", FONT.sub("", tex))).replace("~", " ")
    text = COMMAND.sub(lambda command: _symbol(command[1]), text)
    text = POWER.sub(lambda power: superscript((power[1] or power[2] or "").replace(" ", "")), text)
    return " ".join(GROUPING.sub("", text).split())


def superscript(text: str) -> str:
    raised = text.translate(SUPERSCRIPTS)
    return raised if all(a != b for a, b in zip(text, raised, strict=True)) else f"^{text}"


def _symbol(name: str) -> str:
    if name in SYMBOLS:
        return SYMBOLS[name]
    case = "CAPITAL" if name[0].isupper() else "SMALL"
    try:
        return unicodedata.lookup(f"GREEK {case} LETTER {name}")
    except KeyError:
        return name
