"""A new rally from a seed."""

import math
import random
from collections.abc import Mapping
from typing import Any

from forge.diagnostics import UsageError
from forge.games.rally.designing.attempts import best_attempt
from forge.games.rally.designing.drafting import MAX_DOTS, commented, draft
from forge.games.rally.designing.dressing import lay_highway, name_places, scatter_hazards, spread_sand
from forge.games.rally.designing.pistes import invent_pistes
from forge.games.rally.designing.planning import Planner
from forge.games.rally.designing.settling import settle
from forge.games.rally.track.landscapes.schema import Places
from forge.games.rally.track.landscapes.setting import Setting, setting_for
from forge.games.rally.track.schema import MAX_STAGES

MIN_DOTS = 30
MIN_STEPS, MAX_STEPS = 6, 1000
_ATTEMPTS = 20
_PATIENCE = 4500
"""The dots and steps to draft in search of a better rally than the first sound one."""
_STARTS = 6
"""The westernmost nodes, at one of which the rally begins."""
_STAGES = 3
_STEPS = 40
_LONGEST_BY_DEFAULT = 65
_DOTS_FOR_A_STEP = 1.5
"""Of all stages together. The rest of the board is wrong turns and detours."""
_ROOM = 2.5
"""A route never repeats a road, so a board needs this many dots for each step of its longest stage."""


def generate(name: str, seed: int, sizes: Mapping[str, int], setting: Setting | None = None) -> str:
    from forge.games.rally.mending.prospects import stubbornness

    key, landscape, _ = setting or setting_for()
    stages, dots, steps = _sized(sizes)
    rng = random.Random(seed)
    drafts = (_invent(name, stages, dots, steps, landscape.places, rng) for _ in range(_ATTEMPTS))
    best = best_attempt(drafts, _PATIENCE // (dots + stages * steps), stubbornness)
    if best.faults:
        raise UsageError(f"No sound rally of {dots} dots and {steps} steps a stage was found. Try other sizes.")
    header = [
        f"A Rallye Raid track, generated from seed {seed}. Change anything.",
        "'forge preview' shows it as you edit, 'forge validate' checks it and 'forge suggest' proposes more stages.",
    ]
    return commented(best.data, header, key)


def _invent(name: str, stages: int, dots: int, steps: int, places: Places, rng: random.Random) -> dict[str, Any]:
    web = invent_pistes(dots, rng)
    settle(web)
    rally = draft(web, rng, steps, places)
    lay_highway(rally)
    spread_sand(rally, rng)
    routes = Planner(rally.board(), rng).journey(list(rally.nodes)[:_STARTS], stages, steps)
    scatter_hazards(rally, routes, rng)
    return rally.data(name, name_places(rally, routes, places, rng))


def check_sizes(sizes: Mapping[str, int]) -> None:
    """Raises UsageError for a size that no rally can have."""
    limits = {"stages": (1, MAX_STAGES), "dots": (MIN_DOTS, MAX_DOTS), "steps": (MIN_STEPS, MAX_STEPS)}
    for size, (least, most) in limits.items():
        if not least <= sizes.get(size, least) <= most:
            raise UsageError(f"--{size} must be from {least} to {most:,}, not {sizes[size]}.")


def usual_steps(dots: int, stages: int | None) -> int:
    """The length of a stage that suits a board."""
    shared = dots / _DOTS_FOR_A_STEP / (stages or _STAGES)
    return int(min(max(shared, _STEPS * 3 / 4), _LONGEST_BY_DEFAULT, dots / _ROOM))


def usual_stages(dots: int, steps: int) -> int:
    return max(1, min(round(dots / _DOTS_FOR_A_STEP / steps), MAX_STAGES))


def _sized(sizes: Mapping[str, int]) -> tuple[int, int, int]:
    """The stages, dots and steps. Those left out suit those given."""
    check_sizes(sizes)
    if "dots" not in sizes:
        stages, steps = sizes.get("stages", _STAGES), sizes.get("steps", _STEPS)
        return stages, min(max(math.ceil(steps * max(stages * _DOTS_FOR_A_STEP, _ROOM)), MIN_DOTS), MAX_DOTS), steps
    dots = sizes["dots"]
    steps = sizes.get("steps") or usual_steps(dots, sizes.get("stages"))
    if dots < steps * _ROOM:
        needed = math.ceil(steps * _ROOM)
        raise UsageError(f"A stage of {steps} steps needs {needed} dots or more: raise --dots, or lower --steps.")
    return sizes.get("stages") or usual_stages(dots, steps), dots, steps
