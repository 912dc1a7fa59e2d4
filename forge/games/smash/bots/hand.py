"""The tactical bot's own hand: what each card is worth keeping, and which to take or to lose."""

from forge.engine.compiling import apart, compiled, inlined
from forge.engine.tables import row
from forge.games.smash.bots.mind import POINT, Mind, Opinion
from forge.games.smash.rules.sets import after, first, first_from, kind_number, kind_of
from forge.games.smash.rules.state import NONE, Player

_HOME_STRAIGHT = 12
"""With no more points than these to go, no card is worth keeping."""
_ERRAND = POINT // 8
"""The gain of drawing or searching now and not later: less than any shot's, so it takes a spare play."""


@inlined
def opinion_of(race: Mind, car: Player, card: int) -> Opinion:
    return row(race.opinions, kind_number(race, car, card))


@inlined
def keeping(race: Mind, car: Player, opinion: Opinion) -> int:
    """What a card must gain to be played. Below zero, it is played just to make room."""
    room = race.rules.hand_limit - car.cards
    keeps, crowded = (room > 1) & (car.to_go > _HOME_STRAIGHT), (room == 0) & (race.turn.plays_left > 1)
    return min(opinion.reserve, opinion.reserve * keeps - crowded)


@compiled
def errand_gain(race: Mind, car: Player, card: int) -> int:
    """Of a card that brings others, or of a sight that must be played before the move."""
    opinion, deck = opinion_of(race, car, card), race.pitstop
    if opinion.extra <= 0:
        return opinion.extra
    if opinion.aim:
        armed = first(race, car.hand, race.types[0]) != NONE
        return 2 * opinion.reserve * (armed and race.turn.weapons_left > 0 and race.turn.plays_left > 1)
    draws = opinion.draws > 0 and deck.left + deck.discarded > 0 and car.cards < race.rules.hand_limit
    searches = opinion.searches > 0 and deck.left > 0 and (race.turn.rolled or _lacks(race, car, card))
    return _ERRAND * (draws or searches or (opinion.recycles > 0 and deck.discarded > 0))


@inlined
def _lacks(race: Mind, car: Player, search: int) -> bool:
    """Whether the hand has no other card of the type that a search finds."""
    wanted = race.types[kind_of(race, car, search).finds]
    held = first(race, car.hand, wanted)
    return held == NONE or (held == search and after(race, car.hand, wanted, held) == NONE)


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
