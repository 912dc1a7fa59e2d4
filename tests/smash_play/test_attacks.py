"""Weapons, sights and shields, with scripted dice."""

import pytest
from smash_table import AFTER, ATTACK, WHEN_HIT, Table, cut, play

SHORTCUT = {"costs": [1, 1, 4, 2, 2, 2, *[1] * 10], "cuts": [(1, [1, 1], 6)]}
MINE = "anti_tank_mine"


def shot(table, weapon, die=6, *more):
    return table.give(weapon).turn([1, die], play(weapon, 1), *more)


@pytest.mark.parametrize(("weapon", "slowed"), [("tar_gun", 2), ("waste_sprayer", 1)])
def test_a_weapon_hits_on_the_armour_and_slows_the_next_move_only(weapon, slowed):
    table = shot(Table(), weapon, 3)
    assert table.turn([5], seat=1).at(1) == f"m{5 - slowed}"
    assert table.turn([5], seat=1).at(1) == f"m{10 - slowed}"


def test_a_weapon_that_misses_is_spent():
    table = shot(Table(), "tar_gun", 2)
    assert (table.cars[1].pending, table.hand(), table.pile("discards")) == (0, [], {"tar_gun": 1})


@pytest.mark.parametrize("wish", [play("tar_gun", 1), play(MINE, "m1")])
def test_nobody_attacks_in_the_first_round(wish):
    assert Table(round=1).give(wish["card"]).turn([1], wish, refused=1).hand() == [wish["card"]]


def test_each_card_of_a_turn_may_be_a_weapon_with_its_own_rival_and_roll():
    table = Table(players=3).give("tar_gun", "tar_gun", "waste_sprayer")
    table.turn([1, 2, 3], play("tar_gun", 1), play("tar_gun", 2), play("waste_sprayer", 1), refused=1)
    assert ([car.pending for car in table.cars[:3]], table.hand()) == ([0, 0, -2], ["waste_sprayer"])


def test_a_weapon_is_settled_before_the_next():
    table = Table(rules={"weapon_range": 2}).place("m5").place("m4", seat=1).give("rocket", "tar_gun")
    assert table.turn([1, 6], play("rocket", 1), play("tar_gun", 1), refused=1).at(1) == "m3"


def test_an_option_limits_the_weapons_of_a_turn_and_a_mine_is_one():
    table = Table(rules={"weapons_per_turn": 1}).give(MINE, "tar_gun", "rocket")
    table.turn([1], play(MINE, "m1"), play("tar_gun", 1), refused=1)
    assert table.turn([1, 1], play("tar_gun", 1), play("rocket", 1), refused=1).hand() == ["rocket"]


def test_nobody_shoots_at_themselves():
    assert Table().give("rocket").turn([1], play("rocket", 0), refused=1).hand() == ["rocket"]


def test_a_breakdown_does_not_stop_an_attack():
    table = shot(Table([1, 6, 1, 1]), "tar_gun")
    assert ("stuck" in table.events, table.cars[1].pending) == (True, -2)


@pytest.mark.parametrize(("own", "rivals", "after"), [(0, 2, [1, 1]), (2, 1, [2, 0]), (1, 0, [1, 0])])
def test_a_siphon_drains_even_for_a_full_thief_and_takes_nothing_from_nothing(own, rivals, after):
    table = shot(Table().place(boosts=own).place(seat=1, boosts=rivals), "siphon")
    assert [car.boosts for car in table.cars[:2]] == after


@pytest.mark.parametrize(
    ("weapon", "space", "laps", "after", "collects"),
    [
        ("rocket", "m5", 0, ("m4", 0), False),
        ("harpoon", "m5", 0, ("m3", 0), True),
        ("harpoon", "m4", 0, ("m2", 0), False),
        ("harpoon", "m1", 0, ("m0", 0), False),
        ("rocket", "m0", 0, ("m0", 0), False),
        ("rocket", "m1", 1, ("m0", 1), True),
        ("rocket", "m0", 1, ("m15", 0), False),
        ("harpoon", "m1", 2, ("m15", 1), False),
        ("rocket", "m6", 0, ("m5", 0), False),
        ("rocket", "c01", 0, ("c00", 0), False),
        ("harpoon", "c01", 0, ("m1", 0), False),
    ],
)
def test_a_knock_back_counts_only_where_it_ends(weapon, space, laps, after, collects):
    table = shot(Table(**SHORTCUT, marks={3: ["pit"]}).place("m8").place(space, 1, laps), weapon)
    assert (table.at(1), table.cars[1].laps) == after
    assert (table.cars[1].boosts, len(table.hand(1))) == (collects, 2 * collects)


