"""What many races give: the known answer, the bots' skill, stalls and replays."""

import math
from collections import Counter

import networkx as nx
import pytest
from numba.core.event import install_recorder
from smash_files import loop, race_of
from smash_table import FLAT, KART, Table, play, replayed, standard
from track_files import OVAL, checked, forge_json, run_forge

import forge
from forge.games.smash import playing
from forge.games.smash.track.cards import TIMES
from forge.playtest import running

TACTICAL = {"tactical": [0], "players": 3}


def test_the_ovals_exact_answer():
    rounds = forge.simulate(OVAL, games=300_000, players=1, bots=["plain"])["rounds"]
    assert abs(rounds["mean"] - 20.135447949) < 4 * rounds["sd"] / math.sqrt(300_000) < 0.05


def test_from_the_last_seat_tactical_beats_three_random_bots():
    found = forge.simulate("scrapyard", games=2000, bots=["random", "random", "random", "tactical"])
    assert found["seats"][3]["low"] > 0.7


@pytest.mark.parametrize("circuit", range(1, 6))
def test_eight_random_bots_never_stall(circuit):
    assert (
        forge_json("simulate", "scrapyard", "--circuit", circuit, "--players", 8, "--bots", "random", "--games", 1000)[
            "stalled"
        ]
        == 0
    )


def test_a_seed_gives_the_same_result_whatever_the_jobs():
    one, three = (forge_json("simulate", "scrapyard", "--games", 3000, "--jobs", jobs) for jobs in (1, 3))
    assert one | {"play_seconds": 0} == three | {"play_seconds": 0}
    assert sum(vehicle["races"] for vehicle in one["vehicles"]) == 4 * 3000
    assert sum(vehicle["win_rate"] * vehicle["races"] for vehicle in one["vehicles"]) == pytest.approx(3000)


def test_a_changed_count_or_amount_changes_play_without_recompiling():
    def rounds(count, amount):
        deck = [{"id": "fuel", "effect": "speed", "count": count, "amount": amount}]
        deck.append({"id": "blank", "effect": "none", "count": 20})
        sample = running.play(checked(loop(FLAT, pitstop_deck=deck, vehicles=[KART])).playable(), 1000).sample
        return sample.per_game("rounds")[0]

    usual = rounds(10, 2)
    with install_recorder("numba:compile") as compiles:
        assert rounds(40, 2).minus(usual).below(0) and rounds(10, 4).minus(usual).below(0)
    assert not compiles.buffer


def test_a_race_of_1000_rounds_is_stalled_and_left_out_of_the_figures():
    race = race_of(loop([1, 1, 8, 1, 1, 1], breakdown_deck=[]), players=1)
    played = playing.simulator(race, ["plain"], True)(1, 5, 2)
    assert (played.stall.game, played.counts["games"], played.counts["stalled"]) == (5, 2, 2)
    assert not any(counted.any() for name, counted in played.counts.items() if name not in ("games", "stalled"))
    replay = replayed(race, ["plain"], 5)
    assert (len(replay["turns"]), replay["ranks"], "stalled" in playing.story(race, replay)[-1]) == (1000, None, True)


def test_plain_plays_no_card_takes_no_shortcut_and_drifts_only_on_accelerators():
    race = forge.validate("scrapyard").setup
    for turn in replayed(race, ["plain"] * 4, 1)["turns"]:
        marks = race.circuit.spaces[race.circuit.index[turn["from"]]].marks
        assert (turn["cards"], len(turn["dice"])) == ([], 1 + ("accelerator" in marks))
        assert all(race.circuit.index[space] < race.circuit.main_length for space in turn["path"])


def test_random_chooses_evenly_among_passing_and_each_distinct_action():
    deck = [card | {"count": 9} for card in standard("pitstop", "rocket", "siphon")]
    race = race_of(loop(FLAT, pitstop_deck=deck, vehicles=[KART]), players=3)
    races = (playing.start(race, ["player"] * 3, 1, game) for game in range(300))
    chosen = Counter(ongoing.hint("random") for ongoing in races if len(ongoing.choices()) == 5)
    assert len(chosen) == 5 and all(0.13 < count / chosen.total() < 0.27 for count in chosen.values())


