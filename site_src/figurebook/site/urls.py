"""Where things are in the site, relative to its root. These addresses are promised to users."""

from functools import lru_cache
from urllib.parse import quote

from figurebook.model.chapter import FIGURE, Chapter
from figurebook.model.entry import Entry


def figure_folder(slug: str) -> str:
    """The path of a figure's files, as written to disk."""
    return f"figures/{slug}/"


@lru_cache(maxsize=4096)
def figure_page(slug: str) -> str:
    return quote(figure_folder(slug)) + "index.html"


def figure_anchor(slug: str) -> str:
    """A figure's place in the one-file report."""
    return "#figure-" + quote(slug)


def chapter_folder(slug: str) -> str:
    return f"chapters/{slug}/"


def embed_id(target: str) -> str:
    """Of the place at which a chapter first embeds a figure."""
    return "fig-" + target.removeprefix(FIGURE)


def id_prefix(text: Entry | Chapter, single_file: bool) -> str:
    """What keeps its ids from others' in the one-file report. No slug has a dot."""
    kind = "chapter." if isinstance(text, Chapter) else ""
    return f"{kind}{text.source.slug}--" if single_file else ""


def place(text: Entry | Chapter, id: str = "", *, single_file: bool = False) -> str:
    """The address of a figure or a chapter, or of an id in it."""
    slug = text.source.slug
    if single_file and (id or isinstance(text, Chapter)):
        return "#" + quote(id_prefix(text, single_file) + (id or "top"))
    if isinstance(text, Entry):
        page = figure_anchor(slug) if single_file else figure_page(slug)
    else:
        page = ("" if text.is_introduction else quote(chapter_folder(slug))) + "index.html"
    return f"{page}#{quote(id)}" if id else page


def root_of(path: str) -> str:
    """The way from a page back to the root: "../../" from "figures/a/index.html"."""
    return "../" * path.count("/")
