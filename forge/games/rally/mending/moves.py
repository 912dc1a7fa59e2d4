"""What may be changed next about a stage's hazards and CPs."""

from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from forge.games.rally.mending.draft import CPS, HAZARDS, ROUTES, Draft, Itinerary, line_of
from forge.games.rally.track.schema import Hazard, Surface
from forge.games.rally.track.stage import Stage
from forge.workshop import Change, Move, undoing

_MOST_POSITIONS = 80
"""Of a longer stage, only its opening and the run-up to its last goals are tried: places change there for good."""
_SHORTEST_LEG = 4
_FIELDS = (1, 2, 4)
_RUN_UPS = ("DD", "DDB", "DDDD", "DDDB", "BDDB", "BDDBDDB", "DDDDDDD", "DDDBBDDB", "DDDDDDDDDDD")
"""Dunes and blue signs that end before a CP or the finish. Who waits on them can be passed."""
_USUAL_OPENINGS = ("..DDDDBB.BB", "..DDDBBBDDB", ".BBDDDDBB")
_OPENINGS = ("..DDDDD", "...DDBB", "..DDDBDDB", ".BDDDBBB", *_USUAL_OPENINGS, "..DDDDBBB")
"""From position 1. Sand under the low rolls keeps a slow starter from holding up all who follow."""
_OPENING_STEPS = 17
_RUN_OUTS = (".DDDDD", ".DDDDD..B", "..B.B.DDB", ".DDBDDB")
"""After a CP, for whoever stamps it first."""
_SHIFT = 3
_SIGNS = {
    Surface.TARMAC: (Hazard.FUEL, Hazard.SPANNER, Hazard.WHEEL),
    Surface.TRACK: (Hazard.WHEEL, Hazard.SPANNER, Hazard.FUEL),
    Surface.OFF_PISTE: (Hazard.WHEEL, Hazard.SPANNER),
}


def is_blue(hazard: Hazard | None) -> bool:
    return hazard not in (None, Hazard.DUNE)


def _put(stage: Stage, position: int, hazard: Hazard | None) -> Change:
    dot = stage.route[position]
    return Change(HAZARDS, (dot,), stage.board.hazards.get(dot), hazard)


def _sign(stage: Stage, position: int) -> Change:
    """The designer's own, or else one that suits the road."""
    dot, ahead = stage.route[position : position + 2]
    own, signs = stage.board.hazards.get(dot), _SIGNS[stage.board.road(dot, ahead).edge.surface]
    return _put(stage, position, own if is_blue(own) else signs[position % len(signs)])


def _laid(draft: Draft, stage: Stage, pattern: str, first: int, stops: Iterable[str] = ()) -> Move:
    """A pattern of dunes, blue signs and dots as the designer had them, as far as the stage has room for it."""
    closed, changes = {*draft.stops, *stops}, list[Change]()
    for at, letter in enumerate(pattern, first):
        if 0 < at < stage.length and stage.route[at] not in closed:
            dune = _put(stage, at, Hazard.DUNE)
            changes += [_sign(stage, at)] if letter == "B" else [dune] if letter == "D" else undoing(dune)
    return tuple(changes)


def _opening(draft: Draft, stage: Stage, pattern: str, stops: Iterable[str] = ()) -> Move:
    """In place of the opening that it has."""
    return _laid(draft, stage, pattern.ljust(_OPENING_STEPS, "."), 1, stops)


def clearing_moves(draft: Draft, stage: Stage) -> Iterator[Move]:
    """Each run of changed dots, taken back as a whole."""
    for changed, run in groupby(range(stage.length), lambda at: stage.route[at] in draft.changed):
        if changed:
            yield undoing(*(_put(stage, at, None) for at in run))


def hazard_moves(draft: Draft, stage: Stage, reach: int) -> Iterator[Move]:
    """Beyond the position `reach`, only what is changed already is touched."""
    for position in (at for at in _positions(stage) if at <= reach or stage.route[at] in draft.changed):
        dot = stage.route[position]
        yield _laid(draft, stage, "B", position)
        yield from (_laid(draft, stage, "D" * length, position) for length in _FIELDS)
        if here := draft.hazard(dot):
            yield (_put(stage, position, None),)
            yield tuple(_put(stage, at, None) for at in (position, position + 1))
        if dot in draft.changed:
            yield (undo := undoing(_put(stage, position, here)))
            yield undoing(*(_put(stage, at, None) for at in (position, position + 1)))
            for onto in range(position - _SHIFT, position + _SHIFT + 1) if here else ():
                yield (*undo, *_laid(draft, stage, "B" if is_blue(here) else "D", onto))
    yield from (_laid(draft, stage, pattern, cp + 1) for cp in stage.cps[1:] if cp <= reach for pattern in _RUN_OUTS)
    for pattern in _RUN_UPS:
        yield from (
            _laid(draft, stage, pattern, goal - len(pattern)) for goal in (*stage.cps, stage.length) if goal <= reach
        )


