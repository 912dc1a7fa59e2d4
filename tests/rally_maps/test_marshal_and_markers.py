import re
from io import BytesIO

import pytest
from odd_boards import ODD, rally_of
from pypdf import PdfReader
from rally_referee import referee_at, steps_to_finish
from rally_webs import random_rally
from scene_parts import footprint, texts, walk
from track_files import DATA

from forge.draw.bounds import holds, outline_box, text_box
from forge.draw.scene import Group, Text
from forge.draw.style import Style, load_words
from forge.draw.typeset import spans
from forge.export.pdf import document_pdf
from forge.games.rally.printing.board.grid import grid_square
from forge.games.rally.printing.board.land import land_of
from forge.games.rally.printing.markers import markers_part
from forge.games.rally.printing.marshal import chip_rows, marshal_part
from forge.games.rally.printing.signs import cp_sign
from forge.geometry import Box
from forge.paper import PAPERS

SALT_PAN = "tests/data/salt-pan.yaml"


def pages(rally, style=None):
    style = style or Style()
    pdf = document_pdf(marshal_part(rally, style).content, "Marshal", style)
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def table(rally, stage=0):
    rows = chip_rows(rally, rally.stages[stage], Style())
    return [[" ".join("".join(span.text for span in spans(cell)).split()) for cell in row] for row in rows]


def test_the_sheet_settles_each_chip_by_where_the_pursuer_stands():
    assert table(rally_of(SALT_PAN)) == [
        ["1–4", "Not allowed: no way round.", ""],
        ["5–9", "0–4: +11 · 5–8: +13…+19", "4 → 16 → 10"],
        ["10", "0–4: −1 · 5–9: +1…+9", "4 → side road → 16 · CP 1 is lost"],
        ["11–15", "0–10: +11 · 11–14: +13…+19", "10 → 4 → 16"],
        ["16–20", "0–10: +8 · 11–19: +10…+26", "10 → 28 → 21"],
        ["21", "0–10: −6 · 11–20: −4…+14", "10 → side road → 28 · CP 2 is lost"],
        ["22–27", "0–21: +16 · 22–26: +18…+26", "21 → 16 → 10 → 28"],
    ]


def read_off(rows):
    """The extra steps by chip and pursuer, as a player reads them."""

    def span(text):
        ends = [int(end) for end in text.split("–")]
        return range(ends[0], ends[-1] + 1)

    found, chips = {}, ()
    for chip, costs, _ in rows:
        chips = span(chip) if chip else chips
        for where, first in re.findall(r"([\d–]+): ([+−]?\d+)(?!…|\d)", costs):
            found |= {(at, on): int(first.replace("−", "-")) for at in chips for on in span(where) if on < at}
        for where, first in re.findall(r"([\d–]+): ([+−]?\d+)…", costs):
            steps = {on: int(first.replace("−", "-")) + 2 * n for n, on in enumerate(span(where))}
            found |= {(at, on): extra for at in chips for on, extra in steps.items() if on < at}
    return found


def test_a_chip_that_is_a_gift_from_the_start_costs_a_close_pursuer_dearly():
    costs = read_off(table(rally_of(DATA / "released" / "sahara.yaml")))
    assert (costs[33, 0], costs[33, 30]) == (-5, 15)


@pytest.mark.parametrize("seed", range(25))
def test_each_printed_cost_is_what_a_referee_drives(seed):
    rally = random_rally(seed, chips=1)
    stage = rally.stages[0]
    for (chip, pursuer), extra in read_off(table(rally)).items():
        referee = referee_at(rally, stage, pursuer)
        assert steps_to_finish(referee, 1, chip) - (stage.length - pursuer) == extra, (chip, pursuer)


def test_the_sheet_follows_the_rule_options():
    rows = table(rally_of(SALT_PAN, rules={"chip_on_cp": False}))
    assert [row[0] for row in rows if row[1] == "Not allowed on a CP."] == ["10", "21"]
    assert "chip" not in " ".join(pages(rally_of(SALT_PAN, rules={"chips": 0}))).lower()


@pytest.mark.parametrize(("language", "stage"), [("en", "Stage"), ("de", "Etappe"), ("it", "Tappa")])
def test_two_stages_share_a_page_with_their_cps_and_the_boards_code(language, stage):
    rally = rally_of(SALT_PAN)
    [page] = pages(rally, Style(load_words(language)))
    assert f"{stage} 1: Out" in page
    assert f"CP 2 {grid_square(rally.layout, 'ridge')}: 21" in page
    assert f"{stage} 2: Back" in page
    assert rally.layout.fingerprint in page


def test_five_stages_take_two_pages():
    assert len(pages(rally_of(DATA / "released" / "sahara.yaml"), Style(load_words("de"), paper=PAPERS["letter"]))) == 2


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
