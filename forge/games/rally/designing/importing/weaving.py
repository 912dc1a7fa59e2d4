"""A survey as a web of dots, at the scale that suits a board."""

import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.games.rally.designing.importing.decoys import add_decoys
from forge.games.rally.designing.importing.districts import WIDEST, Map, laid_out
from forge.games.rally.designing.importing.doubling import double_roads
from forge.games.rally.designing.importing.following import cut, longest_trail, shared_out, walk
from forge.games.rally.designing.importing.journeys import length
from forge.games.rally.designing.importing.side_roads import add_side_roads
from forge.games.rally.designing.importing.survey import LAKE, Survey
from forge.games.rally.designing.importing.tidying import is_dense, join_pieces, tidied
from forge.games.rally.designing.importing.tracing import trace, visits
from forge.games.rally.designing.settling import settle
from forge.games.rally.designing.web import Web
from forge.games.rally.track.schema import MAX_STAGES

_DOTS = (300, 600)
"""Of a network by default: for a simple source, and for a rich one."""
_DOTS_FOR_A_FEATURE = 5
"""For each line and place of the source."""
_DOTS_FOR_A_STAGE, _STEPS = 230, 50
"""Of a journey at its usual scale, with the roads around it."""
_ACROSS = (1.9, 3.2)
"""Steps across a board for each root of its dots: when it is full of roads, and at most by default."""
_CLOSE_ENOUGH = 0.1
_FITTINGS = 5
_WEBS_FOR_A_MAP = 3
_TOO_LONG, _LONG = 130, 90
"""A journey of more steps than the first is cut into stages of at most the second."""
_MOSTLY = 0.85
_OPEN = 8
"""Steps by which side roads may widen a board."""


class Leg(NamedTuple):
    title: str
    dots: list[int]


class Woven(NamedTuple):
    web: Web
    survey: Survey
    """In steps."""
    stages: list[Leg]
    """Those that follow journeys."""
    hairpins: float = 0
    """Of the true lines, for each journey."""


def woven(survey: Survey, sizes: Mapping[str, int], rng: random.Random) -> Iterator[Woven]:
    """One web after another, each with other invented roads."""
    wanted, steps = sizes.get("dots"), sizes.get("steps")
    while not survey.journeys:
        yield _network(survey, wanted, rng)
    shares = shared_out([length(line) for line in survey.lines], sizes.get("stages", 0))

    def weave(zoom: float) -> Woven:
        return _journeys(laid_out(survey, shares, steps, zoom, rng), shares, sizes, rng)

    while wanted:
        guess = (wanted / _DOTS_FOR_A_STAGE / sum(shares)) ** 0.6 * _STEPS / (steps or _STEPS)
        yield _fitted(weave, wanted, guess * rng.uniform(0.97, 1.03), (guess / 4, guess * 4))
    while True:
        drawn = laid_out(survey, shares, steps, None, rng)
        yield from (_journeys(drawn, shares, sizes, rng) for _ in range(_WEBS_FOR_A_MAP))


def _fitted(weave: Callable[[float], Woven], dots: int, scale: float, limits: tuple[float, float]) -> Woven:
    tried = []
    for _ in range(_FITTINGS):
        tried.append(weave(scale))
        lacking = dots / len(tried[-1].web.graph)
        if abs(lacking - 1) < _CLOSE_ENOUGH or scale == limits[lacking > 1]:
            break
        scale = min(max(scale * lacking**0.7, limits[0]), limits[1])
    return min(tried, key=lambda found: abs(math.log(len(found.web.graph) / dots)))


