"""Where the compiled rules spend their time, by function. It needs Linux, `perf` and `nm`.

Run: python benchmarks/hot_spots.py sahara
"""

import argparse
import gc
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from llvmlite.binding import set_option
from numba.core.dispatcher import Dispatcher

import forge
from forge.game import Simulator

SECONDS = 5
GAMES, FEW = 1000, 6


def symbols(folder: Path) -> Iterator[str]:
    """The lines of perf's map for code that was made at run time: address, size and name."""
    dispatchers = (found for found in gc.get_objects() if isinstance(found, Dispatcher))
    (entry,) = (found for found in dispatchers if found.py_func.__module__.startswith("forge.games"))
    (compiled,) = entry.overloads.values()
    (folder / "rules.o").write_bytes(compiled.library._get_compiled_object())
    listed = subprocess.check_output(["nm", "--print-size", folder / "rules.o"], text=True)
    found = {name: (int(at, 16), size) for at, size, name in re.findall(r"(\w+) (\w+) [tT] (\S+)", listed)}
    door = compiled.fndesc.llvm_cpython_wrapper_name
    base = compiled.library.get_pointer_to_function(door) - found[door][0]
    for name, (at, size) in found.items():
        # A mangled name is a row of lengths, each followed by that many letters. The last is the function's.
        rest, word = name.removeprefix("_ZN"), name
        while length := re.match(r"\d+", rest):
            word, rest = rest[length.end() :][: int(length[0])], rest[length.end() + int(length[0]) :]
        yield f"{base + at:x} {size} {word}\n"


def turn_times(simulator: Simulator) -> tuple[float, float]:
    """Nanoseconds in fresh games, and in a few that are played until the processor foresees their branches."""

    def seconds(first: int, count: int) -> tuple[float, int]:
        began = time.perf_counter()
        turns = int(simulator(1, first, count).counts["turns"])
        return time.perf_counter() - began, turns

    idle = statistics.median(seconds(1, 0)[0] for _ in range(GAMES))

    def turn(firsts: Iterable[int], count: int) -> float:
        runs = (seconds(first, count) for first in firsts)
        return 1e9 * statistics.median((spent - idle) / turns for spent, turns in runs)

    return turn(range(1, 100 * GAMES, GAMES), GAMES), turn([1] * GAMES, FEW)


def main(track: str, folder: Path) -> None:
    os.environ["FORGE_CACHE"] = str(folder)  # only freshly compiled code still has its symbols
    set_option("forge", "-profile-guided-section-prefix=false")  # one section, so that all symbols share a base
    playable = forge.validate(track).playable()
    simulator = playable.game.play.simulator(playable.setup, ["tactical"] * 4, False)
    began = time.perf_counter()
    simulator(1, 1, 1)
    print(f"Compiled in {time.perf_counter() - began:.0f} seconds")
    print("A turn takes {:.0f} ns, and {:.0f} ns if its branches are foreseen".format(*turn_times(simulator)))
    perf_map, samples = Path(f"/tmp/perf-{os.getpid()}.map"), folder / "perf.data"
    perf_map.write_text("".join(symbols(folder)))
    with subprocess.Popen(["perf", "record", "-q", "-e", "cpu-clock", "-p", str(os.getpid()), "-o", samples]) as perf:
        first, until = 1, time.perf_counter() + SECONDS
        while time.perf_counter() < until:
            first += int(simulator(1, first, GAMES).counts["games"])
        perf.terminate()
    subprocess.run(["perf", "report", "-q", "-i", samples, "--stdio", "--sort", "sym", "--percent-limit", "0.5"])
    perf_map.unlink()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("track")
    with tempfile.TemporaryDirectory() as scratch:
        main(parser.parse_args().track, Path(scratch))
