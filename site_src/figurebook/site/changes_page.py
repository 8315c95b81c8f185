"""changes.html, and changes.md for a pull request's comment."""

import base64
from collections import Counter
from collections.abc import Iterator

from figurebook.model.changes import Changes
from figurebook.site.theme import Theme
from figurebook.summary.wording import clipped

STATUSES = ("changed", "added", "removed", "renamed")
OLD_CHART_BYTES = 20_000_000  # in all, so that the page still opens when every chart changed


def render_changes(theme: Theme) -> Iterator[tuple[str, bytes]]:
    changes = theme.report.changes
    if changes is None:
        return
    found = Counter(status for change in changes.figures for status in change.statuses)
    shared = {
        "changes": changes,
        "statuses": {status: found[status] for status in STATUSES if found[status]},
        "introduced": sum(len(change.introduced) for change in changes.figures),
        "resolved": sum(len(change.resolved) for change in changes.figures),
    }
    yield theme.page("changes.html", "changes.html", old_charts=_old_charts(changes), **shared)
    yield theme.page("changes.md", "changes.md", code=code_span, **shared)


def _old_charts(changes: Changes) -> dict[str, str]:
    """By slug, as addresses for <img>, in which a browser runs no script and loads nothing."""
    charts = {}
    room = OLD_CHART_BYTES
    for change in changes.figures:
        if change.old and change.old.svg and change.redrawn:
            encoded = base64.b64encode(change.old.svg.encode()).decode()
            if len(encoded) <= room:
                charts[change.old.slug] = f"data:image/svg+xml;base64,{encoded}"
                room -= len(encoded)
    return charts


def code_span(text: str | None, longest: int = 80) -> str:
    """Users' text as Markdown code, where it is no link, mention, HTML or table cell's end."""
    plain = "".join(c for c in " ".join((text or "").split()) if c.isprintable())
    return f"`{clipped(plain, longest).replace('`', '′').replace('|', '¦')}`" if plain else "–"
