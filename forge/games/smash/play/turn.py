"""One turn: movement, attack and the end of the turn."""

from forge.engine.compiling import compiled, inlined
from forge.engine.dice import roll
from forge.engine.tables import row
from forge.games.smash.play import bots
from forge.games.smash.play.effects import break_down, play_card
from forge.games.smash.play.events import Event, report
from forge.games.smash.play.legal import drift_price, may_drift, turbo
from forge.games.smash.play.road import change_boosts, move
from forge.games.smash.play.state import NONE, Car, Group, State


@compiled
def take_turn(race: State, car: Car) -> None:
    turn = race.turn
    turn.plays_left, turn.free_drift = race.rules.cards_per_turn, False
    turn.first_die = turn.second_die = turn.aim = turn.entered = 0
    bots.begin_turn(race, car)
    _play_early(race, car, Group.BEFORE_ROLL, 0)
    rolled = _roll_dice(race, car)
    _play_early(race, car, Group.AFTER_ROLL, rolled)
    move(race, car, _points(race, car, rolled))
    if car.finished:
        return
    if not turn.entered:
        break_down(race, car)
    _play_late(race, car)
    turrets = row(race.spaces, car.space).turrets
    if turrets:
        report(race.recorder, Event.UNDER_FIRE, car.seat, turrets, 0)
        change_boosts(race, car, -turrets)


@inlined
def _play_early(race: State, car: Car, moment: int, rolled: int) -> None:
    while race.turn.plays_left:
        card = bots.early_play(race, car, moment, rolled)
        if card == NONE:
            return
        play_card(race, car, row(race.pitstop.cards, card), NONE)


@inlined
def _play_late(race: State, car: Car) -> None:
    """No weapon in the first turn."""
    weapons_left = race.rules.most_weapons * (race.rounds > 1)
    while race.turn.plays_left:
        chosen, target = bots.late_play(race, car, Group.ATTACK if weapons_left else Group.AFTER_MOVE)
        if chosen == NONE:
            return
        card = row(race.pitstop.cards, chosen)
        play_card(race, car, card, target)
        weapons_left -= card.weapon


@inlined
def _roll_dice(race: State, car: Car) -> int:
    turn = race.turn
    if not (may_drift(race, car) and bots.drifts(race, car)):
        return _die(race, car, turn.first_die)
    price = drift_price(race, car, turn.free_drift)
    report(race.recorder, Event.DRIFT, car.seat, price, 0)
    change_boosts(race, car, -price)
    return _die(race, car, turn.first_die) + _die(race, car, turn.second_die)


@inlined
def _die(race: State, car: Car, set_to: int) -> int:
    face = set_to or roll(race.dice)
    report(race.recorder, Event.DIE, car.seat, face, set_to > 0)
    return face


@inlined
def _points(race: State, car: Car, rolled: int) -> int:
    """Pending changes, this turn's fuel among them, are used up here even if the car does not move."""
    points, bonus = rolled + car.pending, turbo(race, car, car.boosts)
    car.pending = 0
    if race.rules.spend_boosts and bonus:
        bonus = bots.boosts_to_spend(race, car, points)
        change_boosts(race, car, -bonus)
    points = max(0, points + bonus)
    report(race.recorder, Event.POINTS, car.seat, points, bonus)
    return points
