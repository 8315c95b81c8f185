"""Takes out of an image file all but the picture: where and by whom it was taken, above all.

The pixels are copied as they are packed. To decode and save them would cost a JPEG some quality,
and every build seconds. Whatever follows the picture's end, such as a phone's video, goes too.
"""

import re
import struct
import zlib
from collections.abc import Iterator

_PNG_KEPT = frozenset(
    b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP sBIT cICP mDCV cLLI pHYs acTL fcTL fdAT".split()
)
_WEBP_KEPT = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP")
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 0x08, 0x04
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd8\xff]")  # not a byte of the packed pixels
_JPEG_COLOURS = (b"ICC_PROFILE\0", b"Adobe")
_JPEG_END = b"\xff\xd9"
EXIF_HEADER = b"Exif\0\0"


def strip_png(content: bytes, exif: bytes) -> bytes:
    """`exif` is what to put in place of the file's own, without its header; it may be empty."""
    header, *chunks = (chunk for chunk in _png_chunks(content) if chunk[4:8] in _PNG_KEPT)
    if exif:
        body = b"eXIf" + exif
        header += struct.pack(">I", len(exif)) + body + struct.pack(">I", zlib.crc32(body))
    return b"".join([content[:8], header, *chunks])


def _png_chunks(content: bytes) -> Iterator[bytes]:
    at, name = 8, b""
    while at + 8 <= len(content) and name != b"IEND":
        size, name = struct.unpack_from(">I4s", content, at)
        yield content[at : (at := at + size + 12)]


def strip_jpeg(content: bytes, exif: bytes) -> bytes:
    parts = list(_jpeg_parts(content))
    if exif:
        after_jfif = int(parts[0].startswith(b"\xff\xe0"))
        parts.insert(after_jfif, _jpeg_segment(b"\xff\xe1", EXIF_HEADER + exif))
    return b"".join([content[:2], *parts, _JPEG_END])


def _jpeg_parts(content: bytes) -> Iterator[bytes]:
    marker = _JPEG_MARKER.search(content)
    while marker and marker[0] != _JPEG_END:
        start = marker.end()
        end = start + int.from_bytes(content[start : start + 2])
        name, body = marker[0], content[start + 2 : end]
        marker = _JPEG_MARKER.search(content, end)
        if name == b"\xff\xda":  # the start of a scan, whose pixels run up to the next marker
            yield content[start - 2 : marker.start() if marker else None]
        elif name < b"\xff\xe0" or (name != b"\xff\xfe" and body.startswith(_JPEG_COLOURS)):
            yield _jpeg_segment(name, body)
        elif name == b"\xff\xe0" and body.startswith(b"JFIF\0"):
            yield _jpeg_segment(name, body[:12] + b"\0\0")  # with no thumbnail


def _jpeg_segment(marker: bytes, body: bytes) -> bytes:
    return marker + struct.pack(">H", len(body) + 2) + body


def strip_webp(content: bytes, exif: bytes) -> bytes:
    chunks = [chunk for chunk in _webp_chunks(content) if chunk[:4] in _WEBP_KEPT]
    if (header := chunks[0]).startswith(b"VP8X"):
        flags = header[8] & ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP) | (_WEBP_HAS_EXIF if exif else 0)
        chunks[0] = header[:8] + bytes([flags]) + header[9:]
        if exif:
            chunks.append(b"EXIF" + struct.pack("<I", len(exif)) + exif + b"\0" * (len(exif) % 2))
    body = b"".join([b"WEBP", *chunks])
    return b"RIFF" + struct.pack("<I", len(body)) + body


def _webp_chunks(content: bytes) -> Iterator[bytes]:
    at, end = 12, min(len(content), 8 + int.from_bytes(content[4:8], "little"))
    while at + 8 <= end:
        size = int.from_bytes(content[at + 4 : at + 8], "little")
        yield content[at : (at := at + 8 + size + size % 2)]
