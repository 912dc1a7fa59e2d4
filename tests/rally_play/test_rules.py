"""Each rule and ruling, with scripted dice. A roll is written as two figures, and seats roll in turn."""

import pytest
from rally_webs import rally_on

from forge.games.rally.playing.ongoing import OngoingRally


def played(rally, rolls, bots="plain", seed=1):
    """The game goes on with random dice once the script is used up."""
    seats = bots.split() * (rally.players // len(bots.split()))
    return OngoingRally(rally, seats, seed, 1, rolls=[int(die) for die in rolls.replace(" ", "")]).replay()


def turns(rally, rolls, bots="plain"):
    return played(rally, rolls, bots)["stages"][0]["turns"]


def positions(rally, rolls):
    """Where each turn ended, up to the last scripted roll."""
    found, left = [], len(rolls.split())
    for turn in turns(rally, rolls):
        if left:
            found.append(rally.stages[0].route.index(turn["to"]))
            left -= turn["dice"] is not None
    return found


def straight(cp=None, length=30, players=1, hazards=None, stages=1, **rules):
    """One road, perhaps with a CP. Hazards are by position, and before the CP."""
    roads = [("s", "c", cp, hazards or {}), ("c", "f", length - cp)] if cp else [("s", "f", length, hazards or {})]
    return rally_on(roads, [("scf", "c") if cp else ("sf", "")] * stages, players, **rules)


def bypassed(side=8, players=2, cps="", **rules):
    """The route is s -2- a -4- b -20- f, and a side road runs from a over x to b."""
    roads = [("s", "a", 2), ("a", "b", 4), ("b", "f", 20), ("a", "x", 1), ("x", "b", side - 1)]
    return rally_on(roads, [("sabf", cps)], players, **rules)


@pytest.mark.parametrize(
    ("roll", "position"),
    [("12", 3), ("23", 5), ("56", 5), ("51", 5), ("66", 0), ("34", 0)],
    ids=["short", "sum", "one die", "a die that hits is always used", "overshoot", "no die alone falls short"],
)
def test_a_cp_needs_an_exact_roll(roll, position):
    assert positions(straight(cp=5), roll) == [position]


def test_the_finish_needs_no_exact_roll_and_takes_no_single_die():
    assert positions(straight(length=5), "66") == [5]
    assert positions(straight(length=15), "65 11 66") == [11, 13, 15]


def test_a_stamp_moves_the_goal_on():
    first, second = turns(straight(cp=5), "23 66")[:2]
    assert (first["stamp"], second["to"]) == ("c", "c~f:12")


@pytest.mark.parametrize(("hazard", "missed"), [("dune", 1), ("wheel", 2), ("spanner", 2), ("fuel", 2)])
def test_a_hazard_costs_its_turns(hazard, missed):
    assert positions(straight(hazards={4: hazard}), "22 11") == [4] * (1 + missed) + [6]


def test_the_options_set_the_turns_missed():
    rally = straight(hazards={2: "dune", 4: "fuel"}, dune_turns=3, blue_turns=0)
    assert positions(rally, "11 11 11") == [2, 2, 2, 2, 4, 6]


def test_driving_over_a_hazard_or_staying_on_one_costs_nothing():
    assert positions(straight(hazards={3: "dune"}), "22 11") == [4, 6]
    assert positions(straight(cp=5, hazards={4: "dune"}), "22 66 66 16") == [4, 4, 4, 4, 5]


def test_a_pawn_ends_a_move_before_its_dot():
    assert positions(straight(players=3), "22 66 66") == [4, 3, 2]


def test_traffic_can_leave_a_driver_on_the_start_which_never_blocks():
    assert positions(straight(players=4), "11 66 66 66") == [2, 1, 0, 0]


def test_a_pawn_on_a_hazard_can_be_overtaken_but_its_dot_is_not_shared():
    assert positions(straight(players=2, hazards={4: "dune"}), "22 33") == [4, 6]
    assert positions(straight(players=3, hazards={4: "dune", 3: "dune"}), "22 22 22") == [4, 3, 2]


def test_free_overtaking_passes_anyone_and_shares_no_dot():
    assert positions(straight(players=3, overtaking="free"), "22 33 33") == [4, 6, 5]


def test_a_cp_with_a_pawn_on_it_cannot_be_stamped():
    second = turns(straight(cp=5, players=2), "23 23")[1]
    assert (second["to"], "stamp" in second) == ("s~c:4", False)


def test_the_first_to_finish_ends_the_stage_and_cps_ahead_are_charged():
    stage = played(straight(cp=5, length=10, players=3), "23 12 11 66")["stages"][0]
    assert (len(stage["turns"]), stage["points"]) == (4, [0, 7 + 5, 8 + 5])


@pytest.mark.parametrize(("rules", "points"), [({"cps_ahead": "free"}, 7), ({"cp_penalty": 20}, 27)])
def test_the_options_set_what_a_cp_costs(rules, points):
    assert played(straight(cp=5, length=10, players=2, **rules), "23 12 66")["stages"][0]["points"] == [0, points]


def test_after_round_plays_the_round_out_and_the_first_to_finish_wins():
    stage = played(straight(length=5, players=3, stage_end="after_round"), "66 66 12")["stages"][0]
    assert (stage["points"], stage["winner"]) == ([0, 0, 2], 1)


@pytest.mark.parametrize(("order", "seats"), [("winner_first", [3, 2, 1, 4]), ("winner_last", [4, 1, 2, 3])])
def test_the_next_stage_starts_in_the_order_of_points(order, seats):
    rally = straight(length=12, players=4, hazards={2: "fuel", 3: "fuel"}, stages=2, start_order=order)
    second = played(rally, "11 12 66" + " 11" * 4)["stages"][1]["turns"][:4]
    assert [turn["seat"] for turn in second] == seats
    assert all(turn["dice"] and turn["from"] == "s" for turn in second), "missed turns lapse"


def test_ties_keep_the_order_of_the_stage_just_played():
    game = played(straight(length=12, players=3, stages=3, start_order="winner_last"), "66 66 11 11 11")
    assert [turn["seat"] for turn in game["stages"][2]["turns"][:3]] == [1, 2, 3]


def test_a_tie_for_the_win_is_shared():
    game = played(straight(length=12, players=2, stages=2, start_order="winner_last"), "66 66")
    assert (game["totals"], game["winners"]) == ([12, 12], [1, 2])


@pytest.mark.parametrize(
    ("rules", "roll", "position"),
    [
        ({"single_die": "approach"}, "34", 4),
        ({"single_die": "approach"}, "36", 3),
        ({"single_die": "approach"}, "66", 0),
        ({"overshoot": "pass"}, "34", 7),
        ({"overshoot": "pass"}, "56", 5),
        ({"overshoot": "pass", "single_die": "approach"}, "36", 3),
        ({"overshoot": "pass", "single_die": "approach"}, "66", 12),
        ({"overshoot": "pass", "stop_at_entries": True}, "66", 5),
        ({"stop_at_entries": True}, "66", 0),
    ],
)
def test_options_for_a_roll_that_overshoots(rules, roll, position):
    assert positions(straight(cp=5, **rules), roll) == [position]


def test_a_cp_driven_past_is_lost_even_to_the_winner():
    assert played(straight(cp=5, length=12, overshoot="pass"), "66")["totals"] == [5]


def test_a_cp_is_passed_only_if_the_move_ends_beyond_it_after_traffic():
    second = turns(straight(cp=6, players=2, overshoot="pass"), "34 44")[1]
    assert (second["stamp"], "lost_cps" in second) == ("c", False)


def test_the_easier_game_stops_at_each_entry_and_needs_no_exact_roll_before_the_cp():
    assert positions(bypassed(players=1, cps="b", stop_at_entries=True), "66 66 13 66") == [2, 2, 6, 18]


def test_eager_lays_its_one_chip_at_the_highest_legal_position():
    first, second, third = turns(bypassed(), "66 11 11", "eager")[:3]
    assert (first["chip"], second["chip"], third["chip"]) == (5, None, None)


def test_no_chip_is_laid_without_a_way_round_or_with_chips_off():
    assert not any(turn["chip"] for turn in turns(straight(players=4), "66", "eager"))
    assert not any(turn["chip"] for turn in turns(bypassed(chips=0), "66", "eager"))


def test_a_chip_lies_strictly_between_the_driver_and_the_nearest_pursuer():
    assert [turn["chip"] for turn in turns(bypassed(), "23 22 66", "plain eager")[:2]] == [None, None]
    assert [turn["chip"] for turn in turns(bypassed(players=3), "66 23 22", "plain eager plain")[:2]] == [None, 4]
    assert [turn["chip"] for turn in turns(bypassed(), "11 11 66", "eager plain")[:3]] == [None, None, 5]


def test_a_chip_may_be_laid_on_arriving_at_a_hazard_but_not_on_finishing():
    roads = [("s", "a", 2), ("a", "b", 4), ("b", "f", 6, {1: "fuel"}), ("a", "x", 1), ("x", "b", 7)]
    assert turns(rally_on(roads, [("sabf", "")]), "34", "eager")[0]["chip"] == 5
    assert turns(rally_on(roads, [("sabf", "")]), "66", "eager")[0]["chip"] is None


def test_more_chips_are_laid_one_a_turn():
    assert [turn["chip"] for turn in turns(bypassed(chips=2), "66 11 11", "eager plain")[:3]] == [5, None, 4]


def test_a_follower_takes_the_detour_and_is_scored_along_it():
    stage = played(bypassed(), "66 23 66 11 66", "eager plain")["stages"][0]
    assert stage["turns"][1]["path"] == ["s~a:1", "a", "x", "x~b:1", "x~b:2"]
    assert stage["points"] == [0, 3 + 20]


def test_a_follower_turns_round():
    roads = [("s", "a", 2), ("a", "b", 9, {1: "dune"}), ("b", "f", 20), ("a", "x", 1), ("x", "b", 11)]
    game = turns(rally_on(roads, [("sabf", "")]), "12 66 11 11", "plain eager")
    assert (game[1]["chip"], game[4]["path"]) == (10, ["a", "x"])


def test_of_two_equal_detours_the_first_name_is_taken():
    sides = [road for side in ("x", "Y") for road in (("a", side, 1), (side, "b", 7))]
    rally = rally_on([("s", "a", 2), ("a", "b", 4), ("b", "f", 20), *sides], [("sabf", "")])
    assert turns(rally, "66 12", "eager plain")[1]["to"] == "Y"


def test_the_fewest_detour_steps_beat_the_fewest_steps():
    roads = [("s", "a", 2), ("a", "b", 2), ("b", "c", 20), ("c", "f", 9), ("a", "x", 1), ("x", "b", 2), ("x", "c", 3)]
    assert turns(rally_on(roads, [("sabcf", "")]), "13 33", "eager plain")[1]["path"][:4] == [
        "s~a:1",
        "a",
        "x",
        "x~b:1",
    ]


def test_a_hazard_on_a_detour_costs_its_turns():
    rally = rally_on(
        [("s", "a", 2), ("a", "b", 4), ("b", "f", 30), ("a", "x", 1), ("x", "b", 7)], [("sabf", "")], 2, {"x": "dune"}
    )
    assert [turn["dice"] for turn in turns(rally, "66 12 11", "eager plain")[1:4:2]] == [[1, 2], None]


def round_a_cp():
    """The route is s -2- a -2- c -1- b -20- f, with the CP c. A side road of 3 steps runs from a to b."""
    roads = [("s", "a", 2), ("a", "c", 2), ("c", "b", 1), ("b", "f", 20), ("a", "x", 1), ("x", "b", 2)]
    return rally_on(roads, [("sacbf", "c")])


def test_a_follower_tries_for_a_cp_from_behind_and_shares_it_with_an_oncoming_pawn():
    first, second = turns(round_a_cp(), "22 66", "eager plain")[:2]
    assert (first["chip"], second["path"][-2:], second["stamp"]) == (3, ["b", "c"], "c")


def test_an_oncoming_pawn_can_be_passed():
    game = turns(round_a_cp(), "22 23 12", "eager plain")
    assert (game[1]["to"], game[2]["path"]) == ("b", ["b", "b~f:1", "b~f:2"])


def covered_cp(**rules):
    """As above, but only the CP itself can take a chip."""
    roads = [("s", "a", 2), ("a", "c", 1), ("c", "b", 1), ("b", "f", 20), ("a", "x", 1), ("x", "b", 2)]
    return rally_on(roads, [("sacbf", "c")], 2, **rules)


@pytest.mark.parametrize("ahead", ["charged", "free"])
def test_a_cp_under_a_chip_is_lost_and_the_goal_moves_on(ahead):
    stage = played(covered_cp(cps_ahead=ahead), "12 11 66 33 66", "eager plain")["stages"][0]
    assert (stage["turns"][2]["chip"], stage["turns"][3]["to"]) == (3, "b~f:3")
    assert stage["points"] == [0, 17 + 5]


def test_chips_can_be_barred_from_cps():
    assert turns(covered_cp(chip_on_cp=False), "12 11 66", "eager plain")[2]["chip"] is None


def test_a_cp_cut_off_by_chips_is_lost():
    roads = [("s", "a", 2), ("a", "c", 2), ("c", "b", 2), ("b", "f", 20), ("a", "x", 1), ("x", "b", 2)]
    game = turns(rally_on(roads, [("sacbf", "c")], chips=2), "22 11 66 33", "eager plain")
    assert (game[0]["chip"], game[2]["chip"], game[3]["to"]) == (3, 5, "b~f:3")
    assert game[2]["lost_cps"] == [{"seat": 2, "cp": "c", "by_chip": True}]


def test_a_later_cp_counts_only_once_it_is_the_goal_and_is_then_reached_where_the_driver_stands():
    roads = [("s", "a", 2), ("a", "c", 2), ("c", "d", 1), ("d", "f", 20), ("a", "x", 1), ("x", "d", 1)]
    game = turns(rally_on(roads, [("sacdf", "cd")], 3, chips=2), "22 22 11 16 66", "eager plain plain")
    assert (game[1]["to"], "stamp" in game[1]) == ("d", False)
    assert (game[3]["chip"], game[4]["path"], game[4]["stamp"]) == (4, [], "d")


def test_a_driver_who_is_lost_goes_back_to_the_last_cp_stamped():
    rally = bypassed(players=1, cps="a")
    lost = [
        turn
        for seed in range(60)
        for turn in played(rally, "11", "novice", seed)["stages"][0]["turns"]
        if "lost" in turn
    ]
    assert lost and {turn["to"] for turn in lost} == {"a"}
