"""How much skill pays: each bot against a table of the bot below it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from forge.engine.sample import WHOLE, Estimate, wilson
from forge.game import EXPERT
from forge.playtest.running import MAX_SEED, Progress, Run, play

LEAST_SKILL = 1.2
"""Times a fair share: what a bot should win against one that it is meant to beat."""

_SHARE_OF_GAMES = 0.06
_FEWEST_GAMES, _MOST_GAMES = 1000, 40_000
_EXPERT_GAMES = 600
"""They tell a fair share of four from `LEAST_SKILL` times it. A run of fewer games gives the expert no more."""


class Rung(NamedTuple):
    bot: str
    field: str
    win_rate: Estimate
    """Averaged over all seats, so that equal skill gives one win in as many as there are players."""

    def edge(self, players: int) -> str:
        rate, fair = self.win_rate, 1 / players
        if rate.low > fair:
            return "matter" if rate.value >= LEAST_SKILL * fair else "matter-little"
        return "no-edge" if rate.high < LEAST_SKILL * fair else "cannot-tell"


def ladder(run: Run, jobs: int | None, progress: Progress, expert: bool = False) -> list[Rung]:
    """Neighbouring bots, and the most skilled against the least. The expert comes last, if asked for or in the run.

    Where the best ordinary bot has no clear edge over the next, the expert meets that one too.
    """
    game, players = run.playable.game, len(run.bots)
    bots, experts = game.bots, [bot for bot in run.bots if bot.startswith(EXPERT)] + [EXPERT] * expert
    if players < 2 or len(bots) < 2:
        return []
    games = int(min(max(run.games * _SHARE_OF_GAMES, _FEWEST_GAMES), _MOST_GAMES))
    pairs = list(dict.fromkeys([*pairwise(bots), (bots[0], bots[-1])]))
    rungs = _rungs(run, pairs, games, jobs, progress, "Ranking the bots")
    if experts:
        is_clear = rungs[len(bots) - 2].edge(players) == "matter"
        pairs = [(field, experts[0]) for field in bots[-1 if is_clear else -2 :]]
        games = min(run.games, max(games // 6, _EXPERT_GAMES))
        rungs += _rungs(run, pairs, games, jobs, progress, "The expert is thinking")
    return rungs


class _Share(Progress):
    """One of several equal runs, as its part of the whole."""

    def __init__(self, whole: Progress, what: str, number: int, runs: int) -> None:
        self.whole, self.what, self.number, self.runs = whole, what, number, runs

    def compiling(self) -> None:
        self.whole.compiling()

    def show(self, what: str, done: int, total: int) -> None:
        self.whole.show(self.what, self.number * total + done, self.runs * total)


def _rungs(
    run: Run, pairs: Sequence[tuple[str, str]], games: int, jobs: int | None, progress: Progress, what: str
) -> list[Rung]:
    players, rungs = len(run.bots), []
    for number, (field, bot) in enumerate(pairs):
        won = played = 0
        for seat in range(players):
            share = _Share(progress, what, number * players + seat, len(pairs) * players)
            table, seed = [bot if other == seat else field for other in range(players)], run.seed + 1 + seat
            sample = play(run.playable, max(1, games // players), seed % MAX_SEED, table, jobs, progress=share).sample
            won, played = won + int(sample.total["wins"][seat]), played + sample.finished
        rungs.append(Rung(bot, field, wilson(won / WHOLE, played)))
    return rungs
