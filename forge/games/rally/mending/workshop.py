"""A rally under repair."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.game import Choice
from forge.games.rally.mending import looks
from forge.games.rally.mending.bench import Bench, Field
from forge.games.rally.mending.draft import CPS, HAZARDS, ROUTES, Draft
from forge.games.rally.mending.edits import edits
from forge.games.rally.mending.goals import goals
from forge.games.rally.mending.maps import marked_map
from forge.games.rally.mending.moves import clearing_moves, cp_moves, hazard_moves, opening_moves
from forge.games.rally.mending.rerouting import route_moves
from forge.games.rally.mending.scoring import Measured, Yardstick
from forge.games.rally.mending.telling import change_json, gain, proposals
from forge.games.rally.track.rally import Rally, choose
from forge.games.rally.track.stage import Stage
from forge.reading.source import Source
from forge.track.editing import Edit
from forge.workshop import (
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
    undoing,
    with_move,
)

_GAMES = {Look.GLANCE: 160, Look.CLOSER: 640, Look.CLOSEST: 2560}
_FIELDS = {Look.GLANCE: 1, Look.CLOSER: 3}
_TURNS, _FRESH_TURNS = 1_050_000_000, 95_000_000
"""The work that a rally is worth, and one that was only just made."""
_USUAL_STEPS, _MOST_WORK = 320, 3
"""A longer rally is worth up to three times the work. Beyond that it is played fewer times."""
_FEWEST_GAMES = 16
_FEW_STAGES, _LATE_REACH = 3, 28


class RallyWorkshop:
    def __init__(self, rally: Rally, brief: Brief) -> None:
        self.rally, self.brief, self.yardstick = rally, brief, Yardstick(brief)
        self.bench = Bench(rally, self.yardstick.fields, brief.seed)
        named = [stage for typed in brief.sections for stage in _named(rally, typed)]
        self.open = [index for index, stage in enumerate(rally.stages) if stage in named or not named]
        self.draft = lru_cache(1024)(partial(Draft, rally))
        self._length = max(1, sum(stage.length for stage in rally.stages) / _USUAL_STEPS)
        self._care = 1

    def _games(self, look: Look, care: int) -> int:
        return max(_FEWEST_GAMES, int(_GAMES[look] * care * min(1, _MOST_WORK / 2 / self._length)))

    @property
    def spent(self) -> float:
        return self.bench.turns / (_FRESH_TURNS if self.brief.fresh else _TURNS) / min(self._length, _MOST_WORK)

    def parts(self) -> int:
        """The first has two turns: only there do the seats start in their own order."""
        return len(self.open) + (len(self.open) > 1)

    def moves(self, plan: Plan, part: int) -> Moves:
        draft, kinds, index = self.draft(plan), self.brief.kinds, self.open[part % len(self.open)]
        own, stage = self.rally.stages[index], draft.stages[index]
        likely, others, slight = list[Move](), list[Move](), list[Move]()
        reach = _LATE_REACH if self._is_late(index) else stage.length
        if HAZARDS in kinds:
            likely += clearing_moves(draft, stage)
            (others if self._is_late(index) else likely).extend(opening_moves(draft, own, stage, CPS in kinds))
            for move in hazard_moves(draft, stage, reach):
                (slight if len(move) <= 2 else others).append(move)
        if CPS in kinds:
            (others if HAZARDS in kinds else likely).extend(cp_moves(draft, own, stage, HAZARDS in kinds, reach))
        if ROUTES in kinds:
            others += route_moves(draft, own, stage)
        if self._is_late(index) and not self.yardstick.is_procession(self.bench.settled, index):
            # It is open to all, so it is not worth more hazards.
            for lane in (likely, others, slight):
                lane[:] = [move for move in lane if len(with_move(plan, move)) <= len(plan)]
        if {HAZARDS, CPS} <= kinds and self.yardstick.lacks_skill(self.bench.settled):
            # Where the CPs lie decides what a chip can cost, which no glance at the seats would show.
            likely += cp_moves(draft, own, stage, False, reach)
        return Moves(likely, others, slight)

    def _is_late(self, index: int) -> bool:
        """Whether only its opening matters, which decides who wins it. A long rally's seats hang on its first stage."""
        procession = self.yardstick.is_procession(self.bench.settled, index)
        return index > 0 and (procession or len(self.rally.stages) > _FEW_STAGES)

    def allows(self, plan: Plan) -> bool:
        return looks.dunes_lie_in_fields(self.draft(plan)) and self.draft(plan).sound

    def size(self, plan: Plan) -> float:
        return looks.size(self.draft(plan))

    def settle(self, plan: Plan, dice: int, care: int, spread: Spread) -> Score:
        if not self.yardstick.before:
            self.bench.settle(self.draft(()), 0, self._games(Look.CLOSEST, 3), spread)
            self.yardstick.before = self.bench.settled
        self._care = care
        self.bench.settle(self.draft(plan), dice, self._games(Look.CLOSEST, care), spread)
        return self.yardstick.score(self.bench.settled)

    def scores(self, plans: Sequence[Plan], look: Look, spread: Spread) -> list[Score]:
        yardstick, settled = self.yardstick, self.bench.settled
        late = all(self._is_late(index) for plan in plans for index in self.bench.touched(self.draft(plan)))
        measured = self._measured(plans, yardstick.telling(settled, look, late), look, spread)
        return [yardstick.score(yardstick.inferred(settled, played)) for played in measured]

    def _measured(self, plans: Sequence[Plan], fields: Sequence[Field], look: Look, spread: Spread) -> list[Measured]:
        games, first = self._games(look, self._care), self.bench.turns
        own_dice = (lambda number: first + number) if look is Look.GLANCE else lambda _: 0
        jobs = [(self.draft(plan), field, games, own_dice(n)) for n, plan in enumerate(plans) for field in fields]
        found = iter(spread(lambda job: self.bench.figures(*job), jobs))
        return [{field: next(found) for field in fields} for _ in plans]

    def gains(self, groups: Sequence[Plan], spread: Spread) -> list[Gain]:
        yardstick, plan = self.yardstick, self.bench.draft.plan
        without = [with_move(plan, undoing(*group)) for group in groups]
        measured = self._measured(without, yardstick.tables, Look.CLOSEST, spread)
        return [gain(self.rally, yardstick, self.bench.settled, played) for played in measured]

    def edits(self, plan: Plan, source: Source) -> Iterator[Edit]:
        return edits(self.draft(plan))

    def proposals(self, plan: Plan) -> list[Proposal]:
        return proposals(self.draft(plan))

    def data(self, change: Change) -> dict[str, Any]:
        return change_json(self.rally, change)

    def goals(self, before: Tested, after: Tested) -> Iterator[Goal]:
        return goals(self.brief, before, after)

    def drawings(self, proposals: Sequence[Proposal], mended: Rally, style: Style) -> tuple[Figure, Figure]:
        return marked_map(self.rally, proposals, style), marked_map(mended, proposals, style)


def _named(rally: Rally, typed: str) -> list[Stage]:
    """One stage, or several with commas between."""
    whole = typed.casefold() in (stage.name.casefold() for stage in rally.stages)
    return [
        choose(rally.track, Choice(section=name.strip())).stages[0] for name in ([typed] if whole else typed.split(","))
    ]
