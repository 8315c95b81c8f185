"""The style sheets and the scripts, joined from a file for each component."""

import base64
import hashlib
import re
from collections.abc import Iterable, Iterator

from figurebook.charts.bundle import vega_bundle
from figurebook.site.theme import Theme

# Files are joined in the order of their names, but for these.
FIRST = ("css/tokens.css", "css/base.css", "js/load.js", "js/keep.js")
LAST = ("css/print.css",)
# Figure pages, which are most of a site, do without these.
OVERVIEW = tuple(f"css/{name}.css" for name in ("index", "claims", "summary", "changes", "chapter"))
# Pages load these when the reader first searches.
SEARCH = ("js/search-index.js", "js/search-results.js")
CUSTOM = "css/custom.css"

# A comment on lines of its own, "/* ... */" or "// ...", a blank line, or indentation.
PADDING = re.compile(r"^ */\*(?s:.*?)\*/\n|^ *//.*\n|^\n|^ +", re.MULTILINE)
CSS_SPACE = re.compile(r"(?<=[{;]) | (?=[{}])")  # in "a { color: red; margin: 0; }"


def asset_files(theme: Theme) -> Iterator[tuple[str, bytes]]:
    for name, style in _style_sheets(theme).items():
        yield f"assets/{name}", style.encode()
    yield "assets/site.js", _script(theme, [n for n in _names(theme, "js") if n not in SEARCH])
    yield "assets/search.js", _script(theme, ["js/load.js", "js/catalogue.js", *SEARCH])
    yield "assets/head.js", _joined(theme, ["head.js"]).encode()
    yield theme.page("assets/favicon.svg", "favicon.svg")
    yield "assets/vega.js", vega_bundle().encode()


def inline_style(theme: Theme) -> dict[str, str]:
    """For a page that stands alone: all the styles, and the hash that its policy allows."""
    style = "".join(_style_sheets(theme).values()).replace("</", "<\\/")
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return {"style": style, "style_hash": f"sha256-{digest}"}


def _style_sheets(theme: Theme) -> dict[str, str]:
    """By file name, in the order in which base.html links them."""
    common = [name for name in _names(theme, "css") if name not in (*OVERVIEW, CUSTOM)]
    sheets = {"site.css": _joined(theme, common), "overview.css": _joined(theme, OVERVIEW)}
    if accent := theme.report.settings.accent:
        sheets["site.css"] += f":root {{ --brand: {accent}; }}\n"
    if CUSTOM in theme.files:
        sheets["custom.css"] = theme.files[CUSTOM]
    return sheets


def _script(theme: Theme, names: Iterable[str]) -> bytes:
    return f'(() => {{\n"use strict";\n{_joined(theme, names)}\n}})();\n'.encode()


def _names(theme: Theme, kind: str) -> list[str]:
    names = [n for n in theme.files if n.startswith(f"{kind}/") and n.endswith(f".{kind}")]
    between = sorted(name for name in names if name not in (*FIRST, *LAST))
    return [name for name in (*FIRST, *between, *LAST) if name in names]


def _joined(theme: Theme, names: Iterable[str]) -> str:
    """The user's files go in as they are: white space may matter in them."""
    overrides = theme.report.templates
    return "\n".join(overrides.get(name, _compact(name, theme.files[name])) for name in names)


def _compact(name: str, text: str) -> str:
    text = PADDING.sub("", text)
    return CSS_SPACE.sub("", text) if name.endswith(".css") else text
