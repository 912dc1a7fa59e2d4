"""From tracks and routes as they were recorded to one clean line for each journey."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, pairwise

import networkx as nx
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.games.rally.designing.importing.names import title
from forge.games.rally.designing.importing.strays import without_glitches
from forge.games.rally.designing.importing.survey import Journey, Survey
from forge.games.rally.track.schema import MAX_STAGES
from forge.geometry import Points, distances_along, evenly_along

_ROAD_METRES = 20
"""Two recordings of one road lie no farther apart."""
_ROAD_SHARE = 1 / 800
"""Or this share of a long journey's size, which covers both sides of a motorway."""
_SAMPLES = 2000
_MOST_SHUFFLED = 300
"""Segments. More are taken in the file's order."""
_FEWEST_STREETS = 6
_SCRAP = 0.02
"""A line shorter than this share of the longest is a receiver that was switched on and off."""
_SCRAP_METRES = 500
_BESIDE = 0.05
"""A plan's points lie this near its track, as a share of its size."""
_STALE = 0.3
"""A stretch that was driven before is kept on the way to a new one of this share of its length."""
TANGLED = 8
"""A line that is this many times longer than its map is wide can be no route: it covers the map."""


def length(line: Points) -> float:
    return float(distances_along(line)[-1])


def extent(line: Points) -> float:
    return math.hypot(*np.ptp(line, axis=0))


def simplified(line: Points, tolerance: float) -> Points:
    return shapely.get_coordinates(shapely.simplify(shapely.linestrings(line), tolerance, preserve_topology=False))


def winding(line: Points) -> float:
    """1 for a straight line, and 2.2 for a circle. Small bends and stacks of hairpins do not count."""
    return length(simplified(line, extent(line) / 25)) / extent(line)


def same_road(line: Points, survey: Survey) -> float:
    """The distance within which two passes of a line are on one road."""
    return max(_ROAD_METRES * bool(survey.where), _ROAD_SHARE * extent(line))


def cleaned(survey: Survey, stages: int | None) -> Survey:
    """Each journey is one line, fit to be a stage. Too many, or a tangle, are the roads of a network."""
    if not survey.journeys:
        return survey
    if len(survey.journeys) == 1 and _branches(survey.journeys[0]):
        return _as_network(survey, "The file's one line has many branches")
    survey = _without_scraps(_stitched(_without_glitches(survey)))
    survey = _without_plans(survey)
    if len(survey.journeys) > MAX_STAGES and not stages and _mostly_touch(survey.lines):
        return _as_network(survey, f"The file has {len(survey.journeys):,} lines that meet")
    count = stages or MAX_STAGES
    later = _titles(survey.journeys[count:])
    hint = f"Raise --stages, up to {MAX_STAGES}, or import them from a file of their own."
    survey = _first(survey, count).noting("left-out", f"Lines left out after the first {count}", later, hint)
    cut = [_until_nothing_is_new(line, same_road(line, survey)) for line in survey.lines]
    if any(winding(line) > TANGLED for line in cut):
        return _as_network(survey, "A line crosses itself too often to be a route")
    repeating = compress(
        survey.journeys, (length(a) < 0.95 * length(b) for a, b in zip(cut, survey.lines, strict=True))
    )
    what = "Journeys that end early, where further laps or the way back begin"
    survey = survey.noting("left-out", what, _titles(list(repeating)), "A stage never drives a road twice.")
    return replace(
        survey, journeys=[old._replace(parts=[line]) for old, line in zip(survey.journeys, cut, strict=True)]
    )


def _titles(journeys: Sequence[Journey]) -> list[str]:
    return [journey.title for journey in journeys]


