"""Searches over the knots. They go no further than they must, so a big board costs no more than a small one."""

from forge.engine.compiling import apart, inlined
from forge.engine.tables import row
from forge.games.rally.play.state import NONE, Exit, Finder, Race

DETOUR = 1 << 32
"""A way's price is this for each detour step, plus 1 for each step of any kind."""
UNREACHED = 1 << 62


@inlined
def is_open(race: Race, exit: Exit) -> bool:
    """Whether no chip lies on the exit's whole lane or on its end."""
    return row(race.ground, exit.lane).closures | row(race.ground, exit.end).closures == 0


@inlined
def follows_route(race: Race, position: int, exit: Exit, onto: int) -> bool:
    """Whether an exit from one position onto another is made of roadbook steps. If not, all are detour steps."""
    if position == NONE or onto != position + exit.steps:
        return False
    return row(race.stage.route, position + 1).dot == row(race.course.lanes, exit.first).dot


@inlined
def exit_price(race: Race, position: int, exit: Exit, onto: int) -> int:
    return exit.steps * (1 if follows_route(race, position, exit, onto) else DETOUR + 1)


@inlined
def label_of(race: Race, dot: int, position: int) -> int:
    return dot if position == NONE else race.course.dots.length + position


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
def _back_along_route(race: Race, position: int, price: int) -> None:
    before = row(race.stage.positions, position).knot_before
    lane = row(race.course.dots, row(race.stage.route, position - 1).dot).lane
    knot = row(race.stage.route, before).dot
    label, price = label_of(race, knot, before), price + position - before
    closures = row(race.ground, lane).closures | row(race.ground, knot).closures
    if not closures and _improves(race.finder, label, price):
        _push(race.finder, label, price)


@inlined
def _back_by_detour(race: Race, exit: Exit, price: int) -> None:
    """A detour step may leave from any visit to a dot."""
    finder = race.finder
    price += exit.steps * (DETOUR + 1)
    if not (is_open(race, exit) and _improves(finder, exit.end, price)):
        return
    visit = row(race.stage.marks, exit.end).position
    if visit == NONE:
        _push(finder, exit.end, price)
    while visit != NONE:
        if _improves(finder, label_of(race, exit.end, visit), price):
            _push(finder, label_of(race, exit.end, visit), price)
        visit = row(race.stage.positions, visit).again


@apart
def price_ways(race: Race, goal: int, wanted: int) -> None:
    """Dijkstra's search back from the goal's position, until the wanted label has its price."""
    finder, dots = race.finder, race.course.dots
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
            _back_along_route(race, position, price)
        dot = label if position < 0 else row(race.stage.route, position).dot
        # A detour step takes up the cheapest visit, which is the first that the search comes to.
        if row(finder.labels, dot).entered != finder.search:
            row(finder.labels, dot).entered = finder.search
            knot = row(dots, dot)
            for index in range(knot.first_exit, knot.first_exit + knot.exits):
                _back_by_detour(race, row(race.course.exits, index), price)


@apart
def _joined(race: Race, first: int, second: int) -> bool:
    """Whether a path joins two open knots. Flooding from both soon runs dry if either is shut in."""
    finder = race.finder
    finder.search += 2
    ours, theirs = finder.search, finder.search - 1
    row(finder.queue, 0).label, row(finder.labels, first).entered = first, ours
    row(finder.queue, 1).label, row(finder.labels, second).entered = second, theirs
    done, queued, ours_waiting = 0, 2, 1
    while 0 < ours_waiting < queued - done:
        dot = row(finder.queue, done).label
        side, knot = row(finder.labels, dot).entered, row(race.course.dots, dot)
        done += 1
        ours_waiting -= side == ours
        for index in range(knot.first_exit, knot.first_exit + knot.exits):
            exit = row(race.course.exits, index)
            reached = row(finder.labels, exit.end)
            if reached.entered != side and is_open(race, exit):
                if reached.entered >= theirs:
                    return True
                reached.entered, row(finder.queue, queued).label = side, exit.end
                queued += 1
                ours_waiting += side == ours
    return first == second


@inlined
def _next_chip(race: Race, position: int) -> int:
    """The first position after this one that a chip lies on, else the finish's."""
    first = race.stage.length
    for index in range(race.laid):
        visit = row(race.chips, index).position
        while visit != NONE:
            first = min(first, visit) if visit > position else first
            visit = row(race.stage.positions, visit).again
    return first


@apart
def joined_to_finish(race: Race, knot: int) -> bool:
    """From an open knot. Along the route it is enough to get round each chip, which spares flooding the board."""
    stage, position = race.stage, row(race.stage.marks, knot).position
    while position != NONE:
        after = _next_chip(race, position)
        if after == stage.length:
            return True
        before, dot = row(stage.positions, after).knot_before, row(stage.route, after).dot
        while row(race.ground, dot).chip or not row(race.course.dots, dot).knot:
            after += 1
            dot = row(stage.route, after).dot
        position = after if _joined(race, row(stage.route, before).dot, dot) else NONE
    return _joined(race, knot, row(stage.route, stage.length).dot)
