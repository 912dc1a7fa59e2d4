"""The smallest change of rule options that makes the seats fair: the fewest options, then the nearest values."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import count, groupby
from typing import Any

from forge.checking import Playable
from forge.diagnostics import InputError, UsageError, counted
from forge.playtest.measures import FAIR_GAP, headline_figures, seat_gap, win_rates
from forge.playtest.running import MAX_SEED, QUIET, SEED, Progress, Run, play, threads_for
from forge.playtest.trial import Change, Trial

CONFIRMING_GAMES = 40_000

_MOST_OPTIONS = 6
_MOST_CHANGES = 1600
"""Of one size. Up to here every change is tried; beyond, those that extend the fairest smaller ones."""
_FINALISTS, _FINAL_GAMES = 24, 8192
_STALLS_ALLOWED = 0.002


@dataclass(frozen=True)
class Tuning:
    rules: dict[str, Any]
    """Only the options that were changed."""
    more: dict[str, Any]
    """What the game's own balancing changed, and its figures."""
    before: Run
    after: Run
    """Played on a seed that the search never used."""
    tried: int

    @property
    def fair(self) -> bool:
        return _is_fair(self.after)

    @property
    def variant(self) -> dict[str, Any]:
        """What to write under `graph.variants`, for a track whose own rules stay as they are."""
        playable = self.after.playable
        own = playable.choosing(rules={}, variant=None).setup.rules.model_dump(mode="json")
        rules = {
            name: value for name, value in playable.setup.rules.model_dump(mode="json").items() if value != own[name]
        }
        return rules | {key: value for key, value in self.more.items() if key != "balance"}

    def as_json(self) -> dict[str, Any]:
        def figures(run: Run) -> dict[str, Any]:
            estimates = {name: figure.as_json() for name, figure in headline_figures(run).items()}
            rates = [rate.as_json() for rate in win_rates(run)]
            return {"games": run.games, "seed": run.seed, "stalled": run.stalled, **estimates, "win_rates": rates}

        outcome = {"fair": self.fair, "goal": FAIR_GAP, "tried": self.tried}
        return {
            "rules": self.rules,
            **self.more,
            **outcome,
            "before": figures(self.before),
            "after": figures(self.after),
        }


def tune(
    playable: Playable,
    games: int = CONFIRMING_GAMES,
    seed: int = SEED,
    bots: Sequence[str] = (),
    jobs: int | None = None,
    progress: Progress = QUIET,
) -> Tuning:
    """`games` are played before the search and again, on fresh seeds, to confirm it."""
    if playable.setup.players < 2:
        raise UsageError("Tuning evens out the seats, so it needs at least 2 players.")
    before = play(playable, games, seed, bots, jobs, progress=progress)
    fresh = (number % MAX_SEED for number in count(seed + 1))

    def confirm(tuned: Playable, games: int = games) -> Run:
        return play(tuned, games, next(fresh), before.bots, jobs, progress=progress)

    balanced: tuple[Any, dict[str, Any]] | None = None

    def evened(run: Run) -> Run:
        """With what is dealt evened out. That is worked out once, and tried with each change of rules."""
        nonlocal balanced
        tuned = run.playable
        if balanced is None and run.sample.finished:
            balanced = tuned.game.lab.balance(tuned.setup, lambda s, n: confirm(replace(tuned, setup=s), n).sample)
        if not (balanced and balanced[1].keys() - {"balance"}):
            return run
        return confirm(replace(tuned, setup=replace(balanced[0], rules=tuned.setup.rules)))

    pool = ThreadPoolExecutor(threads_for(jobs))
    try:
        search = _Search(before, pool.map, progress)
        for change in search.promising():
            alone = confirm(search.trials[change].playable)
            if _is_fair(alone) and _is_fair(after := evened(alone)):
                break
        else:
            after = evened(alone)
    finally:
        pool.shutdown(cancel_futures=True)
    return Tuning(dict(change), balanced[1] if balanced else {}, before, after, len(search.trials))


def _is_fair(run: Run) -> bool:
    return seat_gap(run).value <= FAIR_GAP


class _Search:
    def __init__(self, before: Run, spread: Callable[..., Iterator[Any]], progress: Progress) -> None:
        self.before, self.spread, self.progress = before, spread, progress
        setup = before.playable.setup
        now, self.defaults = setup.rules.model_dump(mode="json"), type(setup.rules)().model_dump(mode="json")
        dials = before.playable.game.lab.dials(setup)
        self.moves = [(name, value) for name, values in dials.items() for value in values if value != now[name]]
        self.trials: dict[Change, Trial] = {}

    def promising(self) -> Iterator[Change]:
        """Changes that seem fair, the smallest first. The last is the best of all, fair or not."""
        changes: list[Change] = [()]
        for size in range(_MOST_OPTIONS + 1):
            done = 0
            for _, group in groupby(sorted(changes, key=self._distance), self._distance):
                fair = []
                for change, trial in self.spread(self._settled, group):
                    done += 1
                    self.progress.show(f"Trying changes of {counted(size, 'option')}", done, len(changes))
                    if trial:
                        self.trials[change] = trial
                        fair += [change] * trial.fair
                yield from self._fairest(fair)
            changes = self._extended([change for change in changes if change in self.trials])
        finalists = self._fairest(self.trials)[:_FINALISTS]
        list(self.spread(lambda change: self.trials[change].play_until(_FINAL_GAMES), finalists))
        best = self.trials[self._fairest(finalists)[0]]
        level = [change for change in finalists if self.trials[change].gap <= best.gap + best.error]
        yield min(level, key=lambda change: (len(change), self._distance(change)))

    def _settled(self, change: Change) -> tuple[Change, Trial | None]:
        base = self.before.playable
        try:
            playable = base.choosing(rules={**base.choice.rules, **dict(change)})
        except InputError:
            return change, None
        most_stalled = _STALLS_ALLOWED + self.before.stalled / self.before.games
        return change, Trial(playable, self.before.bots, self.before.seed, most_stalled).settle()

    def _fairest(self, changes: Iterable[Change]) -> list[Change]:
        """A gap from few games counts as a little worse than it looked."""
        return sorted(changes, key=lambda change: self.trials[change].gap + self.trials[change].error)

    def _distance(self, change: Change) -> int:
        """Steps from the defaults: the difference for a number, and one for any other value."""
        pairs = [(value, self.defaults[name]) for name, value in change]
        return sum(abs(value - usual) if isinstance(value, int) else value != usual for value, usual in pairs)

    def _extended(self, changes: list[Change]) -> list[Change]:
        larger: dict[Change, None] = {}
        for change in self._fairest(changes):
            if len(larger) >= _MOST_CHANGES:
                break
            for move in self.moves:
                if move[0] not in dict(change):
                    larger[tuple(sorted((*change, move), key=self.moves.index))] = None
        return list(larger)