def _first(survey: Survey, count: int) -> Survey:
    """Without the other journeys, and without the places along them."""
    if len(survey.journeys) <= count:
        return survey
    spots = shapely.points(np.reshape([place.pos for place in survey.places], (-1, 2)))
    lines = np.array([_outline(line) for line in survey.lines])
    first, nearest = (
        shapely.STRtree(some).query_nearest(spots, None, True, all_matches=False)[1] for some in (lines[:count], lines)
    )
    places = list(compress(survey.places, first <= 2 * nearest + _ROAD_METRES))
    gone = [place.name for place in compress(survey.places, first > 2 * nearest + _ROAD_METRES) if place.name]
    kept = replace(survey, journeys=survey.journeys[:count], places=places)
    return kept.noting("left-out", "Places left out with the lines that they lie by", gone, "Raise --stages.")


def _as_network(survey: Survey, why: str) -> Survey:
    message = f"{why}, so the lines are taken as a network of roads, on which stages are planned."
    hint = "To drive the lines themselves, save a few of them in a file of their own."
    return replace(survey, roads=survey.lines, journeys=[]).saying("read-as", message, hint)


def _branches(journey: Journey) -> bool:
    """A map's roads may be saved as one line of many parts, which no order joins end to end."""
    parts = journey.parts
    if not journey.planned or len(parts) < _FEWEST_STREETS or min(map(len, parts)) < 2:
        return False
    gaps = sum(_gaps(_in_order(parts) if len(parts) <= _MOST_SHUFFLED else parts))
    return gaps > sum(map(length, parts)) / 10 and _mostly_touch(parts)


