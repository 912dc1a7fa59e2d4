"""Tokens, cars, driver sheets and the scoresheet, read back from their PDFs."""

import re

import pytest
import shapely
from smash_kits import everything, loop, page_texts, playable, printed, words_on

from forge.draw.scene import Text
from forge.draw.style import Style, load_words
from forge.games.smash import GAME
from forge.games.smash.printing.cars import CAR_WIDTH
from forge.kit.order import Order
from forge.kit.printing import print_kit, print_score_sheets
from forge.press.piece import Layout

TOKENS = {"Boost": 16, "Mine": 3, "Turret": 3, "Radiation": 3, "Start ": 2, "Ramp": 1, "First": 1}


@pytest.mark.parametrize("duplex", ["long", "short", "fold", "none"])
def test_all_36_tokens_and_both_faces_of_the_ramp_print_in_any_duplex_mode(tmp_path, duplex):
    print_kit(playable(), tmp_path, Order(only=("pieces",), duplex=duplex))
    (page,) = page_texts(tmp_path / "pieces.pdf")
    assert {label: page.count(label) for label in TOKENS} == TOKENS
    assert page.count("No entry") == 1
    # A seat's number stands on both sides of its car, on its lap counter and on the grid.
    assert [page.count(seat) for seat in "3478"] == [4] * 4
    assert "Lap" not in page


def pieces_of(track="scrapyard", **forms):
    return GAME.printing.parts(playable(track).setup, Style(forms=forms))["pieces"]()


def test_tokens_are_square_on_shared_cuts_unless_they_are_for_a_punch():
    square, punched = pieces_of(), pieces_of(tokens="round")
    assert (square.layout, [piece.name for piece in square.content if piece.cut]) == (Layout.GRID, [])
    assert punched.layout is Layout.LOOSE
    assert {(piece.width, piece.height) for piece in punched.content if piece.cut} == {(18, 18)}
    assert sum(piece.copies for piece in punched.content if piece.cut) == 37 + 16 + 1


@pytest.mark.parametrize(
    ("cards", "markers"),
    [
        ([{"id": "gas", "effect": "speed"}], []),
        ([{"id": "glue", "effect": "slow"}], ["slower-1", "slower-2"]),
        ([{"id": "late", "effect": "speed", "when": "after_roll"}], ["faster-1", "faster-2"]),
    ],
)
def test_a_change_to_the_next_move_has_markers(cards, markers):
    pieces = pieces_of(loop(pitstop_deck=[card | {"count": 16} for card in cards], breakdown_deck=[])).content
    assert [piece.name for piece in pieces if piece.name.startswith(("slower", "faster"))] == markers


def test_eight_cars_have_room_on_each_pit_stop_and_on_the_grid():
    for tile in playable().setup.track.tiles.values():
        assert all(shapely.area(tile.plan.patches[pit].outline) >= 8 * CAR_WIDTH * 8 for pit in tile.pits)
    assert len(pieces_of().content[-1].spots) == 8


def test_tokens_follow_the_rule_options(tmp_path):
    (page,) = printed("scrapyard", tmp_path, "pieces", players=8, rules={"boost_limit": 3, "mine_cost": 9})
    assert (page.count("Boost"), page.count("9")) == (24, 3)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_eight_driver_sheets_take_two_pages(tmp_path, paper):
    pages = printed("scrapyard", tmp_path, "drivers", paper=paper)
    assert [[page.count(f"{lap}/3") for lap in (1, 2, 3)] for page in pages] == [[4, 4, 4]] * 2
    assert "Roxy Rivet" in pages[0]
    assert "Olaf Axle" in pages[1]


@pytest.mark.parametrize(
    ("rules", "shown"),
    [({"laps": 12, "boost_limit": 12}, "12/12"), ({"laps": 40}, "40 laps"), ({"drift_cost": 1}, "drift: pay 1")],
)
def test_driver_sheets_follow_the_rule_options(tmp_path, rules, shown):
    assert " ".join(printed("scrapyard", tmp_path, "drivers", paper="letter", rules=rules)).count(shown) == 8


def test_the_scoresheet_names_what_is_played(tmp_path):
    choice = {"section": "Grand Prix", "rules": {"laps": 5}}
    (page,) = printed("scrapyard", tmp_path, "scoresheet", **choice)
    assert "Grand Prix" in page
    assert playable(**choice).setup.fingerprint in page
    assert re.search(r"Laps 5\b", page)


@pytest.mark.parametrize(
    ("lang", "label"), [("en", "Fingerprint Date"), ("de", "Kennung Datum"), ("it", "Codice Data")]
)
def test_without_a_track_the_scoresheet_is_blank(tmp_path, lang, label):
    print_score_sheets(GAME, None, tmp_path, Order(lang=lang, paper="letter"))
    (page,) = page_texts(tmp_path / "scoresheet.pdf")
    assert label in page


@pytest.mark.parametrize("lang", ["en", "de", "it"])
def test_no_bundled_word_shrinks_below_eight_points(lang):
    parts = GAME.printing.parts(playable(rules={"spend_boosts": True}).setup, Style(load_words(lang)))
    pieces = [piece for name, part in parts.items() if name != "rules" for piece in part().content]
    faces = [face for piece in pieces for face in (piece.front, piece.back) if face]
    words = [item for face in faces for item in everything(face) if isinstance(item, Text) and len(item.text) > 3]
    assert words
    assert {word.text for word in words if word.size < 8} == set()


def test_each_player_has_an_aid_the_size_of_a_card_that_follows_the_rules():
    race = playable(players=5, rules={"weapon_range": 2, "mine_cost": 9, "laps": 2}).setup
    [aid] = GAME.printing.parts(race, Style())["aids"]().content
    assert (aid.width, aid.height, aid.copies) == (63.5, 88.9, 5)
    assert all(words in words_on(aid.front) for words in ("Range: 2 spaces", "2 laps"))
    assert "costs 9" in words_on(aid.back)
