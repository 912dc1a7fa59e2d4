"""A circuit as records."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from forge.engine.records import records
from forge.games.smash.play.distances import ways_to_finish
from forge.games.smash.play.outlook import Habits, study
from forge.games.smash.play.state import POINT, Space, Way
from forge.games.smash.track.circuit import Circuit
from forge.games.smash.track.schema import Mark

_MARKS = {
    "pit": Mark.PIT,
    "accelerator": Mark.ACCELERATOR,
    "printed_no_turbo": Mark.NO_TURBO,
    "printed_turrets": Mark.TURRET,
}


class PackedCircuit(NamedTuple):
    spaces: Any
    shortcuts: Any
    outlooks: Any
    lap_cost: int


@lru_cache(maxsize=16)
def packed_circuit(circuit: Circuit, habits: Habits) -> PackedCircuit:
    _, last, earlier, third = np.array(ways_to_finish(circuit, 3))
    lap_cost = int(third[0] - earlier[0])
    spaces = _spaces(circuit)
    spaces["last_lap"], spaces["earlier_lap"] = last, earlier - lap_cost
    shortcuts: Any = records(Way, spaces["shortcuts"].sum())
    shortcuts["to"] = [first for space in circuit.spaces for first in space.branches]
    for ways, sources in ((spaces["main"], spaces["index"]), (shortcuts, spaces["back"][shortcuts["to"]])):
        ways["gain"] = POINT * (earlier[sources] - earlier[ways["to"]] + ways["laps"] * lap_cost)
    outlooks, shortcuts["best_with"] = study(spaces, shortcuts, circuit.main_length, habits)
    return PackedCircuit(spaces, shortcuts, outlooks, lap_cost)


def _spaces(circuit: Circuit) -> Any:
    spaces: Any = records(Space, len(circuit.spaces))
    spaces["index"] = spaces["place"] = np.arange(len(spaces))
    spaces["back"] = [space.back for space in circuit.spaces]
    spaces["printed_cost"] = [space.cost for space in circuit.spaces]
    # No fork leads to a closed dead end, so where its last space leads does not matter.
    spaces["main"]["to"] = [space.next or 0 for space in circuit.spaces]
    spaces["main"]["laps"] = [space.laps for space in circuit.spaces]
    spaces["shortcuts"] = [len(space.branches) for space in circuit.spaces]
    spaces["first_shortcut"] = np.cumsum(spaces["shortcuts"]) - spaces["shortcuts"]
    for field, mark in _MARKS.items():
        spaces[field] = [mark in space.marks for space in circuit.spaces]
    spaces["bypassed"][list(circuit.bypassed)] = True
    for shortcut in circuit.shortcuts:
        spaces["place"][list(shortcut.spaces)] = shortcut.fork
    return spaces
