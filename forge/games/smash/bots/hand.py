"""The tactical bot's own hand: what each card is worth keeping, and which to take or to lose."""

from forge.engine.compiling import apart, compiled, inlined
from forge.engine.tables import row
from forge.games.smash.bots.mind import POINT, Mind, Opinion
from forge.games.smash.rules.sets import after, first, first_from, kind_number
from forge.games.smash.rules.state import NONE, Player

_HOME_STRAIGHT = 18
"""With no more points than these to go, no card is worth keeping."""
_ERRAND = POINT // 8
"""The gain of drawing or searching now and not later: less than any shot's, so it takes a spare play."""


@inlined
def opinion_of(race: Mind, car: Player, card: int) -> Opinion:
    return row(race.opinions, kind_number(race, car, card))


@inlined
def thrift(race: Mind, car: Player) -> int:
    """The part of a card's reserve that a play must gain, in 64ths. It falls as the hand fills and the finish nears."""
    room = race.rules.hand_limit - car.cards
    return max(0, min(8 + 22 * room, 4 * (car.to_go - _HOME_STRAIGHT), 64))


@inlined
def keeping(opinion: Opinion, share: int) -> int:
    return opinion.reserve * share >> 6


@compiled
def errand_gain(race: Mind, car: Player, card: int) -> int:
    """Of a card that brings others, or of a sight that must be played before the move."""
    opinion, deck = opinion_of(race, car, card), race.pitstop
    if opinion.extra <= 0:
        return opinion.extra
    if opinion.aim:
        armed = first(race, car.hand, race.types[0]) != NONE
        return 2 * max(1, opinion.reserve) * (armed and race.turn.weapons_left > 0 and race.turn.plays_left > 1)
    draws = (opinion.draws * (deck.left + deck.discarded) > 0) & (car.cards < race.rules.hand_limit)
    return _ERRAND * (draws | (opinion.searches * deck.left > 0) | (opinion.recycles * deck.discarded > 0))


@apart
def best_offered(race: Mind, car: Player) -> int:
    """One that it already holds counts half."""
    best, most = NONE, NONE
    card = first(race, race.offered, race.deck)
    while card != NONE:
        opinion = opinion_of(race, car, card)
        if opinion.worth > most:
            held = first_from(race.pitstop, car.hand, race.deck, opinion.first_copy)
            worth = opinion.worth >> (0 <= held < row(race.pitstop.cards, card).next_kind)
            best, most = card if worth > most else best, max(worth, most)
        card = after(race, race.offered, race.deck, card)
    return best


@apart
def worst_offered(race: Mind, car: Player) -> int:
    worst = card = first(race, race.offered, race.deck)
    while card != NONE:
        if opinion_of(race, car, card).worth < opinion_of(race, car, worst).worth:
            worst = card
        card = after(race, race.offered, race.deck, card)
    return worst