def _network(survey: Survey, wanted: int | None, rng: random.Random) -> Woven:
    dots = wanted or int(np.clip(_DOTS_FOR_A_FEATURE * (len(survey.lines) + len(survey.places)), *_DOTS))
    full, roomy = (share * math.sqrt(dots) for share in _ACROSS)
    widest = min(WIDEST, math.inf if wanted else roomy)
    corner, size = survey.points.min(axis=0), survey.size.max()
    roads = np.linalg.norm(np.diff(survey.segments, axis=1), axis=2).sum() / size

    def weave(across: float) -> Woven:
        scaled = survey.moved(lambda points: (points - corner) * (across / size))
        if is_dense(traced := trace(scaled, dots)):
            message = "The roads lie too close for dots, so only the main ways between them are kept."
            scaled = scaled.saying("left-out", message, "For more of them, raise --dots.")
        web = tidied(traced, network=True)
        settle(web)
        add_side_roads(web, [], shapely.box(0, 0, across, across).buffer(_OPEN).difference(_lakes(scaled)), rng)
        return Woven(web, scaled, [])

    across = min(max(dots / 2 / max(roads, 1), full) * rng.uniform(0.97, 1.03), widest)
    return _fitted(weave, dots, across, (full / 2, widest))


def _journeys(drawn: Map, shares: Sequence[int], sizes: Mapping[str, int], rng: random.Random) -> Woven:
    survey = drawn.survey
    web = tidied(trace(survey, round(sum(map(length, survey.lines)))), network=False)
    walks = [walk(web, passed) for passed in visits(web, survey)]
    doubled = [journey.title for journey, got in zip(survey.journeys, double_roads(web, walks), strict=True) if got]
    what = "Journeys in which a road that is driven twice is drawn as two"
    survey = survey.noting("redrawn", what, doubled, "A stage never drives a road twice.")
    stages, shortened, long = list[Leg](), [], []
    for number, (journey, steps, share) in enumerate(zip(survey.journeys, walks, shares, strict=True), 1):
        trail = longest_trail(steps)
        if "stages" not in sizes:
            share = min(_stages_for(len(trail), sizes), MAX_STAGES - len(stages) - len(walks) + number)
            long += [journey.title] * (share > 1)
        routes = cut(web, trail, share)
        shortened += [journey.title] * (sum(map(len, routes)) < _MOSTLY * len(set(steps)) or not routes)
        parts = [f" {part}/{len(routes)}" for part in range(1, len(routes) + 1)] if routes[1:] else [""]
        stages += [Leg(journey.title and journey.title + part, dots) for part, dots in zip(parts, routes, strict=False)]
    what = "Journeys of which a part is on the board but in no stage"
    hint = "A stage never drives a road twice. With more --steps, roads that lie close together get their own dots."
    survey = survey.noting("left-out", what, shortened, hint)
    hint = "Give --stages to choose how many."
    survey = survey.noting("redrawn", "Journeys cut into stages because they are too long to play", long, hint)
    routes = [stage.dots for stage in stages]
    web.labels = {route[end]: "" for route in routes for end in (0, -1)} | web.labels
    lakes = _lakes(survey)
    dry = drawn.land.difference(lakes.buffer(1))
    add_decoys(web, routes, drawn.off_road, dry if dry.area > drawn.land.area / 4 else drawn.land, rng)
    join_pieces(web)
    add_side_roads(web, routes, drawn.land.buffer(0.3 if drawn.packed else _OPEN).difference(lakes), rng)
    return Woven(web, replace(survey, places=survey.places + drawn.off_road), stages, drawn.hairpins / len(walks))


def _lakes(survey: Survey) -> BaseGeometry:
    shapes = np.array([feature.shape for feature in survey.features if feature.kind == LAKE], object)
    return shapely.union_all(shapely.make_valid(shapely.simplify(shapes[shapely.area(shapes) > 1], 0.2)))


def _stages_for(steps: int, sizes: Mapping[str, int]) -> int:
    if sizes.keys() >= {"dots", "steps"}:
        return max(1, round(steps / sizes["steps"]))
    return math.ceil(steps / _LONG) if steps > max(_TOO_LONG, 3 * sizes.get("steps", 0)) else 1
