"""The tactical bot's own hand: what each card is worth keeping, and which to take or to lose."""

from forge.engine.bits import either
from forge.engine.compiling import apart, compiled, inlined
from forge.engine.tables import row
from forge.games.smash.bots.mind import POINT, Mind, Opinion
from forge.games.smash.rules.sets import after, first, first_from, holds, row_of
from forge.games.smash.rules.state import NONE, Player

_HOME_STRAIGHT = 18
"""With no more points than these to go, no card is worth keeping."""
_ERRAND = POINT // 8
"""The gain of drawing or searching now and not later: less than any shot's, so it takes a spare play."""


@inlined
def opinion_of(mind: Mind, car: Player, card: int) -> Opinion:
    return row(mind.opinions, row_of(mind, car, card))


@inlined
def thrift(mind: Mind, car: Player) -> int:
    """The part of a card's reserve that a play must gain, in 64ths. It falls as the hand fills and the finish nears."""
    room = mind.rules.hand_limit - car.cards
    return max(0, min(8 + 22 * room, 4 * (car.to_go - _HOME_STRAIGHT), 64))


@inlined
def keeping(opinion: Opinion, share: int) -> int:
    return opinion.reserve * share >> 6


@compiled
def errand_gain(mind: Mind, car: Player, card: int) -> int:
    """Of a card that brings others, or of a sight that must be played before the move."""
    opinion, deck = opinion_of(mind, car, card), mind.pitstop
    if opinion.extra <= 0:
        return opinion.extra
    if opinion.aim and not mind.turn.moved:
        armed = holds(mind, car.hand, mind.types[0])
        return 2 * max(1, opinion.reserve) * (armed and mind.turn.weapons_left > 0 and mind.turn.plays_left > 1)
    draws = (opinion.draws * (deck.left + deck.discarded) > 0) & (car.cards < mind.rules.hand_limit)
    return _ERRAND * (draws | (opinion.searches * deck.left > 0) | (opinion.recycles * deck.discarded > 0))


@apart
def best_offered(mind: Mind, car: Player) -> int:
    """One that it already holds counts half."""
    best, most = NONE, NONE
    card = first(mind, mind.offered, mind.deck)
    while card != NONE:
        copies = row(mind.pitstop.cards, card)
        held = first_from(mind, car.hand, mind.deck, copies.first_copy)
        worth = opinion_of(mind, car, card).worth >> ((held != NONE) & (held < copies.next_kind))
        best, most = either(worth > most, card, best), max(worth, most)
        card = after(mind, mind.offered, mind.deck, card)
    return best


@apart
def worst_offered(mind: Mind, car: Player) -> int:
    worst = card = first(mind, mind.offered, mind.deck)
    while card != NONE:
        if opinion_of(mind, car, card).worth < opinion_of(mind, car, worst).worth:
            worst = card
        card = after(mind, mind.offered, mind.deck, card)
    return worst
