"""One contract for every game, and what the runner adds to it."""

import json
import signal
import subprocess
import sys

import numpy as np
import pytest
from track_files import SALT_PAN, forge_json, run_forge

import forge
from forge.engine.sample import WHOLE, Sample, student, wilson
from forge.games import all_games
from forge.playtest.running import play, replay

GAMES = pytest.mark.parametrize("game", all_games().values(), ids=list(all_games()))


@GAMES
@pytest.mark.parametrize("players", [1, 2, 5, 8])
def test_every_bot_plays_every_game_to_its_end(game, players):
    playable = forge.validate(game.showcase, players=players).playable()
    mixed = [game.bots[seat % len(game.bots)] for seat in range(players)]
    for bots in (*([bot] for bot in game.bots), mixed):
        run = play(playable, 40, 3, bots)
        total = run.sample.total
        assert (run.games, run.stalled) == (40, 0)
        assert total["wins"].sum() == total["wins"][:players].sum() == 40 * WHOLE
        assert total["rounds"] <= total["turns"] <= total["rounds"] * players
        told = replay(playable, 7, 3, bots)
        assert told.story()
        assert json.dumps(told.replay()) == json.dumps(replay(playable, 7, 3, bots).replay())


@GAMES
def test_counting_the_details_changes_no_game(game):
    playable = forge.validate(game.showcase).playable()
    plain, detailed = (play(playable, 200, detail=detail).sample.total for detail in (False, True))
    assert all(np.array_equal(plain[name], detailed[name]) for name in ("wins", "turns", "rounds_squared"))
    assert detailed["lead_changes"] > 0


@GAMES
def test_a_seed_gives_one_result_whatever_the_jobs(game):
    def result(*flags):
        return forge_json("simulate", game.showcase, "--games", 777, *flags) | {"play_seconds": None}

    assert result("--jobs", 1) == result("--jobs", 3)
    assert result("--seed", 2)["turns"] != result()["turns"]


def test_a_run_is_its_games_replayed_one_by_one():
    run = forge_json("simulate", SALT_PAN, "--games", 5, "--seed", 9)
    games = [forge_json("replay", SALT_PAN, "--game", number, "--seed", 9) for number in range(1, 6)]
    assert run["turns"] == sum(len(stage["turns"]) for game in games for stage in game["stages"])
    penalties = np.mean([game["totals"] for game in games], axis=0)
    assert [seat["mean_penalty"] for seat in run["seats"]] == pytest.approx(penalties)


def test_the_wilson_interval():
    assert wilson(44, 100)[:3] == pytest.approx((0.44, 0.3467, 0.5377), abs=1e-4)
    assert wilson(0, 10)[:3] == pytest.approx((0, 0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(("freedom", "spread"), [(1, 12.706), (3, 3.182), (9, 2.262), (39, 2.023)])
def test_students_t(freedom, spread):
    assert student(freedom) == pytest.approx(spread, rel=2e-3)


def test_intervals_from_batches_cover_the_truth_19_times_in_20():
    rng = np.random.default_rng(1)

    def covers():
        batches = [{"games": 50, "stalled": 0, "pips": rng.integers(1, 7, 50).sum()} for _ in range(40)]
        (estimate,) = Sample(batches).per_game("pips")
        return estimate.low < 3.5 < estimate.high

    assert 0.92 < np.mean([covers() for _ in range(400)]) < 0.98


@pytest.mark.parametrize(
    "flags",
    [
        ("--bots", "plain,plain"),
        ("--bots", "clever"),
        ("--rule", "colour=red"),
        ("--rule", "chips=9"),
        ("--rule", "chips"),
        ("--variant", "nonesuch"),
        ("--stage", "3"),
        ("--circuit", "1"),
        ("--players", "9"),
        ("--games", "0"),
        ("--seed", str(2**63)),
    ],
)
def test_a_wrong_flag_is_status_2(flags):
    assert run_forge("simulate", SALT_PAN, *flags, status=2).stdout == ""


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_stops_a_run_and_leaves_no_file(tmp_path):
    run_forge("simulate", SALT_PAN, "--games", 1)
    script = (
        "from forge.cli import main, screen; import sys;"
        "screen._Bar.show = lambda *_: print('playing', flush=True); main(sys.argv[1:])"
    )
    command = [sys.executable, "-c", script, "simulate", SALT_PAN, "--games", str(10**10), "--report"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
        running.stdout.readline()
        running.send_signal(signal.SIGINT)
        _, errors = running.communicate(timeout=60)
    assert running.returncode == 130
    assert b"Traceback" not in errors
    assert list(tmp_path.iterdir()) == []


def test_whole_numbers_of_any_type_are_taken_and_others_refused():
    run = forge.simulate(SALT_PAN, games=1e2, seed=np.int64(3), players=np.int64(2)) | {"play_seconds": 0}
    assert json.dumps(run) == json.dumps(forge.simulate(SALT_PAN, games=100, seed=3, players=2) | {"play_seconds": 0})
    for wrong in ({"games": 1.5}, {"seed": "1"}, {"players": 2.5}):
        with pytest.raises(forge.UsageError):
            forge.simulate(SALT_PAN, **wrong)
