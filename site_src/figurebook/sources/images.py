"""Loads a figure's original picture, from a file or from a `data:` URL."""

import base64
import io
import re
import struct
import warnings
from contextlib import suppress
from pathlib import Path

from figurebook.model.source import Image
from figurebook.sources import limits
from figurebook.sources.image_metadata import EXIF_HEADER, strip_jpeg, strip_png, strip_webp
from figurebook.sources.refusal import RefusalError, refusing_unreadable

DATA_URL = re.compile(r"data:image/[\w.+-]+;base64,([A-Za-z0-9+/=]*+)")
_FORMATS = {
    "PNG": (".png", strip_png),
    "JPEG": (".jpg", strip_jpeg),
    "MPO": (".jpg", strip_jpeg),
    "WEBP": (".webp", strip_webp),
}
_ORIENTATION = 0x0112  # the one tag of EXIF that is kept


def lift_embedded(text: str) -> tuple[str, dict[str, str]]:
    """The text with a short name for each `data:` URL, and the base64 that each name stands for."""
    embedded: dict[str, str] = {}

    def lift(url: re.Match[str]) -> str:
        name = f"embedded-image-{len(embedded) + 1}"
        embedded[name] = url[1]
        return name

    return DATA_URL.sub(lift, text), embedded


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
            suffix, strip = _FORMATS[str(picture.format)]
            return Image(suffix, strip(content, _orientation(picture.info.get("exif", b""))))
    except (OSError, ValueError, IndexError, Pillow.DecompressionBombError) as error:
        raise RefusalError("the image is not a usable PNG, JPEG or WebP; save it again") from error


def _orientation(exif: bytes) -> bytes:
    """EXIF that says only how the picture is turned, or nothing if it is upright."""
    from PIL.Image import Exif

    whole, kept = Exif(), Exif()
    with suppress(SyntaxError, struct.error):  # how Pillow refuses damaged EXIF
        whole.load(exif)
        if whole.get(_ORIENTATION) in range(2, 9):
            kept[_ORIENTATION] = int(whole[_ORIENTATION])
    return kept.tobytes().removeprefix(EXIF_HEADER) if kept else b""
