"""Real games beside simulated ones."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from forge.checking import Playable
from forge.diagnostics import Diagnostic, listing, warning
from forge.engine.sample import UNKNOWN, Z95, Estimate, normal, student, wilson
from forge.game import EXPERT, PLAYER, Whereabouts
from forge.playtest.logbook import RealGame
from forge.playtest.measures import minutes, rounds, win_rates
from forge.playtest.revisions import hints
from forge.playtest.running import QUIET, Progress, Run, play
from forge.playtest.seating import seated

FEW_GAMES = 30
CLOSE_RATE = 0.2
CLOSE_MEAN = 0.25
"""A figure agrees with the bots' if its whole interval lies this near: in points of a rate, or as a part of a mean."""

# A table has a dozen figures, so one in twenty by chance would be too loose a test.
_UNLIKELY = 0.005
_WIDER = 1.6
"""Times a mean's 95% interval: about as unlikely."""
_FAR_OUT = math.sqrt(4 / 9 / _UNLIKELY)
"""Standard deviations that are as unlikely for any figure with one peak (Vysochanskij and Petunin)."""
_MOST_EXPERT_GAMES = 100


class Pair(NamedTuple):
    label: str
    games: int
    real: Estimate
    simulated: Estimate
    is_rate: bool
    differs: bool | None
    """None where the games cannot tell."""


@dataclass(frozen=True)
class RealGames:
    """The real games that were played in one way, with people and bots in the same seats."""

    on_screen: bool
    bots: tuple[str, ...]
    games: int
    pairs: list[Pair]
    remarks: list[str]

    def as_json(self) -> dict[str, Any]:
        figures = [
            {"figure": p.label, "games": p.games, "real": p.real.as_json(), "simulated": p.simulated.as_json()}
            | {"differs": p.differs}
            for p in self.pairs
        ]
        sizes = {"players": len(self.bots), "games": self.games, "small_sample": self.games < FEW_GAMES}
        played = {"played": "screen" if self.on_screen else "table", "bots": list(self.bots)}
        return sizes | played | {"figures": figures, "remarks": self.remarks}


@dataclass(frozen=True)
class Results:
    fingerprint: str
    tables: list[RealGames]
    lost: Counter[Whereabouts]
    """How often people lost the way at each spot."""
    set_aside: dict[str, int]
    """How many games of each other revision."""
    warnings: list[Diagnostic]

    @property
    def games(self) -> int:
        return sum(table.games for table in self.tables)

    def as_json(self) -> dict[str, Any]:
        return {
            "fingerprint": self.fingerprint,
            "games": self.games,
            "tables": [table.as_json() for table in self.tables],
            "lost": [spot._asdict() | {"times": times} for spot, times in self.lost.most_common()],
            "set_aside": self.set_aside,
        }


def beside_simulated(
    playable: Playable,
    real: Sequence[RealGame],
    games: int,
    seed: int,
    bots: Sequence[str],
    jobs: int | None,
    progress: Progress = QUIET,
) -> Results:
    """`bots` take the people's seats. A bot that really played keeps its own."""
    ours: dict[tuple[bool, int, tuple[str, ...]], list[RealGame]] = {}
    others: dict[str, list[RealGame]] = {}
    for game in real:
        if game.fingerprint == playable.setup.fingerprint:
            ours.setdefault((game.on_screen, len(game.bots), game.bots), []).append(game)
        else:
            others.setdefault(game.fingerprint, []).append(game)
    tables = []
    for (on_screen, players, seats), played in sorted(ours.items()):
        table = playable.choosing(players=players)
        filled = [bot if own == PLAYER else own for own, bot in zip(seats, seated(table, bots), strict=True)]
        searching = any(seat.startswith(EXPERT) for seat in seats)
        run = play(table, min(games, _MOST_EXPERT_GAMES) if searching else games, seed, filled, jobs, progress=progress)
        remarks = [f"game {game.name}: {remark}" for game in played for remark in game.remarks]
        tables.append(RealGames(on_screen, seats, len(played), list(_pairs(played, run)), remarks))
    lost = Counter(spot for game in real for spot in game.lost)
    aside = {fingerprint: len(played) for fingerprint, played in others.items()}
    return Results(playable.setup.fingerprint, tables, lost, aside, list(_set_aside(others, playable)))


