"""The steps of an import, and the choice of its scale."""

import math
import random
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from forge.diagnostics import InputError, Place, error, has_errors, listing
from forge.games.rally.designing.attempts import best_attempt
from forge.games.rally.designing.drafting import MAX_DOTS, Draft, commented, draft, printable
from forge.games.rally.designing.dressing import scatter_hazards, spread_sand
from forge.games.rally.designing.generating import MIN_DOTS, check_sizes, usual_stages, usual_steps
from forge.games.rally.designing.importing.following import runs, stages_along
from forge.games.rally.designing.importing.side_roads import add_side_roads
from forge.games.rally.designing.importing.sources import read_survey
from forge.games.rally.designing.importing.survey import Survey, flattened, without_strays
from forge.games.rally.designing.importing.tidying import is_dense, tidied, with_roads
from forge.games.rally.designing.importing.tracing import trace, visits
from forge.games.rally.designing.planning import Planner, Route
from forge.games.rally.designing.settling import settle
from forge.games.rally.designing.web import Web
from forge.games.rally.track.landscapes.schema import Places
from forge.games.rally.track.landscapes.setting import Setting, setting_for
from forge.games.rally.track.schema import MAX_STAGES, Surface

_DOTS = (300, 600)
"""By default: for a simple source, and for a rich one."""
_DOTS_FOR_A_FEATURE = 5
"""For each line and place of the source."""
_DOTS_FOR_A_STEP = 2.7
"""Of a journey, with its side roads."""
_WIDEST = 190
"""Steps across the largest board, less room for side roads."""
_ACROSS = (1.9, 3.2)
"""Steps across a board for each root of its dots: when it is full of roads, and at most by default."""
_CLOSE_ENOUGH = 0.1
_FITTINGS = 5
_ATTEMPTS, _PATIENCE = 6, 2
_STEPS = 55
"""Of a stage along a journey."""
_MOST_STAGES = 5
"""Of those planned by default."""


class _Fitted(NamedTuple):
    web: Web
    survey: Survey
    """In steps. Its lines are a journey only if the web still shows one."""


def import_rally(path: Path, name: str, sizes: Mapping[str, int], seed: int, setting: Setting | None = None) -> str:
    """A track file's text. `name` stands in if the source has none. Raises InputError if it makes no rally."""
    check_sizes(sizes)
    key, landscape, _ = setting or setting_for()
    try:
        survey = _prepared(read_survey(path))
        data = _best_rally(survey, _title(survey.name) or name, sizes, landscape.places, random.Random(seed))
    except InputError as refusal:
        raise InputError(*(replace(d, place=d.place or Place(str(path))) for d in refusal.diagnostics)) from refusal
    labels = {node.get("label") for node in data["nodes"]}
    lost = [name for name in dict.fromkeys(place.name for place in survey.places) if name and name not in labels]
    header = [
        f"A Rallye Raid track, imported from {path.name}.",
        "Its side roads, surfaces, hazards and landmarks are invented. Change anything.",
        *survey.remarks,
        *([f"Names for which the board has no room: {listing(lost)}."] if lost else []),
    ]
    return commented(data, header, key)


def _title(name: str) -> str:
    """Receivers name a track after its date, which is no title."""
    return printable(name) if any(map(str.isalpha, name)) else ""


def _prepared(survey: Survey) -> Survey:
    """Flat, with names that can be printed, and with roads."""
    if not survey.points.any():
        message = "The file has no positions: its points have none, or all lie at 0, 0."
        hint = "GPX points need lat and lon. A graph's nodes need pos: [x, y], or x and y, or lon and lat."
        raise InputError(error("no-positions", message, hint))
    places = [place._replace(name=printable(place.name)) for place in survey.places]
    if mute := sum(bool(old.name.strip()) and not new.name for old, new in zip(survey.places, places, strict=True)):
        survey = survey.remarking(f"Names left out because they have no Latin, Greek or Cyrillic letter: {mute}.")
    if survey.degrees:
        survey = survey.remarking("Its positions were read as degrees of longitude and latitude.")
    survey = without_strays(flattened(replace(survey, places=places)))
    if survey.size.max() < 1e-12:
        hint = "A rally needs a line, or two places or more."
        raise InputError(error("no-positions", "The file has no positions but one: all points lie on one spot.", hint))
    corner, extent = survey.points.min(axis=0), survey.size.max()
    return with_roads(survey.moved(lambda points: (points - corner) / extent))


