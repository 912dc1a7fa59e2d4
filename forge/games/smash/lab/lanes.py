"""One car's race drawn on the circuit, with a lane of the road for each lap."""

import math
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import shapely

from forge.draw.icons import icon
from forge.draw.scene import SOLID, Figure, Item, Outline, Path, group, mix
from forge.draw.shapes import circle, of_geometry, rect
from forge.draw.style import Style
from forge.games.smash.printing.circuit_map import SMALLEST_PT, heading_at, lettering_on, space_colour
from forge.games.smash.printing.motifs import centred
from forge.games.smash.track.plan import ROAD_MM
from forge.games.smash.track.race import Race
from forge.geometry import PT, Box, Point, toward

Data = Mapping[str, Any]

_MOST_LANES = 6
"""Later laps use the lanes again."""
_WIDEST_LANE = 4.6


class LanePlace(NamedTuple):
    space: int
    lane: int


class Drive:
    """What a replay says of one seat. A step that is driven twice is drawn once."""

    def __init__(self, race: Race, data: Data, seat: int) -> None:
        self.lanes = min(race.rules.laps, _MOST_LANES)
        self.steps: dict[tuple[LanePlace, LanePlace], None] = {}
        self.knocks: dict[tuple[LanePlace, LanePlace], None] = {}
        self.stops: dict[LanePlace, int] = {}
        """The first round whose move ended there."""
        self.breakdowns: set[LanePlace] = set()
        self._race, self._here, self._laps = race, LanePlace(0, 0), 0
        for turn in data["turns"]:
            for event in turn["events"]:
                if event["seat"] == seat:
                    self._follow(event)
            if turn["seat"] == seat and turn["path"]:
                self.stops.setdefault(self._here, turn["round"])

    def _follow(self, event: Data) -> None:
        circuit, origin = self._race.circuit, self._here
        match event["event"]:
            case "enter":
                index, left = circuit.index[event["space"]], circuit.spaces[origin.space]
                self._go(index, self._laps + left.laps * (index == left.next))
                self.steps[origin, self._here] = None
            case "knocked_back":
                self._go(circuit.index[event["space"]], event["laps"])
                self.knocks[origin, self._here] = None
            case "stuck":
                self.breakdowns.add(origin)

    def _go(self, space: int, laps: int) -> None:
        self._here, self._laps = LanePlace(space, min(laps, self._race.rules.laps - 1) % self.lanes), laps


def lane_map(race: Race, data: Data, seat: int, style: Style, width: float, height: float) -> Figure:
    circuit, theme, drive = race.circuit, style.theme, Drive(race, data, seat)
    scale = min(width / circuit.size[0], height / circuit.size[1])
    lane = min(_WIDEST_LANE, ROAD_MM * scale / drive.lanes * 1.08)
    ink, paper, colour = theme("common.ink"), theme("common.paper"), theme.player(seat)
    jumps = {shortcut.spaces[-1] for shortcut in circuit.shortcuts if shortcut.dead_end}

    def at(spot: LanePlace) -> Point:
        x, y = circuit.pos[spot.space]
        aside = lane * (spot.lane - (drive.lanes - 1) / 2)
        return toward((x * scale, y * scale), heading_at(circuit, spot.space) + 90, aside)

    def curve(origin: LanePlace, goal: LanePlace) -> Outline:
        start, end = at(origin), at(goal)
        pull = min(math.dist(start, end) / 3, ROAD_MM * scale)
        leaving = toward(start, heading_at(circuit, origin.space), pull)
        return ("M", *start), ("C", *leaving, *toward(end, heading_at(circuit, goal.space), -pull), *end)

    def step(origin: LanePlace, goal: LanePlace) -> Item:
        dash = (lane / 2, lane / 2) if origin.space in jumps else ()
        return Path(curve(origin, goal), stroke=colour, width=lane / 5, dash=dash)

    def knock(origin: LanePlace, goal: LanePlace) -> Iterator[Item]:
        yield Path(curve(goal, origin), stroke=ink, width=lane / 4, dash=(0.01, lane / 3))
        yield Path(circle(*at(goal), lane / 4), ink)

    def stop(spot: LanePlace) -> Iterator[Item]:
        broken, size = spot in drive.breakdowns, lane * 0.66 / PT
        fill = ink if broken else paper
        yield Path(circle(*at(spot), lane * 0.46), fill, colour, lane / 10)
        if spot in drive.stops and size >= SMALLEST_PT:
            yield centred(str(drive.stops[spot]), *at(spot), size, lettering_on(fill, theme), lane * 0.72)

    art = group(
        _road(race, style, scale),
        (step(*spots) for spots in drive.steps),
        group(
            (knock(*spots) for spots in drive.knocks), map(stop, sorted({*drive.stops, *drive.breakdowns})), name=SOLID
        ),
    )
    return Figure(art, circuit.size[0] * scale, circuit.size[1] * scale)


def _road(race: Race, style: Style, scale: float) -> Iterator[Item]:
    """Pale and without its costs, to leave room for the lanes."""
    circuit, theme, paper = race.circuit, style.theme, style.theme("common.paper")
    yield Path(rect(Box(0, 0, circuit.size[0] * scale, circuit.size[1] * scale)), theme("common.tint"))
    outlines = shapely.transform(shapely.simplify(circuit.outlines, 0.05 / scale), lambda points: points * scale)
    for space, outline in zip(circuit.spaces, outlines, strict=True):
        yield Path(of_geometry(outline), mix(space_colour(space.marks, paper, theme), paper, 0.6), theme("common.line"))
    x, y = circuit.pos[0]
    flag = toward((x * scale, y * scale), heading_at(circuit, 0) + 90, ROAD_MM * scale / 2 + 3)
    yield icon("smash_flag", *flag, 4.5, theme("common.ink"))