def _set_aside(others: dict[str, list[RealGame]], playable: Playable) -> Iterator[Diagnostic]:
    known = {"": "Type the fingerprint that is printed on the roadbook or the scoresheet."}
    more = hints(playable)
    while others.keys() - known and (found := next(more, None)):
        known.setdefault(*found)
    for theirs, played in others.items():
        revision, names = f"revision {theirs}" if theirs else "no revision", listing(game.name for game in played)
        message = f"Kept apart, with {revision} in place of {playable.setup.fingerprint}: game {names}."
        hint = known.get(theirs, "Give the track file and the flags that they were played with.")
        yield warning("other-revision", message, hint, place=played[0].place)


def _pairs(played: list[RealGame], run: Run) -> Iterator[Pair]:
    game, seats, finished = run.playable.game, range(len(run.bots)), run.sample.finished
    figures = game.play.figures(run.playable.setup, run.sample)
    for seat, rate in zip(seats, win_rates(run), strict=True):
        yield rate_pair(f"Seat {seat + 1} wins", [real.wins[seat] for real in played], rate)
    for name, measure in (("minutes", minutes), ("rounds", rounds)):
        if noted := [real.lengths[name] for real in played if name in real.lengths]:
            yield mean_pair(name.capitalize(), noted, measure(run), finished)
    if game.scores_points:
        for seat, own in enumerate(figures["seats"]):
            points = _estimate(*own["penalty"].values())
            yield mean_pair(f"Seat {seat + 1} points", [real.totals[seat] for real in played], points, finished)
    for kind in figures[f"{game.dealt}s"] if game.dealt else ():
        if wins := [real.wins[seat] for real in played for seat in seats if real.dealt[seat] == kind["id"]]:
            yield rate_pair(f"{kind['name']} wins", wins, _estimate(kind["win_rate"], kind["low"], kind["high"]))


def _estimate(value: float | None, low: float | None, high: float | None) -> Estimate:
    if value is None or low is None or high is None:
        return UNKNOWN
    return Estimate(value, low, high, (high - low) / 2 / Z95)


def _judged(differs: bool, real: Estimate, simulated: Estimate, close: float) -> bool | None:
    agrees = real.high - simulated.low <= close and simulated.high - real.low <= close
    return differs if differs or agrees else None


def rate_pair(label: str, wins: Sequence[float], simulated: Estimate) -> Pair:
    """By the exact binomial test, since a few games are far from normal. Shared wins get the benefit of the doubt."""
    games, won = len(wins), sum(wins)
    nearest = min(max(won / games, simulated.low), simulated.high)
    chance = min(max(nearest, 1e-4), 1 - 1e-4)

    def exactly(count: int) -> float:
        ways = math.lgamma(games + 1) - math.lgamma(count + 1) - math.lgamma(games - count + 1)
        return math.exp(ways + count * math.log(chance) + (games - count) * math.log1p(-chance))

    tails = range(min(games, math.ceil(won)) + 1), range(math.floor(won), games + 1)
    differs, real = 2 * min(sum(map(exactly, tail)) for tail in tails) < _UNLIKELY, wilson(won, games)
    return Pair(label, games, real, simulated, True, _judged(differs, real, simulated, CLOSE_RATE))


def mean_pair(label: str, values: Sequence[float], simulated: Estimate, simulated_games: int) -> Pair:
    """A few real games may happen to agree, or be rounded, so they are taken to vary at least as the bots' do."""
    games, usual = len(values), simulated.error * math.sqrt(simulated_games)
    spread = max(statistics.stdev(values), usual) if games > 1 else math.inf
    real = normal(statistics.fmean(values), spread / math.sqrt(games), student(games - 1))
    reach = min(_WIDER * (real.high - real.value), _FAR_OUT * usual / math.sqrt(games))
    differs = real.value < simulated.low - reach or real.value > simulated.high + reach
    # Points scatter as widely as they are large, and then half of that scatter is close too.
    close = max(CLOSE_MEAN * simulated.value, usual / 2)
    return Pair(label, games, real.within(0), simulated, False, _judged(differs, real, simulated, close))