def test_a_pit_stop_pays_again_after_a_knock_back():
    table = shot(Table(marks={3: ["pit"]}).turn([3], seat=1), "rocket").turn([1], seat=1)
    assert (table.cars[1].boosts, len(table.hand(1))) == (2, 4)


@pytest.mark.parametrize("cost", [6, 3])
def test_a_mine_sets_the_cost_until_a_car_enters(cost):
    table = Table(rules={"mine_cost": cost}).give(MINE).turn([3], play(MINE, "m1"))
    assert table.turn([cost - 1], seat=1).at(1) == "m0"
    assert table.turn([cost], seat=1).at(1) == "m1"
    assert (table.place().turn([1]).at(), table.state.mines.left) == ("m1", 3)


def test_a_mine_goes_on_a_space_entered_in_this_move():
    table = Table([1, 1, 1, 6, 1, 1]).give(MINE)
    for wrong in ("m0", "m3"):
        table.place().turn([2], play(MINE, wrong), refused=1)
    table.turn([1], play(MINE, "m2"), refused=1)
    assert table.place().turn([2], play(MINE, "m2")).mined("m2")


def test_a_mine_may_lie_on_a_shortcut_and_its_owner_is_not_immune():
    table = Table(**SHORTCUT).give(MINE).turn([3], cut("c00"), play(MINE, "c01"))
    assert table.place().turn([6], cut("c00")).at() == "c00"


def test_a_mined_space_keeps_its_marks():
    table = Table(marks={1: ["pit"]}).give(MINE).turn([1], play(MINE, "m1")).turn([6], seat=1)
    assert (table.at(1), table.cars[1].boosts) == ("m1", 1)


@pytest.mark.parametrize(("weapon", "stays"), [("rocket", False), ("harpoon", True)])
def test_a_car_knocked_onto_a_mine_removes_it(weapon, stays):
    table = Table().give(MINE).turn([4], play(MINE, "m4")).place("m5", seat=1)
    assert shot(table, weapon).mined("m4") == stays


def test_there_are_three_mine_tokens():
    table = Table(pitstop_deck=[{"id": MINE, "effect": "mine", "count": 4}]).give(*[MINE] * 4)
    for number in range(1, 5):
        table.turn([1], play(MINE, f"m{number}"), refused=number == 4)
    assert (table.hand(), table.state.mines.left) == ([MINE], 0)


@pytest.mark.parametrize(("rival", "reached"), [("m1", 1), ("m3", 1), ("m4", 0), ("m29", 1), ("m28", 0)])
def test_weapon_range_counts_spaces_either_way_and_no_laps(rival, reached):
    table = Table(rules={"weapon_range": 2}).place(rival, 1, laps=2).give("tar_gun")
    table.turn([1, 6][: 1 + reached], play("tar_gun", 1), refused=not reached)
    assert table.cars[1].pending == -2 * reached


def test_weapon_range_counts_the_shortest_road_and_exempts_mines():
    table = shot(Table(**SHORTCUT, rules={"weapon_range": 3}).place("m6", seat=1), "tar_gun")
    assert table.cars[1].pending == -2
    assert table.place("m7").give(MINE).turn([6], play(MINE, "m8")).mined("m8")


@pytest.mark.parametrize("moment", [AFTER, ATTACK])
def test_a_gunsight_adds_to_this_turns_attack_roll(moment):
    table = Table().give("gunsight", "tar_gun").turn([1, 1], play("gunsight", moment), play("tar_gun", 1))
    assert table.cars[1].pending == -2
    assert "miss" in shot(table, "tar_gun", 2).events


def test_a_gunsight_after_the_roll_comes_too_late():
    assert shot(Table().give("gunsight"), "tar_gun", 2, play("gunsight", ATTACK)).cars[1].pending == 0


def test_a_shield_cancels_a_hit_for_a_boost_and_counts_for_nobody():
    table = Table().place("m5", 1, boosts=1).give("energy_shield", seat=1).give("gunsight")
    shot(table, "harpoon", 6, play("energy_shield", WHEN_HIT), play("gunsight", ATTACK))
    assert (table.at(1), table.cars[1].boosts, table.pile("discards").total()) == ("m5", 0, 3)


@pytest.mark.parametrize(("boosts", "die"), [(0, 6), (2, 1)])
def test_a_shield_needs_a_boost_and_a_hit(boosts, die):
    table = Table().place(seat=1, boosts=boosts).give("energy_shield", seat=1).give("tar_gun")
    table.turn([1, die], play("tar_gun", 1), play("energy_shield", WHEN_HIT), refused=1)
    assert table.hand(1) == ["energy_shield"]
