"""Every decision that the rules leave to a player, and the bot that takes it.

`plain` is defined here: it plays no card, takes no shortcut and drifts on accelerators only.
"""

from forge.engine.compiling import inlined
from forge.engine.tables import row
from forge.games.smash.play import foresight, offers, tactical, targets
from forge.games.smash.play.hands import first_held
from forge.games.smash.play.state import NONE, Bot, Car, Group, Pile, Space, State


@inlined
def begin_turn(race: State, car: Car) -> None:
    if car.bot == Bot.TACTICAL:
        race.turn.open_road = foresight.open_road(race, car)


@inlined
def early_play(race: State, car: Car, moment: int, rolled: int) -> int:
    """A card to play before the roll or after it, or NONE."""
    if car.bot == Bot.TACTICAL:
        return tactical.early_play(race, car, moment, rolled)
    return NONE if car.bot == Bot.PLAIN else offers.play(race, car, moment)[0]


@inlined
def late_play(race: State, car: Car, moment: int) -> tuple[int, int]:
    """A card to play after the move, or NONE, and its rival or space."""
    if car.bot == Bot.TACTICAL:
        return tactical.late_play(race, car, moment)
    if car.bot == Bot.PLAIN:
        return NONE, NONE
    return offers.play(race, car, moment)


@inlined
def shield(race: State, car: Car, effect: int, amount: int) -> int:
    """A shield against this hit, or NONE."""
    if car.bot == Bot.PLAIN or first_held(race, car, Group.WHEN_HIT, 0) == NONE:
        return NONE
    if car.bot == Bot.TACTICAL:
        return targets.shield(race, car, targets.harm(race, car, effect, amount))
    return offers.play(race, car, Group.WHEN_HIT)[0]


@inlined
def drifts(race: State, car: Car) -> bool:
    if car.bot == Bot.TACTICAL:
        return tactical.drifts(race, car)
    return row(race.spaces, car.space).accelerator if car.bot == Bot.PLAIN else offers.drifts(race, car)


@inlined
def boosts_to_spend(race: State, car: Car, points: int) -> int:
    if car.bot == Bot.TACTICAL:
        return tactical.boosts_to_spend(race, car, points)
    return car.boosts if car.bot == Bot.PLAIN else offers.boosts_to_spend(race, car)


@inlined
def shortcut(race: State, car: Car, fork: Space, points: int) -> int:
    """One of `State.shortcuts` whose first space the points pay for, or NONE."""
    if car.bot == Bot.TACTICAL:
        return foresight.best_shortcut(race, car, fork, points)
    return NONE if car.bot == Bot.PLAIN else offers.shortcut(race, car, fork, points)


@inlined
def find(race: State, car: Car, pile: Pile, finds: int) -> int:
    """The position in a pile of the card to take, or NONE if it holds none of this type."""
    if car.bot == Bot.TACTICAL:
        return tactical.find(race, car, pile, finds)
    return offers.find(race, car, pile, finds)


@inlined
def discard(race: State, car: Car) -> int:
    """A card of a hand that is not empty."""
    if car.bot == Bot.TACTICAL:
        return tactical.discard(race, car)
    return first_held(race, car, Group.ALL, 0) if car.bot == Bot.PLAIN else offers.discard(race, car)
