"""Shared sheets, both sides of the paper, and seams."""

import itertools
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from press_kits import NAVY, all_kinds, build, deck, ink, labels, pieces, pixels, poster, reader, texts

from forge.draw.bounds import holds, overlap
from forge.draw.scene import Text, group
from forge.geometry import Box
from forge.paper import CARD_HEIGHT, CARD_WIDTH, MARGIN, PAPERS
from forge.press.imposing import whole_sheet
from forge.press.packing import edge_to_edge, loosely
from forge.press.piece import Layout, Part, Piece, Stock
from forge.press.sharing import Block, shared
from forge.press.sheet import printable
from forge.press.strip import free_side
from forge.press.tiling import Poster


def test_parts_share_a_sheet_only_where_that_saves_one(tmp_path):
    tiles = Part("Tiles", "", pieces(2, 190, 190, backs=False), Layout.GRID, Stock.CARD)
    for cards, sheets in ((9 + 4, 3), (9 + 8, 4)):
        build(tmp_path, {"tiles": tiles, "cards": deck(cards)})
        found = labels(tmp_path / "kit-card.pdf")
        assert len(texts(tmp_path / "kit-card.pdf")) == 2 * sheets
        assert ("Tiles, Cards" in texts(tmp_path / "kit-card.pdf")[0]) == (sheets == 3)
        for n in range(2, cards):
            [front], [back] = found[f"F{n}"], found[f"B{n}"]
            assert (back.page, *back.at) == pytest.approx((front.page + 1, 210 - front.at[0], front.at[1]), abs=0.01)


SIZES = st.tuples(st.floats(8, 190), st.floats(8, 190), st.integers(1, 12), st.booleans())


@given(st.lists(SIZES, min_size=2, max_size=5))
@settings(max_examples=80, derandomize=True, deadline=None)
def test_sharing_loses_no_piece_and_lays_none_on_another(kinds):
    paper, blocks = PAPERS["letter"], []
    space = whole_sheet(paper)
    for kind, (width, height, count, loose) in enumerate(kinds):
        alike = [Piece(f"{kind}-{n}", width, height, group()) for n in range(count)]
        laid = list(loosely(alike, space, 2) if loose else edge_to_edge(alike, space))
        blocks += [Block(str(kind), slots, loose, slots is laid[-1]) for slots in laid]
    sheets = [[slot for block in sheet for slot in block.slots] for sheet in shared(blocks, space, 2)]
    assert sorted(s.piece.name for slots in sheets for s in slots) == sorted(
        s.piece.name for block in blocks for s in block.slots
    )
    for slots in sheets:
        assert all(holds(printable(paper), slot.box) and free_side(paper, slot.box) for slot in slots)
        assert not any(overlap(a.reach, b.box.inset(0.21)) for a, b in itertools.permutations(slots, 2))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("duplex", "offset"), [("long", (0, 3)), ("short", (4, -4)), ("long", (-10, 10))])
def test_an_offset_cuts_no_back_off(tmp_path, paper, duplex, offset):
    build(tmp_path, {"cards": deck(9)}, paper=paper, duplex=duplex, back_offset=offset, only="cards")
    found, inside = labels(tmp_path / "cards.pdf"), Box(0, 0, PAPERS[paper].width, PAPERS[paper].height).inset(MARGIN)
    for [back] in (found[f"B{n}"] for n in range(9)):
        size = abs(back.right) * CARD_WIDTH + abs(back.up) * CARD_HEIGHT
        assert holds(inside, Box.about(back.at, *size), 0.01)


def test_a_card_for_a_shop_has_exactly_the_shops_pixels(tmp_path):
    build(tmp_path, {"cards": deck(1, backs=False)}, press=True, format="png")
    with Image.open(tmp_path / "cards.png") as image:
        assert image.size == (825, 1125)
        assert image.getpixel((0, 0)) == image.getpixel((824, 1124)) == tuple(bytes.fromhex(NAVY[1:]))


@pytest.mark.parametrize("duplex", ["long", "short"])
def test_two_sided_pairs_what_is_read_and_keeps_the_other_backs_blank(tmp_path, duplex):
    book = Part("Book", "", pieces(3, 190, 250, backs=False), sets=2)
    parts = {"board": poster(380, 270), "book": book, "secret": replace(book, title="Secret", sets=1, secret=True)}
    build(tmp_path, parts, two_sided=True, duplex=duplex)
    pdf = tmp_path / "kit-paper.pdf"
    assert "".join("x" if ink(page) else "-" for page in pixels(pdf, 1)) == "x-" + "x-x-" + "xxx-xxx-" + "x-x-x"
    assert "10 sheets · plain paper · two-sided" in texts(pdf)[0]
    assert "Book sheets 4–7" in texts(pdf)[0]
    assert reader(pdf).root_object["/ViewerPreferences"]["/Duplex"] == f"/DuplexFlip{duplex.title()}Edge"
    assert labels(pdf)["F1"][0].up == pytest.approx(np.array([0, -1 if duplex == "long" else 1]), abs=1e-4)


def test_the_first_page_says_players_minutes_and_sheets(tmp_path):
    build(tmp_path, all_kinds(), duplex="fold")
    first, sheets = texts(tmp_path / "kit-paper.pdf")[0], sum(len(texts(pdf)) for pdf in tmp_path.glob("kit-*"))
    assert f"For 4 players 30 to 50 minutes {sheets} sheets" in first
    assert "120 to 160 g/m²" in first and "200 to 300" not in first


@pytest.mark.parametrize("width", [340, 380])
def test_a_seam_keeps_clear_of_text(width):
    label = Text("Oasis", width / 2 - 5, 50, 8, NAVY)
    plain = Poster.on(PAPERS["a4"], Piece("board", width, 270, group()))
    board = Poster.on(PAPERS["a4"], Piece("board", width, 270, group(label)))
    assert plain.xs == (0, width / 2, width)
    assert width / 2 + 2 < board.xs[1] < width / 2 + 4
    assert board.window(0, 0).right - board.xs[1] >= 4 and board.xs[1] - board.window(0, 1).x >= 1


def test_the_folded_size_is_that_of_the_zigzag():
    board = Poster(Piece("board", 520, 200, group()), PAPERS["a4"], False, (0, 180, 340, 520), (0, 200))
    assert board.folded == (200, 200)


def test_hinges_chain_the_sheets_to_and_fro():
    board = Poster(Piece("board", 300, 200, group()), PAPERS["a4"], False, (0, 100, 200, 300), (0, 100, 200))
    assert board.hinges() == [(100, 50), (200, 50), (250, 100), (200, 150), (100, 150)]
