"""A circuit as the tables that the compiled rules read."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import product
from operator import or_
from typing import Any

import numpy as np

from forge.engine.records import records, rows
from forge.engine.tables import Links
from forge.games.smash.rules.sets import bit_of
from forge.games.smash.rules.state import SHEAF, STRIDE_POINTS, Space, Stride, View, Way
from forge.games.smash.track.circuit import Circuit
from forge.games.smash.track.schema import Mark

_NO_FORK = (1 << 31) - 1


def pack_circuit(circuit: Circuit, view: View, links: Links) -> None:
    spaces, strides, view.lap_cost = _tables(circuit, view.rules.mine_cost)
    links.link(view.spaces, spaces.copy())
    links.link(view.strides, strides)
    links.link(view.shortcuts, rows(Way, (_way(circuit, to, 0) for space in circuit.spaces for to in space.branches)))
    for tokens, mark in ((view.turrets, Mark.TURRET), (view.radiation, Mark.NO_TURBO)):
        tokens.printed = reduce(or_, map(bit_of, np.flatnonzero(spaces[mark.value]).tolist()), 0)


def _way(circuit: Circuit, to: int, laps: int) -> tuple[int, ...]:
    return to, laps, circuit.spaces[to].cost, Mark.PIT in circuit.spaces[to].marks


@lru_cache(maxsize=16)
def _tables(circuit: Circuit, mine_cost: int) -> tuple[Any, Sequence[Stride], int]:
    """The spaces, the strides and the cheapest whole lap."""
    spaces: Any = records(Space, len(circuit.spaces))
    spaces["index"] = np.arange(len(spaces))
    spaces["cost"] = [space.cost for space in circuit.spaces]
    spaces["back"] = [space.back for space in circuit.spaces]
    # No fork leads to a closed dead end, so where its last space leads does not matter.
    spaces["main"] = [_way(circuit, space.next or 0, space.laps) for space in circuit.spaces]
    spaces["shortcuts"] = [len(space.branches) for space in circuit.spaces]
    spaces["first_shortcut"] = np.cumsum(spaces["shortcuts"]) - spaces["shortcuts"]
    cheapest = [min(space.cost, mine_cost) for space in circuit.spaces]
    spaces["least_to_fork"] = [min((cheapest[n] for n in space.branches), default=_NO_FORK) for space in circuit.spaces]
    for mark in Mark:
        spaces[mark.value] = [mark in space.marks for space in circuit.spaces]
    spaces["bypassed"][list(circuit.bypassed)] = True
    _, last, earlier, third = np.array(_ways_to_finish(circuit, 3))
    lap_cost = int(third[0] - earlier[0])
    spaces["last_lap"], spaces["earlier_lap"] = last, earlier - lap_cost
    return spaces, _strides(spaces if len(spaces) < SHEAF else spaces[:0]), lap_cost


def _strides(spaces: Any) -> Sequence[Stride]:
    """Each is one step, and then the stride that the points left pay for."""
    ways = list(zip(spaces["main"].tolist(), spaces["least_to_fork"].tolist(), strict=True))
    strides: dict[tuple[int, int], tuple[int, ...]] = {}
    for points, (start, ((to, laps, cost, pit), least_to_fork)) in product(range(STRIDE_POINTS), enumerate(ways)):
        # The last stride of a space serves any more points too, and so cannot end their move.
        exact = points < STRIDE_POINTS - 1
        if least_to_fork != _NO_FORK or points < cost:
            strides[start, points] = (1 << to, 0, start, 0, 0, 0, exact and points < min(cost, least_to_fork))
        else:
            priced, entered, end, more_laps, spent, pits, ends = strides[to, points - cost]
            sums = (laps + more_laps, cost + spent, pit + pits)
            strides[start, points] = (priced | 1 << to, entered | 1 << to, end, *sums, exact and ends)
    return rows(Stride, (strides[key] for key in sorted(strides)))


def _ways_to_finish(circuit: Circuit, laps: int) -> list[list[int]]:
    """By the laps still to complete, from 0, the cheapest from each space."""
    spaces = circuit.spaces
    # Against the traffic, so that whatever follows a space on the same lap is known before it.
    forks: dict[int, list[int]] = {}
    for shortcut in circuit.shortcuts:
        forks.setdefault(shortcut.fork, []).extend(reversed(shortcut.spaces) if shortcut.open else ())
    order = [index for main in reversed(range(circuit.main_length)) for index in (*forks.get(main, ()), main)]
    costs = [[0] * len(spaces)]
    for left in range(1, laps + 1):
        costs.append([0] * len(spaces))
        for index in order:
            space = spaces[index]
            steps = [(space.next or 0, space.laps), *((first, 0) for first in space.branches)]
            costs[left][index] = min(spaces[to].cost + costs[max(0, left - done)][to] for to, done in steps)
    return costs
