"""An invented network of pistes: the borders between uneven cells, bent so that roads flow through junctions."""

import cmath
import math
import random
from itertools import combinations, pairwise

import networkx as nx
import numpy as np
import shapely

from forge.games.rally.designing.web import Web
from forge.geometry import Points, distances_along

_DOTS_IN_A_CELL = 13
_RIM = 0.6
"""The outer roads border on one cell only, which takes this many cells' dots for each root of their number."""
_EVENING = 4
"""Rounds of Lloyd's relaxation: enough to leave no tiny cell, too few to make a honeycomb."""
_ROUNDING = 0.5
_WAVES = 3
_WAVE_NUMBER = 2.2
_SWELL = 0.14
_SHORTEST_ROAD = 0.27
"""As a share of the distance between cells. The ends of a shorter one become one crossroads."""
_NARROWEST_FORK = math.radians(55)
_FLOW = 0.75
"""How far the two most opposite roads of a junction turn toward making one line."""
_MEANDER = (0.06, 0.16)
_WIDE = 1.3
_SQUARE_FROM = 300
"""Cells. A board of more must be square to fit the largest size."""


def invent_pistes(dots: int, rng: random.Random) -> Web:
    cells = dots / _DOTS_IN_A_CELL
    borders = _borders(max(3, round(cells - _RIM * math.sqrt(cells))), rng)
    borders = _roughen(borders, rng)
    _merge_close_junctions(borders)
    _open_narrow_forks(borders)
    leaving = {junction: _arms(borders, junction) for junction in borders}
    lines = {(a, b): _curve(a, b, leaving[a][b], leaving[b][a], rng) for a, b in borders.edges}
    steps = dots + len(lines) - len(borders)
    scale = steps / sum(distances_along(line)[-1] for line in lines.values())
    web = Web()
    dot = {junction: web.add_dot((junction.real * scale, junction.imag * scale)) for junction in borders}
    for (a, b), line in lines.items():
        web.lay(dot[a], dot[b], line * scale)
    return web


def _borders(cells: int, rng: random.Random) -> "nx.Graph[complex]":
    """Of cells of about unit area that fill a rectangle, as paper is one."""
    width = math.sqrt(cells * (_WIDE if cells < _SQUARE_FROM else 1))
    land = shapely.box(0, 0, width, cells / width)
    hearts = shapely.points([(rng.uniform(0, width), rng.uniform(0, cells / width)) for _ in range(cells)])
    for _ in range(_EVENING):
        diagram = shapely.voronoi_polygons(shapely.multipoints(hearts), extend_to=land)
        plots = shapely.intersection(shapely.get_parts(diagram), land)
        hearts = shapely.centroid(plots)
    borders: nx.Graph[complex] = nx.Graph()
    for plot in plots:
        borders.add_edges_from(pairwise(complex(x, y) for x, y in np.round(plot.exterior.coords, 6)))
    return borders


def _roughen(borders: "nx.Graph[complex]", rng: random.Random) -> "nx.Graph[complex]":
    """Round the rectangle's corners, and send waves through it so that its sides are not straight."""
    waves = [(cmath.rect(_WAVE_NUMBER, rng.uniform(0, math.tau)), rng.uniform(0, math.tau)) for _ in range(_WAVES)]

    def moved(junction: complex) -> complex:
        beside = list(borders[junction])
        z = junction + _ROUNDING * (sum(beside) / 2 - junction) if len(beside) == 2 else junction
        return z + sum(_SWELL * 1j * k / abs(k) * math.sin((z * k.conjugate()).real + phase) for k, phase in waves)

    return nx.relabel_nodes(borders, moved)


def _merge_close_junctions(borders: "nx.Graph[complex]") -> None:
    while close := [(a, b) for a, b in borders.edges if abs(a - b) < _SHORTEST_ROAD]:
        for a, b in close:
            if borders.has_edge(a, b):
                others = [other for other in (*borders[a], *borders[b]) if other not in (a, b)]
                borders.remove_nodes_from((a, b))
                borders.add_edges_from(((a + b) / 2, other) for other in others)


def _open_narrow_forks(borders: "nx.Graph[complex]") -> None:
    """Two roads that leave a junction side by side would cross when they bend, so the longer goes."""
    for junction in borders:
        for near, far in combinations(sorted(borders[junction], key=lambda other: abs(other - junction)), 2):
            narrow = abs(cmath.phase((far - junction) / (near - junction))) < _NARROWEST_FORK
            if narrow and {near, far} <= borders[junction].keys() and len(borders[junction]) > 2 < len(borders[far]):
                borders.remove_edge(junction, far)


def _arms(borders: "nx.Graph[complex]", junction: complex) -> dict[complex, complex]:
    """The direction in which each road leaves a junction."""
    arms = {other: (other - junction) / abs(other - junction) for other in borders[junction]}
    if 2 <= len(arms) <= 3:
        a, b = min(combinations(arms, 2), key=lambda pair: abs(arms[pair[0]] + arms[pair[1]]))
        kink = _FLOW * (arms[a] + arms[b]) / 2
        arms |= {end: (arms[end] - kink) / abs(arms[end] - kink) for end in (a, b)}
    return arms


def _curve(a: complex, b: complex, from_a: complex, from_b: complex, rng: random.Random) -> Points:
    """A Bézier curve. Long roads swing out on the way."""
    length = abs(b - a)
    t = np.linspace(0, 1, 33)
    near_a, near_b = a + from_a * length / 3, b + from_b * length / 3
    line = a * (1 - t) ** 3 + 3 * t * (1 - t) * (near_a * (1 - t) + near_b * t) + b * t**3
    line += 1j * (b - a) * length * rng.uniform(*_MEANDER) * rng.choice((-1, 1)) * np.sin(np.pi * t) ** 1.3
    return np.column_stack([line.real, line.imag])
