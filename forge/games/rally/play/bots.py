"""What the bots decide: where a chip goes, and for the novice, when the way is lost."""

from forge.engine.compiling import apart, inlined
from forge.engine.dice import below
from forge.engine.records import Rows
from forge.engine.tables import row
from forge.games.rally.play.chips import chip_window, is_legal
from forge.games.rally.play.state import NONE, Bot, Driver, Race, Step
from forge.games.rally.play.tactics import best_spot

NOVICE_ERRS_ONE_IN = 20
NOVICE_LAYS_ONE_IN = 3


@apart
def loses_way(race: Race, way: Rows[Step], at: int, steps: int) -> bool:
    """Each junction that the move leaves is a chance to take the wrong road."""
    for index in range(at, at + steps):
        if row(race.course.dots, row(way, index).dot).exits > 2 and not below(race.dice, NOVICE_ERRS_ONE_IN):
            return True
    return False


@inlined
def _highest_spot(race: Race, behind: int, ahead: int) -> int:
    for position in range(ahead - 1, behind, -1):
        if is_legal(race, position):
            return position
    return NONE


@inlined
def _random_spot(race: Race, behind: int, ahead: int) -> int:
    if ahead - behind < 2 or below(race.dice, NOVICE_LAYS_ONE_IN):
        return NONE
    position = behind + 1 + below(race.dice, ahead - behind - 1)
    return position if is_legal(race, position) else NONE


@inlined
def chip_wanted(race: Race, driver: Driver) -> int:
    """A legal position, or NONE."""
    behind, ahead = chip_window(race, driver)
    if driver.bot == Bot.TACTICAL:
        tempted = row(race.spots, race.stage.first_spot + ahead).tempting > behind
        return best_spot(race, driver, behind, ahead) if tempted else NONE
    if driver.bot == Bot.EAGER:
        return _highest_spot(race, behind, ahead)
    return _random_spot(race, behind, ahead) if driver.bot == Bot.NOVICE else NONE
