"""Places on this rally's own stages that show a rule well, and what the rules make of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from forge.games.rally.playing.situation import Situation
from forge.games.rally.printing.detours import WayRound, off_the_route, way_round
from forge.games.rally.printing.roadbook.row import RoadbookRow
from forge.games.rally.printing.roadbook.tulip import tulip_at
from forge.games.rally.track.blockades import Blockade, blockade_table
from forge.games.rally.track.rally import Rally, read
from forge.games.rally.track.schema import RallyFile
from forge.games.rally.track.stage import Stage
from forge.geometry import angle_between

CP_DISTANCE = 4
"""From the driver to the CP, in the example of an exact roll."""
_ROLLS = ((1, 3), (4, 6), (1, 2), (2, 3), (5, 6))
TRAFFIC_DICE = (3, 4)
STUCK_AT, BLOCKING_AT = 2, 5
"""Dots ahead of the driver, in the example of traffic: a pawn on a hazard, and one on a plain dot."""
_NEAR_THE_FINISH = 3
_TURNS = (15, 115)
"""Degrees: neither straight on nor a hairpin."""
_GOOD_DETOUR = 6
"""Extra steps that are worth a chip and still fit a small map."""
_PRACTICE = {
    "graph": {"game": "rally", "stages": [{"route": ["start", "cp", "finish"], "cps": ["cp"]}]},
    "nodes": [{"id": name, "pos": [at, 0]} for at, name in enumerate(("start", "cp", "finish"))],
    "edges": [
        {"source": "start", "target": "cp", "steps": 12, "hazards": {STUCK_AT: "dune"}},
        {"source": "cp", "target": "finish", "steps": 12},
    ],
}
"""A straight road, for an example that finds no place on the rally's own."""


class ExamplePosition(NamedTuple):
    rally: Rally
    stage: Stage
    position: int

    def move(self, roll: Sequence[int], *others: int) -> int:
        """How far a driver gets from here, with other pawns these many dots ahead."""
        positions = [self.position + ahead for ahead in (0, *others)]
        return len(Situation(self.rally, self.stage, positions).turn(roll)["path"])


class Detour(NamedTuple):
    """A chip between a leader and a pursuer who has yet to leave the route."""

    stage: Stage
    chip: int
    pursuer: int
    way: WayRound
    lost_cps: int

    @property
    def leader(self) -> int:
        return min(self.chip + 2, self.stage.length - 1)


class ExampleScore(NamedTuple):
    position: int
    gap: int
    unstamped: int
    penalty: int


def telling_row(rows: Sequence[RoadbookRow]) -> RoadbookRow:
    """The one that shows most, and no more: a turn at a junction, hazards ahead, a landmark."""

    def worth(row: RoadbookRow) -> tuple[bool, ...]:
        stage, entry, tulip = row.stage, row.entry, tulip_at(row.stage, row.entry.total)
        ahead = stage.route[entry.total + 1 : entry.total + (row.next_partial or 0)]
        return (
            tulip.departure is not None,
            row.cells[0].height == row.height == row.least,
            tulip.arrival is not None,
            bool(tulip.others),
            len({entry.total, entry.partial, stage.length - entry.total}) == 3,
            bool(tulip.departure and _TURNS[0] < angle_between(tulip.departure.angle, 0) < _TURNS[1]),
            any(dot in stage.board.hazards for dot in ahead),
            bool(tulip.landmark),
        )

    return max(rows, key=worth)


def _practice(rally: Rally) -> Rally:
    track, _ = read(RallyFile.model_validate(_PRACTICE), "")
    assert track
    return replace(rally, track=track, stages=track.stages)


def before_a_cp(rally: Rally) -> ExamplePosition:
    """`CP_DISTANCE` dots before a CP, with no entry between and, if it can be had, no hazard."""
    spots = [
        ExamplePosition(rally, stage, entry.total - CP_DISTANCE)
        for stage in rally.stages
        for entry in stage.entries
        if entry.total in stage.cps and entry.partial >= CP_DISTANCE
    ]
    if not spots:
        return before_a_cp(_practice(rally))
    return min(spots, key=lambda spot: any(_hazardous(spot, range(CP_DISTANCE))))


