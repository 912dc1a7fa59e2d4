"""How much skill pays: each bot against a table of the bot below it."""

from itertools import pairwise
from typing import NamedTuple

from forge.engine.sample import WHOLE, Estimate, wilson
from forge.game import EXPERT
from forge.playtest.running import MAX_SEED, Progress, Run, play

_SHARE_OF_GAMES = 0.06
_FEWEST_GAMES, _MOST_GAMES = 1000, 40_000
_EXPERTS_SHARE = 0.04
_EXPERTS_FEWEST, _EXPERTS_MOST = 200, 4000


class Rung(NamedTuple):
    bot: str
    field: str
    win_rate: Estimate
    """Averaged over all seats, so that equal skill gives one win in as many as there are players."""


def ladder(run: Run, jobs: int | None, progress: Progress, with_expert: bool = False) -> list[Rung]:
    """Neighbouring bots, the most skilled against the least, and an expert against the two best of them.

    The expert is there if it is asked for, or played in the run, whose setting it then keeps.
    """
    playable, players, bots = run.playable, len(run.bots), run.playable.game.bots
    if players < 2:
        return []
    games = min(max(run.games * _SHARE_OF_GAMES, _FEWEST_GAMES), _MOST_GAMES)
    pairs = dict.fromkeys([*pairwise(bots), (bots[0], bots[-1])], games)
    if expert := next((bot for bot in run.bots if bot.startswith(EXPERT)), EXPERT if with_expert else None):
        games = min(max(run.games * _EXPERTS_SHARE, _EXPERTS_FEWEST), _EXPERTS_MOST)
        pairs |= {(field, expert): games for field in bots[-2:]}
    rungs = []
    for number, ((field, bot), games) in enumerate(pairs.items()):
        won = played = 0
        for seat in range(players):
            progress.show("Ranking the bots", number * players + seat, len(pairs) * players)
            table = [bot if other == seat else field for other in range(players)]
            sample = play(playable, int(games) // players, (run.seed + 1 + seat) % MAX_SEED, table, jobs).sample
            won, played = won + int(sample.total["wins"][seat]), played + sample.finished
        rungs.append(Rung(bot, field, wilson(won / WHOLE, played)))
    return rungs
