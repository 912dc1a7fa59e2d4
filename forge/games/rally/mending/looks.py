"""How much of a change a plan is to the designer, and whether the board still looks like a landscape."""

import math

from forge.games.rally.mending.draft import HAZARDS, ROUTES, Draft
from forge.games.rally.mending.moves import is_blue
from forge.games.rally.track.schema import Hazard, Surface
from forge.workshop import Change

_ON_A_NODE = 0.5
"""A node with a hazard can be no later stage's CP."""
_DRIFT = 0.3
"""A dune on tarmac."""
_CROWDED = 0.6
"""A blue sign, for each that stands beside it."""


def dunes_lie_in_fields(draft: Draft) -> bool:
    """What the designer laid is not judged."""
    dots = draft.rally.board.dots
    dunes = (dot for dot, hazard in draft.changed.items() if hazard is Hazard.DUNE)
    return all(any(draft.hazard(beside) is Hazard.DUNE for beside in dots[dot]) for dot in dunes)


def size(draft: Draft) -> float:
    return math.fsum(1 + _more(draft, change) for change in draft.plan)


def _more(draft: Draft, change: Change) -> float:
    if change.kind == ROUTES:
        return len({*change.old.cps} ^ {*change.new.cps}) / 2 + len({*change.old.route} - {*change.new.route}) / 2
    if change.kind != HAZARDS or not change.new:
        return 0
    board, (dot,) = draft.rally.board, change.subject
    road = board.road_of.get(dot)
    if is_blue(change.new):
        return _ON_A_NODE * (not road) + _CROWDED * sum(is_blue(draft.hazard(beside)) for beside in board.dots[dot])
    return _DRIFT * (road.edge.surface is Surface.TARMAC) if road else _ON_A_NODE