def _mostly_touch(lines: Sequence[Points]) -> bool:
    """Judged by a sample of their starts."""
    shapes = np.array([shapely.linestrings(line) for line in lines])
    sample = shapes[:: len(shapes) // 200 + 1]
    near, _ = shapely.STRtree(shapes).query(sample, "dwithin", shapely.length(sample) / 100)
    return bool(np.mean(np.bincount(near) > 1) > 0.7)


def _without_glitches(survey: Survey) -> Survey:
    journeys, glitches = [], 0
    for journey in survey.journeys:
        parts = [without_glitches(part, not journey.planned) for part in journey.parts]
        moves = sum(1 + np.count_nonzero(np.diff(part, axis=0).any(axis=1)) for part in journey.parts)
        glitches += int(moves) - sum(map(len, parts))
        journeys.append(journey._replace(parts=parts))
    hint = "A receiver jumps when it loses its satellites. If the point is real, add a few more around it."
    return replace(survey, journeys=journeys).noting("left-out", "Stray points left out", glitches, hint)


def _stitched(survey: Survey) -> Survey:
    """Segments are joined end to end, unless the gap between them is longer than the whole journey."""
    journeys, shuffled, parted = [], [], []
    for journey in survey.journeys:
        if len(parts := journey.parts) < 2:
            journeys.append(journey)
            continue
        if len(parts) <= _MOST_SHUFFLED and 2 * sum(_gaps(better := _in_order(parts))) < sum(_gaps(parts)):
            parts = better
            shuffled.append(journey.title)
        # Single points say nothing of a length, but they do mark a way.
        whole = sum(map(length, parts)) or math.inf
        breaks = [0, *(number for number, gap in enumerate(_gaps(parts), 1) if gap > whole), len(parts)]
        journeys += [journey._replace(parts=[np.vstack(parts[begin:end])]) for begin, end in pairwise(breaks)]
        parted += [journey.title] * (len(breaks) > 2)
    hint = "To keep the file's order, make each segment a track of its own."
    survey = survey.noting("redrawn", "Journeys whose segments are put in order, end to end", shuffled, hint)
    hint = "To keep it whole, draw the way between them."
    survey = survey.noting("redrawn", "Journeys parted where their segments lie far apart", parted, hint)
    return replace(survey, journeys=journeys)


def _gaps(parts: Sequence[Points]) -> list[float]:
    return [math.dist(before[-1], after[0]) for before, after in pairwise(parts)]


def _in_order(parts: Sequence[Points]) -> list[Points]:
    """The nearest ends are joined first. The whole runs the way that most of its length was recorded."""
    ends = np.array([part[end] for part in parts for end in (0, -1)]) @ (1, 1j)
    firsts, seconds = np.triu_indices(len(ends), 1)
    nearest = np.argsort(np.abs(ends[firsts] - ends[seconds]), kind="stable")
    chain = nx.Graph((2 * number, 2 * number + 1) for number in range(len(parts)))
    joined, loose = nx.utils.UnionFind(range(len(parts))), set(chain)
    for a, b in zip(firsts[nearest].tolist(), seconds[nearest].tolist(), strict=True):
        if a in loose and b in loose and joined[a // 2] != joined[b // 2]:
            joined.union(a // 2, b // 2)
            chain.add_edge(a, b)
            loose -= {a, b}
    way = nx.shortest_path(chain, min(loose), max(loose))
    if sum(length(parts[end // 2]) * (-1) ** end for end in way[::2]) < 0:
        way.reverse()
    return [parts[end // 2][:: (-1) ** end] for end in way[::2]]


def _without_scraps(survey: Survey) -> Survey:
    lengths = np.array([length(journey.line) if journey.parts else 0 for journey in survey.journeys])
    least = min(_SCRAP * lengths.max(initial=0), _SCRAP_METRES) * (len(lengths) <= MAX_STAGES)
    scraps, kept = (list(compress(survey.journeys, which)) for which in (lengths <= least, lengths > least))
    what, hint = "Lines left out because they are empty or tiny", "Delete them, or import them alone."
    return replace(survey, journeys=kept).noting("left-out", what, _titles(scraps), hint)


def _without_plans(survey: Survey) -> Survey:
    """What was driven counts. A track with no name of its own takes its plan's."""
    tracks = {at: _outline(j.line) for at, j in enumerate(survey.journeys[: 10 * MAX_STAGES]) if not j.planned}
    journeys, plans = dict(enumerate(survey.journeys)), []
    driven = shapely.multilinestrings(list(tracks.values())) if tracks else None
    for at, plan in enumerate(survey.journeys[: 10 * MAX_STAGES] if tracks else ()):
        if plan.planned:
            line = plan.line
            points = shapely.points(line[np.linspace(0, len(line) - 1, min(len(line), 100)).astype(int)])
            own = min(tracks, key=lambda track: shapely.distance(tracks[track], points).sum())
            near = _BESIDE * extent(line) * (3 if plan.title and plan.title == journeys[own].title else 1)
            # A stage of a long recorded day is no plan of it.
            if np.mean(shapely.distance(driven, points) < near) >= 0.75 and 3 * length(line) > tracks[own].length:
                journeys[own] = journeys[own]._replace(title=title([journeys[own].title, plan.title]))
                plans.append(journeys.pop(at).title)
    what, hint = "Planned routes left out for the track beside them", "To drive the plan, delete the track."
    return replace(survey, journeys=list(journeys.values())).noting("left-out", what, plans, hint)


def _outline(line: Points) -> BaseGeometry:
    return shapely.LineString(simplified(line, extent(line) / 200))


def _until_nothing_is_new(line: Points, tolerance: float) -> Points:
    """Without further laps, or the way back. Also without the jitter of a receiver at rest."""
    tolerance = min(tolerance, extent(line) / 50)
    line = simplified(line, tolerance / 4)
    along = distances_along(line)
    stops = np.linspace(0, along[-1], _SAMPLES + 1)
    samples, pieces = evenly_along(line, _SAMPLES), shapely.linestrings(np.stack([line[:-1], line[1:]], axis=1))
    sample, piece = shapely.STRtree(np.asarray(pieces)).query(shapely.points(samples), "dwithin", tolerance)
    worth = np.ones(len(samples))
    worth[sample[along[piece + 1] < stops[sample] - 2 * tolerance]] = -_STALE
    last = int(np.cumsum(worth).argmax())
    # A ring closes on its start, which repeats no road.
    if stops[last] >= along[-1] - 2 * tolerance - stops[1]:
        return line
    return np.vstack([line[along < stops[last]], samples[last]])
