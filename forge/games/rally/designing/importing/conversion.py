"""The steps of an import."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, tee
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from forge.diagnostics import InputError, Place, error, has_errors
from forge.game import Imported
from forge.games.rally.designing.attempts import best_attempt
from forge.games.rally.designing.drafting import Draft, commented, draft, printable
from forge.games.rally.designing.dressing import scatter_hazards, spread_sand
from forge.games.rally.designing.generating import check_sizes, usual_stages, usual_steps
from forge.games.rally.designing.importing.country import elevations, features, landscape_for
from forge.games.rally.designing.importing.following import with_cps
from forge.games.rally.designing.importing.formats import read_survey
from forge.games.rally.designing.importing.globe import flattened
from forge.games.rally.designing.importing.journeys import cleaned
from forge.games.rally.designing.importing.names import title
from forge.games.rally.designing.importing.strays import without_strays
from forge.games.rally.designing.importing.survey import Survey
from forge.games.rally.designing.importing.tidying import with_roads
from forge.games.rally.designing.importing.weaving import Woven, woven
from forge.games.rally.designing.planning import Planner, Route, stage_name
from forge.games.rally.designing.settling import settle
from forge.games.rally.track.landscapes.setting import Setting, setting_for

_ATTEMPTS, _PATIENCE = 6, 2
_MOST_STAGES = 5
"""Of those planned by default."""


class _Drafted(NamedTuple):
    data: dict[str, Any]
    woven: Woven
    setting: Setting


def import_rally(
    path: Path, name: str, sizes: Mapping[str, int], seed: int, setting: Setting | None = None
) -> Imported:
    """`name` stands in if the source has none. Raises InputError if it makes no rally."""
    check_sizes(sizes)
    try:
        survey = _prepared(read_survey(path), sizes.get("stages"))
        data, (web, drawn, *_), setting = _best(_drafts(survey, name, sizes, setting, random.Random(seed)))
    except InputError as refusal:
        placed = (replace(d, place=replace(d.place or Place(""), file=str(path))) for d in refusal.diagnostics)
        raise InputError(*placed) from refusal
    dots = web.line(list(web.graph))
    own = features(drawn, dots, setting.landscape)
    data["graph"]["invent"] = [] if any(feature["kind"] in ("lake", "river") for feature in own) else ["water"]
    country = {"features": own, "elevations": elevations(drawn, dots)}
    data["graph"] |= {key: value for key, value in country.items() if value}
    notes = _with_losses(drawn, survey, data).notes
    header = [f"A Rallye Raid track, imported from {path.name}. Change anything.", *(note.message for note in notes)]
    return Imported(commented(data, header, setting.key), notes)


def _prepared(survey: Survey, stages: int | None) -> Survey:
    """Flat and clean, with names that can be printed, and with roads."""
    if not survey.points.any():
        message = "The file has no positions: its points have none, or all lie at 0, 0."
        hint = "GPX points need lat and lon. A graph's nodes need pos: [x, y], or x and y, or lon and lat."
        if survey.features:
            message, hint = "The file has lakes, woods or rivers, but nothing to drive.", "Add a line along the road."
        raise InputError(error("no-positions", message, hint))
    survey = _with_printable_names(cleaned(flattened(survey), stages))
    if not survey.journeys and len(survey.points):
        survey = without_strays(survey)
    if not len(survey.points) or survey.size.max() < 1e-12:
        hint = "A rally needs a line, or two places or more."
        raise InputError(error("no-positions", "The file has no positions but one: all points lie on one spot.", hint))
    return with_roads(survey)


def _with_printable_names(survey: Survey) -> Survey:
    titles = [title([journey.title]) for journey in survey.journeys]
    name = title([survey.name, *titles[: len(set(titles)) == 1]])
    given = [name, *titles, *(place.name for place in survey.places), *(feature.name for feature in survey.features)]
    printed = {name: printable(name) for name in given}
    survey = replace(
        survey,
        name=printed[name],
        journeys=[j._replace(title=printed[own]) for j, own in zip(survey.journeys, titles, strict=True)],
        places=[place._replace(name=printed[place.name]) for place in survey.places],
        features=[feature._replace(name=printed[feature.name]) for feature in survey.features],
    )
    mute = [name for name, kept in printed.items() if name.strip() and not kept]
    what, hint = "Names left out because they have no Latin, Greek or Cyrillic letter", "Type others in the track."
    changed = [name for name, kept in printed.items() if kept and kept.split() != normalize("NFC", name).split()]
    survey = survey.noting("redrawn", "Names shortened, or without signs that the fonts lack", changed, hint)
    return survey.noting("left-out", what, mute, hint)


def _with_losses(drawn: Survey, whole: Survey, data: dict[str, Any]) -> Survey:
    labels = {node.get("label") for node in data["nodes"]}
    lost = [name for name in dict.fromkeys(place.name for place in whole.places) if name and name not in labels]
    hint = "They lie too close to another, or too far from the roads. Raise --dots, or label a node yourself."
    drawn = drawn.noting("left-out", "Places for which the board has no room", lost, hint)
    kept = Counter((feature["kind"], feature.get("label", "")) for feature in data["graph"].get("features", ()))
    given = Counter({(f.kind, f.name): 1 for f in whole.features if f.name})
    given += Counter((f.kind, "") for f in whole.features if not f.name)
    what = "Features left out because they are tiny or lie off the board"
    drawn = drawn.noting("left-out", what, [name for _, name in (given - kept).elements()], "Raise --dots.")
    roads = "Roads that no stage drives" if whole.journeys else "Stages, side roads"
    message = f"{roads}, surfaces, hazards and landmarks are invented."
    return drawn.saying("invented", message, "Change any of them in the track.")


def _drafts(
    survey: Survey, name: str, sizes: Mapping[str, int], given: Setting | None, rng: random.Random
) -> Iterator[_Drafted]:
    for found in islice(woven(survey, sizes, rng), _ATTEMPTS):
        landscape, why = landscape_for(survey, found.hairpins)
        setting = given or setting_for(landscape)
        if not given:
            message = f"{why}, so its landscape is '{landscape}'."
            hint = "For another, give --landscape, or change 'landscape' in the track."
            found = found._replace(survey=found.survey.saying("landscape-chosen", message, hint))
        settle(found.web)
        rally = draft(found.web, rng, sizes.get("steps"), setting.landscape.places)
        routes = _routes(rally, found, sizes, rng)
        spread_sand(rally, rng)
        scatter_hazards(rally, routes, rng)
        yield _Drafted(rally.data(survey.name or name, routes), found, setting)


def _best(drafts: Iterator[_Drafted]) -> _Drafted:
    judged, kept = tee(drafts)
    best = best_attempt((drafted.data for drafted in judged), _PATIENCE)
    if has_errors(best.faults):
        message = f"No sound board could be made of the file. {best.faults[0].message}"
        raise InputError(error("import-failed", message, "Try other --dots, or another --seed."))
    return next(drafted for drafted in kept if drafted.data is best.data)


def _routes(rally: Draft, found: Woven, sizes: Mapping[str, int], rng: random.Random) -> list[Route]:
    """Along the journeys, if there are any. Further stages are planned."""
    planner, dots, routes = Planner(rally.board(), rng), len(found.web.graph), list[Route]()
    for name, passed in found.stages:
        own = name and stage_name(name, 0, [route.title for route in routes])
        routes.append(with_cps(planner, [rally.ids[dot] for dot in passed if dot in rally.ids], own))
        planner.take(routes[-1].nodes)
    steps = sizes.get("steps") or usual_steps(dots, sizes.get("stages"))
    count = sizes.get("stages") or len(routes) or min(usual_stages(dots, steps), _MOST_STAGES)
    start = routes[-1].nodes[-1] if routes else max(rally.nodes, key=lambda node: bool(rally.nodes[node]["label"]))
    return routes + planner.journey([start], count - len(routes), steps)
