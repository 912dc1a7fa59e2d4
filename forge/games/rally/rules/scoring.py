"""Penalty points, as if the stage ended now, and the order of the next start."""

from forge.engine.compiling import inlined
from forge.games.rally.rules.reporting import report
from forge.games.rally.rules.state import Driver, Event, State


@inlined
def gap(state: State, driver: Driver) -> int:
    return state.stage.length - driver.progress


@inlined
def charged_cps(state: State, driver: Driver) -> int:
    return driver.lost_cps if state.rules.cps_ahead_free else state.stage.cps - driver.stamps


@inlined
def points(state: State, driver: Driver) -> int:
    return gap(state, driver) + state.rules.cp_penalty * charged_cps(state, driver)


@inlined
def best_and_worst(state: State) -> tuple[int, int]:
    """The seats with the fewest and the most points in all."""
    fewest, most, best, worst = 1 << 62, -1, 0, 0
    for seat in range(state.players):
        total = state.drivers[seat].total + points(state, state.drivers[seat])
        best = (best if total >= fewest else 0) | (total <= fewest) << seat
        worst = (worst if total <= most else 0) | (total >= most) << seat
        fewest, most = min(fewest, total), max(most, total)
    return best, worst


@inlined
def score_stage(state: State) -> None:
    for seat in range(state.players):
        driver = state.drivers[seat]
        driver.points = points(state, driver)
        driver.total += driver.points
        report(state, driver, Event.GAP, driver.dot, gap(state, driver))
        report(state, driver, Event.CHARGED_CPS, driver.dot, charged_cps(state, driver))
        report(state, driver, Event.POINTS, driver.dot, driver.points)
    _reorder(state)


@inlined
def _rank(state: State, seat: int) -> int:
    return -1 if seat == state.winner else state.drivers[seat].points


@inlined
def _reorder(state: State) -> None:
    """The winner, then the others by their points. An insertion sort keeps the order of ties."""
    order = state.order
    for turn in range(1, state.players):
        seat, place = order[turn], turn
        while place and _rank(state, order[place - 1]) > _rank(state, seat):
            order[place] = order[place - 1]
            place -= 1
        order[place] = seat
    for turn in range(state.players // 2 if state.rules.winner_last else 0):
        order[turn], order[state.players - 1 - turn] = order[state.players - 1 - turn], order[turn]
