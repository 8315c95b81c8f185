"""Where the built-in templates are. Importing this module does not import Jinja."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def templates_folder() -> Path:
    """The wheel holds the templates inside the package; a checkout, beside `site_src`."""
    inside = PACKAGE / "templates"
    return inside if inside.is_dir() else PACKAGE.parents[1] / "templates"


def builtin_templates() -> dict[str, str]:
    folder = templates_folder()
    return {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(folder.rglob("[!.]*.*"))
    }
