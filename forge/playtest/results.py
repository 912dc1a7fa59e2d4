"""Real games beside simulated ones."""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from forge.checking import Playable
from forge.diagnostics import Diagnostic, InputError, listing, warning
from forge.engine.sample import Z95, Estimate, normal, student, wilson
from forge.playtest.logbook import RealGame
from forge.playtest.measures import minutes, rounds, win_rates
from forge.playtest.running import QUIET, Progress, Run, play

FEW_GAMES = 30

# A table has a dozen figures, so one in twenty by chance would be too loose a test.
_UNLIKELY = 0.005
_WIDER = 1.6
"""Times a mean's 95% interval: about as unlikely."""
_FEWEST_FOR_A_MEAN = 5


class Pair(NamedTuple):
    label: str
    games: int
    real: Estimate
    simulated: Estimate
    is_rate: bool
    differs: bool


@dataclass(frozen=True)
class Group:
    """The real games with one number of players."""

    players: int
    games: int
    pairs: list[Pair]
    remarks: list[str]

    def as_json(self) -> dict[str, Any]:
        figures = [
            {"figure": p.label, "games": p.games, "real": p.real.as_json(), "simulated": p.simulated.as_json()}
            | {"differs": p.differs}
            for p in self.pairs
        ]
        sizes = {"players": self.players, "games": self.games, "small_sample": self.games < FEW_GAMES}
        return sizes | {"figures": figures, "remarks": self.remarks}


@dataclass(frozen=True)
class Results:
    fingerprint: str
    tables: list[Group]
    set_aside: dict[str, int]
    """How many games of each other revision."""
    warnings: list[Diagnostic]

    def as_json(self) -> dict[str, Any]:
        return {
            "fingerprint": self.fingerprint,
            "games": sum(table.games for table in self.tables),
            "tables": [table.as_json() for table in self.tables],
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
    ours: dict[int, list[RealGame]] = {}
    others: dict[str, list[RealGame]] = {}
    for game in real:
        if game.fingerprint == playable.setup.fingerprint:
            ours.setdefault(len(game.totals), []).append(game)
        else:
            others.setdefault(game.fingerprint, []).append(game)
    tables = []
    for players, played in sorted(ours.items()):
        run = play(playable.choosing(players=players), games, seed, bots, jobs, progress=progress)
        remarks = [f"game {game.name}: {remark}" for game in played for remark in game.remarks]
        tables.append(Group(players, len(played), list(_pairs(played, run)), remarks))
    known = _revisions(playable) if others else {}
    warnings = [_set_aside(played, playable, known) for played in others.values()]
    return Results(playable.setup.fingerprint, tables, {key: len(played) for key, played in others.items()}, warnings)


def _revisions(playable: Playable) -> dict[str, str]:
    """The flags that choose each revision which the track still offers."""
    known: dict[str, str] = {}
    for section in (None, *playable.game.offers(playable.track)):
        for variant in (None, *playable.setup.variants):
            flags = [f"--{k} '{v}'" for k, v in ((playable.game.section, section), ("variant", variant)) if v]
            try:
                setup = playable.choosing(section=section, variant=variant, rules={}).setup
            except InputError:
                continue
            known.setdefault(setup.fingerprint, " ".join(flags) or "no flags")
    return known


def _set_aside(played: list[RealGame], playable: Playable, known: dict[str, str]) -> Diagnostic:
    theirs, ours = played[0].fingerprint, playable.setup.fingerprint
    revision = f"revision {theirs}" if theirs else "no revision"
    message = f"Kept apart, with {revision} in place of {ours}: game {listing(game.name for game in played)}."
    hint = "Give the track file and the flags that they were played with."
    if theirs in known:
        hint = f"To see them, run this again with {known[theirs]}."
    elif not theirs:
        hint = "Type the fingerprint that is printed on the roadbook or the scoresheet."
    return warning("other-revision", message, hint, place=played[0].place)


def _pairs(played: list[RealGame], run: Run) -> Iterator[Pair]:
    game, seats = run.playable.game, range(len(run.bots))
    figures = game.play.figures(run.playable.setup, run.sample)
    for seat, rate in zip(seats, win_rates(run), strict=True):
        yield _rate(f"Seat {seat + 1} wins", [real.wins[seat] for real in played], rate)
    for name, measure in (("minutes", minutes), ("rounds", rounds)):
        if noted := [real.lengths[name] for real in played if name in real.lengths]:
            yield _mean(name.capitalize(), noted, measure(run), run)
    if game.scores_points:
        for seat, own in enumerate(figures["seats"]):
            value, low, high = (math.nan if number is None else number for number in own["penalty"].values())
            points = Estimate(value, low, high, (high - value) / Z95)
            yield _mean(f"Seat {seat + 1} points", [real.totals[seat] for real in played], points, run)
    for kind in figures[f"{game.dealt}s"] if game.dealt else ():
        if wins := [real.wins[seat] for real in played for seat in seats if real.dealt[seat] == kind["id"]]:
            rate = Estimate(kind["win_rate"], kind["low"], kind["high"], 0)
            yield _rate(f"{kind['name']} wins", wins, rate)


def _rate(label: str, wins: list[float], simulated: Estimate) -> Pair:
    """By the exact binomial test, since a few games are far from normal. Shared wins get the benefit of the doubt."""
    games, won = len(wins), sum(wins)
    chance = min(max(simulated.value, 1e-4), 1 - 1e-4)

    def exactly(count: int) -> float:
        ways = math.lgamma(games + 1) - math.lgamma(count + 1) - math.lgamma(games - count + 1)
        return math.exp(ways + count * math.log(chance) + (games - count) * math.log1p(-chance))

    tails = range(min(games, math.ceil(won)) + 1), range(math.floor(won), games + 1)
    differs = 2 * min(sum(map(exactly, tail)) for tail in tails) < _UNLIKELY
    return Pair(label, games, wilson(won, games), simulated, True, differs)


def _mean(label: str, values: list[float], simulated: Estimate, run: Run) -> Pair:
    """A few real games may happen to agree, or be rounded, so they are taken to vary at least as the bots' do."""
    games, usual = len(values), simulated.error * math.sqrt(run.sample.finished)
    error = max(statistics.stdev(values), usual) / math.sqrt(games) if games > 1 else math.inf
    real = normal(statistics.fmean(values), error, student(games - 1))
    reach = _WIDER * (real.high - real.value)
    differs = games >= _FEWEST_FOR_A_MEAN and abs(real.value - simulated.value) > reach
    return Pair(label, games, real, simulated, False, differs)
