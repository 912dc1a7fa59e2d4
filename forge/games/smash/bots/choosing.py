"""How `tactical`, `plain` and `random` answer each question."""

from enum import IntEnum

from forge.engine.compiling import inlined
from forge.engine.dice import Dice, below
from forge.engine.tables import row
from forge.games.smash.bots import driving, fighting
from forge.games.smash.bots.hand import best_offered, worst_offered
from forge.games.smash.bots.mind import Mind
from forge.games.smash.bots.outlook import best_way
from forge.games.smash.bots.sprinting import fuel_offered, in_sprint
from forge.games.smash.rules.state import NONE, Player, Question, View


class Bot(IntEnum):
    TACTICAL = 0
    PLAIN = 1
    RANDOM = 2
    PLAYER = 3
    """Its answers come from outside the compiled code, as do the expert's."""


@inlined
def tactical(race: Mind, car: Player, question: int) -> int:
    match question:
        case Question.BEFORE_ROLL:
            return driving.before_roll(race, car)
        case Question.DRIFT:
            return driving.drifts(race, car)
        case Question.AFTER_ROLL:
            return driving.after_roll(race, car)
        case Question.SPEND:
            return driving.boosts_to_spend(race, car)
        case Question.FORK:
            return best_way(race, car)
        case Question.SHIELD:
            return fighting.shield(race, car)
        case Question.MINE:
            return fighting.mine_site(race, car)[0]
        case Question.SEARCH | Question.RECYCLE:
            card = fuel_offered(race, car) if in_sprint(race, car) else NONE
            return best_offered(race, car) if card == NONE else card
        case Question.DISCARD:
            return worst_offered(race, car)
    return fighting.after_move(race, car, question)


@inlined
def plain(race: View, car: Player, question: int) -> int:
    """Which of the choices: it passes, but spends its boosts, and drifts on accelerators."""
    keen = question == Question.SPEND or (question == Question.DRIFT and row(race.spaces, car.space).accelerator)
    return race.listed - 1 if keen else 0


@inlined
def at_random(race: View, dice: Dice) -> int:
    return below(dice, race.listed)
