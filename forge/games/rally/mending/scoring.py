"""How far a rally's figures fall short of a good game. Each aim lies a little inside its goal, for chance's sake."""

import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from forge.games.rally.lab.findings import most_opener_wins
from forge.games.rally.mending.bench import Field, Figures
from forge.workshop import Brief, Look, Score, excess, least_skill

UNSKILLED = "plain"
CARELESS = ("eager", "novice")
CARELESS_GAP = 0.3
"""A table of careless drivers may be this uneven, or a little over half as uneven as it was."""

_GAP_ROOM, _OPENER_ROOM, _LENGTH_ROOM, _SKILL_ROOM, _CARELESS_ROOM = 0.018, 0.022, 0.012, 0.01, 0.06
"""How far inside each goal the search aims. Half as far will do."""
_OPENER, _LENGTH, _SKILL, _CARELESS, _STALL = 0.5, 2, 0.8, 0.3, 20
"""What each counts, beside the seat gap."""
_STRAIN = 12.0
"""Changes that it is worth to use up all the room for a longer game."""

Measured = Mapping[Field, Figures]


def careless_bound(before: float) -> float:
    return max(CARELESS_GAP, 0.55 * before)


def gap(figures: Figures) -> float:
    return float(figures.wins.max() - figures.wins.min())


class Yardstick:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.tables = [Field(players, brief.bot) for players in brief.tables]
        self.usual = Field(brief.usual_table, brief.bot)
        self.skill = Field(brief.usual_table, UNSKILLED, "tactical")
        self.careless = Field(brief.usual_table, CARELESS[0])
        self.fields = list(dict.fromkeys([*self.tables, self.skill, self.careless]))
        self.before: Measured = {}

    def score(self, measured: Measured) -> Score:
        before, longest = self.before, self.brief.longest
        longer = max(math.fsum(measured[table].turns) / math.fsum(before[table].turns) for table in self.tables)
        used = excess(longer, 1) / (longest - 1)
        good = not self._shortfall(measured, longer, 0.5)
        return Score(self._shortfall(measured, longer, 1), good, _STRAIN * used * (1 + used) / 2)

    def _shortfall(self, measured: Measured, longer: float, room: float) -> float:
        brief, before = self.brief, self.before
        gaps = [excess(gap(measured[table]), brief.gap - room * _GAP_ROOM) for table in self.tables]
        opener_aim = most_opener_wins(brief.usual_table) - room * _OPENER_ROOM
        # It aims to lose next to nothing of skill, though a plan may be good that loses more.
        skill = before[self.skill].wins[0]
        skill_aim = skill - _SKILL_ROOM if room == 1 else least_skill(skill, brief.usual_table) + room * _SKILL_ROOM
        careless_aim = careless_bound(gap(before[self.careless])) - room * _CARELESS_ROOM
        stalls = (excess(math.fsum(measured[field].stalls), math.fsum(before[field].stalls)) for field in self.fields)
        return math.fsum(
            [
                (max(gaps) + math.fsum(gaps) / len(gaps)) / 2,
                _OPENER * math.fsum(excess(share, opener_aim) for share in measured[self.usual].openers),
                _LENGTH * excess(longer, brief.longest - room * _LENGTH_ROOM),
                _SKILL * excess(skill_aim, measured[self.skill].wins[0]),
                _CARELESS * excess(gap(measured[self.careless]), careless_aim),
                _STALL * math.fsum(stalls),
            ]
        )

    def is_procession(self, measured: Measured, stage: int) -> bool:
        return bool(measured[self.usual].openers[stage] > most_opener_wins(self.brief.usual_table) - _OPENER_ROOM)

    def lacks_skill(self, measured: Measured) -> bool:
        return bool(self.before[self.skill].wins[0] - measured[self.skill].wins[0] > _SKILL_ROOM)

    def telling(self, settled: Measured, look: Look, late: bool) -> list[Field]:
        """The fields that say most of a change. A large table says more than a small one that is as uneven.

        Of a change to a `late` stage, the opener's share says most.
        """
        widest = sorted(self.tables, key=lambda table: -gap(settled[table]) * math.sqrt(table.players))
        if late:
            return list(dict.fromkeys([self.usual, self.skill, widest[0]][: look + 1]))
        if look is Look.GLANCE:
            return widest[:1]
        careful = look is Look.CLOSEST and not self.brief.fresh
        fields = [*widest[:look], self.usual, *[self.skill] * (self.lacks_skill(settled) or careful)]
        if gap(settled[self.careless]) > careless_bound(gap(self.before[self.careless])) - 1.5 * _CARELESS_ROOM:
            fields.append(self.careless)
        return list(dict.fromkeys(fields))

    def inferred(self, settled: Measured, played: Measured) -> Measured:
        """All the fields' figures, from games of some. A field that was not played moves as the tables do.

        Which seat is best or worst in a trial is much a matter of chance, so a gap moves only as its leads do.
        """
        tables = [field for field in played if field in self.tables]

        def mean(figure: Callable[[Figures, Figures], Any]) -> Any:
            return sum(figure(settled[table], played[table]) for table in tables) / len(tables)

        opening, longer = mean(lambda was, now: now.openers - was.openers), mean(lambda was, now: now.turns / was.turns)
        narrowing, measured = mean(_narrowing), {}
        for field, was in settled.items():
            now = played.get(field, was)
            narrower = narrowing if field not in played or field in tables else _narrowing(was, now)
            wins = now.wins if field.odd else was.wins * excess(1, narrower / max(gap(was), 1e-3))
            measured[field] = Figures(wins, was.openers + opening, was.turns * longer, now.stalls)
        return measured


def _narrowing(was: Figures, now: Figures) -> float:
    leads = was.wins - 1 / len(was.wins)
    return 2 * math.fsum(leads * (was.wins - now.wins)) / max(math.fsum(np.abs(leads)), 1e-9)
