"""Pawns in each other's way."""

from forge.engine.bits import highest_bit, lowest_bit
from forge.engine.compiling import inlined
from forge.engine.records import Rows
from forge.engine.tables import row
from forge.games.rally.play.recorder import report
from forge.games.rally.play.state import LONGEST_MOVE, Driver, Event, Race, Step
from forge.games.rally.play.ways import here


@inlined
def lift_pawn(race: Race, driver: Driver) -> None:
    row(race.ground, here(driver).dot).pawns &= ~(1 << driver.seat)


@inlined
def put_pawn(race: Race, driver: Driver) -> None:
    row(race.ground, here(driver).dot).pawns |= 1 << driver.seat


@inlined
def _is_oncoming(rival: Driver, entered_from: int) -> bool:
    return rival.at < rival.end and row(rival.way, rival.at + 1).dot == entered_from


@inlined
def _is_taken(race: Race, dot: int, entered_from: int) -> bool:
    """The start holds any number of pawns, and oncoming ones are ignored."""
    pawns = row(race.ground, dot).pawns if dot != row(race.stage.route, 0).dot else 0
    while pawns:
        if not _is_oncoming(row(race.drivers, lowest_bit(pawns)), entered_from):
            return True
        pawns &= pawns - 1
    return False


@inlined
def steps_in_traffic(race: Race, driver: Driver, way: Rows[Step], at: int, move: int) -> int:
    """How much of a move can be driven. The mover's own pawn has been lifted.

    A set of steps is a bit mask here: looking at all twelve is quicker than a loop of unforeseeable length.
    """
    free = (2 << move) - 1
    occupied = 0
    for step in range(1, LONGEST_MOVE + 1):
        occupied |= (row(race.ground, row(way, at + step).dot).pawns != 0) << step
    occupied &= free
    while occupied:
        step = lowest_bit(occupied)
        occupied &= occupied - 1
        dot = row(way, at + step).dot
        if _is_taken(race, dot, row(way, at + step - 1).dot):
            free &= ~(1 << step)
            ground = row(race.course.dots, dot)
            if not (ground.dune | ground.blue | race.rules.free_overtaking):
                free &= (1 << step) - 1
                break
    steps = highest_bit(free)
    if steps < move:
        report(race, driver, Event.JAM, row(way, at + steps + 1).dot, move - steps)
    return steps
