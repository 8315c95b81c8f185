"""Redraw the pictures of docs/gallery.md from the texts that stand above them."""

import re
from pathlib import Path

import figurebook
from figurebook.charts.draw import draw_figure

PAGE = Path(__file__).parents[1] / "gallery.md"
# A fenced description, then ![alt](gallery/line.svg)
EXAMPLE = re.compile(r"```markdown\n(.*?)```\s+!\[[^]]*\]\(([^)]+)\)", re.DOTALL)


def examples() -> dict[Path, str]:
    """Each picture's path, with its description."""
    return {PAGE.parent / path: text for text, path in EXAMPLE.findall(PAGE.read_text("utf-8"))}


if __name__ == "__main__":
    for picture, description in examples().items():
        chart = draw_figure(figurebook.read(description)[0])
        assert chart, f"the text of {picture.name} has no values"
        picture.write_text(chart.svg, "utf-8")
