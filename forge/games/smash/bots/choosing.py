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
def tactical(mind: Mind, car: Player, question: int) -> int:
    match question:
        case Question.BEFORE_ROLL:
            return driving.before_roll(mind, car)
        case Question.DRIFT:
            return driving.drifts(mind, car)
        case Question.AFTER_ROLL:
            return driving.after_roll(mind, car)
        case Question.SPEND:
            return driving.boosts_to_spend(mind, car)
        case Question.FORK:
            return best_way(mind, car)
        case Question.SHIELD:
            return fighting.shield(mind, car)
        case Question.MINE:
            return fighting.mine_site(mind, car)[0]
        case Question.SEARCH | Question.RECYCLE:
            card = fuel_offered(mind, car) if in_sprint(mind, car) else NONE
            return best_offered(mind, car) if card == NONE else card
        case Question.DISCARD:
            return worst_offered(mind, car)
    return fighting.after_move(mind, car, question)


@inlined
def plain(view: View, car: Player, question: int) -> int:
    """Which of the choices: it passes, but spends its boosts, and drifts on accelerators."""
    keen = question == Question.SPEND or (question == Question.DRIFT and row(view.spaces, car.space).accelerator)
    return view.listed - 1 if keen else 0


@inlined
def at_random(view: View, dice: Dice) -> int:
    return below(dice, view.listed)
