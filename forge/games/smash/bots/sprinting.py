"""The tactical bot near the finish, where all the fuel that it can still play counts."""

from forge.engine.compiling import apart, inlined, rare
from forge.games.smash.bots.hand import opinion_of
from forge.games.smash.bots.mind import BEHIND, TURBO, Mind
from forge.games.smash.bots.outlook import VICTORY, boosted, rolled
from forge.games.smash.rules.sets import first, first_from
from forge.games.smash.rules.state import NONE, TOKENS, Cards, Player


@inlined
def in_sprint(mind: Mind, car: Player) -> bool:
    return car.to_go <= mind.sprint


@inlined
def _strongest(mind: Mind, car: Player, cards: Cards, below: int) -> tuple[int, int]:
    """The fuel that comes next in the order of strength, and its rank. Of equals, the first copy."""
    best, highest, card = NONE, NONE, first(mind, cards, mind.fuel)
    while card != NONE:
        opinion = opinion_of(mind, car, card)
        rank = (opinion.points - min(opinion.boosts, car.boosts) << 16) + 0xFFFF - card
        best, highest = (card, rank) if highest < rank < below else (best, highest)
        card = first_from(mind, cards, mind.fuel, card + 1)
    return best, highest


@rare
def fuel_in_hand(mind: Mind, car: Player, plays: int) -> int:
    """The most points that so many of its cards add after the roll."""
    points, rank = 0, 1 << 60
    for _ in range(plays):
        card, rank = _strongest(mind, car, car.hand, rank)
        if card == NONE:
            break
        points += rank >> 16
    return points


@inlined
def _wins(mind: Mind, car: Player, points: int) -> bool:
    mines = TOKENS - mind.mines.left
    if points + car.boosts * (mind.ground & TURBO) >= car.to_go + mines * (mind.rules.mine_cost - 1):
        return True
    return boosted(mind, rolled(mind, car.boosts), 0, max(points, -BEHIND)) >= VICTORY


@inlined
def winning_card(mind: Mind, car: Player) -> int:
    """After the roll: the first of the cards with which it wins, if it cannot without. One may fetch a discard."""
    points = mind.turn.first_die + mind.turn.second_die + car.pending
    return NONE if points + car.boosts + mind.most_fuel < car.to_go else _winning_card(mind, car, points)


@rare
def _winning_card(mind: Mind, car: Player, points: int) -> int:
    plays = mind.turn.plays_left
    if _wins(mind, car, points):
        return NONE
    if _wins(mind, car, points + fuel_in_hand(mind, car, plays)):
        return _strongest(mind, car, car.hand, 1 << 60)[0]
    recycler = first(mind, car.hand, mind.recyclers) if plays > 1 else NONE
    if recycler == NONE:
        return NONE
    card, rank = _strongest(mind, car, mind.pitstop.discards, 1 << 60)
    wins = card != NONE and _wins(mind, car, points + (rank >> 16) + fuel_in_hand(mind, car, plays - 2))
    return recycler if wins else NONE


@apart
def fuel_offered(mind: Mind, car: Player) -> int:
    """What a search or a recycler takes while the move is still to come."""
    return _strongest(mind, car, mind.offered, 1 << 60)[0] if mind.turn.plays_left and not mind.turn.moved else NONE
