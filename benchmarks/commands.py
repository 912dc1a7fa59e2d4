"""Whole commands: on the bundled tracks, at ten times the size of sahara, and past each limit.

Run: python benchmarks/commands.py
"""

import tempfile
from pathlib import Path

from measuring import Targets, peak_of_command

import forge
from forge.checking import track_path

SMALL = (
    "nodes: [{id: a, pos: [0, 0]}, {id: b, pos: [1, 0]}]\n"
    "edges: [{source: a, target: b, steps: 9}]\n"
    "graph:\n  game: rally\n  stages:\n  - route: [a, b]\n"
)
PAST_A_LIMIT = {
    "5 MB": SMALL + "#" * 5_000_000,
    "nesting": "[" * 1_000_000,
    "values, typed out": "[" + "1," * 2_000_000 + "]",
    "values, by aliases": "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(28)),
    "dots": SMALL.replace("steps: 9", "steps: 999999999999"),
    "stages": SMALL + "  - route: [a, b]\n" * 50,
    "cards": track_path("scrapyard")
    .read_text()
    .replace("  game: smash\n", "  game: smash\n  pitstop_deck: [{id: a, effect: speed, count: 999999999}]\n"),
    "board": SMALL + "  board: [3001, 3001]\n",
}


def best_of(repeats: int, *words: object) -> tuple[float, float]:
    return min(peak_of_command(*words) for _ in range(repeats))


def bundled(folder: Path, targets: Targets) -> None:
    print("Bundled tracks, in seconds")
    for track, checking in (("sahara", 1.2), ("scrapyard", 2)):
        targets.at_most(f"validate {track}", best_of(3, "validate", track)[0], checking)
        targets.at_most(f"validate {track} --strict", best_of(3, "validate", track, "--strict")[0], 1.4 * checking)
        targets.at_most(f"build {track}", best_of(3, "build", track, "-o", folder)[0], 6)
        targets.at_most(f"simulate {track} --report", best_of(2, "simulate", track, "--report", "-o", folder)[0], 10)
        targets.at_most(f"tune {track}", best_of(1, "tune", track)[0], 36)


def growth(folder: Path, targets: Targets) -> None:
    """Ten times the dots, with stages that are as many and ten times as long."""
    sahara = forge.validate("sahara").as_json()
    dots, stages = sahara["board"]["dots"], len(sahara["stages"])
    steps = sum(stage["length"] for stage in sahara["stages"]) // stages
    large = folder / "large.yaml"
    peak_of_command("new", "rally", large, "--no-mend", "--dots", 10 * dots, "--stages", stages, "--steps", 10 * steps)
    print(f"\nA generated rally of {forge.validate(large).as_json()['board']['dots']:,} dots, over sahara's {dots}")
    for command in (["validate"], ["simulate", "--games", 100_000], ["build", "-o", folder]):
        before, after = (best_of(1, command[0], track, *command[1:]) for track in ("sahara", large))
        targets.at_most(f"{command[0]}: times the time ({after[0]:.1f} s)", after[0] / before[0], 12)
        targets.at_most(f"{command[0]}: times the memory ({after[1]:.0f} MiB)", after[1] / before[1], 10)


def limits(folder: Path, targets: Targets) -> None:
    print("\nSeconds to refuse a file past each limit, with memory capped at 512 MiB")
    for name, text in PAST_A_LIMIT.items():
        (path := folder / "past.yaml").write_text(text)
        targets.at_most(name, peak_of_command("validate", path, status=1, most_mib=512)[0], 5)


if __name__ == "__main__":
    all_targets = Targets()
    with tempfile.TemporaryDirectory() as scratch:
        for measure in (bundled, growth, limits):
            measure(Path(scratch), all_targets)
    all_targets.exit()
