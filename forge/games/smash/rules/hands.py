"""Decks, discards and hands."""

from forge.engine.bits import lowest_bit
from forge.engine.compiling import compiled, inlined, rare
from forge.engine.dice import quick_roll, quickly_below
from forge.engine.recording import Mode
from forge.engine.records import streamlined
from forge.games.smash.rules.events import Event, recording, report
from forge.games.smash.rules.luck import note_draw, note_stock
from forge.games.smash.rules.sets import kind_of, sheaves_of, toggle
from forge.games.smash.rules.state import NONE, SHEAF, Cards, Deck, Player, SecretDeck, State


@inlined
def discard(state: State, deck: Deck, card: int) -> None:
    toggle(state, deck.discards, card)
    deck.discarded += 1


@inlined
def take(state: State, deck: SecretDeck, position: int) -> int:
    card = int(deck.stock[position])
    toggle(state, deck.stocked, card)
    deck.left -= 1
    deck.stock[position] = deck.stock[deck.left]
    return card


@rare
def restock(state: State, deck: SecretDeck, cards: Cards) -> None:
    """The set joins the stock, and is left empty."""
    left = int(deck.left)
    for sheaf in range(sheaves_of(state, deck.size)):
        bits, cards.sheaves[sheaf] = cards.sheaves[sheaf], 0
        deck.stocked.sheaves[sheaf] |= bits
        while bits:
            deck.stock[left] = sheaf * SHEAF + lowest_bit(bits)
            left, bits = left + 1, bits & bits - 1
    deck.left = left


@inlined
def can_draw(state: State, deck: SecretDeck) -> bool:
    """An empty deck is remade from its discards. With no discards nothing is drawn."""
    if not deck.left:
        restock(state, deck, deck.discards)
        deck.discarded = 0
    return deck.left > 0


@rare
def position_of(deck: SecretDeck, kind: int) -> int:
    """Where the stock has a card of this kind, or NONE."""
    for position in range(deck.left):
        if kind_of(deck, deck.stock[position]) == kind:
            return position
    return NONE


@inlined
def top_card(state: State, deck: SecretDeck) -> int:
    scripted = not streamlined(state) and state.shuffle.scripted
    return take(state, deck, _scripted(state, deck) if scripted else quickly_below(state.shuffle, deck.left))


@rare
def _scripted(state: State, deck: SecretDeck) -> int:
    return position_of(deck, quick_roll(state.shuffle))


@inlined
def receive(state: State, car: Player, card: int, event: int, open: bool) -> None:
    toggle(state, car.hand, card)
    car.cards += 1
    report(state, event, car, kind_of(state.pitstop, card), open)


@inlined
def give_up(state: State, car: Player, card: int) -> None:
    toggle(state, car.hand, card)
    car.cards -= 1


@compiled
def draw(state: State, car: Player, count: int, event: int) -> None:
    """What exceeds the hand limit is not taken."""
    deck = state.pitstop
    for _ in range(min(count, state.rules.hand_limit - car.cards)):
        if not deck.left:
            if not can_draw(state, deck):
                return
            note_new_stock(state)
        card = top_card(state, deck)
        receive(state, car, card, event, False)
        if recording(state) == Mode.COUNT:
            note_draw(state, car, card)


@inlined
def note_new_stock(state: State) -> None:
    for position in range(state.pitstop.left * (recording(state) == Mode.COUNT)):
        note_stock(state, state.pitstop.stock[position], 1)


@compiled
def fetch(state: State, car: Player, card: int) -> None:
    """Take a card that is in the stock."""
    position = 0
    while state.pitstop.stock[position] != card:
        position += 1
    take(state, state.pitstop, position)
    note_stock(state, card, -1)
    receive(state, car, card, Event.TAKE, False)
