"""A Smash track under repair.

Vehicles and cards are judged at the usual table. They are dealt by chance, so only costs can do much for the seats.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from forge.draw.charts import heat_colour
from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.engine.sample import Counts, Sample
from forge.games.smash.lab.evidence import Evidence
from forge.games.smash.mending import faults, moves, telling
from forge.games.smash.mending.draft import CARDS, COSTS, VEHICLES, drafted, problems
from forge.games.smash.mending.edits import edits
from forge.games.smash.playing import simulator
from forge.games.smash.printing.circuit_map import circuit_map
from forge.games.smash.track.race import Race
from forge.press.document import TEXT_WIDTH
from forge.reading.source import Source
from forge.track.editing import Edit
from forge.workshop import (
    SEARCH_SEEDS,
    Brief,
    Change,
    Gain,
    Goal,
    Look,
    Move,
    Moves,
    Plan,
    Proposal,
    Score,
    Spread,
    Tested,
    excess,
    undoing,
    with_move,
)

_GAMES = {Look.GLANCE: 1500, Look.CLOSER: 5000, Look.CLOSEST: 16_000}
_TURNS = 50_000_000
_USUAL_TURNS = 100
"""Of a race. Longer ones are played fewer times."""
_BATCHES = 2
_ROOM = 0.14
"""How far inside each bound the search aims, as a share of it. Half as far will do."""
_CARD, _WALL, _FORK, _LENGTH, _STALL = 0.15, 0.05, 0.5, 0.5, 20
"""What each counts, beside a gap in win rates."""
_NEW_ABILITY, _REMOVAL = 2, 8
"""The further changes that it counts to give a vehicle boosts, which blurs its character, and to lose a card."""
_MAP_MM = 95


class SmashWorkshop:
    def __init__(self, race: Race, brief: Brief) -> None:
        self.race, self.brief = race, brief
        self.turns, self.dice, self.care = 0, 0, 1.0
        self._plan: Plan = ()
        self._before: Sample | None = None
        self._seats = dict.fromkeys(brief.tables, 0.0)
        self._wild: set[str] = set()
        """The cards that were once past a bound. No other is touched."""
        self._played: dict[tuple[Plan, Look, int], Evidence] = {}
        """On the present dice."""

    @property
    def spent(self) -> float:
        return self.turns / _TURNS

    def parts(self) -> int:
        return 3

    def moves(self, plan: Plan, part: int) -> Moves:
        return Moves(list(self._moves(plan, part)))

    def _moves(self, plan: Plan, part: int) -> Iterator[Move]:
        """Cards first, since they change what the vehicles are worth."""
        kind, evidence = (CARDS, COSTS, VEHICLES)[part], self._played[plan, Look.CLOSEST, self.race.players]
        if kind not in self.brief.kinds:
            return
        yield from (undoing(change) for change in plan if change.kind == kind)
        if kind == COSTS:
            yield from moves.cost_moves(self.race, evidence, max(self._seats.values()) > (1 - _ROOM) * self.brief.gap)
        elif kind == CARDS:
            yield from moves.card_moves(self.race, evidence, self._wild)
        else:
            yield from moves.vehicle_moves(self.race, evidence)

    def allows(self, plan: Plan) -> bool:
        fullest = replace(self.race, players=self.brief.tables[-1])
        return not problems(drafted(fullest, plan)) - problems(fullest)

    def size(self, plan: Plan) -> float:
        def size(change: Change) -> float:
            more = {"start_boosts": _NEW_ABILITY * (not change.old), "count": _REMOVAL * (not change.new)}
            return 1 + more.get(change.subject[-1], 0) + min(abs(change.new - (change.old or 0)), 10) / 4

        return math.fsum(map(size, plan))

    def settle(self, plan: Plan, dice: int, care: int, spread: Spread) -> Score:
        if not self._before:
            self._before = self._evidence([()], Look.GLANCE, self.race.players, spread)[0].sample
        scale = care * min(1, _USUAL_TURNS * self._before.total["games"] / int(self._before.total["turns"]))
        if fresh := (dice, scale) != (self.dice, self.care):
            self.dice, self.care, self._played = dice, scale, {}
        self._plan = plan
        for players in self.brief.tables if COSTS in self.brief.kinds else ():
            if fresh or players in self._telling:
                look = Look.CLOSEST if players == self.race.players else Look.CLOSER
                self._seats[players] = self._evidence([plan], look, players, spread)[0].sample.seat_gap(players).value
        (evidence,) = self._evidence([plan], Look.CLOSEST, self.race.players, spread)
        self._wild.update(use.card.id for use in evidence.cards if faults.wildness(use, evidence) > 1 + _ROOM / 4)
        good = not self._shortfall(evidence, max(self._seats.values()), _ROOM / 2)
        return Score(self._shortfall(evidence, max(self._seats.values()), _ROOM), good)

    @property
    def _telling(self) -> list[int]:
        """The usual table, and the least even one if it is too uneven."""
        widest = max(self._seats, key=self._seats.__getitem__)
        return list(
            dict.fromkeys([self.race.players, *[widest] * (self._seats[widest] > (1 - _ROOM) * self.brief.gap)])
        )

    def scores(self, plans: Sequence[Plan], look: Look, spread: Spread) -> list[Score]:
        """Chance swells the shortfall of fewer games, so each is set against as many of the settled plan."""
        if not plans:
            return []
        usual, widest, gap = self.race.players, self._telling[-1], max(self._seats.values())
        trials = self._evidence([self._plan, *plans], look, usual, spread)
        seats = self._evidence(
            [self._plan, *plans], look if widest == usual else min(look, Look.CLOSER), widest, spread
        )
        gaps = [found.sample.seat_gap(widest).value for found in seats]
        moved = self._seats[widest] > (1 - _ROOM) * self.brief.gap
        alike, *found = (
            self._shortfall(e, gap + moved * (g - gaps[0]), _ROOM) for e, g in zip(trials, gaps, strict=True)
        )
        settled = self._shortfall(self._played[self._plan, Look.CLOSEST, usual], gap, _ROOM)
        return [Score(settled + shortfall - alike) for shortfall in found]

    def _evidence(self, plans: Sequence[Plan], look: Look, players: int, spread: Spread) -> list[Evidence]:
        lacking = [plan for plan in dict.fromkeys(plans) if (plan, look, players) not in self._played]
        races = [replace(drafted(self.race, plan), players=players) for plan in lacking]
        games, seed = (
            max(8, int(_GAMES[look] * self.care / _BATCHES)),
            SEARCH_SEEDS + self.brief.seed % 2**30 * 2**32 + self.dice,
        )

        def batch(job: tuple[Race, int]) -> Counts:
            play = simulator(job[0], [self.brief.bot] * players, players == self.race.players)
            return play(seed, 1 + job[1] * games, games).counts

        counted = spread(batch, [(race, number) for race in races for number in range(_BATCHES)])
        self.turns += sum(int(counts["turns"]) for counts in counted)
        for number, (plan, race) in enumerate(zip(lacking, races, strict=True)):
            self._played[plan, look, players] = Evidence(race, Sample(counted[number * _BATCHES :][:_BATCHES]))
        return [self._played[plan, look, players] for plan in plans]

    def _shortfall(self, evidence: Evidence, seat_gap: float, room: float) -> float:
        assert self._before
        both, aim = (evidence.sample.total, self._before.total), 1 - room
        cards = [use for use in evidence.cards if use.card.id in self._wild]
        turns, stalls = ([int(total[name]) / int(total["games"]) for total in both] for name in ("turns", "stalled"))
        terms = [
            excess(seat_gap if math.isfinite(seat_gap) else 1, aim * self.brief.gap),
            faults.unevenness(evidence, aim * faults.even_gap(evidence)),
            *(_CARD * excess(faults.wildness(use, evidence), aim) * math.sqrt(use.card.count) for use in cards),
            _LENGTH * excess(turns[0] / turns[1], 1 + aim * (self.brief.longest - 1)),
            _STALL * excess(*stalls),
        ]
        if COSTS in self.brief.kinds:
            terms += (_WALL * excess(height, aim) for height in faults.walls(evidence).values())
            terms += (
                _FORK * excess(faults.one_sidedness(use.share.value), 1 - room / 10) for use in evidence.shortcuts
            )
        return math.fsum(terms)

    def gains(self, groups: Sequence[Plan], spread: Spread) -> list[Gain]:
        plans = [self._plan, *(with_move(self._plan, undoing(*group)) for group in groups)]
        mended, *without = self._evidence(plans, Look.CLOSEST, self.race.players, spread)
        return [telling.gain(group[0], mended, found) for group, found in zip(groups, without, strict=True)]

    def edits(self, plan: Plan, source: Source) -> Iterator[Edit]:
        return edits(self.race, plan, source)

    def proposals(self, plan: Plan) -> list[Proposal]:
        return list(telling.proposals(self.race, plan))

    def data(self, change: Change) -> dict[str, Any]:
        return telling.change_json(self.race, change)

    def goals(self, before: Tested, after: Tested) -> Iterator[Goal]:
        bots = [self.brief.bot] * self.race.players
        old, new = (Evidence(tested.setup, tested.play(bots, True)) for tested in (before, after))
        return faults.goals(old, new, COSTS in self.brief.kinds)

    def drawings(self, proposals: Sequence[Proposal], mended: Race, style: Style) -> tuple[Figure, Figure]:
        spots = [self.race.circuit.index[spot] for proposal in proposals for spot in proposal.spots]
        fills = dict.fromkeys(spots, heat_colour(0.4, style.theme)) or None
        before, after = (circuit_map(race.circuit, style, TEXT_WIDTH, _MAP_MM, fills) for race in (self.race, mended))
        return before.figure, after.figure
