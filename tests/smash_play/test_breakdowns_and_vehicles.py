"""The nine breakdowns and the eight vehicles, with scripted dice."""

from collections import Counter

import pytest
from smash_table import WHEN_HIT, Table, pick, play, standard

WALL = [1, 1, 1, 6, *[1] * 8]
"""A car on m2 that rolls a 1 cannot move."""


def stuck(*cards, boosts=0, **graph):
    return Table(WALL, breakdown_deck=standard("breakdown", *cards), **graph).place("m2", boosts=boosts)


def left(table):
    """The breakdown cards that are still in the deck or its discards."""
    return (table.pile("stock", "breakdown") + table.pile("discards", "breakdown")).total()


def driving(vehicle, **graph):
    return Table(vehicles=standard("vehicles", vehicle), **graph)


def test_only_a_car_that_enters_no_space_draws_a_breakdown():
    table = stuck("false_alarm").place("m1").turn([2])
    assert table.pile("discards", "breakdown") == {}
    assert (table.turn([1]).pile("discards", "breakdown"), table.at()) == ({"false_alarm": 1}, "m2")


def test_the_breakdown_deck_is_remade_from_its_discards():
    table = stuck("false_alarm")
    assert [table.turn([1]).pile("discards", "breakdown").total() for _ in range(3)] == [1, 2, 1]


def test_each_target_lowers_the_armour_down_to_2_and_leaves_the_deck():
    table = stuck("target", vehicles=standard("vehicles", "tandem"))
    assert [(table.turn([1]).cars[0].armour, left(table)) for _ in range(3)] == [(3, 3), (2, 2), (2, 1)]
    assert table.give("tar_gun", seat=1).turn([1, 2], play("tar_gun", 0), seat=1).cars[0].pending == -2


def test_radiation_makes_the_space_no_turbo_once():
    table = stuck("radioactive_zone", boosts=2).turn([1])
    assert (table.turn([5]).at(), left(table), table.state.radiation.left) == ("m2", 2, 2)
    assert left(stuck("radioactive_zone", marks={2: ["no_turbo"]}).turn([1])) == 3


def test_a_space_takes_two_turrets_which_fire_at_once():
    table = stuck("turret", boosts=4, rules={"boost_limit": 4})
    assert [(table.turn([1]).cars[0].boosts, left(table)) for _ in range(3)] == [(3, 2), (1, 1), (0, 1)]


def test_a_printed_turret_counts_toward_the_two():
    table = stuck("turret", marks={2: ["turret"]}).turn([1]).turn([1])
    assert (table.turrets("m2"), left(table)) == (2, 2)


@pytest.mark.parametrize("effect", ["turret", "radiation"])
def test_a_breakdown_with_no_token_left_is_discarded(effect):
    table = Table([1, *[2] * 7], breakdown_deck=[{"id": "own", "effect": effect, "count": 5}])
    for space in ("m1", "m2", "m3", "m4"):
        table.place(space).turn([1])
    assert (left(table), table.turrets("m4"), not table.turbo("m4")) == (2, 0, False)


@pytest.mark.parametrize(("card", "die", "space"), [("flat_tyre", 6, "m2"), ("push_start", 4, "m3")])
def test_a_flat_tyre_and_a_push_start_change_the_next_move(card, die, space):
    assert stuck(card).turn([1]).turn([die]).at() == space


@pytest.mark.parametrize(("boosts", "after"), [(2, 1), (0, 0)])
def test_a_leak_loses_a_boost(boosts, after):
    assert stuck("leak", boosts=boosts).turn([1]).cars[0].boosts == after


def test_lost_cargo_takes_a_card_of_the_players_choice():
    table = stuck("lost_cargo").give("rocket", "nitro").turn([1], pick("nitro", "discard"))
    assert (table.hand(), table.pile("discards")) == (["rocket"], {"nitro": 1})
    assert table.turn([1]).turn([1]).hand() == []


def test_a_spin_goes_back_and_enters_nothing_for_a_mine():
    table = stuck("spin", marks={1: ["pit"]}).give("anti_tank_mine")
    table.turn([1], play("anti_tank_mine", "m1"), refused=1)
    assert (table.at(), table.cars[0].boosts, len(table.hand())) == ("m1", 1, 3)


def test_the_turret_that_counts_is_on_the_space_where_the_turn_ends():
    assert stuck("spin", boosts=2, marks={2: ["turret"]}).turn([1]).cars[0].boosts == 2
    assert stuck("spin", boosts=2, marks={1: ["turret"]}).turn([1]).cars[0].boosts == 1


def test_eight_players_get_the_eight_vehicles_with_their_armour():
    table = Table(players=8, vehicles=None)
    assert {table.race.vehicles[car.vehicle.index].id: car.armour for car in table.cars} == {
        **dict.fromkeys(("inflame", "tandem", "sturdy", "shielded"), 4),
        **dict.fromkeys(("muddy", "spitter", "thirsty", "steamer"), 3),
    }


def test_vehicles_are_random_and_used_again_when_too_few():
    table, firsts = Table(players=5, vehicles=standard("vehicles", "muddy", "sturdy")), Counter()
    for game in range(200):
        table.deal(game)
        dealt = [int(car.vehicle.index) for car in table.cars[:5]]
        assert sorted(Counter(dealt).values()) == [2, 3]
        firsts[dealt[0]] += 1
    assert 70 < firsts[0] < 130


def test_inflame_starts_with_a_boost():
    assert driving("inflame").turn([1]).at() == "m2"


def test_tandem_starts_with_a_co_driver_from_the_deck_as_a_fifth_card():
    table = driving("tandem", rules={"starting_hand": 4})
    assert (len(table.hand()), "co_driver" in table.hand(), table.pile("stock").total()) == (5, True, 45)
    assert driving("tandem", pitstop_deck=standard("pitstop", "nitro")).hand() == []


def test_sturdy_discards_a_target():
    table = stuck("target", vehicles=standard("vehicles", "sturdy")).turn([1])
    assert (table.cars[0].armour, table.pile("discards", "breakdown")) == (4, {"target": 1})


def test_shieldeds_shields_cost_no_boost():
    table = driving("shielded").give("tar_gun").give("energy_shield", seat=1)
    assert table.turn([1, 6], play("tar_gun", 1), play("energy_shield", WHEN_HIT)).cars[1].pending == 0


@pytest.mark.parametrize(("vehicle", "slowed"), [("muddy", [3, 1]), ("spitter", [2, 2])])
def test_muddy_and_spitter_slow_more_with_their_own_weapon(vehicle, slowed):
    tables = [driving(vehicle).give(card).turn([1, 6], play(card, 1)) for card in ("tar_gun", "waste_sprayer")]
    assert [-table.cars[1].pending for table in tables] == slowed


@pytest.mark.parametrize(("vehicle", "spaces"), [("thirsty", ["m3", "m3"]), ("steamer", ["m2", "m4"])])
def test_thirsty_and_steamer_get_more_from_their_own_fuel(vehicle, spaces):
    assert [driving(vehicle).give(card).turn([1], play(card)).at() for card in ("turbo_petrol", "propane")] == spaces
