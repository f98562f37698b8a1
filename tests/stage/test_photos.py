import io
import struct
import zlib

import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageCms

from app.engine.core.refusals import Malformed
from app.stage.photos import MAX_PHOTO_BYTES, clean_photo

FORMATS = ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"]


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


def png_chunk(kind, content):
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


def png_claiming(width, height):
    png = encoded(white_on_the_left(), "PNG")
    return png[:8] + png_chunk(b"IHDR", struct.pack(">II", width, height) + png[24:29]) + png[33:]


@pytest.mark.parametrize("size", [(1, 52_000_000), (52_000_000, 1), (65_536, 1)])
def test_too_long_a_side_is_refused_from_the_header_alone(size):
    with pytest.raises(Malformed, match="side may have at most 65535 pixels"):
        clean_photo(png_claiming(*size))


@pytest.mark.parametrize("side", [8_000, 16_383])
def test_a_webp_of_too_many_pixels_is_refused_for_that_reason(side):
    webp = encoded(white_on_the_left(), "WEBP")
    assert refusal(webp[:26] + struct.pack("<HH", side, side) + webp[30:]) == "photo_too_many_pixels"


def on_its_side():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return exif.tobytes()


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("tag", ["XResolution", "ResolutionUnit", "GPSInfo", "ExifOffset"])
def test_a_photo_is_turned_upright_whatever_its_other_tags_hold(format, tag):
    orientation = struct.pack(">HHIH2x", ExifTags.Base.Orientation, 3, 1, 6)
    as_text = struct.pack(">HHI4s", ExifTags.Base[tag], 2, 3, b"72")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 2) + orientation + as_text + bytes(4)
    assert cleaned(encoded(white_on_the_left(160, 120), format, exif=exif)).size == (120, 160)


@pytest.mark.parametrize("format", FORMATS)
def test_exif_that_cannot_be_read_at_all_is_ignored(format):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "someone"
    whole = encoded(white_on_the_left(), format, exif=exif.tobytes())
    assert b"MM\0*" in whole
    assert cleaned(whole.replace(b"MM\0*", b"????")).size == (128, 64)


@pytest.mark.parametrize(
    ("marker", "content"),
    [(0xE0, b"JFIF"), (0xE2, b"ICC_PROFILE\0"), (0xED, b"Photoshop 3.0\08BIM\x03\xed"), (0xEE, b"Adobe")],
)
def test_a_jpeg_with_a_broken_block_of_metadata_is_taken_and_turned_upright(marker, content):
    jpeg = encoded(white_on_the_left(), "JPEG", exif=on_its_side())
    broken = struct.pack(">BBH", 0xFF, marker, len(content) + 2) + content
    assert cleaned(jpeg[:2] + broken + jpeg[2:]).size == (64, 128)


@pytest.mark.parametrize("at", [33, -12], ids=["before the pixels", "after them"])
@pytest.mark.parametrize(
    ("kind", "content"),
    [(b"iCCP", b"x\0\1"), (b"pHYs", b"1"), (b"gAMA", b""), (b"zTXt", b"a\0\0" + zlib.compress(bytes(2**21)))],
    ids=len,
)
def test_a_png_with_a_broken_block_of_metadata_is_taken_and_turned_upright(kind, content, at):
    png = encoded(white_on_the_left(), "PNG", exif=on_its_side())
    assert cleaned(png[:at] + png_chunk(kind, content) + png[at:]).size == (64, 128)


def display_p3():
    """sRGB's profile, with the primaries of Display P3."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        [offset] = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(part * 2**16) for part in xyz))
    return bytes(profile)


@pytest.mark.parametrize("format", FORMATS)
def test_colours_are_converted_from_the_photos_own_profile(format):
    photo = cleaned(encoded(Image.new("RGB", (64, 64), (200, 60, 45)), format, icc_profile=display_p3()))
    assert photo.getpixel((5, 5)) == pytest.approx((217, 42, 31), abs=5)
    assert "icc_profile" not in photo.info


@pytest.mark.parametrize(
    ("mode", "colour", "profile", "seen"),
    [
        ("RGB", (90, 90, 90), b"damaged", 90),
        ("L", 90, display_p3(), 90),
        ("RGBA", (200, 60, 45, 0), display_p3(), 255),
    ],
    ids=["damaged", "for another mode", "with transparency"],
)
def test_a_profile_spoils_no_photo(mode, colour, profile, seen):
    photo = cleaned(encoded(Image.new(mode, (64, 64), colour), "PNG", icc_profile=profile))
    assert photo.getpixel((5, 5)) == pytest.approx((seen,) * 3, abs=3)
