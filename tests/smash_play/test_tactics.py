"""What `tactical` must never miss, what it makes of a designer's cards, and the expert."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
from smash_files import loop, race_of
from smash_table import FLAT, KART, Table, replayed

import forge
from forge.games.smash import playing

TACTICAL = {"tactical": [0], "players": 3}


def on_the_last_lap(space, *cards, costs=FLAT, **graph):
    return Table(costs, **TACTICAL, **graph).place(space, laps=2).give(*cards)


def with_own(effect, **row):
    return Table(**TACTICAL, pitstop_deck=["standard", {"id": "own", "effect": effect, **row}]).give("own")


def test_it_does_not_hoard_points_for_the_next_move():
    table = with_own("draw 1 + speed 2", when="attack").turn([3])
    assert table.cars[0].pending == 2


def test_it_wins_with_the_right_two_of_its_fuel_cards():
    assert not on_the_last_lap("m24", "turbo_petrol", "propane", "nitro").turn([1]).goes_on


def test_it_wins_with_as_much_fuel_as_the_rules_allow():
    table = on_the_last_lap("m19", *["turbo_petrol"] * 4, costs=[10, *[1] * 19], rules={"cards_per_turn": 4})
    assert not table.turn([6]).goes_on


def test_it_wins_with_fuel_from_the_discards():
    assert not on_the_last_lap("m26", "recycler").discard("co_driver", "nitro").turn([1]).goes_on


def test_it_sets_the_die_for_a_win_that_also_needs_its_fuel():
    assert not on_the_last_lap("m21", "full_throttle", "co_driver", "nitro").turn([]).goes_on


def test_it_pays_for_a_mine_before_the_finish():
    table = on_the_last_lap("m27", "propane", "turbo_petrol").place("m28", 1).give("anti_tank_mine", seat=1)
    table.turn([1], {"card": "anti_tank_mine"}, seat=1)
    assert table.mined("m29") and not table.turn([5]).goes_on


@pytest.mark.parametrize(("pit", "hand"), [(9, ["rocket"]), (3, [])])
def test_it_knocks_nobody_onto_a_pit_stop(pit, hand):
    table = Table(marks={pit: ["pit"]}, **TACTICAL).place("m10", seat=1).give("rocket")
    assert table.turn([1, 6][: 2 - len(hand)]).hand() == hand


def test_it_aims_a_weapon_for_the_leader_and_fires_one_at_all():
    table = with_own("slow 2 + discard", targets="leader").place("m9", seat=2).turn([1, 6])
    assert [car.pending for car in table.cars[:3]] == [0, 0, -2]
    assert [car.pending for car in with_own("slow 1", targets="all").turn([1, 6, 6]).cars[:3]] == [0, -1, -1]


@pytest.mark.parametrize(("effect", "played"), [("speed 1 + lose_boost 1", False), ("speed 9 + lose_boost 1", True)])
def test_it_weighs_a_cards_price_against_its_gain(effect, played):
    assert with_own(effect).place("m20", boosts=1, laps=2).turn([1]).hand().count("own") != played


@pytest.mark.parametrize(
    "row",
    [
        {"effect": "speed 4 + lose_boost 1"},
        {"effect": "speed 30"},
        {"effect": "discard 1 + draw 3"},
        {"effect": "free_drift + speed 1"},
        {"effect": "mine + speed 1"},
        {"effect": "shield 1 + draw 1"},
        {"effect": "aim 2 + draw 1"},
        {"effect": "lose_boost 2", "type": "weapon"},
        {"effect": "discard 2", "targets": "all"},
        {"effect": "knock_back 2 + mine", "targets": "leader"},
    ],
    ids=lambda row: row["effect"],
)
def test_it_finds_a_use_for_a_designers_card(row):
    deck = ["standard", {"id": "own", "count": 4, **row}]
    race = race_of(loop([1, 2, 3, 1] * 7, marks={10: ["pit"], 20: ["pit"]}, pitstop_deck=deck, vehicles=[KART]))
    counts = playing.simulator(race, ["tactical"] * 4, True)(1, 1, 100).counts
    assert counts["play"][18] > counts["kept"][18] / 2


def test_it_plays_no_card_that_only_harms_itself():
    assert with_own("lose_boost 2").place(boosts=1).turn([1]).hand() == ["own"]


def test_the_streamlined_rules_play_the_same_races():
    race = forge.validate("scrapyard").setup
    quick, counting = (playing.simulator(race, ["tactical"] * 4, detail)(1, 1, 500).counts for detail in (False, True))
    assert all(np.array_equal(quick[name], counting[name]) for name in ("turns", "wins", "vehicle_wins"))


def test_the_expert_beats_three_tactical_bots():
    run = forge.simulate("scrapyard", games=160, rules={"laps": 1}, bots=["tactical"] * 3 + ["expert:40"])
    usual = forge.simulate("scrapyard", games=160, rules={"laps": 1})
    assert run["seats"][3]["win_rate"] > usual["seats"][3]["win_rate"]


def test_the_expert_sees_no_hidden_card_and_no_dice_to_come():
    ongoing = playing.start(forge.validate("scrapyard").setup, ["player"] * 3, 1, 1)
    for number in range(40):
        choice = ongoing.hint("expert:8")
        assert ongoing.redealt(ongoing.seat, number).hint("expert:8") == choice
        ongoing.apply(choice)


def test_the_rules_and_all_bots_play_the_same_uncompiled(tmp_path):
    track = loop([1, 2, 1, 3, 1, 2, 1, 2], [(1, [1], 4)], {5: ["pit"]}, rules={"laps": 2})
    (tmp_path / "track.json").write_text(json.dumps(track))
    flags = ["--json", "--bots", "plain,random,tactical,expert:1"]
    command = [sys.executable, "-W", "error", "-m", "forge", "replay", tmp_path / "track.json", *flags]
    slow, quick = (subprocess.check_output(command, env=os.environ | {"NUMBA_DISABLE_JIT": off}) for off in "10")
    assert slow == quick and b'"play"' in slow


def test_a_weapon_limit_holds_for_the_bots():
    for limit, most in ((0, 2), (1, 1)):
        race = forge.validate("scrapyard", rules={"weapons_per_turn": limit}).setup
        weapons = {card.id for card in race.pitstop_deck if card.weapon}
        turns = [turn for game in (1, 2) for turn in replayed(race, ["tactical", "random"] * 2, game)["turns"]]
        assert max(sum(card in weapons for card in turn["cards"]) for turn in turns) == most
