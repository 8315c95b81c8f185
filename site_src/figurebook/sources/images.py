"""Loads a figure's original picture, from a file or from a `data:` URL."""

import base64
import io
import re
import warnings
from pathlib import Path

from figurebook.model.source import Image
from figurebook.sources import limits
from figurebook.sources.refusal import RefusalError, refusing_unreadable

_DATA_URL = re.compile(r"data:image/[\w.+-]+;base64,([A-Za-z0-9+/=]*+)")
_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "WEBP": ".webp"}


def lift_embedded(text: str) -> tuple[str, dict[str, str]]:
    """The text with a short name for each `data:` URL, and the base64 that each name stands for."""
    embedded: dict[str, str] = {}

    def lift(url: re.Match[str]) -> str:
        name = f"embedded-image-{len(embedded) + 1}"
        embedded[name] = url[1]
        return name

    return _DATA_URL.sub(lift, text), embedded


def decode_image(encoded: str) -> Image:
    limits.IMAGE.check(len(encoded) * 3 // 4)
    try:
        return _image(base64.b64decode(encoded + "=="))
    except ValueError as error:
        raise RefusalError("the embedded image is cut short; convert the document again") from error


def read_image(path: Path) -> Image:
    with refusing_unreadable():
        limits.IMAGE.check(path.stat().st_size)
        return _image(path.read_bytes())


def _image(content: bytes) -> Image:
    """The content decides the suffix, so that nothing but a picture is ever published as one."""
    from PIL import Image as Pillow

    try:
        with (
            warnings.catch_warnings(action="ignore"),  # of a great many pixels, which stay packed
            Pillow.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as picture,
        ):
            return Image(_SUFFIXES[str(picture.format)], content)
    except (OSError, ValueError, Pillow.DecompressionBombError) as error:
        raise RefusalError("the image is not a usable PNG, JPEG or WebP; save it again") from error
