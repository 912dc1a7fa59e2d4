"""A user's picture looks on paper as it does in a viewer, and brings nothing but its pixels."""

import struct
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin
from press_kits import build, pixels

from forge.draw.pictures import load_picture
from forge.draw.scene import Figure, Path, group
from forge.draw.shapes import rect
from forge.export.pdf import figures_pdf
from forge.geometry import Box
from forge.press.piece import Layout, Part, Piece

BOX = Box(0, 0, 20, 20)
GREEN, RED = (0, 255, 0), (255, 0, 0)


def saved(folder, name, image, **options):
    image.save(folder / name, **options)
    return load_picture(folder / name)


def printed(picture):
    """The colours of its left and right halves, on green."""
    [page] = pixels(figures_pdf([Figure(group(Path(rect(BOX), "#00ff00"), picture.stretched(BOX)), 20, 20)]))
    return [pytest.approx(tuple(map(int, page[20, x])), abs=4) for x in (10, 30)]


def halves(mode, left, right):
    image = Image.new(mode, (40, 20), right)
    image.paste(Image.new(mode, (20, 20), left))
    return image


@pytest.mark.parametrize(
    ("mode", "key", "other", "shown"),
    [
        ("RGB", (255, 0, 255), RED, RED),
        ("L", 7, 90, (90, 90, 90)),
        ("I;16", 300, 90 * 257, (90, 90, 90)),
        ("1", 0, 1, (255, 255, 255)),
    ],
)
def test_the_colour_that_is_marked_as_clear_is_not_printed(tmp_path, mode, key, other, shown):
    assert printed(saved(tmp_path, "a.png", halves(mode, key, other), transparency=key)) == [GREEN, shown]


def test_a_palettes_clear_entry_is_not_printed(tmp_path):
    image = halves("P", 1, 0)
    image.putpalette([*RED, 255, 0, 255])
    assert printed(saved(tmp_path, "a.png", image, transparency=1)) == [GREEN, RED]


def red_and_blue_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_colours_are_read_through_the_embedded_profile_unless_it_is_damaged(tmp_path, name):
    image = halves("RGB", (0, 0, 255), (0, 0, 255))
    assert printed(saved(tmp_path, name, image, icc_profile=red_and_blue_swapped())) == [RED, RED]
    assert printed(saved(tmp_path, "b" + name, image, icc_profile=b"no profile")) == [(0, 0, 255)] * 2


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
@pytest.mark.parametrize(
    "damage", [b"junk", b"II*\0\xff\xff\0\0", b"II*\0\x08\0\0\0\x01\0" + struct.pack("<HHII", 274, 2, 900, 70)]
)
def test_a_picture_with_damaged_exif_is_printed_as_it_is_stored(tmp_path, name, damage):
    assert printed(saved(tmp_path, name, halves("RGB", RED, 0), exif=b"Exif\0\0" + damage)) == [RED, (0, 0, 0)]


def test_a_photograph_is_turned_upright_and_loses_all_metadata(tmp_path):
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "secret"
    notes.add_text("Author", "secret")
    for name in ("a.jpg", "a.png"):
        saved(tmp_path, name, halves("RGB", RED, 0), exif=exif, comment="secret", xmp=b"secret", pnginfo=notes)
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes() + b"secret")
        picture = load_picture(tmp_path / name)
        content = picture.fitted(BOX).content
        assert b"secret" not in content
        assert Image.open(BytesIO(content)).size == (picture.width, picture.height) == (20, 40)
        assert Image.open(BytesIO(content)).getpixel((10, 5)) == pytest.approx(RED, abs=4)


@pytest.mark.parametrize(("side", "codes"), [(100, ["low-resolution"]), (119, [])])
def test_a_picture_under_150_dpi_gets_a_warning(tmp_path, side, codes):
    picture = saved(tmp_path, "a.png", Image.new("RGB", (side, side)))
    part = Part("Cards", "", (Piece("a", 20, 20, group(picture.fitted(BOX))),), Layout.GRID)
    found = build(tmp_path / "kit", {"cards": part}, only="cards").diagnostics
    assert [each.code for each in found] == codes
    assert all("'a.png' is printed at 127 dpi" in each.message and "119 × 119" in each.hint for each in found)
