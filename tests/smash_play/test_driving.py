"""Moves, drifts, marks, shortcuts, laps and the finish, with scripted dice."""

import pytest
from smash_table import ATTACK, BEFORE, DRIFT, FLAT, Table, cut, play, spend, standard

PITS = {2: ["pit"], 4: ["pit"]}
SHORTCUT = {"costs": [1, 1, 4, 2, 2, 2, *[1] * 10], "cuts": [(1, [2, 1], 6)]}
DEAD_END = {"costs": [1, 2, 4, 4, 4, 2, 3, 1, 1, 1], "cuts": [(1, [1], None)]}


def test_the_movement_example():
    table = Table([1, 1, 1, 1, 3, 4, 1, 1]).place(boosts=2).give("propane").turn([4], play("propane"))
    assert (table.at(), table.cars[0].boosts, table.pile("discards")) == ("m4", 2, {"propane": 1})


def test_points_that_are_left_over_are_lost():
    table = Table([1, 1, 5, 1, 1, 1]).turn([5])
    assert table.at() == "m1"
    assert table.turn([4]).at() == "m1"


def test_a_drift_adds_two_dice_and_the_boosts_paid_no_longer_count():
    table = Table().place(boosts=2).turn([3, 4], DRIFT)
    assert (table.at(), table.cars[0].boosts) == ("m7", 0)


def test_a_drift_needs_its_boosts():
    assert Table().place(boosts=1).turn([3], DRIFT, refused=1).at() == "m4"


def test_a_drift_from_an_accelerator_is_free_and_optional():
    table = Table(marks={1: ["accelerator"]})
    assert table.place("m1", boosts=2).turn([3, 4], DRIFT).at() == "m10"
    assert table.cars[0].boosts == 2
    assert table.place("m1").turn([3]).at() == "m4"


def test_on_no_turbo_boosts_give_nothing_but_pay_for_a_drift():
    table = Table(marks={1: ["no_turbo"]})
    assert table.place("m1", boosts=2).turn([3]).at() == "m4"
    assert table.place("m1", boosts=2).turn([3, 3], DRIFT).at() == "m7"
    assert table.place("m0", boosts=2).turn([3]).at() == "m5"


def test_a_turret_takes_a_boost_in_each_turn_that_ends_under_it():
    table = Table([1, 1, 1, 1, 6, 1], marks={3: ["turret"]}).place(boosts=2)
    assert [int(table.turn([1]).cars[0].boosts) for _ in range(3)] == [1, 0, 0]
    assert Table(marks={1: ["turret"]}).place(boosts=2).turn([1]).cars[0].boosts == 2


def test_each_pit_stop_entered_pays_without_lengthening_the_move():
    table = Table(marks=PITS).turn([5])
    assert (table.at(), table.cars[0].boosts, len(table.hand())) == ("m5", 2, 4)


def test_what_exceeds_a_limit_is_not_taken():
    table = Table(marks=PITS).place(boosts=2).give(*["turbo_petrol"] * 7).turn([3])
    assert (table.cars[0].boosts, len(table.hand()), table.pile("stock").total()) == (2, 8, 47)


def test_a_pit_stops_weapon_can_be_played_at_once_but_its_fuel_must_wait():
    armed = Table(marks=PITS, pitstop_deck=standard("pitstop", "tar_gun")).turn([2, 6], play("tar_gun", 1))
    assert armed.cars[1].pending == -2
    fuelled = Table(marks=PITS, pitstop_deck=standard("pitstop", "propane"))
    assert fuelled.turn([2], play("propane", ATTACK), refused=1).at() == "m2"


def test_an_empty_deck_is_remade_from_its_discards_and_else_gives_nothing():
    table = Table(marks=PITS, pitstop_deck=standard("pitstop", "nitro")).discard("nitro").turn([4])
    assert (table.hand(), table.pile("stock"), table.pile("discards")) == (["nitro"] * 2, {}, {})


def test_pending_changes_add_up_and_are_used_even_without_a_move():
    table = Table().give("tar_gun", "tar_gun")
    table.turn([1, 6], play("tar_gun", 1)).turn([1, 6], play("tar_gun", 1))
    assert (table.turn([3], seat=1).at(1), "stuck" in table.events) == ("m0", True)
    assert table.turn([3], seat=1).at(1) == "m3"


def test_cars_share_spaces_and_pass_freely():
    table = Table().place("m2", seat=1)
    assert (table.turn([2]).at(), table.place().turn([3]).at(), table.at(1)) == ("m2", "m3", "m2")


