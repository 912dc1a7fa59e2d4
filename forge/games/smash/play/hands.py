"""Decks and hands. A hand is a set of bits, so that finding what can be played takes no search."""

from forge.engine.bits import lowest_bit
from forge.engine.compiling import compiled, inlined
from forge.engine.dice import below
from forge.engine.tables import row
from forge.games.smash.play.events import Event, report
from forge.games.smash.play.state import NONE, SHEAF, Car, Card, Deck, Pile, State

_SHEAF_BITS = SHEAF.bit_length() - 1


@inlined
def put(pile: Pile, card: int) -> None:
    row(pile.cards, pile.count).holds = card
    pile.count += 1


@inlined
def take(pile: Pile, position: int) -> int:
    card = row(pile.cards, position).holds
    pile.count -= 1
    row(pile.cards, position).holds = row(pile.cards, pile.count).holds
    return card


@compiled
def _remake(deck: Deck) -> None:
    for position in range(deck.discards.count):
        row(deck.stock.cards, position).holds = row(deck.discards.cards, position).holds
    deck.stock.count, deck.discards.count = deck.discards.count, 0


@inlined
def top_card(race: State, deck: Deck) -> int:
    """An empty deck is remade from its discards. With no discards there is NONE."""
    if not deck.stock.count:
        _remake(deck)
        if not deck.stock.count:
            return NONE
    return take(deck.stock, below(race.dice, deck.stock.count))


@inlined
def receive(race: State, car: Car, card: int, event: Event) -> None:
    row(race.sheaves, card >> _SHEAF_BITS).held[car.seat] |= 1 << (card & SHEAF - 1)
    car.cards += 1
    report(race.recorder, event, car.seat, row(race.pitstop.cards, card).kind, 0)


@inlined
def give_up(race: State, car: Car, card: int) -> None:
    row(race.sheaves, card >> _SHEAF_BITS).held[car.seat] &= ~(1 << (card & SHEAF - 1))
    car.cards -= 1


@compiled
def draw(race: State, car: Car, count: int, event: Event) -> None:
    """What exceeds the hand limit is not taken."""
    for _ in range(min(count, race.rules.hand_limit - car.cards)):
        card = top_card(race, race.pitstop)
        if card == NONE:
            return
        receive(race, car, card, event)


@inlined
def _first(race: State, car: Car, group: int, start: int, timely: bool) -> int:
    number, wanted = start >> _SHEAF_BITS, -1 << (start & SHEAF - 1)
    while True:
        sheaf = row(race.sheaves, number)
        found = sheaf.held[car.seat] & wanted & (sheaf.timely[group] if timely else sheaf.groups[group])
        if found:
            return number * SHEAF + lowest_bit(found)
        number, wanted = number + 1, -1
        if number >= race.sheaves.length:
            return NONE


@inlined
def first_held(race: State, car: Car, group: int, start: int) -> int:
    """The first card of a group in the hand, from the card `start` on, or NONE."""
    return _first(race, car, group, start, False)


@inlined
def first_timely(race: State, car: Car, moment: int, start: int) -> int:
    """The same among the cards that a moment allows and that are best played at it."""
    return _first(race, car, moment, start, True)


@inlined
def amount_of(car: Car, card: Card) -> int:
    """A pit-stop card's amount in this vehicle's hands."""
    return car.vehicle.special_amount if card.kind == car.vehicle.special_kind else card.amount
