"""Every kind of 95% interval holds the truth 19 times in 20, and stays within what is possible."""

from types import SimpleNamespace

import numpy as np
import pytest
from track_files import SALT_PAN, forge_json

from forge.engine.sample import WHOLE, Sample, widest_gap, wilson
from forge.playtest.compare import side_by_side
from forge.playtest.results import mean_pair, rate_pair

RUNS = 300
SEATS = {
    "2 equal": [1, 1],
    "4 equal": [1] * 4,
    "6 equal": [1] * 6,
    "8 equal": [1] * 8,
    "nearly equal": [27, 25, 25, 23],
    "two camps": [3, 3, 3, 2, 2, 2],
    "a procession": [60, 20, 12, 8],
    "a walkover": [97, 3],
}


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def assert_covers(truth, estimates, least=0, most=np.inf):
    """Of 300 true 95% intervals, under 92% hold the truth once in a hundred seeds."""
    assert all(least <= found.low <= found.value <= found.high <= most for found in estimates)
    assert np.mean([found.low <= truth <= found.high for found in estimates]) >= 0.92


def batched(games, **counts):
    """From an array of each count by game."""
    parts = {name: np.array_split(each, min(games, 40)) for name, each in {"games": np.ones(games), **counts}.items()}
    rows = zip(*parts.values(), strict=True)
    return Sample([{"stalled": 0} | {name: a.sum(axis=0) for name, a in zip(parts, row, strict=True)} for row in rows])


def odds(name):
    return np.array(SEATS[name]) / sum(SEATS[name])


@pytest.mark.parametrize("games", [10, 2000])
@pytest.mark.parametrize("seats", SEATS)
def test_the_seat_gap(rng, seats, games):
    wins = rng.multinomial(games, odds(seats), RUNS) * WHOLE
    gaps = [Sample([{"games": games, "stalled": 0, "wins": won}]).seat_gap(len(won)) for won in wins]
    assert_covers(np.ptp(odds(seats)), gaps, 0, 1)
    if games == 2000:
        assert np.mean([gap.high - gap.low for gap in gaps]) < 0.09, "and it is no wider than it must be"


@pytest.mark.parametrize(("vehicles", "players"), [(8, 4), (8, 2), (2, 4)])
def test_the_gap_between_equal_vehicles_of_which_each_race_sees_some(rng, vehicles, players):
    def gap():
        dealt = np.tile(rng.random((300, vehicles)).argsort(), players)[:, :players]
        wins = np.bincount(dealt[np.arange(300), rng.integers(players, size=300)], minlength=vehicles)
        return widest_gap(wins, np.bincount(dealt.ravel()), min(1, (players - 1) / (vehicles - 1)))

    assert_covers(0, [gap() for _ in range(RUNS)], 0, 1)


@pytest.mark.parametrize(("rate", "games"), [(0.25, 5), (0.02, 100), (0.5, 2000), (0.999, 300)])
def test_a_win_rate(rng, rate, games):
    assert_covers(rate, [wilson(won, games) for won in rng.binomial(games, rate, RUNS)], 0, 1)


@pytest.mark.parametrize(
    ("truth", "games", "counted"),
    [
        pytest.param(3.5, 400, lambda rng, n: rng.integers(1, 7, n), id="a die"),
        pytest.param(3.5, 3, lambda rng, n: rng.integers(1, 7, n), id="three games"),
        pytest.param(6, 20, lambda rng, n: rng.geometric(1 / 6, n), id="waiting for a six"),
        pytest.param(0.004, 400, lambda rng, n: rng.poisson(0.004, n), id="rare"),
        pytest.param(0.06, 400, lambda rng, n: rng.binomial(1, 0.02, n) * rng.geometric(1 / 3, n), id="rare runs"),
        pytest.param(3.99, 100, lambda rng, n: 4 - rng.binomial(1, 0.01, n), id="nearly always the same"),
    ],
)
def test_a_mean(rng, truth, games, counted):
    assert_covers(truth, [batched(games, seen=counted(rng, games)).per_game("seen")[0] for _ in range(RUNS)])


