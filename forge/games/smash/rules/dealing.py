"""Set-up: the track cleared, the decks gathered, and vehicles and cards dealt."""

import numpy as np

from forge.engine.compiling import apart, inlined
from forge.engine.dice import below, seed_bot_dice, seed_dice
from forge.engine.tables import row
from forge.games.smash.rules.events import Event
from forge.games.smash.rules.hands import draw, fetch, note_new_stock, position_of, restock, take
from forge.games.smash.rules.legal import way_to_finish
from forge.games.smash.rules.luck import forget_luck
from forge.games.smash.rules.sets import empty, sheaves_of, toggle
from forge.games.smash.rules.state import NONE, TOKENS, Player, State, Stock

_TURN_STRIDE = np.uint64(0xD1B54A32D192ED03)


@inlined
def seed_turn(race: State) -> None:
    """Each turn rolls on a stretch of its own of the generator's cycle."""
    race.dice.state = race.chance.state + np.uint64(race.turns) * _TURN_STRIDE


@inlined
def _seed(race: State, seed: int, game: int) -> None:
    seed_dice(race.chance, seed, game)
    seed_turn(race)
    seed_bot_dice(race.shuffle, race.chance, NONE)


@apart
def set_up(race: State, seed: int, game: int) -> None:
    race.rounds, race.seat, race.turns, race.winners = 1, 0, 0, 0
    _seed(race, seed, game)
    for tokens in (race.mines, race.turrets, race.radiation):
        tokens.left, tokens.bits = TOKENS, 0
        for token in range(TOKENS):
            tokens.spaces[token] = NONE
    _gather(race.pitstop)
    _gather(race.breakdown)
    forget_luck(race)
    note_new_stock(race)
    for seat in range(race.players):
        line_up(race, race.cars[seat], _free_vehicle(race, seat))
        _take_start_card(race, race.cars[seat])
    for seat in range(race.players):
        draw(race, race.cars[seat], race.rules.starting_hand, Event.DEALT)


@inlined
def _gather(deck: Stock) -> None:
    deck.left, deck.discarded = deck.cards.length, 0
    empty(deck, deck.discards)
    for card in range(deck.cards.length):
        deck.stock[card] = card


@inlined
def _free_vehicle(race: State, seat: int) -> int:
    """Vehicles are used again only when all are taken."""
    while True:
        vehicle, taken = below(race.shuffle, race.vehicles.length), False
        for earlier in range(seat - seat % race.vehicles.length, seat):
            taken |= race.cars[earlier].vehicle.index == vehicle
        if not taken:
            return vehicle


@inlined
def line_up(race: State, car: Player, vehicle: int) -> None:
    car.vehicle = row(race.vehicles, vehicle)
    car.space = car.laps = car.cards = car.pending = 0
    car.to_go, car.finished = way_to_finish(race, row(race.spaces, 0), 0), False
    car.armour, car.boosts = car.vehicle.armour, min(car.vehicle.start_boosts, race.rules.boost_limit)
    empty(race.pitstop, car.hand)


@inlined
def _take_start_card(race: State, car: Player) -> None:
    """From the deck before dealing, if it has one."""
    deck = race.pitstop
    for number in range(deck.kinds.length if car.vehicle.start_card and race.rules.hand_limit else 0):
        if row(deck.kinds, number).effects & car.vehicle.start_card and position_of(deck, number) != NONE:
            fetch(race, car, number)
            return


@apart
def redeal(race: State, seat: int, seed: int, stock_seen: bool) -> None:
    """Draw anew all that a seat cannot see. The result depends on nothing that was hidden."""
    deck, unseen = race.pitstop, race.unseen
    _seed(race, seed, 0)
    seen = deck.left if stock_seen else 0
    for position in range(seen, deck.left):
        toggle(race, unseen, deck.stock[position])
    for other in range(race.players):
        hand = race.cars[other].hand
        for sheaf in range(sheaves_of(deck) * (other != seat)):
            unseen.sheaves[sheaf], hand.sheaves[sheaf] = unseen.sheaves[sheaf] | hand.sheaves[sheaf], 0
    deck.left = seen
    restock(deck, unseen)
    for other in range(race.players):
        for _ in range(race.cars[other].cards * (other != seat)):
            toggle(race, race.cars[other].hand, take(deck, seen + below(race.shuffle, deck.left - seen)))
