"""Bordkarten, the table's scoresheet, and the pieces."""

import math

import pytest
from rally_sheets import AWKWARD, part_of, printed, rally_of
from scene_parts import texts, walk
from track_files import SALT_PAN, salt_pan

from forge.diagnostics import InputError
from forge.draw.scene import Text
from forge.games.rally.printing import pieces
from forge.games.rally.track.layout import PAWN_MM

PARTS = ("roadbook", "bordkarte", "scoresheet", "pieces", "aids")


def long_rally(stages):
    data = salt_pan()
    data["graph"]["stages"] = [data["graph"]["stages"][n % 2] | {"name": f"Leg {n + 1}."} for n in range(stages)]
    return rally_of(data, players=2)


def test_each_driver_has_a_card_with_a_box_for_each_cp_and_chip():
    cards = part_of(rally_of(SALT_PAN, players=3, chips=2), "bordkarte").content
    assert [texts(card.front)[-1] for card in cards] == ["1", "2", "3"]
    words = texts(cards[0].front)
    assert [words.count(box) for box in ("CP 1", "CP 2", "CP 3", "Chip", "Gap", "Rank")] == [2, 1, 0, 4, 2, 2]
    assert {"Out", "28 dots", "Back", "24 dots"} <= set(words)


def test_the_card_follows_the_rule_options(tmp_path):
    [usual] = printed(tmp_path, rally_of(SALT_PAN, players=2), "bordkarte")
    [changed] = printed(tmp_path, rally_of(SALT_PAN, players=2, chips=0, cp_penalty=9, cps_ahead="free"), "bordkarte")
    assert "5 for each CP not stamped" in usual
    assert "9 for each CP lost" in changed
    assert "Chip" in usual
    assert "Chip" not in changed


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_four_cards_share_a_sheet(tmp_path, paper):
    pages = printed(tmp_path, rally_of(SALT_PAN, players=7), "bordkarte", paper=paper)
    assert [page.count("Driver") for page in pages] == [4, 3]


def test_a_long_rally_continues_on_a_further_card():
    first, second, *others = (texts(card.front) for card in part_of(long_rally(8), "bordkarte").content)
    assert len(others) == 2
    assert [word for word in first + second if word.startswith("Leg")] == [f"Leg {n}." for n in range(1, 9)]
    assert ("Carried" in first, "Carried" in second) == (False, True)


def test_the_scoresheet_asks_what_a_playtester_notes(tmp_path):
    [page] = printed(tmp_path, rally_of(SALT_PAN, players=3, cp_penalty=77), "scoresheet")
    for words in ("Date", "Seat 3", "Minutes", "Out", "Back", "Where people got lost", "Remarks", "missed CP 77"):
        assert words in page
    assert "Seat 4" not in page


def test_the_scoresheet_of_the_longest_rally_lists_every_stage_once(tmp_path):
    text = " ".join(printed(tmp_path, long_rally(50), "scoresheet", paper="letter"))
    assert [text.count(f"Leg {n}.") for n in range(1, 51)] == [1] * 50
    assert text.count("Remarks") == 1


def test_without_a_track_the_sheets_are_blank(tmp_path):
    [cards], [sheet] = (printed(tmp_path, None, name) for name in ("bordkarte", "scoresheet"))
    assert cards.count("Driver") == 4
    assert "Seat 8" in sheet
    assert "Board" not in cards + sheet


@pytest.mark.parametrize("name", ["roadbook", "bordkarte", "scoresheet", "pieces", "rules"])
def test_a_part_carries_the_codes_of_its_board_and_its_rules(tmp_path, name):
    rally = rally_of(SALT_PAN, overtaking="free")
    page = printed(tmp_path, rally, name)[0]
    assert rally.layout.fingerprint in page
    assert rally.fingerprint in page


def test_a_stage_name_that_cannot_fit_is_an_error_that_names_it():
    data = salt_pan()
    data["graph"]["stages"][1]["name"] = "Very long " * 60
    for name in ("roadbook", "bordkarte", "scoresheet"):
        with pytest.raises(InputError, match="The name of stage 2 does not fit"):
            part_of(rally_of(data), name)


@pytest.mark.parametrize("chips", [0, 3])
def test_each_driver_has_two_pawns_and_the_rules_chips(chips):
    counts = {p.name: p.copies for p in part_of(rally_of(SALT_PAN, players=2, chips=chips), "pieces").content}
    assert counts == {"folding": 1, "pawn-1": 2, "pawn-2": 2} | ({"chip-1": 3, "chip-2": 3} if chips else {})


def test_pieces_are_numbered_and_fit_neighbouring_dots():
    _, *cut_out = part_of(rally_of(SALT_PAN, players=8), "pieces").content
    assert all(set(texts(piece.front)) == {piece.name[-1]} for piece in cut_out)
    assert math.hypot(pieces.PAWN_WIDTH, pieces.PAWN_BASE) <= PAWN_MM
    assert pieces.CHIP <= PAWN_MM


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("lang", ["en", "de", "it"])
def test_every_language_fits_every_paper_and_names_stay_text(tmp_path, lang, paper):
    rally = rally_of(AWKWARD, players=8, cps_ahead="free", cp_penalty=1_000_000, blue_turns=1_000_000)
    for name in ("pieces", "aids"):
        assert printed(tmp_path, rally, name, lang=lang, paper=paper)
    for name in ("roadbook", "bordkarte", "scoresheet"):
        assert "R&D <b>Rally</b> across" in printed(tmp_path, rally, name, lang=lang, paper=paper)[0]
    for name in ("bordkarte", "scoresheet"):
        assert len(printed(tmp_path, None, name, lang=lang, paper=paper)) == 1


@pytest.mark.parametrize("lang", ["en", "de", "it"])
def test_no_bundled_word_shrinks_below_eight_points(lang):
    jobs = [(None, "bordkarte"), (None, "scoresheet"), (long_rally(8), "bordkarte")]
    jobs += [(rally_of("sahara", cps_ahead="free"), name) for name in PARTS]
    fronts = [piece.front for rally, name in jobs for piece in part_of(rally, name, lang=lang).content]
    words = [item for front in fronts for item, _ in walk(front) if isinstance(item, Text) and len(item.text) > 3]
    assert words
    assert [word.text for word in words if word.size < 8] == []


def test_each_driver_has_an_aid_a_place_in_the_order_and_hourglasses_for_the_longest_wait():
    aid, *markers = part_of(rally_of(SALT_PAN, players=3, blue_turns=3, cp_penalty=9), "aids").content
    assert (aid.width, aid.height, aid.copies) == (63.5, 88.9, 3)
    assert "plus 9 for each CP" in " ".join(" ".join(texts(aid.front)).split())
    assert {p.name: p.copies for p in markers} == {"order-1": 1, "order-2": 1, "order-3": 1, "hourglass": 9}
    assert part_of(rally_of(SALT_PAN, players=2, blue_turns=0, dune_turns=0), "aids").content[-1].name == "order-2"
