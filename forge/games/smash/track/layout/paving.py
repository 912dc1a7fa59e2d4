"""Centre lines widened to roads and cut into spaces, with the shortcuts joined on."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.games.smash.track.layout.centre_line import CentreLine, Lengths, middle, open_line, unit
from forge.games.smash.track.plan import CUBE_MM, SPACE_MM, Lane, Patch
from forge.games.smash.track.tile import Branch
from forge.geometry import Points, distances_along, paper_bearing

VERGE_MM = 3.0
"""Between a shortcut and every space that it does not join."""
_CORNER_MM = 7.0
_HAIR_MM = 0.02


class Paving(NamedTuple):
    main: Lane
    shortcuts: tuple[Lane, ...]
    patches: dict[str, Patch]


class Groundwork(NamedTuple):
    """What there is to pave."""

    main: Sequence[str]
    branches: Sequence[Branch]
    pos: Mapping[str, Points]
    """Of every space, on paper."""
    width: float
    """The road's."""

    @property
    def road_area(self) -> float:
        """Roughly, and without drawing."""
        lines = [self.main, *((branch.fork, *branch.ids, branch.merge or branch.fork) for branch in self.branches)]
        lengths = (distances_along(np.array([self.pos[name] for name in line]))[-1] for line in lines)
        return self.width * sum(max(float(length), self.width) for length in lengths)


def pave(site: Groundwork, line: Points, shares: Sequence[Points], ground: BaseGeometry) -> Paving:
    """`shares` are the main line's pieces, one for each space. No asphalt lies off `ground`."""
    spaces = _widened(shares, site.width)
    patches = _patches(site.main, shares, shapely.intersection(spaces, ground))
    surface = shapely.LineString(line).buffer(site.width / 2).intersection(ground)
    main = Lane(line, site.width, surface, tuple(site.main))
    lines = [_shortcut_line(site, branch, patches) for branch in site.branches]
    roads = [shapely.LineString(line.points).buffer(site.width / 2) for line, _ in lines]
    paved = _Paved(site.main, spaces, roads)
    lanes = []
    for number, (branch, (centre_line, cuts)) in enumerate(zip(site.branches, lines, strict=True)):
        # Its ends reach under the main road, so that no gap is left at a slanting mouth.
        whole = _widened(centre_line.shares([0, *cuts[1:-1], centre_line.length]), site.width)
        surface = paved.beside(_widened([centre_line.points], site.width)[0], number, branch).intersection(ground)
        patches |= _patches(branch.ids, centre_line.shares(cuts), shapely.intersection(whole, surface))
        lanes.append(Lane(centre_line.points, site.width, surface, branch.ids))
    return Paving(main, tuple(lanes), patches)


def between(stations: Lengths, first: float, last: float) -> Lengths:
    """The cuts around spaces: halfway from each station to the next, and at both ends."""
    cuts: Lengths = np.r_[first, (stations[:-1] + stations[1:]) / 2, last]
    return cuts.clip(first, max(first, last))


def _widened(lines: Sequence[Points], width: float) -> list[BaseGeometry]:
    return [shapely.LineString(line).buffer(width / 2, cap_style="flat") for line in lines]


def _patches(names: Sequence[str], lines: Sequence[Points], shapes: Iterable[BaseGeometry]) -> dict[str, Patch]:
    """Where a road runs over itself, the later space lies on top. Those too thin for a cube are left as they are."""
    outlines = list(shapes)
    roomy = [index for index, line in enumerate(lines) if distances_along(line)[-1] >= CUBE_MM]
    cores = shapely.buffer(np.array([outlines[index] for index in roomy], dtype=object), -_HAIR_MM * 10)
    for under, over in sorted(shapely.STRtree(cores).query(cores, "intersects").T.tolist()):
        if under < over:
            outlines[roomy[under]] = outlines[roomy[under]].difference(outlines[roomy[over]])
    return dict(zip(names, map(_patch, outlines, lines), strict=True))


def _patch(shape: BaseGeometry, line: Points) -> Patch:
    centre, direction = middle(line)
    parts = [part for part in shapely.get_parts(shape) if isinstance(part, shapely.Polygon) and part.area]
    outline = max(parts, key=lambda part: part.area) if parts else shapely.Point(centre).buffer(_HAIR_MM, 1)
    length, spot = float(distances_along(line)[-1]), shapely.Point(centre)
    if not outline.contains(spot) or outline.boundary.distance(spot) < min(length, SPACE_MM) * 0.4:
        centre = shapely.get_coordinates(shapely.maximum_inscribed_circle(outline, 0.5))[0]
    heading = paper_bearing((0, 0), tuple(direction))
    return Patch(outline, (float(centre[0]), float(centre[1])), heading, line, length)


def _mouth(patch: Patch, target: Points, width: float) -> tuple[Points, Points]:
    """The middle of a space, and of its edge on the target's side."""
    centre, (dx, dy) = middle(patch.line)
    across = np.array([-dy, dx])
    return centre, centre + across * math.copysign(width / 2, float(across @ (target - centre)))


def _shortcut_line(site: Groundwork, branch: Branch, patches: Mapping[str, Patch]) -> tuple[CentreLine, Lengths]:
    """Through the middle of its fork's and its merge's edge. Also the cuts around its spaces."""
    points = [site.pos[name] for name in branch.ids]
    fork, mouth = _mouth(patches[branch.fork], points[0], site.width)
    if branch.merge:
        *merge, end = _mouth(patches[branch.merge], points[-1], site.width)
    else:
        step = points[-1] - [mouth, *points][-2]
        merge, end = [], points[-1] + unit(step) * np.clip(np.hypot(*step) / 2, site.width * 0.4, site.width * 0.6)
    seen = open_line(np.array([mouth, *points, end]), site.width / 2 + VERGE_MM)
    stations = seen.stations + site.width / 2
    return CentreLine(np.vstack([fork, seen.points, *merge]), stations), between(stations[1:-1], *stations[[0, -1]])


class _Paved:
    """The main line's spaces and the shortcuts, found by place."""

    def __init__(self, names: Sequence[str], spaces: Sequence[BaseGeometry], shortcuts: Sequence[BaseGeometry]) -> None:
        self._index = {name: index for index, name in enumerate(names)}
        self._shapes = np.array([*spaces, *shortcuts], dtype=object)
        self._tree = shapely.STRtree(self._shapes)

    def beside(self, road: BaseGeometry, number: int, branch: Branch) -> BaseGeometry:
        """What is left of a shortcut beside the main line and the earlier shortcuts. It touches only what it joins."""
        joined = [self._index[name] for name in (branch.fork, branch.merge) if name]
        near = self._tree.query(road, "dwithin", VERGE_MM)
        others = [index for index in sorted(near) if index < len(self._index) + number and index not in joined]
        clear = road.difference(shapely.union_all(self._shapes[others]).buffer(VERGE_MM))
        ends = shapely.union_all(self._shapes[joined])
        rounded = clear.union(ends).buffer(-_CORNER_MM).buffer(_CORNER_MM).intersection(clear)
        parts = shapely.get_parts(rounded.difference(ends.buffer(-_HAIR_MM)))
        return shapely.union_all([part for part in parts if part.area > CUBE_MM**2])
