"""Decks, discards and hands."""

from forge.engine.bits import lowest_bit
from forge.engine.compiling import apart, compiled, inlined, rare
from forge.engine.dice import below, roll
from forge.engine.recording import Mode
from forge.engine.records import streamlined
from forge.engine.tables import row
from forge.games.smash.rules.events import Event, recording, report
from forge.games.smash.rules.luck import note_draw, note_stock
from forge.games.smash.rules.sets import sheaves_of, toggle
from forge.games.smash.rules.state import NONE, SHEAF, Cards, Deck, Player, State, Stock


@inlined
def discard(race: State, deck: Deck, card: int) -> None:
    toggle(race, deck.discards, card)
    deck.discarded += 1


@inlined
def take(deck: Stock, position: int) -> int:
    card = int(deck.stock[position])
    deck.left -= 1
    deck.stock[position] = deck.stock[deck.left]
    return card


@rare
def restock(deck: Stock, cards: Cards) -> None:
    """The set joins the stock, and is left empty."""
    left = int(deck.left)
    for sheaf in range(sheaves_of(deck)):
        bits, cards.sheaves[sheaf] = cards.sheaves[sheaf], 0
        while bits:
            deck.stock[left] = sheaf * SHEAF + lowest_bit(bits)
            left, bits = left + 1, bits & bits - 1
    deck.left = left


@inlined
def can_draw(deck: Stock) -> bool:
    """An empty deck is remade from its discards. With no discards nothing is drawn."""
    if not deck.left:
        restock(deck, deck.discards)
        deck.discarded = 0
    return deck.left > 0


@apart
def position_of(deck: Stock, kind: int) -> int:
    """Where the stock has a card of this kind, or NONE."""
    for position in range(deck.left):
        if row(deck.cards, deck.stock[position]).kind == kind:
            return position
    return NONE


@inlined
def top_card(race: State, deck: Stock) -> int:
    return take(
        deck,
        _scripted(race, deck) if not streamlined(race) and race.shuffle.scripted else below(race.shuffle, deck.left),
    )


@rare
def _scripted(race: State, deck: Stock) -> int:
    return position_of(deck, roll(race.shuffle))


@inlined
def receive(race: State, car: Player, card: int, event: int, open: bool) -> None:
    toggle(race, car.hand, card)
    car.cards += 1
    report(race, event, car, row(race.pitstop.cards, card).kind, open)


@inlined
def give_up(race: State, car: Player, card: int) -> None:
    toggle(race, car.hand, card)
    car.cards -= 1


@compiled
def draw(race: State, car: Player, count: int, event: int) -> None:
    """What exceeds the hand limit is not taken."""
    deck = race.pitstop
    for _ in range(min(count, race.rules.hand_limit - car.cards)):
        if not deck.left:
            if not can_draw(deck):
                return
            note_new_stock(race)
        card = top_card(race, deck)
        receive(race, car, card, event, False)
        if recording(race) == Mode.COUNT:
            note_draw(race, car, card)


@inlined
def note_new_stock(race: State) -> None:
    for position in range(race.pitstop.left * (recording(race) == Mode.COUNT)):
        note_stock(race, race.pitstop.stock[position], 1)


@compiled
def fetch(race: State, car: Player, kind: int) -> None:
    """Take a card of a kind that is in the stock."""
    card = take(race.pitstop, position_of(race.pitstop, kind))
    note_stock(race, card, -1)
    receive(race, car, card, Event.TAKE, False)
