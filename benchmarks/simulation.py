"""How fast forge plays, beside OpenSpiel's C++ dice race `maedn`, and how much memory it takes.

Run: pip install ".[benchmark]" && python benchmarks/simulation.py
"""

import argparse
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from measuring import Targets, peak_of_command

import forge
from forge.playtest.running import Run, play

RELEASED = Path(__file__).parent.parent / "tests" / "data" / "released"
"""The tracks as they were in 0.1.0, so that mending a bundled one moves no figure."""
TRACKS = {"sahara": 8, "scrapyard": 4}
"""And how many times OpenSpiel's speed each must reach."""
REPEATS = 7
SECONDS = 2.0


def openspiel_speed() -> Callable[[], float]:
    """Decisions a second, chance not counted, of four random bots in OpenSpiel's own C++ loop."""
    import pyspiel

    game = pyspiel.load_game("maedn", {"players": 4})
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(4)]

    def once() -> float:
        decisions, spent, seed = 0, 0.0, 0
        while spent < SECONDS:
            state, seed = game.new_initial_state(), seed + 1
            began = time.perf_counter()
            pyspiel.evaluate_bots(state, bots, seed)
            spent += time.perf_counter() - began
            decisions += sum(step.player >= 0 for step in state.full_history())
        return decisions / spent

    return once


def speed(run: Run) -> float:
    return int(run.sample.total["turns"]) / run.seconds


def measure(track: str, yardstick: Callable[[], float], targets: Targets) -> None:
    file = RELEASED / f"{track}.yaml"
    playable = forge.validate(file).playable()
    warm = play(playable, 20_000, jobs=1)
    games = int(SECONDS * warm.games / warm.seconds)
    ways: dict[str, Callable[[], float]] = {
        "theirs": yardstick,
        "one": lambda: speed(play(playable, games, jobs=1)),
        "two": lambda: speed(play(playable, 2 * games, jobs=2)),
        "detail": lambda: speed(play(playable, games, jobs=1, detail=True)),
    }
    # Taking turns exposes each to the same drift of the machine.
    rounds = [{name: way() for name, way in ways.items()} for _ in range(REPEATS)]
    usual = {name: statistics.median(speeds[name] for speeds in rounds) for name in ways}
    print(f"\n{track}: {usual['one'] / 1e6:.1f} million turns a second on one core, with four tactical bots")
    print(f"OpenSpiel's maedn: {usual['theirs'] / 1e6:.2f} million decisions a second")
    if chips := playable.game.play.figures(playable.setup, warm.sample).get("chips_per_stage"):
        print(f"Chips laid a stage: {chips:.2f}")
    targets.at_least("Times OpenSpiel", usual["one"] / usual["theirs"], TRACKS[track])
    targets.at_least("Two cores over one", usual["two"] / usual["one"], 1.7)
    targets.at_most("Cost of the report's statistics", usual["one"] / usual["detail"], 1.5)
    few, many = (peak_of_command("simulate", file, "--games", count)[1] for count in (10_000, 1_000_000))
    targets.at_most("MiB at 1,000,000 games", many, 400)
    targets.at_most("Times the memory at 10,000 games", many / few, 1.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=list(TRACKS))
    targets, yardstick = Targets(), openspiel_speed()
    for track in parser.parse_args().tracks:
        measure(track, yardstick, targets)
    targets.exit()


if __name__ == "__main__":
    main()
