"""Cutting the metadata out of a photo's file. Pillow gives up on a whole photo over one block that it cannot parse."""

import zlib
from collections.abc import Iterator

MAX_BLOCKS = 20_000
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_KEPT = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_JPEG = b"\xff\xd8"
_JPEG_SCAN = b"\xff\xda"


def without_metadata(data: bytes) -> bytes:
    """What says which way is up stays, and so does what decoding needs."""
    if data.startswith(_JPEG):
        return b"".join(_jpeg_segments(data))
    if data.startswith(_PNG):
        return b"".join(_png_chunks(data))
    if data[4:11] == b"ftypavi":
        return data.replace(b"Exif", b"skip", 1)  # A reader passes over an item of an unknown type.
    return data


def _jpeg_segments(data: bytes) -> Iterator[bytes]:
    yield _JPEG
    at = len(_JPEG)
    for _ in range(MAX_BLOCKS):
        if not data.startswith(b"\xff", at) or data.startswith(_JPEG_SCAN, at):
            break
        segment = data[at : at + 2 + int.from_bytes(data[at + 2 : at + 4])]
        at += len(segment)
        is_metadata = b"\xff\xe0" <= segment[:2] <= b"\xff\xef"
        names_colour_space = segment.startswith(b"Adobe", 4) and len(segment) >= 16
        if not is_metadata or names_colour_space or segment.startswith(b"Exif", 4):
            yield segment
    yield data[at:]


def _png_chunks(data: bytes) -> Iterator[bytes]:
    yield _PNG
    at = len(_PNG)
    for _ in range(MAX_BLOCKS):
        chunk = data[at : at + 12 + int.from_bytes(data[at : at + 4])]
        if not chunk:
            break
        at += len(chunk)
        kind = chunk[4:8]
        if kind in _PNG_KEPT or (kind == b"eXIf" and zlib.crc32(chunk[4:-4]) == int.from_bytes(chunk[-4:])):
            yield chunk
    yield data[at:]
