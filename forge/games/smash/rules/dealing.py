"""Set-up: the track cleared, the decks gathered, and vehicles and cards dealt."""

from forge.engine.compiling import apart, inlined
from forge.engine.dice import quickly_below, seed_dice, seed_quick_dice
from forge.engine.tables import row
from forge.games.smash.rules.events import Event
from forge.games.smash.rules.hands import draw, fetch, note_new_stock, restock, take
from forge.games.smash.rules.legal import way_to_finish
from forge.games.smash.rules.luck import forget_luck
from forge.games.smash.rules.sets import after, empty, first, sheaves_of, toggle
from forge.games.smash.rules.state import NONE, SHEAF, TOKENS, Player, SecretDeck, State


@inlined
def seed_turn(state: State) -> None:
    seed_quick_dice(state.dice, state.chance, state.turns)


@inlined
def _seed(state: State, seed: int, game: int) -> None:
    seed_dice(state.chance, seed, game)
    seed_turn(state)
    seed_quick_dice(state.shuffle, state.chance, NONE)


@apart
def set_up(state: State, seed: int, game: int) -> None:
    state.rounds, state.seat, state.turns, state.winners = 1, 0, 0, 0
    _seed(state, seed, game)
    for tokens in (state.mines, state.turrets, state.radiation):
        tokens.left, tokens.bits = TOKENS, tokens.printed
        for token in range(TOKENS):
            tokens.spaces[token] = NONE
    _gather(state, state.pitstop)
    _gather(state, state.breakdown)
    forget_luck(state)
    note_new_stock(state)
    for seat in range(state.players):
        line_up(state, state.cars[seat], _free_vehicle(state, seat))
        _take_start_card(state, state.cars[seat])
    for seat in range(state.players):
        draw(state, state.cars[seat], state.rules.starting_hand, Event.DEALT)


@inlined
def _gather(state: State, deck: SecretDeck) -> None:
    deck.left, deck.discarded = deck.size, 0
    empty(state, deck.discards, deck.size)
    for sheaf in range(sheaves_of(state, deck.size)):
        deck.stocked.sheaves[sheaf] = -1 if sheaf < deck.size // SHEAF else ~(-1 << deck.size % SHEAF)
    for card in range(deck.size):
        deck.stock[card] = card


@inlined
def _free_vehicle(state: State, seat: int) -> int:
    """Vehicles are used again only when all are taken."""
    while True:
        vehicle, taken = quickly_below(state.shuffle, state.vehicles.length), False
        for earlier in range(seat - seat % state.vehicles.length, seat):
            taken |= state.cars[earlier].vehicle.index == vehicle
        if not taken:
            return vehicle


@inlined
def line_up(state: State, car: Player, vehicle: int) -> None:
    car.vehicle = row(state.vehicles, vehicle)
    car.space = car.laps = car.cards = car.pending = 0
    car.to_go, car.finished = way_to_finish(state, row(state.spaces, 0), 0), False
    car.armour, car.boosts = car.vehicle.armour, min(car.vehicle.start_boosts, state.rules.boost_limit)
    empty(state, car.hand, state.pitstop.size)


@inlined
def _take_start_card(state: State, car: Player) -> None:
    """From the deck before dealing, if it has one."""
    deck = state.pitstop
    card = first(state, deck.stocked, state.deck) if car.vehicle.start_card and state.rules.hand_limit else NONE
    while card != NONE and not row(deck.cards, card).effects & car.vehicle.start_card:
        card = after(state, deck.stocked, state.deck, card)
    if card != NONE:
        fetch(state, car, card)


@apart
def redeal(state: State, seat: int, seed: int, stock_seen: bool) -> None:
    """Draw anew all that a seat cannot see. The result depends on nothing that was hidden."""
    deck, unseen = state.pitstop, state.unseen
    _seed(state, seed, 0)
    seen = deck.left if stock_seen else 0
    for position in range(seen, deck.left):
        toggle(state, unseen, deck.stock[position])
    for other in range(state.players):
        hand = state.cars[other].hand
        for sheaf in range(sheaves_of(state, deck.size) * (other != seat)):
            unseen.sheaves[sheaf], hand.sheaves[sheaf] = unseen.sheaves[sheaf] | hand.sheaves[sheaf], 0
    deck.left = seen
    restock(state, deck, unseen)
    for other in range(state.players):
        for _ in range(state.cars[other].cards * (other != seat)):
            position = seen + quickly_below(state.shuffle, deck.left - seen)
            toggle(state, state.cars[other].hand, take(state, deck, position))