@pytest.mark.parametrize(("die", "hand"), [(3, []), (1, ["propane"])])
def test_tactical_spends_fuel_only_where_it_gains_a_space(die, hand):
    assert Table([1, 1, 4, 5, *FLAT], **TACTICAL).give("propane").turn([die]).hand() == hand


def test_tactical_shoots_at_the_leader():
    table = Table(**TACTICAL).place("m20", seat=1).place("m3", seat=2, laps=1).give("tar_gun").turn([1, 6])
    assert [car.pending for car in table.cars[:3]] == [0, 0, -2]


def test_tactical_fires_two_weapons_in_a_turn():
    assert Table(**TACTICAL).place("m20", seat=1).give("tar_gun", "tar_gun").turn([1, 6, 6]).cars[1].pending == -4


@pytest.mark.parametrize(("weapon", "hand"), [("harpoon", []), ("waste_sprayer", ["energy_shield"])])
def test_tactical_shields_what_is_worth_a_boost(weapon, hand):
    table = Table([1, 4, 4, 4, *FLAT], **TACTICAL).place("m3", boosts=1).give("energy_shield").give(weapon, seat=1)
    assert table.turn([4, 6], play(weapon, 0), seat=1).hand() == hand


@pytest.mark.parametrize(("cost", "takes"), [(2, True), (6, False)])
def test_tactical_takes_a_shortcut_that_pays(cost, takes):
    table = Table(FLAT, [(1, [cost, cost], 8)], **TACTICAL).place("m1").turn([6])
    assert ("shortcut" in table.events) == takes


def test_tactical_drifts_where_one_die_is_too_little():
    table = Table([1, 1, 8, 1, *FLAT], marks={1: ["no_turbo"]}, **TACTICAL)
    assert table.place("m1", boosts=2).turn([4, 4]).at() == "m2"


def test_tactical_searches_for_the_best_card():
    table = Table(pitstop_deck=standard("pitstop", "fuel_pump", "turbo_petrol", "nitro"), **TACTICAL)
    assert table.give("fuel_pump").turn([1]).pile("stock") == {"turbo_petrol": 8, "nitro": 1}


def test_the_others_rank_by_their_cheapest_way_to_the_finish():
    race = forge.validate("scrapyard").setup
    spaces, roads = race.circuit.spaces, nx.DiGraph()
    for laps in range(3):
        for index, space in enumerate(spaces):
            for to, done in ((space.next, space.laps), *((first, 0) for first in space.branches)):
                goal = "finish" if laps + done == 3 else (to, laps + done)
                roads.add_edge((index, laps), goal, weight=spaces[to].cost)
    to_go = nx.shortest_path_length(roads, target="finish", weight="weight")
    for game in range(1, 9):
        data = replayed(race, ["plain"] * 4, game)
        places = {}
        for turn in data["turns"]:
            places[turn["seat"]] = race.circuit.index[turn["to"]], turn["laps"]
        assert data["to_go"] == [to_go.get(places[seat], 0) for seat in (1, 2, 3, 4)]
        assert data["ranks"] == [1 + sorted(data["to_go"]).index(own) for own in data["to_go"]]


def test_a_replay_tells_the_race_in_the_order_of_play():
    data, told = forge_json("replay", "scrapyard"), run_forge("replay", "scrapyard").stdout
    assert f"Seat {data['winners'][0]} wins in round {data['rounds']}." in " ".join(told.split())
    lines = playing.story(forge.validate("scrapyard").setup, data)
    fuelled = [line for line in lines if "plays Propane (+" in line and "rolls" in line]
    assert fuelled and all(line.index("rolls") < line.index("plays Propane") < line.index("has ") for line in fuelled)
    assert "Co-driver" in told and "leads by" in told


@pytest.mark.parametrize("effect", [effect for effect in TIMES if effect not in ("none", "lose_boost", "discard")])
def test_tactical_finds_a_use_for_each_effect_at_each_time_that_works(effect):
    others = standard("pitstop", "tar_gun", "harpoon", "propane", "co_driver")
    for when in TIMES[effect]:
        deck = [{"id": "own", "effect": str(effect), "when": str(when), "count": 4}, *others]
        race = race_of(loop([1, 2, 3, 1] * 5, marks={10: ["pit"]}, pitstop_deck=deck, vehicles=[KART]))
        counts = playing.simulator(race, ["tactical"] * 4, True)(1, 1, 100).counts
        assert counts["play"][0] > counts["kept"][0] / 3, when
