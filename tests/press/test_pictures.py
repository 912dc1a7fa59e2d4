"""One scene through both writers, and through the low-ink filter."""

from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image as Pixels
from PIL import ImageFilter
from press_kits import ICON, NAVY, SAND, WHITE, build, deck, ink, pixels, poster, reader

from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import SOLID, WASH, Figure, Image, Path, Text, group, placed
from forge.draw.shapes import circle, line, polyline, rect
from forge.export.pdf import figures_pdf
from forge.export.svg import figure_svg
from forge.geometry import Box
from forge.press.low_ink import LowInk

SVG = "{http://www.w3.org/2000/svg}"
PER_MM = 6


def photo(format):
    picture, out = Pixels.new("RGB", (64, 64), "#d03020"), BytesIO()
    picture.paste("#2040c0", (0, 0, 32, 16))
    picture.save(out, format)
    return out.getvalue()


def sampler():
    stamp = group(Path(circle(0, 0, 4), SAND, NAVY, 1), icon(ICON, 0, 0, 6, NAVY), repeated=True)
    zigzag = polyline([(5, 40), (15, 28), (25, 40), (35, 28)])
    return [
        Path(circle(12, 12, 9) + circle(12, 12, 5), NAVY, even_odd=True),
        Path(zigzag, stroke=NAVY, width=3, cap="square", join="miter"),
        Path(line(5, 48, 90, 48), stroke=NAVY, width=2, dash=(6, 3), cap="butt"),
        group(Path(circle(50, 15, 12), SAND), clip=rect(Box(40, 5, 12, 30))),
        [placed(stamp, 65 + 12 * n, 12, 1 + n / 4, 40 * n) for n in range(3)],
        Text("R&D <b Ωμέγα Жук", 50, 60, 18, NAVY, Face.TITLE_ITALIC, "middle"),
        placed(Text("Spaced", 0, 0, 14, NAVY, Face.BOLD, "end", spacing=1.5), 95, 85, turn=20),
        Image(photo("PNG"), Box(45, 28, 20, 14)),
        placed(Image(photo("JPEG"), Box(0, 0, 16, 12)), 10, 68, turn=10),
    ]


def drawn(*art):
    return pixels(figures_pdf([Figure(group(*art), 100, 90)]), PER_MM)[0]


def difference(svg, page):
    """The largest difference in any channel, once the two renderers' ways with edges are blurred away."""
    height, width, _ = page.shape
    png = resvg_py.svg_to_bytes(svg_string=svg.decode(), dpi=25.4 * PER_MM, skip_system_fonts=True)
    rendered = Pixels.open(BytesIO(bytes(png))).convert("RGB")
    assert rendered.size == pytest.approx((width, height), abs=1)
    pair = rendered.resize((width, height)), Pixels.fromarray(page)
    first, second = (np.array(image.filter(ImageFilter.BoxBlur(5)), int) for image in pair)
    return np.abs(first - second)[3:-3, 3:-3].max()


ALIKE = 48


def test_svg_and_pdf_draw_the_same_picture():
    assert difference(figure_svg(Figure(group(sampler()), 100, 90)), drawn(sampler())) < ALIKE


@pytest.mark.parametrize("missing", range(len(sampler())))
def test_the_comparison_notices_any_one_item_missing(missing):
    fewer = [item for n, item in enumerate(sampler()) if n != missing]
    assert difference(figure_svg(Figure(group(fewer), 100, 90)), drawn(sampler())) > ALIKE


def test_sheets_are_the_same_in_svg_and_pdf(tmp_path):
    parts = {"board": poster(300, 220), "cards": deck(2)}
    for format in ("pdf", "svg"):
        build(tmp_path, parts, format=format, only=tuple(parts), duplex="short")
    for stem in parts:
        for number, page in enumerate(pixels(tmp_path / f"{stem}.pdf", PER_MM), 1):
            assert difference((tmp_path / f"{stem}-{number}.svg").read_bytes(), page) < ALIKE


