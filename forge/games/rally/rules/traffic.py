"""Pawns in each other's way."""

from forge.engine.bits import highest_bit, lowest_bit
from forge.engine.compiling import inlined
from forge.engine.records import Rows
from forge.engine.tables import row
from forge.games.rally.rules.reporting import report
from forge.games.rally.rules.state import LONGEST_MOVE, Driver, Event, State, Step
from forge.games.rally.rules.words import distance, dot_ahead, ground, is_hazard, route_dot


@inlined
def lift_pawn(state: State, driver: Driver) -> None:
    ground(state, driver.dot).pawns &= ~(1 << driver.seat)


@inlined
def put_pawn(state: State, driver: Driver) -> None:
    ground(state, driver.dot).pawns |= 1 << driver.seat


@inlined
def _is_oncoming(rival: Driver, entered_from: int) -> bool:
    return distance(rival) > 0 and dot_ahead(rival, 1) == entered_from


@inlined
def _is_taken(state: State, driver: Driver, dot: int, entered_from: int) -> bool:
    """The start holds any number of pawns, and oncoming ones are ignored."""
    pawns = ground(state, dot).pawns & ~(1 << driver.seat) if dot != route_dot(state, 0) else 0
    while pawns:
        if not _is_oncoming(state.drivers[lowest_bit(pawns)], entered_from):
            return True
        pawns &= pawns - 1
    return False


@inlined
def steps_in_traffic(state: State, driver: Driver, way: Rows[Step], at: int, move: int) -> int:
    """How much of a move can be driven.

    A set of steps is a bit mask here: looking at all twelve is quicker than a loop of unforeseeable length.
    """
    free = (2 << move) - 1
    occupied = 0
    for step in range(1, LONGEST_MOVE + 1):
        occupied |= (ground(state, row(way, at + step).dot).pawns != 0) << step
    occupied &= free
    while occupied:
        step = lowest_bit(occupied)
        occupied &= occupied - 1
        dot = row(way, at + step).dot
        if _is_taken(state, driver, dot, row(way, at + step - 1).dot):
            free &= ~(1 << step)
            if not (is_hazard(state, dot) | state.rules.free_overtaking):
                free &= (1 << step) - 1
                break
    steps = highest_bit(free)
    if steps < move:
        report(state, driver, Event.JAM, row(way, at + steps + 1).dot, move - steps)
    return steps
