"""Sheets of pieces, read back from the PDF."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from press_kits import NAVY, all_kinds, build, deck, face, ink, labels, pieces, pixels, poster, reader, size, texts

from forge.draw.bounds import holds, overlap
from forge.draw.scene import group
from forge.geometry import PT
from forge.paper import BLEED, CARD_HEIGHT, CARD_WIDTH, MARGIN, OVERLAP, PAPERS
from forge.press.imposing import whole_sheet
from forge.press.packing import loosely
from forge.press.piece import Layout, Part, Piece, Stock
from forge.press.sheet import printable
from forge.press.strip import free_side
from forge.press.tiling import Poster

HOME = ["a4", "letter", "a3"]


def fronts(pdf):
    return [sum(word[0] == "F" and word[1:].isdigit() for word in page.split()) for page in texts(pdf)]


def is_navy(page):
    return (page == list(bytes.fromhex(NAVY[1:]))).all(axis=2)


@pytest.fixture(scope="module", params=HOME)
def kit(request, tmp_path_factory):
    printed = build(tmp_path_factory.mktemp("kit"), paper=request.param, back_offset=(4, -4))
    return PAPERS[request.param], {file.path.stem: file for file in printed.files}


def test_every_page_is_the_chosen_paper_and_not_just_the_first(kit):
    paper, files = kit
    for file in files.values():
        pages = reader(file.path).pages
        assert len(pages) == file.pages
        for page in pages:
            assert sorted(size(page)) == pytest.approx([paper.width, paper.height], abs=0.01)


@pytest.mark.parametrize("stem", ["kit-paper", "kit-card", "calibration"])
def test_no_page_is_blank_and_no_ink_lies_in_the_margins(kit, stem):
    per_mm = 3
    edge = int(MARGIN * per_mm) - 1
    for page in pixels(kit[1][stem].path, per_mm):
        assert ink(page) > 0
        page[edge:-edge, edge:-edge] = 255
        assert page.min() == 255


def test_each_page_names_its_kit_and_part_and_a_sheet_of_parts_has_a_ruler(kit):
    for stem in ("board", "mats", "score", "rules", "tokens"):
        for text in texts(kit[1][stem].path):
            assert f"Testland · {stem.capitalize()}" in text
            assert ("50 mm" in text) == (stem != "rules")


def test_the_ruler_is_50_mm_long(tmp_path):
    build(tmp_path, {"cards": deck(1, backs=False)}, only=("cards",))
    foot = pixels(tmp_path / "cards.pdf", 10)[0][2850:2910, :590].min(axis=2) < 160
    assert foot.sum(axis=1).max() == pytest.approx(500, abs=3)


@pytest.mark.parametrize("paper", HOME)
def test_the_strip_never_lies_over_the_pieces(tmp_path, paper):
    parts = {"cards": deck(18), "pages": Part("Pages", "", pieces(2, 133, 197), Layout.GRID)}
    build(tmp_path, parts, paper=paper, back_offset=(3, 3), only=tuple(parts))
    for stem in parts:
        found, pages = labels(tmp_path / f"{stem}.pdf"), pixels(tmp_path / f"{stem}.pdf", 4)
        assert {label.page for label in found["Testland"]} >= set(range(0, len(pages), 2))
        for label in found["Testland"] + found["50 mm at 100 %"]:
            for along, up in itertools.product(range(-1, 12), (-0.8, 1, 3)):
                x, y = ((label.at + along * label.right + up * label.up) * 4).astype(int)
                assert not is_navy(pages[label.page][y : y + 1, x : x + 1]).any()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("width", "height", "each"), [(CARD_WIDTH, CARD_HEIGHT, 9), (85, 197, 3), (133, 197, 2), (190, 190, 1)]
)
def test_how_many_share_a_sheet(tmp_path, paper, width, height, each):
    part = Part("Cards", "", pieces(each + 1, width, height, backs=False), Layout.GRID)
    build(tmp_path, {"cards": part}, paper=paper, only=("cards",))
    assert fronts(tmp_path / "cards.pdf") == [each, 1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_cards_are_centred_and_share_their_edges(tmp_path, paper):
    build(tmp_path, {"cards": deck(9)}, paper=paper, only=("cards",))
    found = labels(tmp_path / "cards.pdf")
    middle = np.array([PAPERS[paper].width, PAPERS[paper].height]) / 2
    for n in range(9):
        step = np.array([(n % 3 - 1) * CARD_WIDTH, (n // 3 - 1) * CARD_HEIGHT])
        assert found[f"F{n}"][0].at == pytest.approx(middle + step, abs=0.01)


def test_a_mark_at_every_corner_survives_any_order_of_cutting(tmp_path):
    build(tmp_path, {"cards": deck(9)}, only=("cards",))
    page = is_navy(pixels(tmp_path / "cards.pdf", 10)[0])
    for column, row in itertools.product((-1.5, -0.5, 0.5, 1.5), repeat=2):
        x, y = round((105 + column * CARD_WIDTH) * 10), round((148.5 + row * CARD_HEIGHT) * 10)
        assert not any(page[y + dy, x + dx] for dx, dy in ((10, 0), (-10, 0), (0, 10), (0, -10)))
        assert page[y + 10, x + 10]


def behind(front, sheet, duplex):
    """Where a point of the front lies, and which way a direction runs, once the sheet is turned over."""
    mirror = np.array([-1, 1] if duplex == "long" else [1, -1])
    return (front.at - sheet / 2) * mirror + sheet / 2, mirror


@pytest.mark.parametrize("paper", HOME)
@pytest.mark.parametrize(
    ("duplex", "offset"), [("long", (0, 0)), ("short", (0, 0)), ("long", (2.5, -1)), ("short", (-3, 2))]
)
@pytest.mark.parametrize(
    "part",
    [
        deck(20),
        Part("Cards", "", pieces(4, 85, 197), Layout.GRID),
        Part("Cards", "", pieces(1, 250, 150), Layout.PAGES),
        Part("Cards", "", pieces(23, 45, 58), Layout.LOOSE),
    ],
    ids=["poker", "turned", "page", "loose"],
)
def test_each_back_lies_behind_its_own_front(tmp_path, paper, duplex, offset, part):
    build(tmp_path, {"cards": part}, paper=paper, duplex=duplex, back_offset=offset, only=("cards",))
    found, pages = labels(tmp_path / "cards.pdf"), reader(tmp_path / "cards.pdf").pages
    sheet = np.array([PAPERS[paper].width, PAPERS[paper].height])
    assert all(size(page) == pytest.approx(sheet, abs=0.01) for page in pages)
    for n in range(len(part.content)):
        [front], [back] = found[f"F{n}"], found[f"B{n}"]
        spot, mirror = behind(front, sheet, duplex)
        assert (front.page % 2, back.page) == (0, front.page + 1)
        assert back.at == pytest.approx(spot + offset, abs=0.01)
        assert back.up == pytest.approx(front.up * mirror, abs=1e-4), "a back is upright when its front is"
        assert back.right == pytest.approx(-front.right * mirror, abs=1e-4), "art is never mirrored"


def test_the_offset_moves_the_backs_alone(tmp_path):
    for name, offset in (("still", (0, 0)), ("moved", (3, 2))):
        build(tmp_path / name, {"cards": deck(4)}, back_offset=offset, only=("cards",))
    still, moved = (pixels(tmp_path / name / "cards.pdf") for name in ("still", "moved"))
    assert (still[0] == moved[0]).all()
    assert (still[1] != moved[1]).any()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_folding_brings_four_backs_behind_their_fronts(tmp_path, paper):
    build(tmp_path, {"cards": deck(9)}, paper=paper, duplex="fold", only=("cards",))
    assert fronts(tmp_path / "cards.pdf") == [4, 4, 1]
    found, sheet = labels(tmp_path / "cards.pdf"), np.array(size(reader(tmp_path / "cards.pdf").pages[0]))
    for n in range(9):
        [front], [back] = found[f"F{n}"], found[f"B{n}"]
        spot, mirror = behind(front, sheet, "short")
        assert back.page == front.page
        assert back.at == pytest.approx(spot, abs=0.01)
        assert [*back.up, *back.right] == pytest.approx([*front.up * mirror, *-front.right * mirror], abs=1e-4)


def test_a_piece_too_large_to_fold_keeps_its_back(tmp_path):
    build(tmp_path, {"tiles": Part("Tiles", "", pieces(1, 190, 190), Layout.GRID)}, duplex="fold", only=("tiles",))
    assert {"F0", "B0"} <= labels(tmp_path / "tiles.pdf").keys()


def test_without_duplex_there_are_no_backs(tmp_path):
    build(tmp_path, {"cards": deck(11)}, duplex="none")
    assert fronts(tmp_path / "cards.pdf") == [9, 2]
    assert "B0" not in labels(tmp_path / "kit-card.pdf")
    assert not (tmp_path / "calibration.pdf").exists()


@pytest.mark.parametrize("duplex", ["long", "short"])
def test_the_calibration_scales_read_the_offset_that_undoes_a_drift(tmp_path, duplex):
    build(tmp_path, {"cards": deck(1)}, duplex=duplex, back_offset=(1, 1), only=("calibration",))
    front, back = (page.min(axis=2) < 140 for page in pixels(tmp_path / "calibration.pdf", 10))
    # The printer drifts 3 mm to the right and 2 mm up, and the front shows through reversed.
    back, through = np.roll(back, (-20, 30), (0, 1)), np.flip(front, 1 if duplex == "long" else 0)
    row, column = 1485 - 400 - 20, 1050 + 400 + 30
    across, down = np.flatnonzero(back[row]), 1000 + np.flatnonzero(back[1000:2000, column])
    x = (np.flatnonzero(through[row]).mean() - (across[0] + across[-1]) / 2) / 10
    y = (1000 + np.flatnonzero(through[1000:2000, column]).mean() - (down[0] + down[-1]) / 2) / 10
    assert (x, y) == pytest.approx((-3, 2), abs=0.2)
    found = labels(tmp_path / "calibration.pdf")
    for plus, minus, axis in zip(found["+5"], found["−5"], (0, 1), strict=True):
        assert plus.at[axis] - minus.at[axis] == pytest.approx(10, abs=0.3)


@pytest.mark.parametrize(
    ("width", "height", "sheets"), [(190, 270, 1), (270, 190, 1), (380, 540, 4), (540, 380, 4), (800, 150, 3)]
)
def test_a_board_takes_the_fewest_sheets(tmp_path, width, height, sheets):
    printed = build(tmp_path, {"board": poster(width, height)}, only=("board",))
    assert printed.files[0].pages == PAPERS["a4"].tiling(width, height).sheets == sheets
    for number, text in enumerate(texts(tmp_path / "board.pdf"), 1):
        assert f"Sheet {number} of {sheets}" in text


def test_neighbouring_sheets_show_the_same_overlap_and_targets(tmp_path):
    build(tmp_path, {"board": poster(380, 270)}, only=("board",))
    left, right = pixels(tmp_path / "board.pdf", 10)
    origins = [label.at for label in labels(tmp_path / "board.pdf")["Oasis"]]
    shift = round((origins[0] - origins[1])[0] * 10)
    assert shift == (380 - OVERLAP) / 2 * 10
    x, y = ((origins[0] - (20, 25)) * 10).round().astype(int)
    shared = left[y + 5 : y + 2690, x + shift + 3 : x + shift + 97], right[y + 5 : y + 2690, x + 3 : x + 97]
    assert is_navy(shared[0]).any()
    assert (is_navy(shared[0]) == is_navy(shared[1])).mean() > 0.999
    for page, seam in ((left, x + shift + 50), (right, x + 50)):
        assert page[y + 138 : y + 142, seam + 20].min() < 120


@given(st.floats(30, 3000), st.floats(30, 3000), st.sampled_from(HOME))
@settings(max_examples=40, derandomize=True, deadline=None)
def test_the_kept_shares_cover_a_board_exactly_and_fit_their_sheets(width, height, paper):
    board = Poster.on(PAPERS[paper], Piece("board", width, height, group()))
    kept = [board.kept(*cell) for cell in board.cells()]
    assert sum(box.width * box.height for box in kept) == pytest.approx(width * height)
    assert all(whole_sheet(PAPERS[paper]).fits(board.share(*cell)) for cell in board.cells())


def test_a_board_is_stored_once_for_all_its_sheets(tmp_path):
    part = poster(1500, 1100)
    tiled = build(tmp_path / "tiled", {"board": part}, only=("board",)).files[0]
    whole = build(tmp_path / "whole", {"board": part}, only=("board",), press=True).files[0]
    assert (tiled.pages, whole.pages) == (36, 1)
    assert tiled.path.stat().st_size < whole.path.stat().st_size + 20_000 + 3000 * tiled.pages


@given(st.lists(st.tuples(st.floats(5, 195), st.floats(5, 260), st.booleans()), min_size=1, max_size=30))
@settings(max_examples=60, derandomize=True, deadline=None)
def test_loose_pieces_are_all_laid_apart_and_inside_the_margins(sizes):
    paper = PAPERS["letter"]
    given = [Piece(str(n), *((h, w) if wide else (w, h)), group()) for n, (w, h, wide) in enumerate(sizes)]
    sheets = list(loosely(given, whole_sheet(paper), gap=2))
    assert sorted(slot.piece.name for slots in sheets for slot in slots) == sorted(piece.name for piece in given)
    for slots in sheets:
        assert all(holds(printable(paper), slot.box) and free_side(paper, slot.box) for slot in slots)
        assert not any(overlap(a.box.inset(-0.99), b.box.inset(-0.99)) for a, b in itertools.combinations(slots, 2))


def test_tokens_are_packed_tightly(tmp_path):
    token = Piece("token", 20, 20, face("F0", 20, 20), copies=108)
    build(tmp_path, {"tokens": Part("Tokens", "", (token,), Layout.LOOSE, Stock.CARD)}, only=("tokens",))
    assert fronts(tmp_path / "tokens.pdf") == [108]


def test_a_print_shop_gets_one_piece_a_page_with_bleed(tmp_path):
    build(tmp_path, all_kinds(), press=True)
    for stem, count, trim in (
        ("cards", 22, (CARD_WIDTH, CARD_HEIGHT)),
        ("board", 1, (500, 380)),
        ("rules", 1, (210, 297)),
    ):
        pages = reader(tmp_path / f"{stem}.pdf").pages
        assert len(pages) == count
        for page in pages:
            assert [float(n) * PT for n in page["/TrimBox"]] == pytest.approx(
                [BLEED, BLEED, trim[0] + BLEED, trim[1] + BLEED], abs=0.01
            )
            assert page["/BleedBox"] == page["/MediaBox"]
            assert size(page) == pytest.approx([length + 2 * BLEED for length in trim], abs=0.01)
    assert is_navy(pixels(tmp_path / "cards.pdf")[0])[1, 1]
    assert texts(tmp_path / "cards.pdf")[:3] == ["F0", "B0", "F1"]
