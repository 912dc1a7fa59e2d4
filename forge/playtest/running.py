"""Many games on all cores. The counts are whole numbers, so no split into chunks changes their sum."""

import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Real
from time import perf_counter
from typing import Any

from forge.checking import Playable
from forge.diagnostics import UsageError
from forge.engine.sample import Counts, Sample
from forge.game import Played, Replay, Simulator, Stall, chosen

SEED = 1
MAX_SEED = 2**63 - 1
MAX_GAMES = 10**10
BATCHES = 40

# Short enough for progress and Ctrl-C, long enough that Python's share does not show.
_CHUNK_SECONDS = 0.04
_FIRST_CHUNK = 64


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


def seated(playable: Playable, bots: Sequence[str]) -> tuple[str, ...]:
    """One bot for each seat, from none, one for all, or one a seat."""
    known, players = playable.game.bots, playable.setup.players
    names = [chosen("bot", name.strip(), dict(zip(known, known, strict=True))) for name in bots or known[-1:]]
    if len(names) not in (1, players):
        raise UsageError(f"{len(names)} bots for {players} players: name one bot for all seats, or one a seat.")
    return tuple(names * (players // len(names)))


def _within(name: str, value: int, least: int, most: int) -> int:
    """As a plain int, since Python callers also give numpy's, or 1e5."""
    if not (isinstance(value, Real) and least <= value <= most and value == int(value)):
        raise UsageError(f"The {name} must be a whole number from {least} to {most:,}, not {value!r}.")
    return int(value)


@contextmanager
def _announcing_compiles(progress: Progress) -> Iterator[None]:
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
    bots: Sequence[str] = (),
    jobs: int | None = None,
    detail: bool = False,
    progress: Progress = QUIET,
) -> Run:
    games, seed = _within("number of games", games, 1, MAX_GAMES), _within("seed", seed, 0, MAX_SEED)
    seats = seated(playable, bots)
    batches = _Batches(seed, games)
    threads = min(threads_for(jobs), len(batches.sums))
    simulators = [playable.game.play.simulator(playable.setup, seats, detail) for _ in range(threads)]
    with _announcing_compiles(progress):
        simulators[0](seed, 1, 1)
    began = perf_counter()
    with ThreadPoolExecutor(threads) as pool:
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
    return Run(playable, seats, seed, Sample(batches.sums), batches.stall, perf_counter() - began)


def replay(
    playable: Playable, game: int, seed: int = SEED, bots: Sequence[str] = (), progress: Progress = QUIET
) -> Replay:
    """One game of a run, counted from 1."""
    game, seed = _within("game's number", game, 1, MAX_GAMES), _within("seed", seed, 0, MAX_SEED)
    with _announcing_compiles(progress):
        return playable.game.play.replay(playable.setup, seated(playable, bots), seed, game)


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
        size = _FIRST_CHUNK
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
            sums = self.sums[batch]
            sums.update({name: sums.get(name, 0) + counted for name, counted in played.counts.items()})
            self.stall = min(filter(None, (self.stall, played.stall)), default=None)
            self.done += count
