"""How spaces, shortcuts, ramps and tiles join into a circuit."""

import numpy as np
import pytest
from smash_files import loop, race_of, tile_set
from track_files import OVAL, checked, codes, forge_json

from forge.checking import check
from forge.diagnostics import UsageError
from forge.game import Choice

RIGHT, LEFT, STRAIGHT = ("south", "east"), ("south", "west"), ("south", "north")


def step(circuit, name):
    space = circuit.spaces[circuit.index[name]]
    return space.next if space.next is None else circuit.spaces[space.next].id, space.laps


def test_the_oval_has_one_circuit_with_its_lap_cost():
    (circuit,) = forge_json("validate", OVAL, "--strict")["circuits"]
    assert (circuit["name"], circuit["lap_cost"]) == ("Oval", 19)


def test_the_main_line_begins_at_the_start_whatever_the_order_in_the_file():
    data = loop([1, 2, 3, 1, 2, 2], marks={3: ["pit"]}, start="m3")
    shuffled = data | {"nodes": data["nodes"][::-1], "edges": data["edges"][::-1]}
    assert [space.id for space in race_of(shuffled).circuit.main] == ["m3", "m4", "m5", "m0", "m1", "m2"]
    assert race_of(shuffled).fingerprint == race_of(data).fingerprint


def test_a_knock_back_follows_the_shortcut_while_on_it_and_the_main_line_at_its_merge():
    circuit = race_of(loop([1, *[3] * 11], [(2, [1, 2], 7)])).circuit
    back = {space.id: circuit.spaces[space.back].id for space in circuit.spaces}
    assert [back[name] for name in ("c01", "c00", "m7", "m0")] == ["c00", "m2", "m6", "m11"]
    assert circuit.spaces[2].branches == (circuit.index["c00"],)
    assert circuit.shortcuts[0].saves == 4 * 3 - 3


@pytest.mark.parametrize(("fork", "merge", "laps"), [(9, 2, 1), (8, 0, 1), (0, 4, 0)])
def test_a_shortcut_over_the_start_or_onto_it_completes_a_lap(fork, merge, laps):
    circuit = race_of(loop([1, *[3] * 11], [(fork, [2], merge)])).circuit
    assert step(circuit, "c00") == (f"m{merge}", laps)


def test_one_fork_may_have_two_shortcuts():
    circuit = race_of(loop([1, *[3] * 11], [(2, [2], 6), (2, [4], None)], ramp=True)).circuit
    assert [circuit.spaces[index].id for index in circuit.spaces[2].branches] == ["c00", "c10"]


@pytest.mark.parametrize(
    ("costs", "landing"),
    [
        ([1, 1, 5, 5, 5, 1, 1], ("m4", 0)),  # exactly 15
        ([1, 1, 5, 5, 4, 3, 1], ("m5", 0)),  # 14 is short
        ([1, 1, 5, 5, 4], ("m0", 1)),  # onto the start
        ([1, 1, 5, 5, 2], ("m2", 1)),  # over it
        ([1, 1, 1, 1], ("m0", 4)),  # round a tiny loop
    ],
)
def test_the_ramp_lands_where_the_costs_after_the_fork_reach_15(costs, landing):
    assert step(race_of(loop(costs, [(1, [2, 2], None)], ramp=True)).circuit, "c01") == landing


def test_a_dead_end_is_closed_by_default():
    circuit = race_of(loop([1, 1, 5, 5, 5, 1], [(1, [2], None)])).circuit
    assert (circuit.spaces[1].branches, step(circuit, "c00")) == ((), (None, 0))


def test_tiles_are_turned_so_that_each_exit_meets_the_next_entry():
    sides = {"A": RIGHT, "B": ("west", "south"), "C": ("east", "west"), "D": ("north", "west"), "E": RIGHT}
    circuit = race_of(tile_set(sides | {"F": STRAIGHT}, "ABCDEF")).circuit
    assert sorted(circuit.size) == [380, 570]
    assert (circuit.lap_cost, step(circuit, "F-out"), step(circuit, "A-in")) == (36, ("A-in", 0), ("A-pit", 1))
    lines = [place.on_table(place.tile.plan.main.line) for place in circuit.placements]
    for before, after in zip(lines, lines[1:] + lines[:1], strict=True):
        assert np.allclose(before[-1], after[0])