def _best_rally(
    survey: Survey, name: str, sizes: Mapping[str, int], places: Places, rng: random.Random
) -> dict[str, Any]:
    best = best_attempt((_drafted(survey, name, sizes, places, rng) for _ in range(_ATTEMPTS)), _PATIENCE)
    if has_errors(best.faults):
        message = f"No sound board could be made of the file. {best.faults[0].message}"
        raise InputError(error("import-failed", message, "Try other --dots, or another --seed."))
    return best.data


def _drafted(survey: Survey, name: str, sizes: Mapping[str, int], places: Places, rng: random.Random) -> dict[str, Any]:
    dots = sizes.get("dots")
    if not dots and survey.titles and sizes.keys() >= {"stages", "steps"}:
        dots = int(np.clip(_DOTS_FOR_A_STEP * sizes["stages"] * sizes["steps"], MIN_DOTS, MAX_DOTS))
    fitted = _fit(survey, dots, rng)
    settle(fitted.web)
    rally = draft(fitted.web, rng, sizes.get("steps"), places)
    routes = _routes(rally, fitted, sizes, rng)
    spread_sand(rally, rng)
    scatter_hazards(rally, routes, rng)
    return rally.data(name, routes)


def _fit(survey: Survey, wanted: int | None, rng: random.Random) -> _Fitted:
    """The survey, one unit across, at the scale that gives about the dots wanted."""
    dots = wanted or int(np.clip(_DOTS_FOR_A_FEATURE * (len(survey.lines) + len(survey.places)), *_DOTS))
    full, roomy = (share * math.sqrt(dots) for share in _ACROSS)
    widest = min(_WIDEST, math.inf if wanted else roomy)
    length = np.linalg.norm(np.diff(survey.segments, axis=1), axis=2).sum()
    across = min(max(dots / 2 / max(length, 1), full) * rng.uniform(0.97, 1.03), widest)
    tried = []
    for _ in range(_FITTINGS):
        tried.append(_woven(survey, across, dots, rng))
        lacking = dots / len(tried[-1].web.graph)
        if abs(lacking - 1) < _CLOSE_ENOUGH or (lacking > 1 and across == widest):
            break
        across = min(max(across * lacking**0.7, full / 2), widest)
    return min(tried, key=lambda fitted: abs(math.log(len(fitted.web.graph) / dots)))


def _woven(survey: Survey, across: float, dots: int, rng: random.Random) -> _Fitted:
    scaled = survey.moved(lambda points: points * across)
    traced = trace(scaled, dots)
    if is_dense(traced):
        scaled = replace(scaled, titles=[])
    web = tidied(traced)
    settle(web)
    add_side_roads(web, bool(scaled.titles), rng)
    return _Fitted(web, scaled)


def _routes(rally: Draft, fitted: _Fitted, sizes: Mapping[str, int], rng: random.Random) -> list[Route]:
    """Along the journey, if there is one. Further stages are planned."""
    planner, dots = Planner(rally.board(), rng), len(fitted.web.graph)
    steps = sizes.get("steps") or usual_steps(dots, sizes.get("stages"))
    count, routes = sizes.get("stages") or min(usual_stages(dots, steps), _MOST_STAGES), []
    passed = _nodes_passed(rally, fitted)
    if found := runs(planner, [node for node, _ in passed]):
        natural = sum(max(1, round(planner.length(run) / sizes.get("steps", _STEPS))) for run in found)
        count = sizes.get("stages") or min(natural, MAX_STAGES)
        titles = dict(passed[::-1])
        routes = stages_along(planner, found, count)
        routes = [route._replace(title=titles.get(route.nodes[len(route.nodes) // 2], "")) for route in routes]
    for route in routes:
        planner.take(route.nodes)
    start = routes[-1].nodes[-1] if routes else max(rally.nodes, key=lambda node: bool(rally.nodes[node]["label"]))
    return routes + planner.journey(start, count - len(routes), steps)


def _nodes_passed(rally: Draft, fitted: _Fitted) -> list[tuple[str, str]]:
    """By the journey, each with the name of the track that passes it."""
    web, survey = fitted
    steps = web.graph.edges(data=True)
    real = sorted({dot for a, b, step in steps if step["surface"] is Surface.TRACK for dot in (a, b)})
    titles = list(map(_title, survey.titles))
    passed = visits(web, real, survey) if titles else ()
    return [(rally.ids[dot], titles[line]) for dot, line in passed if dot in rally.ids]
