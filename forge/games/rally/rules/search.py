"""Searches over the knots. They go no further than they must, so a big board costs no more than a small one."""

from forge.engine.compiling import apart, inlined
from forge.engine.tables import row
from forge.games.rally.rules.state import NONE, Exit, Finder, State
from forge.games.rally.rules.words import (
    board,
    exit_at,
    exits,
    first_dot,
    first_visit,
    ground,
    knot_before,
    lane_at,
    next_visit,
    route_dot,
)

DETOUR = 1 << 32
"""A way's price is this for each detour step, plus 1 for each step of any kind."""
UNREACHED = 1 << 62


@inlined
def is_open(state: State, exit: Exit) -> bool:
    """Whether no chip lies on the exit's whole lane or on its end."""
    return ground(state, exit.lane).closures | ground(state, exit.end).closures == 0


@inlined
def follows_route(state: State, position: int, exit: Exit, onto: int) -> bool:
    """Whether an exit from one position onto another is made of roadbook steps. If not, all are detour steps."""
    if position == NONE or onto != position + exit.steps:
        return False
    return route_dot(state, position + 1) == first_dot(state, exit)


@inlined
def exit_price(state: State, position: int, exit: Exit, onto: int) -> int:
    return exit.steps * (1 if follows_route(state, position, exit, onto) else DETOUR + 1)


@inlined
def label_of(state: State, dot: int, position: int) -> int:
    return dot if position == NONE else state.course.dots.length + position


@inlined
def finder_of(state: State) -> Finder:
    return row(state.finder, 0)


@inlined
def price_found(finder: Finder, label: int) -> int:
    found = row(finder.labels, label)
    return found.price if found.search == finder.search else UNREACHED


@inlined
def _improves(finder: Finder, label: int, price: int) -> bool:
    if price >= price_found(finder, label):
        return False
    found = row(finder.labels, label)
    found.search, found.price = finder.search, price
    return True


@apart
def _push(finder: Finder, label: int, price: int) -> None:
    """The queue is a binary heap."""
    hole = finder.queued
    finder.queued += 1
    while hole and row(finder.queue, (hole - 1) >> 1).price > price:
        child, parent = row(finder.queue, hole), row(finder.queue, (hole - 1) >> 1)
        child.price, child.label = parent.price, parent.label
        hole = (hole - 1) >> 1
    row(finder.queue, hole).price, row(finder.queue, hole).label = price, label


@inlined
def _drop_first(finder: Finder) -> None:
    finder.queued -= 1
    last = row(finder.queue, finder.queued)
    hole, lower = row(finder.queue, 0), 1
    while lower < finder.queued:
        lower += row(finder.queue, lower + 1).price < row(finder.queue, lower).price
        child = row(finder.queue, lower)
        if child.price >= last.price:
            break
        hole.price, hole.label = child.price, child.label
        hole, lower = child, 2 * lower + 1
    hole.price, hole.label = last.price, last.label


@inlined
def _back_along_route(state: State, position: int, price: int) -> None:
    before = knot_before(state, position)
    lane = lane_at(state, position - 1)
    knot = route_dot(state, before)
    label, price = label_of(state, knot, before), price + position - before
    closures = ground(state, lane).closures | ground(state, knot).closures
    if not closures and _improves(finder_of(state), label, price):
        _push(finder_of(state), label, price)


@inlined
def _back_by_detour(state: State, exit: Exit, price: int) -> None:
    """A detour step may leave from any visit to a dot."""
    finder = finder_of(state)
    price += exit.steps * (DETOUR + 1)
    if not (is_open(state, exit) and _improves(finder, exit.end, price)):
        return
    visit = first_visit(state, exit.end)
    if visit == NONE:
        _push(finder, exit.end, price)
    while visit != NONE:
        if _improves(finder, label_of(state, exit.end, visit), price):
            _push(finder, label_of(state, exit.end, visit), price)
        visit = next_visit(state, visit)


@apart
def price_ways(state: State, goal: int, wanted: int) -> None:
    """Dijkstra's search back from the goal's position, until the wanted label has its price."""
    finder, dots = finder_of(state), state.course.dots
    finder.search += 1
    finder.queued = 0
    _improves(finder, dots.length + goal, 0)
    _push(finder, dots.length + goal, 0)
    while finder.queued and row(finder.queue, 0).label != wanted:
        label, price = row(finder.queue, 0).label, row(finder.queue, 0).price
        _drop_first(finder)
        if price > price_found(finder, label):
            continue
        position = label - dots.length
        if position > 0:
            _back_along_route(state, position, price)
        dot = label if position < 0 else route_dot(state, position)
        # A detour step takes up the cheapest visit, which is the first that the search comes to.
        if row(finder.labels, dot).entered != finder.search:
            row(finder.labels, dot).entered = finder.search
            for index in exits(state, dot):
                _back_by_detour(state, exit_at(state, index), price)


@apart
def _joined(state: State, first: int, second: int) -> bool:
    """Whether a path joins two open knots. Flooding from both soon runs dry if either is shut in."""
    finder = finder_of(state)
    finder.search += 2
    ours, theirs = finder.search, finder.search - 1
    row(finder.queue, 0).label, row(finder.labels, first).entered = first, ours
    row(finder.queue, 1).label, row(finder.labels, second).entered = second, theirs
    done, queued, ours_waiting = 0, 2, 1
    while 0 < ours_waiting < queued - done:
        dot = row(finder.queue, done).label
        side = row(finder.labels, dot).entered
        done += 1
        ours_waiting -= side == ours
        for index in exits(state, dot):
            exit = exit_at(state, index)
            reached = row(finder.labels, exit.end)
            if reached.entered != side and is_open(state, exit):
                if reached.entered >= theirs:
                    return True
                reached.entered, row(finder.queue, queued).label = side, exit.end
                queued += 1
                ours_waiting += side == ours
    return first == second


@inlined
def _next_chip(state: State, position: int) -> int:
    """The first position after this one that a chip lies on, else the finish's."""
    first = state.stage.length
    for index in range(state.laid):
        visit = state.chips[index].position
        while visit != NONE:
            first = min(first, visit) if visit > position else first
            visit = next_visit(state, visit)
    return first


@apart
def joined_to_finish(state: State, knot: int) -> bool:
    """From an open knot. Along the route it is enough to get round each chip, which spares flooding the board."""
    stage, position = state.stage, first_visit(state, knot)
    while position != NONE:
        after = _next_chip(state, position)
        if after == stage.length:
            return True
        before, dot = knot_before(state, after), route_dot(state, after)
        while ground(state, dot).chip or not board(state, dot).knot:
            after += 1
            dot = route_dot(state, after)
        position = after if _joined(state, route_dot(state, before), dot) else NONE
    return _joined(state, knot, route_dot(state, stage.length))
