"""The tactical bot near the finish, where all the fuel that it can still play counts."""

from forge.engine.compiling import apart, inlined, rare
from forge.games.smash.bots.hand import opinion_of
from forge.games.smash.bots.mind import BEHIND, Mind
from forge.games.smash.bots.outlook import VICTORY, boosted, line_of
from forge.games.smash.rules.sets import first, next_copy
from forge.games.smash.rules.state import NONE, TOKENS, Cards, Player


@inlined
def in_sprint(race: Mind, car: Player) -> bool:
    return car.to_go <= race.sprint


@inlined
def _strongest(race: Mind, car: Player, cards: Cards, below: int) -> tuple[int, int]:
    """The fuel that comes next in the order of strength, and its rank. Of equals, the first copy."""
    best, highest, card = NONE, NONE, first(race, cards, race.fuel)
    while card != NONE:
        opinion = opinion_of(race, car, card)
        rank = (opinion.points - min(opinion.boosts, car.boosts) << 16) + 0xFFFF - card
        best, highest = (card, rank) if highest < rank < below else (best, highest)
        card = next_copy(race, cards, race.fuel, card)
    return best, highest


@rare
def fuel_in_hand(race: Mind, car: Player, plays: int) -> int:
    """The most points that so many of its cards add after the roll."""
    points, rank = 0, 1 << 60
    for _ in range(plays):
        card, rank = _strongest(race, car, car.hand, rank)
        if card == NONE:
            break
        points += rank >> 16
    return points


@inlined
def _wins(race: Mind, car: Player, points: int) -> bool:
    mines = TOKENS - race.mines.left
    if points + car.boosts * race.turbo >= car.to_go + mines * (race.rules.mine_cost - 1):
        return True
    return boosted(race, line_of(race, car.boosts), 0, max(points, -BEHIND)) >= VICTORY


@rare
def winning_card(race: Mind, car: Player) -> int:
    """After the roll: the first of the cards with which it wins, if it cannot without. One may fetch a discard."""
    points, plays = race.turn.first_die + race.turn.second_die + car.pending, race.turn.plays_left
    if points + car.boosts + race.most_fuel < car.to_go or _wins(race, car, points):
        return NONE
    if _wins(race, car, points + fuel_in_hand(race, car, plays)):
        return _strongest(race, car, car.hand, 1 << 60)[0]
    recycler = first(race, car.hand, race.recyclers) if plays > 1 else NONE
    if recycler == NONE:
        return NONE
    card, rank = _strongest(race, car, race.pitstop.discards, 1 << 60)
    wins = card != NONE and _wins(race, car, points + (rank >> 16) + fuel_in_hand(race, car, plays - 2))
    return recycler if wins else NONE


@apart
def fuel_offered(race: Mind, car: Player) -> int:
    """What a search or a recycler takes while the move is still to come."""
    return _strongest(race, car, race.offered, 1 << 60)[0] if race.turn.plays_left and not race.turn.moved else NONE
