"""Mending: the unfair sahara of release 0.1.0, and what `forge new rally` makes from 30 seeds.

Run: python benchmarks/mending.py [SEEDS]
"""

import statistics
import sys
import tempfile
from pathlib import Path

from measuring import Targets, peak_of_command

import forge
from forge.files import TEMPLATES
from forge.playtest.running import play

UNFAIR_SAHARA = TEMPLATES / "released" / "tracks" / "sahara.yaml"
NAIVE_CHANGES = 51
"""At the least: a hill climb on one stage at a time left 50 more hazards, and moved CPs besides."""
GAMES, SEED = 40_000, 2026


def figures(track: Path | str) -> tuple[float, float, float]:
    """The widest seat gap for 2 to 6 players and the most that an opener of four wins, in points, and the minutes."""
    runs = [play(forge.validate(track, players=players).playable(), GAMES, SEED) for players in range(2, 7)]
    four = runs[2].sample
    gap = max(run.sample.seat_gap(len(run.bots)).value for run in runs)
    minutes = four.total["turns"] / four.finished * runs[2].playable.game.seconds_per_turn / 60
    return 100 * gap, 100 * four.total["stage_opener_wins"].max() / four.finished, minutes


def sahara(folder: Path, targets: Targets) -> None:
    print("forge mend, on the sahara of 0.1.0")
    peak_of_command("mend", "sahara", "--games", 100, "--within", 50)
    seconds, mib = peak_of_command("mend", UNFAIR_SAHARA, "-o", mended := folder / "sahara.yaml")
    old, new = (forge.validate(track).setup for track in (UNFAIR_SAHARA, mended))
    dots = {dot for dot, _ in old.board.hazards.items() ^ new.board.hazards.items()}
    cps = [({*a.cps} - {*b.cps}, {*b.cps} - {*a.cps}) for a, b in zip(old.stages, new.stages, strict=True)]
    before, after = figures(UNFAIR_SAHARA), figures(mended)
    targets.at_most(f"seconds ({mib:.0f} MiB)", seconds, 60)
    targets.at_most("changes", len(dots) + sum(max(map(len, pair)) for pair in cps), NAIVE_CHANGES - 1)
    targets.at_most(f"widest seat gap (was {before[0]:.0f})", after[0], 8)
    targets.at_most(f"most that an opener wins (was {before[1]:.0f})", after[1], 45)
    targets.at_most(f"minutes (were {before[2]:.1f})", after[2], round(1.1 * before[2], 1))


def bundled(targets: Targets) -> None:
    print("\nBundled rallies")
    for track, goal in (("sahara", 5), ("prologue", 5)):
        gap, opener, minutes = figures(track)
        targets.at_most(f"{track}: widest seat gap ({minutes:.0f} minutes)", gap, goal)
        targets.at_most(f"{track}: most that an opener wins", opener, 45)


def generated(folder: Path, seeds: int, targets: Targets) -> None:
    print(f"\nforge new rally, from {seeds} seeds")
    rows = []
    for seed in range(1, seeds + 1):
        seconds, _ = peak_of_command("new", "rally", track := folder / f"{seed}.yaml", "--seed", seed)
        rows.append((seconds, *figures(track)))
    names = ("seconds", "widest seat gap", "most that an opener wins", "minutes")
    for name, column in zip(names, map(sorted, zip(*rows, strict=True)), strict=True):
        print(f"  {name:<26} least {column[0]:5.1f}   median {statistics.median(column):5.1f}   most {column[-1]:5.1f}")
    print("  gaps:", *(f"{gap:.1f}" for gap in sorted(row[1] for row in rows)))
    targets.at_most("most seconds", max(row[0] for row in rows), 15)
    targets.at_least("share within 8 points and 45%", statistics.fmean(row[1] <= 8 and row[2] <= 45 for row in rows), 1)


if __name__ == "__main__":
    targets = Targets()
    with tempfile.TemporaryDirectory() as folder:
        sahara(Path(folder), targets)
        bundled(targets)
        generated(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 30, targets)
    targets.exit()