def test_a_ring_may_bend_both_ways():
    sides = dict.fromkeys("ABCDE", RIGHT) | {"L": LEFT, "S": STRAIGHT, "T": STRAIGHT}
    assert race_of(tile_set(sides, "ASBCLDET")).circuit.size == (570, 570)


@pytest.mark.parametrize(
    ("ring", "code"),
    [
        ("ABC", "circuit-open"),
        ("ABCS", "circuit-open"),
        ("ABCL", "circuit-open"),
        ("ABCDS", "circuit-overlaps"),
        ("ABCA", "tile-used-twice"),
        ("ABCX", "unknown-tile"),
    ],
)
def test_tiles_that_form_no_ring(ring, code):
    data = tile_set(dict.fromkeys("ABCD", RIGHT) | {"L": LEFT, "S": STRAIGHT}, ring, "ABCD")
    result = checked(data)
    assert codes(result) == [code]
    assert [circuit["name"] for circuit in result.as_json()["circuits"]] == ["2"]


@pytest.mark.parametrize(
    ("text", "tiles", "start", "ramp"),
    [
        (None, "1A 2A 3A 4A", "1A-pit", True),
        ("rookie ring", "2A 1B 4A 2B", "2A-pit", False),
        ("2", "2A 1B 4A 2B", "2A-pit", False),
        ("1A,2B,3A,4A", "1A 2B 3A 4A", "1A-pit", False),
        ("1a, 2b, 3a, 4a @3a +ramp", "1A 2B 3A 4A", "3A-pit", True),
        ("Sprint@2A-pit", "1A 2A 3A 4A", "2A-pit", True),
        ("Sprint+no-ramp", "1A 2A 3A 4A", "1A-pit", False),
    ],
)
def test_choosing_a_circuit(text, tiles, start, ramp):
    race = check("scrapyard", Choice(section=text)).playable().setup
    assert (race.circuit.tiles, race.circuit.start, race.circuit.ramp) == (tiles.split(), start, ramp)
    assert len(race.circuits) == (1 if text else 5)
    again = check("scrapyard", Choice(section=race.circuit.name)).playable().setup
    assert again.fingerprint == race.fingerprint


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Sprnt", "Did you mean 'Sprint'"),
        ("1A,2A,3A", "does not close"),
        ("1A,2A,3A,9Z", "no tile '9Z'"),
        ("1A,2A,3A,4A@1B", "no pit stop of this circuit"),
        ("Sprint@1A-2", "no pit stop of this circuit"),
    ],
)
def test_a_circuit_that_cannot_be_laid_is_a_wrong_choice(text, reason):
    with pytest.raises(UsageError, match=reason):
        check("scrapyard", Choice(section=text))


def test_a_variant_brings_options_and_vehicles():
    fair = {"laps": 2, "vehicles": [{"id": "tank", "armour": 5}]}
    data = loop([1, 2, 2, 2], rules={"drift_cost": 1}, variants={"fair": fair, "long": {"laps": 5}})
    race = race_of(data, variant="fair", rules={"hand_limit": "6"})
    assert race.rules.unusual() == {"laps": 2, "drift_cost": 1, "hand_limit": 6}
    assert [vehicle.id for vehicle in race.vehicles] == ["tank"]
    assert len(race_of(data, variant="long").vehicles) == 8
    assert len({race_of(data, variant=name).fingerprint for name in (None, "fair", "long")}) == 3


def test_an_undirected_graph_is_one_error():
    data = loop([1, 2, 2, 2]) | {"directed": False}
    data["edges"][-1] = {"source": "m0", "target": "m3"}
    assert codes(checked(data)) == ["undirected"]


def test_every_space_of_a_shortcut_must_be_marked():
    data = loop([1, *[3] * 11], [(2, [1, 2], 7)])
    del data["nodes"][-1]["shortcut"]
    assert codes(checked(data)) == ["off-main-line"]


def test_one_weapon_a_turn_is_the_game_of_the_first_release_under_its_fingerprint():
    def code(**rules):
        return race_of(loop([1, 2, 3, 1, 2, 1]), rules=rules).fingerprint

    assert code(weapons_per_turn=1) == "JFPVEV" != code() == code(weapons_per_turn=2)
    assert code(cards_per_turn=1) == "VJHNMW"
