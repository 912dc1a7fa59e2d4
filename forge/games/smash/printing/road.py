"""The road of a tile or a board: kerbs, spaces, costs, marks and arrows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from forge.draw.icons import icon
from forge.draw.scene import SOLID, WASH, Colour, Group, Item, Path, group, mix, placed
from forge.draw.shapes import circle, line, of_geometry, sketch
from forge.draw.style import Style, Theme
from forge.games.smash.printing.circuit_map import lettering_on, space_colour
from forge.games.smash.printing.motifs import centred
from forge.games.smash.track.plan import ROAD_MM, Patch, Plan
from forge.games.smash.track.schema import Mark, SmashNode
from forge.games.smash.track.tile import Tile
from forge.geometry import PT, Point, paper_bearing, toward

KERB = 2.2
COST_RADIUS = 6.6
MARK_RADIUS = 4.1
ARROW_RADIUS = 3.2
TURN_RADIUS = 4.6
GAP = 0.7
SKID_OFFSETS = (-0.24, -0.34)
ARROW = "M0 -1 L.8 .1 H.3 V.9 H-.3 V.1 H-.8 Z"
TURNABLE = set("0689")
"""Figures that read as others from across the table."""


class Imprint(NamedTuple):
    """The room for one thing that is printed on a space: "cost", "arrow" or a mark."""

    what: str
    centre: Point
    radius: float


class ForkArrow(NamedTuple):
    """An arrow over the edge of the main road. A shortcut may touch two spaces, and this tells which one counts."""

    spot: Imprint
    heading: float
    spaces: tuple[str, str]


def turns_on(tile: Tile) -> Iterator[ForkArrow]:
    """One into each shortcut, and one out of it."""
    patches, radius = tile.plan.patches, TURN_RADIUS * min(1, tile.plan.main.width / ROAD_MM)
    for branch in tile.branches:
        for main, side, about in ((branch.fork, branch.ids[0], 0), (branch.merge, branch.ids[-1], 180)):
            if main is not None:
                wish = Imprint("turn", patches[main].centre, radius * 1.3)
                inside = (_nearest(wish, patches[side].outline, []) or patches[side]).centre
                outward = paper_bearing(wish.centre, inside)
                centre = toward(inside, outward + 180, radius * 1.3)
                yield ForkArrow(Imprint("turn", centre, radius), outward + about, (main, side))


def spots_on(patch: Patch, marks: list[str], road: float, turns: Sequence[Imprint] = ()) -> list[Imprint]:
    """The cost in the middle, marks to its right and the arrow to its left, each moved or shrunk until it fits."""
    scale, taken = min(1, road / ROAD_MM), list(turns)
    aside = (COST_RADIUS + MARK_RADIUS + GAP) * scale
    right, left = (toward(patch.centre, patch.heading + turn, aside) for turn in (90, -90))
    wishes = [
        Imprint("cost", patch.centre, COST_RADIUS * scale),
        *(Imprint(mark, left if number % 2 else right, MARK_RADIUS * scale) for number, mark in enumerate(marks)),
        Imprint("arrow", left, ARROW_RADIUS * scale),
    ]
    for wish in wishes:
        fits = (_nearest(wish._replace(radius=wish.radius * 0.85**step), patch.outline, taken) for step in range(12))
        if spot := next(filter(None, fits), None):
            taken.append(spot)
    return taken[len(turns) :]


def _nearest(wish: Imprint, outline: shapely.Polygon, taken: list[Imprint]) -> Imprint | None:
    reach, point = wish.radius * 1.1, shapely.Point(wish.centre)
    room: BaseGeometry = outline.buffer(-reach, 4)
    for other in taken:
        room = room.difference(shapely.Point(other.centre).buffer(other.radius + reach, 8))
    if room.is_empty:
        return None
    x, y = shapely.shortest_line(room, point).coords[0]
    return wish._replace(centre=(x, y))


def road_art(tile: Tile, start: str | None, style: Style) -> Group:
    """`start` is the space that gets a printed flag."""
    plan, theme = tile.plan, style.theme
    weight, white = min(1, plan.main.width / ROAD_MM), theme("smash_art.white")
    fills = {node.id: _surface(node, number, theme) for number, node in enumerate(tile.nodes)}
    outlines = {name: of_geometry(patch.outline.simplify(0.03)) for name, patch in plan.patches.items()}
    turns = list(turns_on(tile))
    arrow = group(Path(sketch(ARROW), theme("smash_kit.hazard"), theme("smash_art.ink"), 0.12), name=SOLID)
    return group(
        _kerbs(plan, KERB * weight, theme),
        (Path(outlines[name], fill, white, 0.9 * weight) for name, fill in fills.items()),
        group(
            (
                _skids(plan.patches[node.id], fills[node.id], plan, theme)
                for node in tile.nodes
                if node.cost and node.cost > 2
            ),
            name=WASH,
        ),
        (placed(arrow, *turn.spot.centre, turn.spot.radius, turn.heading) for turn in turns),
        (_markings(node, plan, node.id == start, fills[node.id], turns, style) for node in tile.nodes),
    )


def _surface(node: SmashNode, number: int, theme: Theme) -> Colour:
    plain = theme(f"smash_kit.road.{'shortcut' if node.shortcut else 'asphalt'}")
    return space_colour(node.marks, mix(plain, theme("smash_art.white"), 0.07 * (number % 2)), theme)


def _skids(patch: Patch, fill: Colour, plan: Plan, theme: Theme) -> Path:
    """Cars brake hard on a dear space."""
    course, road = shapely.LineString(patch.line), plan.main.width
    tracks = shapely.union_all([course.offset_curve(road * share) for share in SKID_OFFSETS])
    inside = tracks.intersection(patch.outline.buffer(-road * 0.09)).simplify(0.05)
    colour, dash = mix(fill, theme("smash_art.ink"), 0.2), (road * 0.45, road * 0.06, road * 0.08, road * 0.06)
    return Path(of_geometry(inside), stroke=colour, width=road * 0.035, dash=dash)


def _kerbs(plan: Plan, width: float, theme: Theme) -> Iterator[Item]:
    """Red and white along the main line, black and yellow along a shortcut."""
    ink, white = theme("smash_art.ink"), theme("smash_art.white")
    lanes = [(lane, theme("smash_kit.hazard"), ink) for lane in plan.shortcuts]
    lanes.append((plan.main, white, theme("smash_kit.road.kerb")))
    for lane, base, stripe in lanes:
        edge = of_geometry(shapely.buffer(lane.surface, width / 2, quad_segs=6).simplify(0.03))
        rim = of_geometry(shapely.buffer(lane.surface, width, quad_segs=6).simplify(0.03))
        yield Path(rim, base, ink, 0.5, even_odd=True)
        yield group(Path(edge, stroke=stripe, width=width - 0.3, dash=(2.4 * width,) * 2, cap="butt"), name=WASH)
    asphalt = of_geometry(shapely.simplify(plan.asphalt, 0.03))
    yield group(Path(asphalt, theme("smash_kit.road.asphalt"), even_odd=True), name=WASH)


def _markings(
    node: SmashNode, plan: Plan, start: bool, fill: Colour, turns: list[ForkArrow], style: Style
) -> Iterator[Item]:
    theme = style.theme
    patch, ink, white = plan.patches[node.id], theme("smash_art.ink"), theme("smash_art.white")
    marks = [*(str(mark) for mark in Mark if mark in node.marks), *(["flag"] if start else [])]
    taken = [turn.spot for turn in turns if node.id in turn.spaces]
    for what, (x, y), radius in spots_on(patch, marks, plan.main.width, taken):
        if what == "cost":
            yield placed(group(_cost(str(node.cost), theme), name=SOLID), x, y, radius / COST_RADIUS)
        elif what == "arrow":
            yield placed(Path(sketch(ARROW), lettering_on(fill, theme)), x, y, radius, patch.heading)
        else:
            turn = patch.heading - 90 if what == Mark.ACCELERATOR else 0
            # With low ink the space is white. Its colour is the mark's rim, round a tint that shows the icon.
            disc, symbol = (mix(fill, white, 0.65), ink) if style.low_ink else (ink, white)
            mark = placed(icon(f"smash_{what}", 0, 0, radius * 1.4, symbol), x, y, turn=turn)
            yield group(Path(circle(x, y, radius), disc, fill if style.low_ink else None, 0.7), mark, name=SOLID)


def _cost(figures: str, theme: Theme) -> Iterator[Item]:
    ink, size = theme("smash_art.ink"), COST_RADIUS * 1.6 / PT
    underlined = set(figures) <= TURNABLE and bool(set(figures) & set("69"))
    yield Path(circle(0, 0, COST_RADIUS - 0.25), theme("smash_art.white"), ink, 0.5)
    yield centred(figures, 0, -0.6 * underlined, size * (0.88 if underlined else 1), ink, COST_RADIUS * 1.45)
    if underlined:
        yield Path(line(-2.2, 4.2, 2.2, 4.2), stroke=ink, width=0.8)