def _positions(stage: Stage) -> list[int]:
    between, half = list(range(1, stage.length)), _MOST_POSITIONS // 2
    return between if len(between) <= _MOST_POSITIONS else between[:half] + between[-half:]


def usual_openings(draft: Draft, stage: Stage) -> Iterator[Move]:
    """A few, each with dunes before the first CP."""
    goal = min(stage.cps, default=stage.length)
    for pattern in _USUAL_OPENINGS:
        yield (*_opening(draft, stage, pattern), *_laid(draft, stage, "DDB", goal - 3))


def opening_moves(draft: Draft, own: Stage, stage: Stage, with_cps: bool) -> Iterator[Move]:
    """Hazards around the first CP: where it is, and at each place near the start to which it could move."""
    yield from usual_openings(draft, stage)
    yield from (_opening(draft, stage, pattern) for pattern in _OPENINGS)
    yield from (_laid(draft, stage, pattern, cp + 1) for cp in stage.cps[:1] for pattern in _RUN_OUTS)
    for old, new, move in _cp_changes(draft, own, stage) if with_cps else ():
        at = stage.positions[new][0] if new else 0
        first = min(stage.cps, default=stage.length)
        comes_first = old == stage.route[first] if old else first > _OPENING_STEPS
        if new and comes_first and _OPENING_STEPS // 3 < at <= _OPENING_STEPS:
            yield from ((*move, *_opening(draft, stage, pattern, [new])) for pattern in _OPENINGS)


def cp_moves(draft: Draft, own: Stage, stage: Stage, with_hazards: bool, reach: int) -> Iterator[Move]:
    """`own` is the stage as the designer wrote it."""
    for old, new, move in _cp_changes(draft, own, stage):
        yield move
        at = stage.positions[new][0] if new else 0
        if with_hazards and new and at <= reach and (old is None or _is_next(stage, old, at)):
            yield from ((*move, *_laid(draft, stage, run_up, at - len(run_up), [new])) for run_up in _RUN_UPS)


def _cp_changes(draft: Draft, own: Stage, stage: Stage) -> Iterator[tuple[str | None, str | None, Move]]:
    """The CP that goes and the one that comes. A stage keeps at least one."""
    route, cps = line_of(stage)
    near = {stage.route[position] for position in _positions(stage)} - stage.board.hazards.keys()
    free = [node for node in route[1:-1] if len(stage.positions[node]) == 1 and node in near and node not in cps]
    for old in (*cps, None):
        for new in (*free, None) if old and len(cps) > 1 else free:
            kept = tuple(node for node in route if node == new or (node in cps and node != old))
            if new is None or _has_room(stage, new, kept):
                cleared = [_put(stage, stage.positions[new][0], None)] if new else []
                yield old, new, (*relaying(draft, own, Itinerary(route, kept)), *cleared)


def _is_next(stage: Stage, cp: str, position: int) -> bool:
    low, high = sorted((stage.positions[cp][0], position))
    return not any(low < other < high for other in stage.cps)


def _has_room(stage: Stage, cp: str, cps: tuple[str, ...]) -> bool:
    at = stage.positions[cp][0]
    others = (0, stage.length, *(stage.positions[other][0] for other in cps if other != cp))
    return all(abs(at - other) >= _SHORTEST_LEG for other in others)


def relaying(draft: Draft, own: Stage, line: Itinerary) -> Move:
    """The changes that give a stage this line, in place of those that the draft has for it."""
    number, written = str(own.number), line_of(own)
    earlier = undoing(*(c for c in draft.plan if c.kind != HAZARDS and c.subject[0] == number))
    if line.route != written.route:
        return (*earlier, Change(ROUTES, (number,), written, line))
    gone = [cp for cp in written.cps if cp not in line.cps]
    come = [cp for cp in line.cps if cp not in written.cps]
    return (*earlier, *(Change(CPS, (number, old or new), old, new) for old, new in zip_longest(gone, come)))