@pytest.mark.parametrize(("truth", "games"), [(0.5, 200), (0.004, 100), (0.98, 100), (0.3, 6)])
def test_a_share_of_events_that_hang_together(rng, truth, games):
    def share():
        forks = rng.integers(1, 12, games)
        taken = rng.binomial(forks, rng.beta(4 * truth, 4 * (1 - truth), games))
        return batched(games, taken=taken, forks=forks).shares(lambda c: c["taken"], lambda c: c["forks"])[0]

    assert_covers(truth, [share() for _ in range(RUNS)], 0, 1)


@pytest.mark.parametrize(
    ("first", "other", "games"),
    [("8 equal", "a procession", 400), ("4 equal", "nearly equal", 400), ("a walkover", "2 equal", 8)],
)
def test_the_differences_between_runs_that_share_their_dice(rng, first, other, games):
    def run(seats, dice):
        winners = np.searchsorted(odds(seats).cumsum(), dice)
        rounds = 10 + winners + rng.integers(5, size=games)
        sample = batched(games, wins=np.eye(8)[winners] * WHOLE, rounds=rounds, turns=4 * rounds)
        playable = SimpleNamespace(game=SimpleNamespace(seconds_per_turn=15))
        return SimpleNamespace(sample=sample, bots=SEATS[seats], games=games, playable=playable)

    def truths(seats):
        length = odds(seats) @ np.arange(len(odds(seats)))
        return {"seat_gap": np.ptp(odds(seats)), "seat_1": odds(seats)[0], "rounds": length, "minutes": length}

    found = [
        side_by_side("ab", [run(first, dice), run(other, dice)])[1].differences for dice in rng.random((RUNS, games))
    ]
    for name, before in truths(first).items():
        most = 1 if name.startswith("seat") else np.inf
        assert_covers(truths(other)[name] - before, [each[name] for each in found], -most, most)


@pytest.mark.parametrize("games", [1, 2, 5, 100])
def test_real_games_that_are_like_the_bots_hardly_ever_differ_and_agree_once_they_are_many(rng, games):
    points = batched(20_000, points=rng.geometric(1 / 12, 20_000)).per_game("points")[0]
    means = [mean_pair("", rng.geometric(1 / 12, games).tolist(), points, 20_000) for _ in range(RUNS)]
    rates = [rate_pair("", rng.binomial(1, 0.3, games).tolist(), wilson(6000, 20_000)) for _ in range(RUNS)]
    assert_covers(12, [pair.real for pair in means])
    for verdicts in ([pair.differs for pair in pairs] for pairs in (means, rates)):
        assert verdicts.count(True) <= 0.01 * RUNS
        assert verdicts.count(False if games == 100 else None) >= 0.9 * RUNS


@pytest.mark.parametrize("games", [5, 30, 100])
def test_a_rate_that_is_really_far_off_is_not_said_to_agree(rng, games):
    pairs = [rate_pair("", rng.binomial(1, 0.5, games).tolist(), wilson(6000, 20_000)) for _ in range(RUNS)]
    assert [pair.differs for pair in pairs].count(False) <= 0.05 * RUNS


def intervals(data, name=""):
    if isinstance(data, dict) and "low" in data:
        yield name, data
    if isinstance(data, dict):
        for key, inner in data.items():
            yield from intervals(inner, key)
    elif isinstance(data, list):
        for inner in data:
            yield from intervals(inner, name)


@pytest.mark.parametrize("games", [1, 2, 5])
@pytest.mark.parametrize("track", [SALT_PAN, "scrapyard"])
def test_no_interval_of_a_tiny_run_leaves_what_is_possible(track, games, tmp_path):
    shares = {"seats", "seat_gap", "seat_1", "settled", "win_rate", "share", "played", "dies", "worth", "vehicle_gap"}
    report = forge_json("simulate", track, "--games", games, "--report", "-o", tmp_path, "--jobs", 1)
    (run,) = forge_json("compare", track, "--games", games)["runs"]
    for name, found in intervals([report, run]):
        least, most = {"worth": -1, "lead": -np.inf}.get(name, 0), 1 if name in shares else np.inf
        assert all(least <= found[end] <= most for end in ("low", "high") if found[end] is not None), name
