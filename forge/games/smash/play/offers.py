"""The bot that is offered each distinct legal action in turn.

As `random` it takes the n-th with a chance of 1 in n, which makes all equally likely. With a script it takes the
action that it wishes for next. The first offer is always taken, and is to pass wherever the rules allow that.
"""

from enum import IntEnum

from forge.engine.compiling import compiled, inlined
from forge.engine.dice import below
from forge.engine.tables import row
from forge.games.smash.play.hands import first_held
from forge.games.smash.play.legal import may_attack, may_find, may_mine, may_shield
from forge.games.smash.play.state import NONE, Bot, Car, Card, Effect, Group, Pile, Space, State

_FIELD = 20


class Action(IntEnum):
    PASS = 0
    PLAY = 1
    """The subject is the kind of card. The target is the moment of play, or a weapon's rival or space."""
    DRIFT = 2
    SPEND = 3
    SHORTCUT = 4
    """The subject is its first space."""
    PICK = 5
    """The subject is the kind of card to take or to discard."""


@inlined
def action(kind: Action, subject: int, target: int) -> int:
    return ((kind.value << _FIELD) + subject << _FIELD) + target


@inlined
def _open(race: State) -> None:
    race.offer.count = 0
    race.offer.granted = False


@compiled
def _offer(race: State, car: Car, offered: int, choice: int, target: int) -> None:
    offer = race.offer
    offer.count += 1
    if car.bot == Bot.RANDOM:
        wanted = below(race.dice, offer.count) == 0
    else:
        wanted = not offer.granted and offer.wished > 0 and offer.wishes[offer.wished - 1] == offered
        offer.granted |= wanted
        offer.wished -= wanted
    if wanted or offer.count == 1:
        offer.choice, offer.target = choice, target


@inlined
def _open_with_pass(race: State) -> None:
    _open(race)
    race.offer.count, race.offer.choice, race.offer.target = 1, NONE, NONE


@compiled
def play(race: State, car: Car, moment: int) -> tuple[int, int]:
    _open_with_pass(race)
    held = first_held(race, car, moment, 0)
    while held != NONE:
        card = row(race.pitstop.cards, held)
        _offer_card(race, car, card, moment)
        held = first_held(race, car, moment, card.next_kind)
    return race.offer.choice, race.offer.target


@inlined
def _offer_card(race: State, car: Car, card: Card, moment: int) -> None:
    if card.fired:
        for seat in range(race.players):
            if may_attack(race, car, race.cars[seat]):
                _offer(race, car, action(Action.PLAY, card.kind, seat), card.index, seat)
    elif card.effect == Effect.MINE:
        for step in range(race.turn.entered):
            space = row(race.spaces, row(race.trail, step).holds)
            if may_mine(race, space):
                _offer(race, car, action(Action.PLAY, card.kind, space.index), card.index, space.index)
    elif card.effect != Effect.SHIELD or may_shield(car, card):
        _offer(race, car, action(Action.PLAY, card.kind, moment), card.index, NONE)


@inlined
def drifts(race: State, car: Car) -> bool:
    _open_with_pass(race)
    _offer(race, car, action(Action.DRIFT, 0, 0), 0, NONE)
    return race.offer.choice != NONE


@compiled
def boosts_to_spend(race: State, car: Car) -> int:
    _open(race)
    for boosts in range(car.boosts + 1):
        _offer(race, car, action(Action.SPEND, boosts, 0), boosts, NONE)
    return race.offer.choice


@compiled
def shortcut(race: State, car: Car, fork: Space, points: int) -> int:
    _open_with_pass(race)
    for number in range(fork.first_shortcut, fork.first_shortcut + fork.shortcuts):
        first = row(race.spaces, row(race.shortcuts, number).to)
        if first.cost <= points:
            _offer(race, car, action(Action.SHORTCUT, first.index, 0), number, NONE)
    return race.offer.choice


@compiled
def find(race: State, car: Car, pile: Pile, finds: int) -> int:
    _open(race)
    race.stamp += 1
    for position in range(pile.count):
        kind = row(race.pitstop.cards, row(race.pitstop.cards, row(pile.cards, position).holds).first_copy)
        if may_find(kind, finds) and kind.stamp != race.stamp:
            kind.stamp = race.stamp
            _offer(race, car, action(Action.PICK, kind.kind, 0), position, NONE)
    return race.offer.choice if race.offer.count else NONE


@compiled
def discard(race: State, car: Car) -> int:
    _open(race)
    held = first_held(race, car, Group.ALL, 0)
    while held != NONE:
        card = row(race.pitstop.cards, held)
        _offer(race, car, action(Action.PICK, card.kind, 0), held, NONE)
        held = first_held(race, car, Group.ALL, card.next_kind)
    return race.offer.choice
