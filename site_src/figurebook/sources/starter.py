"""The files that `figurebook init` writes: a small report, and this project's own workflows."""

import json
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

REQUIREMENT_FILE = ".github/figurebook.txt"

_PACKAGE = Path(__file__).parents[1]
_WORKFLOWS = ("publish.yml", "preview.yml")
_REQUIREMENT_NOTE = """\
# Where the workflows install Figurebook from. It is not on PyPI, so give its git URL, like this:
#   figurebook @ git+https://example.org/figurebook.git@COMMIT
"""


def starter_files(*, github: bool = False, example: bool = True) -> dict[str, bytes]:
    """By their paths in the user's repository. Without `example`, no report is included."""
    files = {}
    if example:
        paths = sorted((_PACKAGE / "sources" / "example").iterdir())
        files = {f"data/{path.name}": path.read_bytes() for path in paths}
        files[".gitignore"] = b"/dist/\n/export/\n"
    if github:
        for name in _WORKFLOWS:
            files[f".github/workflows/{name}"] = (_workflow_folder() / name).read_bytes()
        url = installed_from()
        requirement = f"figurebook @ {url}\n" if url else ""
        files[REQUIREMENT_FILE] = (_REQUIREMENT_NOTE + requirement).encode()
    return files


def installed_from() -> str | None:
    """The git URL and commit that this copy was installed from, if a workflow could reach them."""
    origin = json.loads(metadata.distribution("figurebook").read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    if origin.get("vcs_info", {}).get("vcs") != "git" or url.scheme not in ("https", "ssh"):
        return None
    host = url.netloc.rpartition("@")[2] if url.scheme == "https" else url.hostname  # no login
    return f"git+https://{host}{url.path}@{origin['vcs_info']['commit_id']}"


def _workflow_folder() -> Path:
    """A wheel carries a copy of the checkout's workflows."""
    packaged = _PACKAGE / "workflows"
    return packaged if packaged.is_dir() else _PACKAGE.parents[1] / ".github" / "workflows"
