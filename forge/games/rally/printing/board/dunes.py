"""The ground around the dots that are dunes. Those in a run swell into one field.

A field crosses a seam only where its dots do, so that a new dune changes no sheet but its own.
"""

import numpy as np

from forge.games.rally.printing.board.dots import LARGE_RADIUS
from forge.games.rally.printing.board.fields import Field, Lattice
from forge.games.rally.printing.board.plan import Plan
from forge.games.rally.track.schema import Hazard
from forge.geometry import Point, Points

_RADIUS = 10.0
_SWELL = 21.0
"""How far a dune adds to the field of its neighbours."""
_OFF_A_SEAM = 5.5
_NOWHERE = -24.0


class Dunes:
    def __init__(self, plan: Plan, lattice: Lattice, ragged: Field) -> None:
        self._lattice, self._seams = lattice, plan.seams
        layout, unit, (xs, ys) = plan.layout, lattice.unit, plan.seams.lines
        dunes = {dot: layout.pos[dot] for dot, kind in sorted(layout.board.hazards.items()) if kind is Hazard.DUNE}
        columns, rows = xs.searchsorted(lattice.xs), ys.searchsorted(lattice.ys)[:, None]
        swell, gates, reach = np.zeros(lattice.shape), list[Point](), _SWELL * unit
        for dot, (x, y) in dunes.items():
            corners = [(x - LARGE_RADIUS, y - LARGE_RADIUS), (x + LARGE_RADIUS, y + LARGE_RADIUS)]
            touched = np.array([*corners, *(dunes[other] for other in layout.board.dots[dot] if other in dunes)])
            across, down = xs.searchsorted(touched[:, 0]), ys.searchsorted(touched[:, 1])
            window, distance = lattice.around((x, y), reach)
            own = np.isin(columns[window[1]], across) & np.isin(rows[window[0]], down)
            swell[window] += own * (1 - distance / reach).clip(0) ** 1.5
            gates += [(x, y)] * bool(np.ptp(across) or np.ptp(down))
        to_seams = np.minimum(_to_nearest(lattice.xs, xs), _to_nearest(lattice.ys, ys)[:, None])
        most = 2 * (to_seams - _OFF_A_SEAM + 2 * (reach - lattice.distances(gates, reach)))
        depth = np.minimum(reach * (swell ** (1 / 1.5) - 1) + _RADIUS * unit + ragged, most)
        self.depth: Field = np.where(swell > 0, depth, _NOWHERE * unit)
        """How many millimetres each point lies inside a field. Outside, below 0."""

    def under(self, points: Points, boxes: Points) -> Field:
        """The depth at a point of each picture. One that lies on two sheets is judged at their seam."""
        moved = points.copy()
        for axis, seams in enumerate(self._seams.lines):
            for seam in seams:
                moved[abs(boxes[:, axis] + boxes[:, axis + 2] / 2 - seam) < boxes[:, axis + 2] / 2 + 1, axis] = seam
        return self._lattice.values(self.depth, moved)


def _to_nearest(stops: Field, seams: Field) -> Field:
    return np.asarray(abs(stops[:, None] - seams).min(axis=1, initial=1e6))
