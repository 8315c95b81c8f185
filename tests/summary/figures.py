"""Figures built by hand, so that these tests do not depend on how descriptions are read."""

from figurebook.model.claim import Claim
from figurebook.model.entry import Entry
from figurebook.model.figure import Axis, Figure, Panel, Point, Series
from figurebook.model.outline import Block
from figurebook.model.settings import Settings
from figurebook.model.source import Source
from figurebook.model.span import Span
from figurebook.summary.digest import digest_of
from figurebook.summary.summarise import summarise


def axis(title=None, unit=None, better=None):
    return Axis(title=title, unit=unit, better=better)


def entry(slug, y, series=None, *, panels=None, x=None, kind=None, claims=(), text="", **source):
    """`series` is {name: {position: value}}, where a value is a number or a (low, high) range."""
    panels = panels or {None: series or {}}
    points = [
        _point(panel, name, position, value)
        for panel, own in panels.items()
        for name, values in own.items()
        for position, value in values.items()
    ]
    kind = kind or ("bar" if all(isinstance(point.x, str) for point in points) else "line")
    figure = Figure(
        title=source.pop("title", "Results"),
        kind=kind,
        panels=tuple(_panel(name, own, x or Axis(), y, kind) for name, own in panels.items()),
        points=tuple(points),
        claims=tuple(claims),
    )
    source.setdefault("path", f"{slug}.md")
    return Entry(
        Source(text=text, slug=slug, **source), Block("root"), figure, digest=digest_of(figure)
    )


def _panel(name, series, x, y, kind):
    labels = [at for values in series.values() for at in values if isinstance(at, str)]
    if labels:
        x = Axis(x.title, scale="category", categories=tuple(dict.fromkeys(labels)))
    return Panel(name, x, y, series=tuple(Series(each, kind) for each in series))


def _point(panel, series, x, value):
    if isinstance(value, tuple):
        return Point(panel, series, x, str(x), None, *value)
    about = isinstance(value, str) and value.startswith("~")
    written = str(value).lstrip("~")
    precision = 10 ** -len(written.partition(".")[2])
    return Point(panel, series, x, str(x), float(written), precision=precision, approximate=about)


def claim(text, verdict="contradicted", line=1, accepted=None):
    return Claim(text, Span(0, 0, line), verdict, "The values say otherwise.", accepted=accepted)


def summary_of(*entries, aliases=None):
    return summarise(entries, Settings(aliases=aliases or {}))
