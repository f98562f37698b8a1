"""Photos of real scenes: whatever a phone sends, the others get a small, upright JPEG and nothing else."""

import io
import struct

from PIL import Image, ImageOps
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile
from pillow_heif import HeifImageFile

from app.engine.base import _
from app.engine.refusals import Malformed

LONGEST_SIDE = 1280
MAX_PHOTO_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 52_000_000
# A baseline JPEG is decoded straight to an eighth of its width, so even a 200-megapixel one is cheap.
MAX_BASELINE_JPEG_PIXELS = 210_000_000

# Named one by one, because `Image.open` applies a process-wide pixel limit that large phone photos exceed.
_READERS = (JpegImageFile, PngImageFile, WebPImageFile, HeifImageFile)
_DECODER_ERRORS = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, struct.error)


def clean_photo(data: bytes) -> bytes:
    """Re-encode a JPEG, PNG, WebP or HEIC photo as a small, upright JPEG without metadata."""
    if len(data) > MAX_PHOTO_BYTES:
        raise Malformed("photo_too_large", _("That photo is larger than 20 MB. Take it at a lower quality."))
    with _read_header(data) as photo:
        if photo.width * photo.height > _pixel_limit(photo):
            raise Malformed(
                "photo_too_many_pixels",
                _("That photo has too many pixels. Take it at 50 megapixels or fewer."),
            )
        try:
            pixels = _small_and_upright(photo)
        except _DECODER_ERRORS as error:
            raise Malformed(
                "photo_damaged", _("That photo is damaged or incomplete. Take it again.")
            ) from error
    jpeg = io.BytesIO()
    pixels.save(jpeg, "JPEG", quality=82)
    return jpeg.getvalue()


def _read_header(data: bytes) -> ImageFile:
    for reader in _READERS:
        try:
            return reader(io.BytesIO(data))
        except _DECODER_ERRORS:
            continue
    raise Malformed("not_a_photo", _("That file could not be read as a JPEG, PNG, WebP or HEIC photo."))


def _pixel_limit(photo: ImageFile) -> int:
    is_baseline_jpeg = photo.format == "JPEG" and not photo.info.get("progressive")
    return MAX_BASELINE_JPEG_PIXELS if is_baseline_jpeg else MAX_PIXELS


def _small_and_upright(photo: Image.Image) -> Image.Image:
    if photo.mode == "I;16":
        photo = photo.point(lambda grey: grey / 257).convert("L")
    elif photo.mode in ("1", "P"):
        photo = photo.convert("RGBA")  # These modes cannot be scaled smoothly.
    photo.thumbnail((LONGEST_SIDE, LONGEST_SIDE), reducing_gap=1.5)
    upright = ImageOps.exif_transpose(photo).convert("RGBA")
    # Only the pixels move to a blank sheet, so no metadata can come along.
    sheet = Image.new("RGB", upright.size, "white")
    sheet.paste(upright, mask=upright)
    return sheet
