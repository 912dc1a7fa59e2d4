"""Off-piste loops beside the roads, wherever a chip would leave no way round or an endless one."""

import random
from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any

import networkx as nx
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from forge.games.rally.designing.web import Web
from forge.games.rally.track.blockades import COSTLY
from forge.games.rally.track.schema import Surface

_Curves = NDArray[np.complexfloating]

_LONGEST_WAY_ROUND = 45
_BEHIND = 3
"""A side road leaves up to this many steps early, so that it overlaps the last and their junctions can be blocked."""
_SPANS = range(5, 14)
"""The steps of road that a side road bypasses."""
_DEPTHS = (-6, -4.5, -3.5, 3.5, 4.5, 6)
"""How far it swings out, to either side."""
_STUB = 7
_CLEARANCE = 1.2
_ALONG = np.linspace(0, np.pi, 33)


def add_side_roads(web: Web, routes: Sequence[Sequence[int]], land: BaseGeometry, rng: random.Random) -> None:
    """Along the routes or, while there are none, along all roads but short dead ends. None leaves the `land`."""
    shapely.prepare(land)
    # A road's end stays a node when a side road carries on from it.
    web.labels = {dot: "" for dot in web.graph if len(web.graph[dot]) == 1} | web.labels
    stubs = [road for road in web.roads() if len(road) <= _STUB and 1 in dict(web.graph.degree(road)).values()]
    served = set() if routes else {frozenset(step) for road in stubs for step in pairwise(road)}
    driven = [step for route in routes for step in pairwise(route)]
    for here, there, *_ in driven or list(nx.edge_dfs(web.graph, min(web.graph, key=web.graph.degree))):
        if frozenset((here, there)) not in served:
            if ring := _way_round(web, here, there):
                served.update(map(frozenset, pairwise(ring)))
            elif not _bypass(web, here, there, rng, land):
                _bypass(web, there, here, rng, land)


def _way_round(web: Web, here: int, there: int) -> list[int]:
    def open_step(a: int, b: int, _: dict[str, Any]) -> int | None:
        return None if {a, b} == {here, there} else 1

    try:
        steps, way = nx.bidirectional_dijkstra(web.graph, here, there, open_step)
    except nx.NetworkXNoPath:
        return []
    return way if steps <= _LONGEST_WAY_ROUND else []


def _bypass(web: Web, here: int, there: int, rng: random.Random, land: BaseGeometry) -> bool:
    """Lay the best side road that fits, from behind a step to well ahead of it."""
    cut = nx.restricted_view(web.graph, (), [(here, there)])
    behind, ahead = (
        {dot: far for dot, far in nx.single_source_shortest_path_length(cut, end, most).items() if _has_room(web, dot)}
        for end, most in ((here, _BEHIND), (there, _SPANS[-1]))
    )
    choices = [(a, b, depth) for a, b, depth in product(behind, ahead, _DEPTHS) if behind[a] + 1 + ahead[b] in _SPANS]
    if not choices:
        return False
    dots = web.line(list(web.graph)) @ (1, 1j)
    starts, ends, depths = zip(*choices, strict=True)
    curves = _arcs(web.line(starts) @ (1, 1j), web.line(ends) @ (1, 1j), np.array(depths), rng)
    early = np.array([behind[a] for a in starts])
    spans = early + 1 + [ahead[b] for b in ends]
    extra = np.abs(np.diff(curves)).sum(axis=1) - spans
    merit = spans / 2 - np.abs(extra - COSTLY - 1) / 2 - np.abs(early - 2) - _overhang(curves, dots)
    merit += [2 * rng.random() - 4 * (len(web.graph[a]) > 2) - 4 * (len(web.graph[b]) > 2) for a, b, _ in choices]
    near = dots[np.abs(dots - complex(*web.pos[here])) < 2 * _SPANS[-1]]
    fits = (extra >= COSTLY - 0.5) & shapely.contains_xy(land, curves.real, curves.imag)[:, 4:-4:2].all(axis=1)
    for best in np.argsort(-merit):
        if fits[best] and _is_clear(curves[best], near):
            web.lay(starts[best], ends[best], np.c_[curves[best].real, curves[best].imag], Surface.OFF_PISTE)
            return True
    return False


def _has_room(web: Web, dot: int) -> bool:
    return len(web.graph[dot]) <= 3


def _arcs(starts: _Curves, ends: _Curves, depths: NDArray[np.float64], rng: random.Random) -> _Curves:
    """Half ellipses, a little out of shape."""
    chords = (ends - starts)[:, None]
    swing = np.sin(_ALONG) * (
        1 + rng.uniform(-0.3, 0.3) * np.cos(_ALONG) + rng.uniform(-0.1, 0.06) * np.cos(4 * _ALONG)
    )
    forward = (1 - np.cos(_ALONG)) / 2 * 0.7 + _ALONG / np.pi * 0.3
    arcs: _Curves = starts[:, None] + chords * forward + 1j * np.exp(1j * np.angle(chords)) * depths[:, None] * swing
    return arcs


def _overhang(curves: _Curves, dots: _Curves) -> NDArray[np.float64]:
    """How much each would add to the board's size."""
    beyond = [
        np.maximum(part(curves) - part(dots).max(), part(dots).min() - part(curves)) for part in (np.real, np.imag)
    ]
    overhang: NDArray[np.float64] = np.maximum(0, np.max(beyond, axis=(0, 2))) / 3
    return overhang


def _is_clear(curve: _Curves, dots: _Curves) -> bool:
    """Of all dots but its own ends, which it must leave at a wide angle."""
    away = np.minimum(np.abs(curve - curve[0]), np.abs(curve - curve[-1]))
    others = dots[np.minimum(np.abs(dots - curve[0]), np.abs(dots - curve[-1])) > 1e-6]
    gaps = np.abs(curve[:, None] - others).min(axis=1, initial=np.inf)
    return bool(np.all(gaps >= np.minimum(_CLEARANCE, away)))
