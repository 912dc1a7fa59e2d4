from io import BytesIO

import pytest
from odd_boards import ODD, rally_of
from pypdf import PdfReader
from scene_parts import footprint, texts, walk

from forge.draw.bounds import holds, outline_box, text_box
from forge.draw.scene import Group, Text
from forge.draw.style import Style, load_words
from forge.export.pdf import document_pdf
from forge.games.rally.printing.board.grid import grid_square
from forge.games.rally.printing.board.land import land_of
from forge.games.rally.printing.markers import markers_part
from forge.games.rally.printing.marshal import marshal_part
from forge.games.rally.printing.signs import cp_sign
from forge.geometry import Box
from forge.press.document import Table

SALT_PAN = "tests/data/salt-pan.yaml"


def pages(rally, style=None):
    style = style or Style()
    pdf = document_pdf(marshal_part(rally, style).content, "Marshal", style)
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def tables(rally):
    return [block.rows for block in marshal_part(rally, Style()).content.blocks if isinstance(block, Table)]


def test_the_sheet_settles_each_chip_of_a_stage():
    rally = rally_of(SALT_PAN)
    wreck = grid_square(rally.layout, "wreck")
    assert tables(rally)[0] == [
        ["1–4", "", "", "Not allowed: it leaves no way round."],
        ["5–9", "+11", "", f"4 → Wreck ({wreck}) → 16 → 10"],
        ["10", "−1", "CP 1", f"4 → Wreck ({wreck}) → 16"],
        ["11–15", "+11", "", f"10 → 4 → Wreck ({wreck}) → 16"],
        ["16–20", "+8", "", "10 → 28 → 21"],
        ["21", "−6", "CP 2", "10 → side road → 28"],
        ["22–27", "+16", "", "21 → 16 → 10 → 28"],
    ]


def test_the_sheet_follows_the_rule_options():
    rows = tables(rally_of(SALT_PAN, rules={"chip_on_cp": False}))[0]
    assert [row[0] for row in rows if row[3] == "Not allowed on a CP."] == ["10", "21"]
    assert tables(rally_of(SALT_PAN, rules={"chips": 0})) == []
    assert "chip" not in " ".join(pages(rally_of(SALT_PAN, rules={"chips": 0}))).lower()


@pytest.mark.parametrize(("language", "stage"), [("en", "Stage"), ("de", "Etappe"), ("it", "Tappa")])
def test_each_stage_has_a_page_with_its_cps_and_the_boards_code(language, stage):
    rally = rally_of(SALT_PAN)
    out, back = pages(rally, Style(load_words(language)))
    assert f"{stage} 1: Out" in out
    assert f"CP 2 {grid_square(rally.layout, 'ridge')}: 21" in out
    assert f"{stage} 2: Back" in back
    assert rally.layout.fingerprint in out
    assert rally.layout.fingerprint in back


def test_names_that_the_board_has_no_room_for_are_listed():
    rally = rally_of(ODD["dense"]())
    unplaced, printed = land_of(rally, Style()).plan.unplaced, " ".join(pages(rally))
    assert unplaced
    assert all(f"{rally.board.nodes[node].label} ({grid_square(rally.layout, node)})" in printed for node in unplaced)


def test_a_marker_names_its_sign_place_square_and_board():
    rally = rally_of(SALT_PAN, section="Back")
    code, square = rally.layout.fingerprint, lambda node: grid_square(rally.layout, node)
    assert [texts(piece.front) for piece in markers_part(rally, Style()).content] == [
        ["Stage 2", "START", "oasis", square("oasis"), code],
        ["Stage 2", "CP 1", "depot", square("depot"), code],
        ["Stage 2", "FINISH", "Wreck", square("wreck"), code],
    ]


def test_the_kit_holds_markers_only_for_a_part_of_the_rally():
    assert not markers_part(rally_of(SALT_PAN), Style()).in_kit
    assert markers_part(rally_of(SALT_PAN, section="1"), Style()).in_kit


def test_a_marker_grows_with_a_long_name():
    rally = rally_of(ODD["long-names"]())
    piece = markers_part(rally, Style()).content[0]
    assert rally.board.nodes[rally.stages[0].start].label in " ".join(texts(piece.front))
    for item, matrix in walk(piece.front):
        if isinstance(item, Text):
            left, top, right, bottom = footprint(Group((item,), matrix)).bounds
            assert item.size >= 8
            assert min(left, top, piece.width - right, piece.height - bottom) > 3.17


@pytest.mark.parametrize("number", [1, 28])
def test_a_small_cp_signs_number_is_legible_and_stays_in_its_square(number):
    *_, badge, figure = cp_sign(0, 0, 6.4, Style().theme, number).items
    assert figure.size >= 8
    assert holds(outline_box(badge.outline), text_box(figure))
    assert holds(Box.about((0, 0), 6.4, 6.4), outline_box(badge.outline))
