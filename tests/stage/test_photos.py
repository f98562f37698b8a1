import io
import struct

import pillow_heif
import pytest
from PIL import ExifTags, Image

from app.engine.refusals import Malformed
from app.stage.photos import MAX_PHOTO_BYTES, clean_photo

FORMATS = ["JPEG", "PNG", "WEBP", "HEIF"]


def encoded(image, format, **options):
    file = io.BytesIO()
    if format == "HEIF":
        pillow_heif.from_pillow(image).save(file, **options)
    else:
        image.save(file, format, **options)
    return file.getvalue()


def white_on_the_left(width=128, height=64):
    image = Image.new("RGB", (width, height))
    image.paste("white", (0, 0, width // 2, height))
    return image


def cleaned(data):
    return Image.open(io.BytesIO(clean_photo(data)), formats=["JPEG"])


def refusal(data):
    with pytest.raises(Malformed) as refused:
        clean_photo(data)
    return refused.value.code


def jpeg_claiming(width, height, progressive=False):
    jpeg = encoded(white_on_the_left(), "JPEG", progressive=progressive)
    size = jpeg.index(b"\xff\xc2" if progressive else b"\xff\xc0") + 5
    return jpeg[:size] + struct.pack(">HH", height, width) + jpeg[size + 4 :]


@pytest.mark.parametrize("format", FORMATS)
def test_a_photo_is_turned_upright_and_loses_its_metadata(format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "private"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    original = encoded(white_on_the_left(), format, exif=exif.tobytes(), comment="private")
    assert b"private" in original

    photo = cleaned(original)
    assert photo.size == (64, 128)
    assert photo.getpixel((32, 10))[0] > 240
    assert photo.getpixel((32, 118))[0] < 15
    assert not photo.getexif()
    assert b"private" not in clean_photo(original)


def test_a_large_photo_shrinks_to_1280_pixels():
    assert cleaned(encoded(white_on_the_left(1500, 2000), "JPEG")).size == (960, 1280)


def test_a_108_megapixel_jpeg_is_taken():
    assert cleaned(encoded(Image.new("L", (12000, 9000)), "JPEG")).size == (1280, 960)


@pytest.mark.parametrize(
    ("mode", "colour", "format", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
        ("LA", (90, 255), "PNG", 90),
        ("P", (90, 90, 90), "PNG", 90),
        ("I;16", 90 * 257, "PNG", 90),
        ("1", 1, "PNG", 255),
        ("CMYK", (0, 0, 0, 165), "JPEG", 90),
    ],
)
def test_every_colour_mode_keeps_its_look_on_white_paper(mode, colour, format, grey):
    photo = cleaned(encoded(Image.new(mode, (1400, 20), colour), format))
    assert photo.getpixel((5, 5)) == pytest.approx((grey,) * 3, abs=3)


@pytest.mark.parametrize("data", [b"", b"%PDF-1.7", b"<svg/>", encoded(white_on_the_left(), "GIF")], ids=len)
def test_other_files_are_refused(data):
    assert refusal(data) == "not_a_photo"


@pytest.mark.parametrize("format", FORMATS)
def test_a_photo_cut_short_is_refused(format):
    whole = encoded(white_on_the_left(), format)
    for length in range(1, len(whole) - 40, 13):
        assert refusal(whole[:length]) in ("not_a_photo", "photo_damaged")


def test_a_file_over_the_size_limit_is_refused():
    jpeg = encoded(white_on_the_left(), "JPEG")
    assert cleaned(jpeg.ljust(MAX_PHOTO_BYTES, b"\0")).size == (128, 64)
    assert refusal(jpeg.ljust(MAX_PHOTO_BYTES + 1, b"\0")) == "photo_too_large"


def test_too_many_pixels_are_refused_from_the_header_alone():
    assert refusal(jpeg_claiming(20000, 15000)) == "photo_too_many_pixels"
    assert refusal(jpeg_claiming(12000, 9000, progressive=True)) == "photo_too_many_pixels"
