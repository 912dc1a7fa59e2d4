"""The ground beside the road: first the signs find their places, then seeded scrap fills what is left."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from forge.draw.room import Room, Use
from forge.draw.scene import WASH, Group, Item, Outline, Path, group, mix, placed
from forge.draw.shapes import circle, of_geometry, polygon, rect
from forge.draw.style import Theme
from forge.games.smash.printing.motifs import bled
from forge.games.smash.printing.pictures import picture
from forge.games.smash.printing.road import KERB
from forge.games.smash.track.plan import Plan
from forge.geometry import Box, Point, curve_through, toward
from forge.paper import BLEED

VERGE = KERB + 1.2
_STEP = 1.5
_BEARINGS = (135, *range(0, 360, 15))
"""The first lays a sign into a top left corner."""
PICTURE_RADIUS = 30
"""Each picture of scenery lies within this many of its own units."""
MOST_TRIALS = 5000
USUAL_AREA = 450_000
"""Square millimetres. On a larger board the scrap grows, so that the work does not."""
CLEARING, CLEARING_AREA = 48, 36_000
"""A board gets a bare patch of this radius for each such area, so that its scrap lies in heaps."""
LITTER = 5
"""The radius of scrap that leaves no stain, and that low ink leaves out."""
PAINTS = ("red", "blue", "teal", "orange", "green", "chrome")
FADED = 0.4
"""Scrap is dusty, so that the road and the cars stand out."""

# From large to small: a radius, how many for each 100 by 100 mm, and the pictures.
_SCRAP = (
    (26, 0.35, ("crane", "crusher", "shack", "heap")),
    (20, 1.0, ("wreck", "container", "pickup", "wreck")),
    (14, 2.0, ("tyres", "scrap", "barrels", "wreck", "pipes", "oil")),
    (9, 2.2, ("tyres", "crates", "oil", "barrels")),
    (4.5, 4.5, ("weeds", "spanner", "nuts", "cone", "weeds")),
)


class Scrap(NamedTuple):
    name: str
    centre: Point
    radius: float


class Yard:
    """The same name and roads give the same yard."""

    def __init__(self, plan: Plan, name: str) -> None:
        self.plan, self.dice = plan, random.Random(f"{name} {len(plan.patches)}")
        self.field = Box(0, 0, plan.width, plan.panel.y if plan.panel else plan.height).inset(BLEED + 0.5)
        self.signs: list[Box] = []
        self._roads = shapely.STRtree([patch.outline for patch in plan.patches.values()])
        self._room = Room(plan.width, plan.height, self.field, cell=1)
        edges = (np.array(patch.outline.exterior.coords) for patch in plan.patches.values())
        self._room.take_lines(edges, VERGE, Use.ROAD)
        self._room.take_lines(
            (np.array(patch.line) for patch in plan.patches.values()), plan.main.width / 2.5, Use.ROAD
        )
        self._grown = max(1.0, math.sqrt(plan.width * plan.height / USUAL_AREA))

    def claim(self, width: float, height: float, near: Point, reach: float) -> Box | None:
        """Room for a sign, as near a point as the road and the other signs allow."""
        distances = np.arange(0, reach, _STEP).tolist()
        if box := next(self._room.beside(near, (width, height), distances, _BEARINGS), None):
            self._room.take(box.inset(-_STEP), Use.FIRM)
            self.signs.append(box)
        return box

    def scrap(self) -> Iterator[Scrap]:
        """Each piece lies clear of the road, the signs, the edge and the other pieces."""
        field = self.field
        area = field.width * field.height / self._grown**2
        x, y = np.array([self._anywhere(field) for _ in range(min(MOST_TRIALS, int(area / 16) + 1))]).T
        points = shapely.points(x, y)
        room = self._roads.query_nearest(points, return_distance=True, all_matches=False)[1] - VERGE
        room = np.minimum.reduce([room, x - field.x, field.right - x, y - field.y, field.bottom - y])
        for sign in self.signs:
            room = np.minimum(room, shapely.distance(shapely.box(sign.x, sign.y, sign.right, sign.bottom), points) - 1)
        for _ in range(int(area / CLEARING_AREA)):
            left, top = self._anywhere(field)
            room = np.minimum(room, np.hypot(x - left, y - top) - CLEARING * self._grown)
        for size, density, names in _SCRAP:
            radius, first = size * self._grown, self.dice.randrange(len(names))
            for number in range(int(density * area / 100**2 + self.dice.random())):
                if not (roomy := np.flatnonzero(room >= radius)).size:
                    break
                # The snuggest of a few places, so that large gaps stay for large pieces.
                spot = min(roomy[:3], key=room.__getitem__)
                yield Scrap(names[(first + number) % len(names)], (float(x[spot]), float(y[spot])), radius)
                room = np.minimum(room, np.hypot(x - x[spot], y - y[spot]) - radius * 0.92)

    def scenery(self, theme: Theme) -> Group:
        def drawn(scrap: Scrap) -> Item:
            paint = mix(theme(f"smash_art.{self.dice.choice(PAINTS)}"), theme("smash_kit.road.gravel"), FADED)
            art = picture("scenery", scrap.name, theme, paint)
            return placed(art, *scrap.centre, scrap.radius / PICTURE_RADIUS, self.dice.uniform(0, 360))

        pieces = list(self.scrap())
        stains = (
            self._blot(scrap.centre, scrap.radius * 0.95) for scrap in pieces if scrap.radius > LITTER * self._grown
        )
        stained = group((Path(stain, theme("smash_kit.road.dirt")) for stain in stains), name=WASH)
        litter = group((drawn(scrap) for scrap in pieces if scrap.radius <= LITTER * self._grown), name=WASH)
        return group(
            stained, litter, (drawn(scrap) for scrap in pieces if scrap.radius > LITTER * self._grown), name="scenery"
        )

    def ground(self, theme: Theme) -> Group:
        """Dust with patches and gravel, and a darker shoulder along the road."""
        whole, base = bled(self.plan.width, self.plan.height), theme("smash_kit.road.ground")
        dirt, count = theme("smash_kit.road.dirt"), int(whole.width * whole.height / self._grown**2 / 2500) + 1
        patches = (self._blot(self._anywhere(whole), self.dice.uniform(8, 24) * self._grown) for _ in range(count))
        stones = (circle(*self._anywhere(whole), self.dice.uniform(0.2, 0.6)) for _ in range(count * 14))
        return group(
            Path(rect(whole), base),
            (Path(patch, mix(base, dirt, 0.4)) for patch in patches),
            Path(
                of_geometry(shapely.buffer(self.plan.asphalt, VERGE * 1.8, quad_segs=4).simplify(0.1)),
                dirt,
                even_odd=True,
            ),
            Path(tuple(step for stone in stones for step in stone), theme("smash_kit.road.gravel")),
            name=WASH,
        )

    def _anywhere(self, box: Box) -> Point:
        return self.dice.uniform(box.x, box.right), self.dice.uniform(box.y, box.bottom)

    def _blot(self, centre: Point, radius: float) -> Outline:
        rim = [toward(centre, bearing, radius * self.dice.uniform(0.7, 1.05)) for bearing in range(0, 360, 45)]
        samples = 5
        return polygon(curve_through([rim[-1], *rim, *rim[:2]], samples)[samples : -samples - 1])
