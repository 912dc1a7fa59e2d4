"""What the benchmarks share: targets, and the time and memory of a command."""

import resource
import subprocess
import sys
import time
from typing import NoReturn

MIB = 2**20


class Targets:
    """Prints each figure beside its target, and fails the run if one was missed."""

    missed = 0

    def at_least(self, what: str, figure: float, target: float) -> None:
        self._judge(what, figure, f"at least {target:g}", figure >= target)

    def at_most(self, what: str, figure: float, target: float) -> None:
        self._judge(what, figure, f"at most {target:g}", figure <= target)

    def _judge(self, what: str, figure: float, target: str, met: bool) -> None:
        self.missed += not met
        print(f"  {what:<52} {figure:8.2f}  ({target}){'' if met else '  MISSED'}", flush=True)

    def exit(self) -> NoReturn:
        raise SystemExit(1 if self.missed else 0)


def peak_of_command(*words: object, status: int = 0, most_mib: int | None = None) -> tuple[float, float]:
    """Seconds and peak MiB of one forge command, start-up included, optionally under a cap on its memory.

    A process begins with its parent's peak, so the command is started by a small one: this file.
    """
    command = [sys.executable, "-m", "forge", *map(str, words)]
    done = subprocess.run([sys.executable, __file__, str(most_mib or 0), *command], capture_output=True, text=True)
    ending, seconds, peak = map(float, done.stdout.split())
    if ending != status or "Traceback" in done.stderr:
        raise SystemExit(f"{' '.join(command)} failed:\n{done.stderr}")
    return seconds, peak / (MIB if sys.platform == "darwin" else 1024)


if __name__ == "__main__":
    if cap := int(sys.argv[1]) * MIB:
        resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
    began = time.perf_counter()
    ending = subprocess.call(sys.argv[2:], stdout=subprocess.DEVNULL)
    print(ending, time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
