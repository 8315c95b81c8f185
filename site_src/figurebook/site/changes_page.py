"""changes.html, and changes.md for a pull request's comment."""

from collections import Counter
from collections.abc import Iterator

from figurebook.english.wording import clipped
from figurebook.site.cards import citation_of
from figurebook.site.change_images import chart_images
from figurebook.site.theme import Theme

WITHDRAWN = "no longer published"
STATUSES = ("failed", "changed", "added", "removed", "renamed", WITHDRAWN)


def render_changes(theme: Theme) -> Iterator[tuple[str, bytes]]:
    changes = theme.report.changes
    if changes is None:
        return
    found = Counter(status for change in changes.figures for status in change.statuses)
    found[WITHDRAWN] = changes.withdrawn
    found["failed"] = len({error.path for error in changes.errors})
    shared = {
        "changes": changes,
        "noun": "page" if theme.report.chapters else "figure",
        "statuses": {status: found[status] for status in STATUSES if found[status]},
        "introduced": sum(len(change.introduced) for change in changes.figures),
        "rulings": sum(len(change.rulings) for change in changes.figures),
        "resolved": sum(len(change.resolved) for change in changes.figures),
    }
    citations = {entry.source.slug: citation_of(entry.source) for entry in theme.report.entries}
    pages = {chapter.source.slug: theme.place(chapter) for chapter in theme.report.chapters}
    page = shared | {
        "chapter_pages": pages,
        "images": chart_images(changes),
        "citations": citations,
    }
    yield theme.page("changes.html", "changes.html", **page)
    yield theme.page("changes.md", "changes.md", code=code_span, **shared)


def code_span(text: str | None, longest: int = 80) -> str:
    """Users' text as Markdown code, where it is no link, mention, HTML or table cell's end."""
    plain = "".join(c for c in " ".join((text or "").split()) if c.isprintable())
    return f"`{clipped(plain, longest).replace('`', '′').replace('|', '¦')}`" if plain else "–"