def rolls_at(spot: ExamplePosition) -> dict[str, tuple[tuple[int, int], int]]:
    """For each thing that can happen before a CP, a roll that does it, and the move."""
    found: dict[str, tuple[tuple[int, int], int]] = {}
    for roll in _ROLLS:
        move = spot.move(roll)
        if move == CP_DISTANCE:
            outcome = "sum" if move == sum(roll) else "die" if move in roll else "stop"
        elif move > CP_DISTANCE:
            outcome = "pass"
        else:
            outcome = "short" if move == sum(roll) else "approach" if move else "wait"
        found.setdefault(outcome, (roll, move))
    return found


def before_a_hazard(rally: Rally) -> ExamplePosition:
    """A stretch for `TRAFFIC_DICE` on which nothing but the other pawns can cut the move short."""
    reach = sum(TRAFFIC_DICE)
    for stage in rally.stages:
        stops = stage.entry_positions if rally.rules.stop_at_entries else (0, *stage.cps, stage.length)
        clear = (
            ExamplePosition(rally, stage, at)
            for first, second in pairwise(stops)
            for at in range(first, second - reach)
        )
        for spot in clear:
            stuck, *plain = _hazardous(spot, (STUCK_AT, 0, BLOCKING_AT - 1, BLOCKING_AT, reach))
            if stuck and not any(plain) and _driven_once(stage, spot.position, spot.position + reach):
                return spot
    return before_a_hazard(_practice(rally))


def telling_detour(rally: Rally) -> Detour | None:
    """On the first stage with a chip worth laying. Failing that, any legal chip with room for a leader beyond it."""

    def worth(found: tuple[Stage, Blockade]) -> tuple[float, ...]:
        stage, row = found
        around = stage.route[max(0, row.at - 2) : row.at + 3]
        plain = sum(dot in stage.board.road_of and dot not in stage.board.hazards for dot in around)
        return row.extra > 0, not row.lost_cps, -stage.number, -abs(row.extra - _GOOD_DETOUR), plain

    legal = [
        (stage, row)
        for stage in rally.stages
        for row in blockade_table(stage, rally.rules)[:-1]
        if row.legal and _driven_once(stage, row.at, min(row.at + 2, stage.length))
    ]
    if not legal:
        return None
    stage, row = max(legal, key=worth)
    return _driven(rally, stage, row.at, max(0, way_round(stage, row.at).leaves - 1))


def _driven(rally: Rally, stage: Stage, chip: int, pursuer: int) -> Detour:
    """From goal to goal, until the chip lies behind."""
    driven, goals = [stage.route[pursuer]], [pursuer]
    while goals[-1] < chip:
        driven += Situation(rally, stage, goals[-1:], [chip]).way()[1:]
        goals.append(stage.positions[driven[-1]][0])
    lost = sum(pursuer < cp < goals[-1] and cp not in goals for cp in stage.cps)
    return Detour(stage, chip, pursuer, off_the_route(stage, pursuer, (*driven, *stage.route[goals[-1] + 1 :])), lost)


def scores(rally: Rally, stage: Stage) -> list[ExampleScore]:
    """The winner, a driver close behind, and one who has yet to stamp the last CP. None of them has lost a CP."""
    last_cp = stage.cps[-1] if stage.cps else stage.length // 2
    positions = {stage.length, max(stage.length - _NEAR_THE_FINISH, last_cp), max(0, last_cp - 2)}
    return [
        ExampleScore(
            driver["progress"], driver["gap"], len(stage.cps) - driver["stamps"], driver["points"] - driver["gap"]
        )
        for driver in Situation(rally, stage, sorted(positions, reverse=True)).view()["drivers"]
    ]


def _hazardous(spot: ExamplePosition, distances: tuple[int, ...] | range) -> Iterator[bool]:
    return (spot.stage.route[spot.position + distance] in spot.stage.board.hazards for distance in distances)


def _driven_once(stage: Stage, first: int, last: int) -> bool:
    return all(len(stage.positions[dot]) == 1 for dot in stage.route[first : last + 1])
