"""The rulebook's words for what stands in the tables."""

from forge.engine.compiling import inlined
from forge.engine.tables import row
from forge.games.rally.rules.state import NONE, Dot, Driver, Exit, Ground, State


@inlined
def board(state: State, dot: int) -> Dot:
    """What is printed at a dot."""
    return row(state.course.dots, dot)


@inlined
def ground(state: State, dot: int) -> Ground:
    """What lies on it."""
    return row(state.ground, dot)


@inlined
def is_junction(state: State, dot: int) -> bool:
    return board(state, dot).exits > 2


@inlined
def is_hazard(state: State, dot: int) -> bool:
    return board(state, dot).hazard != 0


@inlined
def is_cp(state: State, dot: int) -> bool:
    return row(state.stage.marks, dot).cp


@inlined
def has_entry(state: State, dot: int) -> bool:
    """In this stage's roadbook."""
    return row(state.stage.marks, dot).entry


@inlined
def exits(state: State, dot: int) -> range:
    return range(board(state, dot).first_exit, board(state, dot).first_exit + board(state, dot).exits)


@inlined
def exit_at(state: State, index: int) -> Exit:
    return row(state.course.exits, index)


@inlined
def first_dot(state: State, exit: Exit) -> int:
    return row(state.course.lanes, exit.first).dot


@inlined
def route_dot(state: State, position: int) -> int:
    return row(state.stage.route, position).dot


@inlined
def first_visit(state: State, dot: int) -> int:
    """The position at which the route first comes to a dot, or NONE."""
    return row(state.stage.marks, dot).position


@inlined
def next_visit(state: State, position: int) -> int:
    """The position at which the route crosses itself here, or NONE."""
    return row(state.stage.positions, position).again


@inlined
def knot_before(state: State, position: int) -> int:
    return row(state.stage.positions, position).knot_before


@inlined
def goal_position(state: State, goal: int) -> int:
    return row(state.stage.goals, goal).position


@inlined
def goal_dot(state: State, goal: int) -> int:
    return route_dot(state, goal_position(state, goal))


@inlined
def is_lost(state: State, goal: int) -> bool:
    return ground(state, goal_dot(state, goal)).lost


@inlined
def mover(state: State) -> Driver:
    """Whose turn it is."""
    return state.drivers[state.order[state.turn]]


@inlined
def heads_for_finish(state: State, driver: Driver) -> bool:
    return driver.goal == state.stage.cps


@inlined
def distance(driver: Driver) -> int:
    """The length of the way to the goal."""
    return driver.end - driver.at


@inlined
def dot_ahead(driver: Driver, steps: int) -> int:
    return row(driver.way, driver.at + steps).dot


@inlined
def position_of(state: State, driver: Driver) -> int:
    """NONE off the route."""
    return NONE if first_visit(state, driver.dot) == NONE else driver.progress


@inlined
def lane_at(state: State, position: int) -> int:
    return board(state, route_dot(state, position)).lane
