import struct

import pytest
from PIL import Image, ImageChops, ImageCms

from puzzlebook._formats.pictures import PictureError, cut_picture, picture_facts, read_picture

ANY = (9999, 9999)


def deep_tiff(code, sample_format, values, photometric=1):
    """One row of greys, in a form that Pillow cannot write."""
    data = struct.pack(f"<{len(values)}{code}", *values)
    tags = {256: len(values), 257: 1, 258: 8 * struct.calcsize(code), 259: 1, 262: photometric}
    tags |= {273: 8, 277: 1, 278: 1, 279: len(data), 339: sample_format}
    entries = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    head = b"II*\0" + struct.pack("<I", 8 + len(data))
    return head + data + struct.pack("<H", len(tags)) + entries + bytes(4)


@pytest.mark.parametrize(
    "tiff",
    [
        deep_tiff("H", 1, [0, 2**15, 2**16 - 1]),
        deep_tiff("H", 1, [2**16 - 1, 2**15, 0], photometric=0),
        deep_tiff("h", 2, [-(2**15), 0, 2**15 - 1]),
        deep_tiff("I", 1, [0, 2**31, 2**32 - 1]),
        deep_tiff("i", 2, [0, 2**30, 2**31 - 1]),
        deep_tiff("i", 2, [0, 2**15, 2**16 - 1]),
        deep_tiff("i", 2, [0, 128, 255]),
        deep_tiff("i", 2, [0, 50_000, 100_000]),
        deep_tiff("f", 3, [0, 0.5, 1]),
        deep_tiff("f", 3, [-0.01, 0.5, 1.2]),
        deep_tiff("f", 3, [0, 128, 255]),
    ],
    ids=range(11),
)
def test_deep_greys_run_from_black_to_white(tiff):
    assert list(read_picture(tiff, ANY).tobytes()) == pytest.approx([0, 128, 255], abs=1)


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.tif", "CMYK"), ("a.jpg", "CMYK"), ("a.avif", "RGB"), ("a.gif", "RGB"), ("a.tif", "LAB")],
)
def test_colours_survive_each_format(tmp_path, name, mode):
    Image.new("RGB", (16, 16), (70, 130, 180)).convert(mode).save(tmp_path / name)
    pixel = read_picture(tmp_path / name, ANY).getpixel((8, 8))
    assert pixel == pytest.approx((70, 130, 180), abs=4)


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif", "a.webp", "a.avif"])
def test_a_photo_taken_on_its_side_is_upright(tmp_path, name):
    photo, exif = Image.new("RGB", (400, 200), "white"), Image.Exif()
    photo.paste("black", (0, 0, 200, 200))
    exif[274] = 6
    photo.save(tmp_path / name, exif=exif)
    assert picture_facts(tmp_path / name) == (200, 400, False, ())
    small = read_picture(tmp_path / name, (50, 50)).convert("L")
    assert small.size == (25, 50)
    assert small.getpixel((20, 5)) < 30 and small.getpixel((5, 45)) > 225


def test_strips_leave_no_seam(tmp_path):
    whole = Image.effect_mandelbrot((900, 1100), (-2, -1.5, 1, 1.5), 30)
    whole.save(tmp_path / "a.png")
    wanted = whole.resize((350, 350), Image.Resampling.LANCZOS, (0, 100, 900, 1000))
    difference = ImageChops.difference(cut_picture(tmp_path / "a.png", (350, 350)), wanted)
    assert difference.getextrema()[1] <= 1


@pytest.mark.parametrize(("alpha", "is_transparent"), [(255, False), (0, True)])
def test_an_alpha_channel_that_is_not_used_is_no_transparency(tmp_path, alpha, is_transparent):
    Image.new("RGBA", (8, 8), (0, 0, 0, alpha)).save(tmp_path / "a.png")
    assert picture_facts(tmp_path / "a.png").is_transparent == is_transparent


def test_a_colour_profile_is_honoured(tmp_path):
    """The profile is sRGB's with its red and green primaries swapped."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"????").replace(b"gXYZ", b"rXYZ").replace(b"????", b"gXYZ")
    Image.new("RGBA", (8, 8), (150, 60, 90, 200)).save(tmp_path / "a.png", icc_profile=swapped)
    pixel = read_picture(tmp_path / "a.png", ANY).getpixel((0, 0))
    assert pixel == pytest.approx((60, 150, 90, 200), abs=2)
    Image.new("RGB", (8, 8)).save(tmp_path / "b.png", icc_profile=b"not a profile")
    with pytest.raises(PictureError, match="colour profile that is damaged"):
        picture_facts(tmp_path / "b.png")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
        (b'<?xml version="1.0"?><svg/>', "SVG"),
        (b"P5 9000 9000 255 ", "over the limit of 65,000,000"),
        (b"P5 90 90 255 cut short", "cannot be read"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(PictureError, match=cause):
        picture_facts(data)
