"""The style sheet and the scripts, joined from a file for each component."""

import base64
import hashlib
import re
from collections.abc import Iterator

from figurebook.site.theme import Theme

# Files are joined in the order of their names, but for these.
FIRST = ("css/tokens.css", "css/base.css", "js/load.js")
LAST = ("css/print.css", "css/custom.css")
COMMENT = re.compile(r"^[ \t]*/\*.*?\*/\n", re.MULTILINE | re.DOTALL)  # /* on lines of its own */


def asset_files(theme: Theme) -> Iterator[tuple[str, bytes]]:
    yield "assets/site.css", style_sheet(theme).encode()
    yield "assets/site.js", f'(() => {{\n"use strict";\n{_joined(theme, "js")}}})();\n'.encode()
    yield "assets/head.js", theme.files["head.js"].encode()
    yield theme.page("assets/favicon.svg", "favicon.svg")
    if theme.report.vega_bundle:
        yield "assets/vega.js", theme.report.vega_bundle.encode()


def style_sheet(theme: Theme) -> str:
    accent = theme.report.settings.accent
    return COMMENT.sub("", _joined(theme, "css")) + (
        f":root {{ --brand: {accent}; }}\n" if accent else ""
    )


def inline_style(theme: Theme) -> dict[str, str]:
    """For a page that stands alone: the style sheet, and the hash by which its policy allows it."""
    style = style_sheet(theme).replace("\r\n", "\n").replace("</", "<\\/")
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return {"style": style, "style_hash": f"sha256-{digest}"}


def _joined(theme: Theme, kind: str) -> str:
    names = [n for n in theme.files if n.startswith(f"{kind}/") and n.endswith(f".{kind}")]
    ranks = {name: rank for rank, name in enumerate((*FIRST, None, *LAST))}
    names.sort(key=lambda name: (ranks.get(name, ranks[None]), name))
    return "\n".join(theme.files[name] for name in names)
