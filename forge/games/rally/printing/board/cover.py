"""What covers a country: peaks, trees, dunes or tufts. Each has a place in shaken rows, and stands there or not."""

from collections.abc import Iterator
from copy import copy
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forge.draw.room import Room, RoomSums, Use
from forge.draw.scene import Group
from forge.draw.style import Style
from forge.games.rally.printing.board.fields import Field
from forge.games.rally.printing.board.land import Land
from forge.games.rally.printing.board.motif import Motif
from forge.games.rally.printing.board.pictures import shapes_of
from forge.games.rally.track.landscapes.schema import Cover
from forge.games.rally.track.schema import LANDMARKS
from forge.geometry import Points

FROM_NODES = 25.0
"""What could be taken for a node's landmark keeps this far from every node, and is smaller and paler."""
_GROWTH = np.array([[0.86, 1.08], [0.92, 1.14], [0.97, 1.03]])
"""For three rows in turn, so that none stands behind its twin."""
_DEEPER = 13.0
"""Millimetres further inside its country, for each unit of scale above the smallest."""
_FOOTING = (0.6, 0.62)
"""How far to the side and to the front no other stands, as shares of its size."""
_SMALL_MM = 15.0
_LOW_INK_SHARE = 0.72
_DENSE_MM = 60.0
"""Square millimetres for each picture."""


class Upright(NamedTuple):
    y: float
    art: Group


class Bed(NamedTuple):
    key: str
    """For its chance."""
    cover: Cover
    depth: Field
    """Of its country."""
    off: tuple[Field, ...] = ()
    """Nothing stands where one of these is above 0."""
    dunes: Literal["never", "too", "only"] = "never"
    """Whether it grows around the dots that are dunes."""


class Planter:
    """The first cover that it is given chooses first."""

    def __init__(self, land: Land, room: Room, style: Style) -> None:
        self._land, self._style, self._survey = land, style, RoomSums(room)
        self._feet = Room(room.inside.right, room.inside.bottom, room.inside, 0.8 * land.unit)
        self._patches = land.lattice.noise(land.chance.of("patches").dice(), 24 * land.unit, 1)

    def afresh(self) -> "Planter":
        """One that knows nothing of what this one has planted."""
        twin = copy(self)
        twin._feet = self._feet.copy()
        twin._feet.uses[:] = Use.FREE
        return twin

    def planted(self, bed: Bed) -> Iterator[Upright]:
        key, cover, depth, off, dunes = bed
        land, theme, chance = self._land, self._style.theme, self._land.chance.of(key)
        kinds = [shapes_of(name, theme, hollow=self._style.low_ink) for name in cover.pictures]
        motifs = [motif for shapes in kinds for motif in shapes]
        counts = np.array([len(shapes) for shapes in kinds])
        boxes, marks = (
            np.array([motif.box for motif in motifs]),
            np.isin(cover.pictures, [*LANDMARKS, *land.landscape.landmarks]),
        )
        for size in sorted(cover.sizes, reverse=True):
            apart = cover.apart[0] * size * land.unit, cover.apart[1] * size * land.unit
            least = (cover.inset + _DEEPER * (size - min(cover.sizes))) * land.unit
            feet, rows, lots = land.lattice.scattered(chance.of(size), *apart, partial(self._deeper, depth, least))
            kind = (lots[0] * len(kinds)).astype(int)
            which = (counts.cumsum() - counts)[kind] + (lots[1] * counts[kind]).astype(int)
            scales = size * land.unit * _GROWTH[rows % 3, (lots[2] * 2).astype(int)]
            taken = boxes[which] * scales[:, None]
            stands = np.column_stack([feet[:, 0], feet[:, 1] + taken[:, 3] / 4])
            taken[:, :2] += stands
            kept = lots[3] < self._share(cover, feet)
            kept &= self._survey.free(taken) & (self._feet.uses_at(feet) == 0)
            kept &= ~marks[kind] | (land.lattice.values(land.to_nodes, feet) > FROM_NODES)
            for field in off:
                kept &= self._clear_of(field, stands, taken)
            if dunes == "only":
                kept &= land.dunes.under(feet, taken) > least
            self._feet.take_all(_footings(feet[kept], np.minimum(taken[kept, 2:], apart)))
            # Nothing takes the place of what gives way to a dune, or the change would spread.
            if dunes == "never":
                kept &= self._off_dunes(cover, stands, taken)
            yield from _stood(motifs, which[kept], stands[kept], scales[kept])

    def _deeper(self, depth: Field, least: float, points: Points) -> NDArray[np.bool_]:
        return self._land.lattice.values(depth, points) > least

    def _share(self, cover: Cover, feet: Points) -> Field:
        """Woods in line art are thinned, or they would take more ink than they do in colour."""
        thin = self._style.low_ink and cover.apart[0] * cover.apart[1] < _DENSE_MM
        share = min(cover.share, _LOW_INK_SHARE) if thin else cover.share
        return share + 1.3 * min(share, 1 - share) * self._land.lattice.values(self._patches, feet)

    def _clear_of(self, field: Field, stands: Points, boxes: Points) -> NDArray[np.bool_]:
        middles = boxes[:, :2] + boxes[:, 2:] / 2
        return np.maximum(*(self._land.lattice.values(field, points) for points in (stands, middles))) < 0

    def _off_dunes(self, cover: Cover, stands: Points, boxes: Points) -> NDArray[np.bool_]:
        """A mountain stays where it is, and the field runs on behind it."""
        middles, unit = boxes[:, :2] + boxes[:, 2:] / 2, self._land.unit
        depth = np.maximum(*(self._land.dunes.under(points, boxes) for points in (stands, middles)))
        return (depth < -2 * unit * (cover.lies == "faint")) | (boxes[:, 2] > _SMALL_MM * unit)


def _footings(feet: Points, sizes: Points) -> Points:
    reach = sizes * _FOOTING
    return np.hstack([feet - reach, 2 * reach])


def _stood(motifs: list[Motif], which: NDArray[np.int64], feet: Points, scales: Field) -> Iterator[Upright]:
    for index, (x, y), scale in zip(which.tolist(), feet.round(2).tolist(), scales.tolist(), strict=True):
        yield Upright(y, motifs[index].at((x, y), scale))
