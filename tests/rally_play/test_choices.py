"""What a rally asks of a player, checked by the referee."""

import random

import pytest
from rally_referee import StageReferee, Ways, referee
from rally_webs import SALT_PAN, rally_on, random_rally, random_rules

import forge
from forge.games.rally.playing.ongoing import OngoingRally
from forge.games.rally.playing.situation import Situation


def bypassed(players=2, cps="", side=8, **rules):
    """The route is s -2- a -4- b -20- f, and a side road runs from a over x to b."""
    roads = [("s", "a", 2), ("a", "b", 4), ("b", "f", 20), ("a", "x", 1), ("x", "b", side - 1)]
    return rally_on(roads, [("sabf", cps)], players, **rules)


def steps_and_goals(judge, ways, pawn):
    goals = [*(cp for cp in pawn.to_stamp if judge.stage.route[cp] in ways.reachable), judge.stage.length]
    places = [pawn.place, *((judge.stage.route[goal], goal) for goal in goals)]
    return sum(len(ways.way(place, goal)) for place, goal in zip(places, goals, strict=False)), len(goals)


def test_the_chips_offered_their_costs_and_the_view_are_the_referees(monkeypatch):
    asked, lay, weighed = [], StageReferee.lay, set()

    def checking(judge, pawn, bot, position):
        if legal := sorted(judge.legal_chips(pawn)):
            view, (passing, *chips) = asked.pop(0)
            pawns = judge.pawns.values()
            assert passing == {"kind": "pass"} and [chip["at"] for chip in chips] == legal
            seen = [(d["dot"], d["progress"], d["distance"], d["points"]) for d in view["drivers"]]
            assert seen == [(p.place[0], judge.progress(p), len(judge.way(p)), judge.points(p)) for p in pawns]
            for chip in chips:
                blocked = Ways(judge.stage, [*judge.chips, chip["dot"]])
                for other, extra, lost in zip(pawns, chip["extra"], chip["cps_lost"], strict=True):
                    steps, goals = steps_and_goals(judge, judge.ways, other)
                    assert steps_and_goals(judge, blocked, other) == (steps + extra, goals - lost)
                    weighed.add(((extra > 0) - (extra < 0), lost > 0))
        lay(judge, pawn, bot, position)

    monkeypatch.setattr(StageReferee, "lay", checking)
    for seed in range(40):
        rng = random.Random(seed)
        rally = random_rally(seed, rng.randint(2, 5), **random_rules(rng))
        game = OngoingRally(rally, ["player"] * rally.players, seed, 1)
        while game.seat:
            asked.append((game.view(game.seat), game.choices()))
            game.apply(rng.randrange(len(game.choices())))
        referee(rally, ["player"] * rally.players, game.replay())
        assert not asked
    assert weighed >= {(1, False), (-1, False), (0, False), (-1, True)}


def test_a_navigator_is_asked_at_each_junction_that_the_move_leaves():
    game = OngoingRally(bypassed(1), ["player"], 1, 1, navigate=True, rolls=[1, 1, 3, 4])
    view, roads = game.view(1), game.choices()
    assert (view["dice"], view["junction"]["dot"], view["junction"]["entry"]["total"]) == ([3, 4], "a", 2)
    assert [(road["to"], road["towards"]) for road in roads] == [("a~b:1", "b"), ("s~a:1", "s"), ("x", "x")]
    assert roads[0]["cap"] == view["junction"]["entry"]["cap"] and game.hint("tactical") == 0
    game.apply(0)
    assert game.view(1)["junction"]["path"] == ["a~b:1", "a~b:2", "a~b:3", "b"]
    assert game.replay()["stages"][0]["turns"][-1]["under_way"]
    game.apply(game.hint("plain"))
    assert game.replay()["stages"][0]["turns"][1]["to"] == "b~f:3"


@pytest.mark.parametrize(("cps", "back"), [("", "s"), ("a", "a")])
def test_a_wrong_road_is_getting_lost(cps, back):
    game = OngoingRally(bypassed(1, cps), ["player"], 1, 1, navigate=True, rolls=[1, 1, 3, 4])
    game.apply(2)
    turn = game.replay()["stages"][0]["turns"][1]
    assert (turn["lost"], turn["strayed"], turn["path"], turn["to"]) == (True, ["x"], [], back)


def test_following_the_roadbook_is_the_game_without_navigating():
    def by_the_book(view, choices):
        if view["junction"]:
            return next(road for road in choices if road["cap"] == view["junction"]["entry"]["cap"])
        return choices[-1]

    for game in range(1, 6):
        found, led = (forge.play(SALT_PAN, game=game, bots=by_the_book, navigate=asked) for asked in (True, False))
        assert found.replay() == led.replay() and len(found.history) > len(led.history)


def test_only_a_rally_is_navigated():
    with pytest.raises(forge.UsageError, match="navigate"):
        forge.play("scrapyard", navigate=True)


@pytest.mark.parametrize(("side", "laid"), [(30, True), (1, False)])
def test_the_expert_blocks_where_that_costs_and_makes_no_gift(side, laid):
    roads = [("s", "a", 2), ("a", "b", 9), ("b", "f", 30, dict.fromkeys(range(1, 30, 2), "fuel"))]
    rally = rally_on([*roads, ("a", "x", 1), ("x", "b", side)], [("sabf", "")])
    game = OngoingRally(rally, ["player", "plain"], 1, 1, rolls=[6, 6])
    assert (game.choices()[game.hint("expert:5000")]["kind"] == "chip") == laid


@pytest.mark.parametrize(("hazards", "laid"), [({}, False), ({1: "fuel"}, True)])
def test_tactical_keeps_a_queue_behind_it_unless_it_is_stuck_on_a_hazard(hazards, laid):
    roads = [("s", "a", 2), ("a", "b", 4), ("b", "f", 20, hazards), ("a", "x", 1), ("x", "b", 6)]
    game = OngoingRally(rally_on(roads, [("sabf", "")]), ["player", "plain"], 1, 1, rolls=[3, 4])
    assert (game.choices()[game.hint("tactical")]["kind"] == "chip") == laid


def test_a_stalled_match_has_no_winner_and_counts_for_nothing():
    rally = rally_on([("s", "f", 9, dict.fromkeys(range(1, 9), "dune"))], [("sf", "")], 1, dune_turns=2000)
    game = OngoingRally(rally, ["player"], 1, 7, rolls=[1, 1])
    counts, stall = game.played()
    assert (game.seat, game.winners, game.replay()["stalled"], stall.game) == (None, [], True, 7)
    assert {name for name, count in counts.items() if count.any()} == {"games", "stalled"}


def test_a_situation_is_played_by_the_rules():
    rally = bypassed(cps="b")
    situation = Situation(rally, rally.stages[0], [3, 12], chips=[5])
    assert situation.way() == ["a~b:1", "a", "x", *(f"x~b:{dot}" for dot in range(1, 7)), "b"]
    assert situation.turn((1, 2))["to"] == "x~b:1"
    assert [(driver["gap"], driver["points"]) for driver in situation.view()["drivers"]] == [(26, 31), (14, 14)]
    assert situation.turn((6, 5))["stamp"] == "b"
