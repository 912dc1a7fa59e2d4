"""Places on this rally's own stages that show a rule well. Where it has none, there is None."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from forge.games.rally.printing.detours import WayRound, way_round
from forge.games.rally.printing.roadbook.row import Row
from forge.games.rally.printing.roadbook.tulip import tulip_at
from forge.games.rally.track.blockades import Blockade, blockade_table
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import RallyOptions
from forge.games.rally.track.stage import Stage
from forge.geometry import angle_between

CP_DISTANCE = 4
"""From the driver to the CP, in the example of an exact roll."""
TRAFFIC_DICE = (3, 4)
STUCK_AT, BLOCKING_AT = 2, 5
"""Dots ahead of the driver, in the example of traffic: a pawn on a hazard, and one on a plain dot."""
_NEAR_THE_FINISH = 3
_TURNS = (15, 115)
"""Degrees: neither straight on nor a hairpin."""
_GOOD_DETOUR = 6
"""Extra steps that are worth a chip and still fit a small map."""


class Spot(NamedTuple):
    stage: Stage
    position: int


class Detour(NamedTuple):
    """A chip between a leader and a pursuer who has yet to leave the route."""

    stage: Stage
    blockade: Blockade
    way: WayRound

    @property
    def pursuer(self) -> int:
        return max(0, self.way.leaves - 1)

    @property
    def leader(self) -> int:
        return min(self.blockade.at + 2, self.stage.length - 1)


class Score(NamedTuple):
    position: int
    gap: int
    unstamped: int
    penalty: int


def telling_row(rows: Sequence[Row]) -> Row:
    """The one that shows most, and no more: a turn at a junction, hazards ahead, a landmark."""

    def worth(row: Row) -> tuple[bool, ...]:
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


def before_a_cp(rally: Rally) -> Spot | None:
    """`CP_DISTANCE` dots before a CP, with no entry between and, if it can be had, no hazard."""
    spots = [
        Spot(stage, entry.total - CP_DISTANCE)
        for stage in rally.stages
        for entry in stage.entries
        if entry.total in stage.cps and entry.partial >= CP_DISTANCE
    ]
    return min(spots, key=lambda spot: any(_hazardous(spot, range(CP_DISTANCE))), default=None)


def before_a_hazard(rally: Rally) -> Spot | None:
    """A stretch for `TRAFFIC_DICE` on which nothing but the other pawns can cut the move short."""
    reach = sum(TRAFFIC_DICE)
    for stage in rally.stages:
        stops = stage.entry_positions if rally.rules.stop_at_entries else (0, *stage.cps, stage.length)
        clear = (Spot(stage, at) for first, second in pairwise(stops) for at in range(first, second - reach))
        for spot in clear:
            stuck, *plain = _hazardous(spot, (STUCK_AT, 0, BLOCKING_AT - 1, BLOCKING_AT, reach))
            if stuck and not any(plain) and _driven_once(stage, spot.position, spot.position + reach):
                return spot
    return None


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
    return Detour(stage, row, way_round(stage, row.at))


def scores(stage: Stage, rules: RallyOptions) -> list[Score]:
    """The winner, a driver close behind, and one who has yet to stamp the last CP. None of them has lost a CP."""
    last_cp = stage.cps[-1] if stage.cps else stage.length // 2
    positions = {stage.length, max(stage.length - _NEAR_THE_FINISH, last_cp), max(0, last_cp - 2)}
    charge = rules.cp_penalty if rules.cps_ahead == "charged" else 0
    ahead = {position: sum(cp > position for cp in stage.cps) for position in sorted(positions, reverse=True)}
    return [Score(position, stage.length - position, cps, cps * charge) for position, cps in ahead.items()]


def _hazardous(spot: Spot, distances: tuple[int, ...] | range) -> Iterator[bool]:
    return (spot.stage.route[spot.position + distance] in spot.stage.board.hazards for distance in distances)


def _driven_once(stage: Stage, first: int, last: int) -> bool:
    return all(len(stage.positions[dot]) == 1 for dot in stage.route[first : last + 1])
