"""Each question of the rules, and how the quick bots answer it."""

from forge.engine.compiling import apart, inlined
from forge.engine.dice import below, seed_bot_dice
from forge.games.rally.bots import tactical
from forge.games.rally.bots.seats import Bot, Seats
from forge.games.rally.rules.chips import chip_window, is_legal
from forge.games.rally.rules.state import LATER, NONE, WHICH_ROAD, Driver, State
from forge.games.rally.rules.turn import junction, right_road
from forge.games.rally.rules.words import board, exit_at, first_dot

NOVICE_ERRS_ONE_IN = 20
NOVICE_LAYS_ONE_IN = 3


@inlined
def ask(seats: Seats, state: State, driver: Driver, question: int) -> int:
    return answer_of(seats, state, driver, question, seats.bots[driver.seat])


@inlined
def answer_of(seats: Seats, state: State, driver: Driver, question: int, bot: int) -> int:
    if bot >= Bot.EXPERT:
        return LATER
    if question == WHICH_ROAD:
        return _novices_road(seats, state) if bot == Bot.NOVICE else right_road(state).dot
    if bot == Bot.TACTICAL:
        return tactical.chip(seats, state, driver)
    if bot == Bot.EAGER:
        return _highest_spot(state, driver)
    return _random_spot(seats, state, driver) if bot == Bot.NOVICE else NONE


@apart
def _novices_road(seats: Seats, state: State) -> int:
    seed_bot_dice(seats.dice, state.dice, state.turns << 32 | state.move.junction + 1)
    right = right_road(state).dot
    if below(seats.dice, NOVICE_ERRS_ONE_IN):
        return right
    dot = board(state, junction(state))
    wrong = first_dot(state, exit_at(state, dot.first_exit + 1 + below(seats.dice, dot.exits - 1)))
    return wrong if wrong != right else first_dot(state, exit_at(state, dot.first_exit))


@inlined
def _highest_spot(state: State, driver: Driver) -> int:
    behind, ahead = chip_window(state, driver)
    for position in range(ahead - 1, behind, -1):
        if is_legal(state, position):
            return position
    return NONE


@apart
def _random_spot(seats: Seats, state: State, driver: Driver) -> int:
    seed_bot_dice(seats.dice, state.dice, state.turns << 32)
    behind, ahead = chip_window(state, driver)
    if ahead - behind < 2 or below(seats.dice, NOVICE_LAYS_ONE_IN):
        return NONE
    position = behind + 1 + below(seats.dice, ahead - behind - 1)
    return position if is_legal(state, position) else NONE