def test_an_svg_has_real_millimetres_named_cut_lines_and_needs_no_font(tmp_path):
    build(tmp_path, {"cards": deck(9)}, name="R&D <b", format="svg", only=("cards",))
    root = ElementTree.parse(tmp_path / "cards-1.svg").getroot()
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("210mm", "297mm", "0 0 210 297")
    assert root.find(f".//{SVG}g[@id='cut-lines']/{SVG}path") is not None
    assert root.find(f".//{SVG}text") is None
    assert root.find(f"{SVG}title").text == "R&D <b · Cards"
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert len(ids) == len(set(ids))


def test_an_svg_sheet_holds_only_its_share_of_a_board(tmp_path):
    parts = {"board": poster(900, 700)}
    [whole] = build(tmp_path / "whole", parts, format="svg", press=True, only="board").files
    sheets = build(tmp_path / "tiled", parts, format="svg", only="board").files
    assert max(sheet.path.stat().st_size for sheet in sheets) < whole.path.stat().st_size / 3


def test_repeated_art_is_stored_once():
    dots = group([Path(circle(n % 40, n // 40, 0.3), NAVY) for n in range(400)], repeated=True)
    once, often = (Figure(group(placed(dots, n) for n in range(count)), 100, 90) for count in (1, 10))
    assert len(figures_pdf([often] * 2)) < 1.2 * len(figures_pdf([once]))
    assert len(figure_svg(often)) < 1.2 * len(figure_svg(once))


def test_an_image_is_stored_once():
    pages = [Figure(group(Image(photo("PNG"), Box(0, 0, 9, 9))), 20, 20) for _ in range(3)]
    assert len({page.images[0].indirect_reference.idnum for page in reader(figures_pdf(pages)).pages}) == 1


def lightened(*art):
    return drawn(LowInk().art(group(*art)))


GROUND = Path(rect(Box(5, 5, 90, 80)), NAVY)


@pytest.mark.parametrize(
    "mark",
    [
        Text("White", 30, 45, 20, WHITE),
        icon(ICON, 50, 45, 6, WHITE),
        icon(ICON, 50, 45, 30, WHITE),
        Path(line(30, 45, 70, 45), stroke=WHITE, width=0.5),
        Path(circle(50, 45, 1), WHITE),
    ],
    ids=["text", "small icon", "large icon", "line", "dot"],
)
@pytest.mark.parametrize("ground", [GROUND, group(GROUND, repeated=True)], ids=["own ground", "shared ground"])
def test_what_was_white_on_dark_is_dark_on_white(mark, ground):
    page = lightened(ground, mark)
    assert page[60:-60, 60:-60].min() < 175
    assert ink(page) < ink(drawn(GROUND, mark)) / 10


def test_white_text_stays_white_on_a_fill_that_is_kept():
    art = group(GROUND, name=SOLID), Text("White", 30, 45, 20, WHITE)
    page = lightened(*art)[60:-60, 60:-60]
    assert page.max() == 255
    assert page[0, 0].max() < 175


def test_washes_are_left_out():
    assert lightened(group(GROUND, name=WASH)).min() == 255


def test_an_emptied_fill_keeps_its_outline_and_hides_what_is_below():
    page = lightened(Path(line(0, 45, 100, 45), stroke=NAVY), GROUND)
    assert page[60:-60, 60:-60].min() == 255
    assert page[100, 27:33].min() < 200


def test_broad_strokes_and_photographs_take_a_third_of_their_ink():
    for art in (Path(line(5, 45, 95, 45), stroke=NAVY, width=5), Image(photo("JPEG"), Box(5, 5, 80, 80))):
        assert 0 < ink(lightened(art)) < ink(drawn(art)) / 3


def test_no_line_shows_between_neighbouring_backs(tmp_path):
    build(tmp_path, {"cards": deck(9)}, format="svg")
    image = resvg_py.svg_to_bytes(svg_path=str(tmp_path / "cards-2.svg"), dpi=254, background="white")
    # The top edges of the first row, above their art, at 10 pixels a millimetre.
    row = np.array(Pixels.open(BytesIO(bytes(image))).convert("L"))[180, 200:-200]
    assert row.max() == row.min() < 100
