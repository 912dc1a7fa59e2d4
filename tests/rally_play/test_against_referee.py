"""The compiled rules against networkx, turn by turn, on seeded random boards whose routes cross themselves."""

import random
from collections import Counter
from itertools import combinations_with_replacement

import numpy as np
import pytest
from rally_referee import referee
from rally_webs import random_rally, random_rules, salt_pan

import forge
from forge.engine.dice import hashed
from forge.games.rally import GAME

RARE = {"oncoming", "passed", "over the finish", "on a crossing", "lost", "eager chip", "tactical chip"}


def refereed(rally, bots, games, seed):
    return sum((referee(rally, bots, GAME.play.start(rally, bots, seed, game).replay()) for game in games), Counter())


@pytest.mark.parametrize("usual_rules", [True, False])
def test_every_turn_on_random_boards_keeps_the_rules(usual_rules):
    seen = Counter()
    for seed in range(80):
        rng = random.Random(seed)
        players = rng.randint(1, 8)
        rally = random_rally(seed, players, **({} if usual_rules else random_rules(rng)))
        seen += refereed(rally, rng.choices(GAME.bots, (1, 1, 3, 3), k=players), (1, 2), seed)
    assert set(seen) >= RARE - ({"passed"} if usual_rules else set())


@pytest.mark.parametrize("bot", GAME.bots)
def test_every_turn_on_a_designed_board_keeps_the_rules(bot):
    seen = refereed(salt_pan(chips=2), [bot] * 4, range(1, 11), 5)
    assert bool(seen[f"{bot} chip"]) == (bot != "plain")


def test_every_turn_of_a_sahara_game_keeps_the_rules():
    assert refereed(forge.validate("sahara").setup, ["tactical", "eager", "novice", "tactical"], [1], 1)[
        "tactical chip"
    ]


def test_what_a_thread_remembers_of_earlier_games_changes_no_game():
    for seed in range(25):
        rally, bots = random_rally(seed, 5, chips=3, cp_penalty=30), ["tactical", "eager"] * 2 + ["tactical"]
        seasoned = GAME.play.simulator(rally, bots, False)
        seasoned(1, 100, 400)
        fresh = GAME.play.simulator(rally, bots, False)
        assert str(seasoned(1, 1, 40)) == str(fresh(1, 1, 40))


def test_no_two_sets_of_chips_share_the_key_that_their_detours_are_remembered_by():
    with np.errstate(over="ignore"):
        keys = np.array([0, *map(hashed, range(150))], np.uint64)
    sums = keys[list(combinations_with_replacement(range(len(keys)), 3))].sum(axis=1)
    assert len(np.unique(sums)) == len(sums)