def test_a_shortcut_is_open_to_a_car_that_can_pay_its_first_space():
    table = Table(**SHORTCUT)
    assert table.turn([6], cut("c00")).at() == "m7"
    assert table.place().turn([6]).at() == "m2"
    assert table.place().turn([2], cut("c00"), refused=1).at() == "m1"


def test_nobody_is_forced_onto_a_shortcut():
    table = Table(**SHORTCUT)
    assert (table.turn([3]).at(), "stuck" in table.events) == ("m1", False)
    assert (table.turn([3]).at(), "stuck" in table.events) == ("m1", True)


def test_a_dead_end_is_closed_without_the_ramp():
    assert Table(**DEAD_END).turn([6], cut("c00"), refused=1).at() == "m2"


def test_the_ramp_lands_where_the_costs_reach_15_at_that_spaces_usual_cost():
    table = Table(**DEAD_END, ramp=True)
    assert table.turn([5], cut("c00")).at() == "c00"
    assert table.turn([3]).at() == "m6"


def test_a_jump_over_the_start_counts_the_lap_earns_nothing_and_can_win():
    table = Table([1, 4, 4, 1, 1, 1, 5, 5], [(5, [1], None)], ramp=True).place("m5").turn([5], cut("c00"))
    assert (table.at(), table.cars[0].laps, table.cars[0].boosts, table.hand()) == ("m1", 1, 0, [])
    assert not table.place("m5", laps=2).turn([5], cut("c00")).goes_on
    assert table.state.winners == 0b01


def test_the_start_pays_from_the_end_of_lap_1():
    table = Table().place("m28").turn([3])
    assert (table.at(), table.cars[0].laps, table.cars[0].boosts, len(table.hand())) == ("m1", 1, 1, 2)


@pytest.mark.parametrize("laps", [1, 3, 5])
def test_the_race_ends_at_once_on_entering_the_start_for_the_last_time(laps):
    table = Table(rules={"laps": laps}).place("m28", laps=laps - 1).give("rocket")
    assert table.turn([1]).goes_on
    assert not table.turn([6], play("rocket", 1), refused=1).goes_on
    assert (table.at(), table.state.winners) == ("m0", 0b01)


def test_with_finish_round_all_who_finish_share_the_win_and_are_out_of_play():
    table = Table(players=3, rules={"finish_round": True}).give("harpoon", seat=1)
    assert table.place("m29", laps=2).turn([1]).goes_on
    assert table.turn([1], play("harpoon", 0), seat=1, refused=1).goes_on
    assert not table.place("m29", seat=2, laps=2).turn([1], seat=2).goes_on
    assert table.state.winners == 0b101


def test_with_spend_boosts_the_driver_chooses_how_many_count():
    table = Table(marks={9: ["no_turbo"]}, rules={"spend_boosts": True})
    for spent in range(3):
        table.place(boosts=2).turn([3], spend(spent))
        assert (table.at(), table.cars[0].boosts) == (f"m{3 + spent}", 2 - spent)
    assert table.place("m9", boosts=2).turn([3], spend(1), refused=1).cars[0].boosts == 2


def test_the_limits_and_the_drifts_cost_are_options():
    rules = {"boost_limit": 3, "drift_cost": 1, "hand_limit": 3}
    table = Table(marks=PITS, rules=rules).place(boosts=3).turn([1, 1], DRIFT)
    assert (table.at(), table.cars[0].boosts, len(table.hand())) == ("m4", 3, 3)


@pytest.mark.parametrize("most", [0, 1, 2, 3])
def test_the_cards_of_a_turn_are_limited(most):
    table = Table(rules={"cards_per_turn": most}).give("full_throttle", "nitro", "nitro", "propane")
    wishes = play("full_throttle", BEFORE), play("nitro"), play("nitro"), play("propane")
    table.turn([] if most else [6], *wishes, refused=4 - most)
    assert table.at() == f"m{6 + 3 * max(0, most - 1)}"


@pytest.mark.parametrize(("rules", "cards"), [({"starting_hand": 4}, 4), ({"starting_hand": 6, "hand_limit": 5}, 5)])
def test_all_begin_on_the_start_with_their_cards_and_no_boosts(rules, cards):
    table = Table(FLAT, players=8, rules=rules)
    assert {(table.at(seat), int(table.cars[seat].boosts), len(table.hand(seat))) for seat in range(8)} == {
        ("m0", 0, cards)
    }
