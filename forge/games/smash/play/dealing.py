"""Set-up: the track cleared, the decks gathered, and vehicles and cards dealt."""

from forge.engine.compiling import compiled, inlined
from forge.engine.dice import below
from forge.engine.tables import row
from forge.games.smash.play.events import Event
from forge.games.smash.play.hands import draw, receive, take
from forge.games.smash.play.legal import way_to_finish
from forge.games.smash.play.state import NONE, NOWHERE, Car, Deck, State
from forge.games.smash.track.race import MINE_TOKENS, RADIATION_TOKENS, TURRET_TOKENS


@compiled
def set_up(race: State) -> None:
    race.rounds, race.seat, race.turns, race.winners = 1, 0, 0, 0
    _clear_track(race)
    _gather(race.pitstop)
    _gather(race.breakdown)
    for seat in range(race.players):
        _line_up(race, race.cars[seat], _free_vehicle(race, seat))
    for seat in range(race.players):
        _deal(race, race.cars[seat])


@inlined
def _clear_track(race: State) -> None:
    race.supply.mines, race.supply.turrets, race.supply.radiation = MINE_TOKENS, TURRET_TOKENS, RADIATION_TOKENS
    for number in range(MINE_TOKENS):
        race.mines[number].place = NOWHERE
    for index in range(race.spaces.length):
        space = row(race.spaces, index)
        space.cost, space.mined = space.printed_cost, False
        space.turrets, space.no_turbo = space.printed_turrets, space.printed_no_turbo


@inlined
def _gather(deck: Deck) -> None:
    deck.stock.count, deck.discards.count = deck.cards.length, 0
    for card in range(deck.cards.length):
        row(deck.stock.cards, card).holds = card


@inlined
def _free_vehicle(race: State, seat: int) -> int:
    """Vehicles are used again only when all are taken."""
    while True:
        vehicle, taken = below(race.dice, race.vehicles.length), False
        for earlier in range(seat - seat % race.vehicles.length, seat):
            taken |= race.cars[earlier].vehicle.index == vehicle
        if not taken:
            return vehicle


@inlined
def _line_up(race: State, car: Car, vehicle: int) -> None:
    car.vehicle = row(race.vehicles, vehicle)
    car.space = car.laps = car.cards = car.pending = 0
    car.to_go, car.finished = way_to_finish(race, row(race.spaces, 0), 0), False
    car.armour, car.boosts = car.vehicle.armour, min(car.vehicle.start_boosts, race.rules.boost_limit)
    for number in range(race.sheaves.length):
        row(race.sheaves, number).held[car.seat] = 0
    if car.vehicle.start_card != NONE and race.rules.hand_limit:
        _take_start_card(race, car)


@inlined
def _take_start_card(race: State, car: Car) -> None:
    """From the deck before dealing, if it has one."""
    stock = race.pitstop.stock
    for position in range(stock.count):
        if row(race.pitstop.cards, row(stock.cards, position).holds).effect == car.vehicle.start_card:
            receive(race, car, take(stock, position), Event.TAKE)
            return


@inlined
def _deal(race: State, car: Car) -> None:
    """What chance alone has dealt is noted, to measure each card's worth."""
    for number in range(race.sheaves.length):
        row(race.sheaves, number).dealt[car.seat] = row(race.sheaves, number).held[car.seat]
    draw(race, car, race.rules.starting_hand, Event.DEALT)
    for number in range(race.sheaves.length):
        row(race.sheaves, number).dealt[car.seat] ^= row(race.sheaves, number).held[car.seat]
