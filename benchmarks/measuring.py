"""What the benchmarks share: targets, and the time and memory of a command."""

import os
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
    """Seconds and peak MiB of one forge command, start-up included, optionally under a cap on its memory."""

    def cap() -> None:
        if most_mib:
            resource.setrlimit(resource.RLIMIT_DATA, (most_mib * MIB, most_mib * MIB))

    began = time.perf_counter()
    command = [sys.executable, "-m", "forge", *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, preexec_fn=cap) as child:
        errors = child.stderr.read() if child.stderr else b""
        _, ending, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(ending) != status or b"Traceback" in errors:
        raise SystemExit(f"{' '.join(command)} failed:\n{errors.decode()}")
    return time.perf_counter() - began, usage.ru_maxrss / (MIB if sys.platform == "darwin" else 1024)
