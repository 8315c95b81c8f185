"""chart.svg: a drawing between its title and its notes, so that it can stand alone."""

from collections.abc import Sequence
from html import escape

from msgspec import Struct

from figurebook.charts.lettering import BOLD, drawable, wrap
from figurebook.charts.svg import Drawing
from figurebook.charts.theme import FONT, INK, MUTED, PADDING, PAPER, TEXT_SIZE, TITLE_SIZE

_HEADING_LINE, _FOOTER_LINE = 20, 16


class TitleLines(Struct, frozen=True):
    title: str
    heading: list[str]  # the title's lines
    footer: list[str]  # the notes' lines


def frame_for(drawing: Drawing, title: str, notes: Sequence[str]) -> TitleLines:
    width = drawing.width - 2 * PADDING
    footer = [line for note in notes for line in wrap(note, width - 4, 6)]
    return TitleLines(drawable(title), wrap(title, width / BOLD, 3, TITLE_SIZE), footer)


def standalone_svg(drawing: Drawing, frame: TitleLines, alt: str) -> str:
    width, top = drawing.width, 14 + _HEADING_LINE * len(frame.heading)
    bottom = top + drawing.height
    height = bottom + _FOOTER_LINE * len(frame.footer) + (10 if frame.footer else 0)
    bold = f'font-size="{TITLE_SIZE}px" font-weight="bold" fill="{INK}"'
    muted = f'font-size="{TEXT_SIZE}px" fill="{MUTED}"'
    heading = _text(frame.heading, 24, _HEADING_LINE, bold)
    footer = _text(frame.footer, bottom + 13, _FOOTER_LINE, muted)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" '
        f'font-family="{FONT}"><title>{escape(frame.title)}</title><desc>{escape(alt)}</desc>'
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>{heading}{footer}'
        f'<svg y="{top}" width="{width}" height="{drawing.height}">{drawing.body}</svg></svg>\n'
    )


def _text(lines: Sequence[str], first: int, step: int, look: str) -> str:
    return "".join(
        f'<text x="{PADDING}" y="{first + step * number}" {look}>{escape(line)}</text>'
        for number, line in enumerate(lines)
    )
