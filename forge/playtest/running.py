"""Many games on all cores. The counts are whole numbers, so no split into chunks changes their sum."""

import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from numbers import Real
from time import perf_counter
from typing import Any

from forge.checking import Playable
from forge.diagnostics import UsageError
from forge.engine.sample import Counts, Sample
from forge.game import Json, Played, Simulator, Stall
from forge.playtest.match import Match
from forge.playtest.seating import Bot, Bots, name_of, seated

SEED = 1
MAX_SEED = 2**63 - 1
MAX_GAMES = 10**10
BATCHES = 40

# Short enough for progress and Ctrl-C, long enough that Python's share does not show.
_CHUNK_SECONDS = 0.04


class Progress:
    """Told how a long job goes. This one shows nothing."""

    def compiling(self) -> None:
        """The rules are not in the cache yet."""

    def show(self, what: str, done: int, total: int) -> None:
        """`done` of `total` steps of `what` are over."""


QUIET = Progress()


@dataclass(frozen=True)
class Run:
    """Games that were played."""

    playable: Playable
    bots: tuple[str, ...]
    seed: int
    sample: Sample
    stall: Stall | None
    """The first game that stalled."""
    seconds: float

    @property
    def games(self) -> int:
        return int(self.sample.total["games"])

    @property
    def stalled(self) -> int:
        return int(self.sample.total["stalled"])


def threads_for(jobs: int | None) -> int:
    """All cores, unless told. Many more threads than cores would only take memory."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(jobs or cores, 4 * cores)


def whole_number(name: str, value: int, least: int, most: int) -> int:
    """As a plain int, since Python callers also give numpy's, or 1e5."""
    if not (isinstance(value, Real) and least <= value <= most and value == int(value)):
        raise UsageError(f"The {name} must be a whole number from {least} to {most:,}, not {value!r}.")
    return int(value)


@contextmanager
def announcing_compiles(progress: Progress) -> Iterator[None]:
    from numba.core import event

    class Announcer(event.Listener):  # type: ignore[misc]
        def on_start(self, _: Any) -> None:
            progress.compiling()

        def on_end(self, _: Any) -> None:
            pass

    with event.install_listener("numba:compile", Announcer()):
        yield


def play(
    playable: Playable,
    games: int,
    seed: int = SEED,
    bots: Bots = (),
    jobs: int | None = None,
    detail: bool = False,
    progress: Progress = QUIET,
) -> Run:
    games, seed = whole_number("number of games", games, 1, MAX_GAMES), whole_number("seed", seed, 0, MAX_SEED)
    seats = seated(playable, bots)
    batches = _Batches(seed, games)
    simulators = _simulators(playable, seats, min(threads_for(jobs), len(batches.sums)), detail)
    with announcing_compiles(progress):
        simulators[0](seed, 1, 0)
    began = perf_counter()
    with ThreadPoolExecutor(len(simulators)) as pool:
        workers = [pool.submit(batches.work, simulator) for simulator in simulators]
        try:
            while not any(worker.exception() for worker in wait(workers, 0.1, FIRST_EXCEPTION).done):
                progress.show("Playing", batches.done, games)
                if all(worker.done() for worker in workers):
                    break
        finally:
            batches.stop()
    for worker in workers:
        worker.result()
    return Run(playable, tuple(map(name_of, seats)), seed, Sample(batches.sums), batches.stall, perf_counter() - began)


def _simulators(playable: Playable, seats: Sequence[Bot], threads: int, detail: bool) -> list[Simulator]:
    """One for each thread. A Python function gets the games in order, on one."""
    names = [bot for bot in seats if isinstance(bot, str)]
    if len(names) == len(seats):
        return [playable.game.play.simulator(playable.setup, names, detail) for _ in range(threads)]
    if detail:
        raise UsageError("A report is made with the game's own bots, not with functions.")

    def simulator(seed: int, first: int, count: int) -> Played:
        games = (Match(playable, seats, seed, game).played() for game in range(first, first + count))
        return reduce(_joined, games, Played({}, None))

    return [simulator]


def _joined(earlier: Played, later: Played) -> Played:
    counts = {name: earlier.counts.get(name, 0) + counted for name, counted in later.counts.items()}
    return Played(counts, min(filter(None, (earlier.stall, later.stall)), default=None))


def start_match(
    playable: Playable, game: int, seed: int, seats: Sequence[Bot], history: Iterable[Json] = (), **options: Any
) -> Match:
    """One game of a run, counted from 1."""
    game, seed = whole_number("game's number", game, 1, MAX_GAMES), whole_number("seed", seed, 0, MAX_SEED)
    return Match(playable, seats, seed, game, history, **options)


def replay(playable: Playable, game: int, seed: int = SEED, bots: Bots = (), progress: Progress = QUIET) -> Match:
    with announcing_compiles(progress):
        return start_match(playable, game, seed, seated(playable, bots))


class _Batches:
    """The games in equal runs of numbers. Threads take chunks of them and add what they counted."""

    def __init__(self, seed: int, games: int) -> None:
        self.seed, self.games = seed, games
        self.sums: list[Counts] = [{} for _ in range(min(BATCHES, games))]
        self.stall: Stall | None = None
        self.done = 0
        self._taken = 0
        self._lock = threading.Lock()

    def stop(self) -> None:
        with self._lock:
            self._taken = self.games

    def work(self, simulator: Simulator) -> None:
        size = 1
        while chunk := self._take(size):
            batch, first, count = chunk
            began = perf_counter()
            played = simulator(self.seed, first, count)
            size = max(1, min(4 * size, int(count * _CHUNK_SECONDS / (perf_counter() - began))))
            self._add(batch, played, count)

    def _take(self, size: int) -> tuple[int, int, int] | None:
        with self._lock:
            taken, batches = self._taken, len(self.sums)
            if taken == self.games:
                return None
            batch = taken * batches // self.games
            self._taken = min(taken + size, -(-(batch + 1) * self.games // batches))
            return batch, taken + 1, self._taken - taken

    def _add(self, batch: int, played: Played, count: int) -> None:
        with self._lock:
            self.sums[batch], self.stall = _joined(Played(self.sums[batch], self.stall), played)
            self.done += count
