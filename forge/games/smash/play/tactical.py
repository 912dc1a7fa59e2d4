"""The tactical bot. It plays the card that gains most over keeping it, and sees only what a player would."""

from forge.engine.compiling import compiled, inlined
from forge.engine.tables import row
from forge.games.smash.play.foresight import FACES, boosted, prospect
from forge.games.smash.play.hands import amount_of, first_held, first_timely
from forge.games.smash.play.legal import drift_price, may_find
from forge.games.smash.play.state import NONE, POINT, Car, Card, Effect, Group, Pile, State
from forge.games.smash.play.targets import harm, hits, leader, mine_site

_HOME_STRAIGHT = 12
"""With no more points than these to go, no card is worth keeping."""
_POSITIONS = 1 << 16
_ERRAND = POINT // 8
"""The gain of drawing or searching now and not later: less than any shot's, so it takes a spare play."""


@inlined
def _keeping(race: State, car: Car, card: Card) -> int:
    """What a card must gain to be played. Below zero, it is played just to make room."""
    room = race.rules.hand_limit - car.cards
    keeps, crowded = (room > 1) & (car.to_go > _HOME_STRAIGHT), (room == 0) & (race.turn.plays_left > 1)
    return min(card.reserve, card.reserve * keeps - crowded)


@inlined
def _rolling(race: State, car: Car, boosts: int, dice: int, first_die: int, second_die: int) -> int:
    second = second_die if dice == 2 else 0
    return boosted(race, car, boosts, dice - (first_die > 0) - (second > 0), first_die + second)


@inlined
def drifts(race: State, car: Car) -> bool:
    turn = race.turn
    left = car.boosts - drift_price(race, car, turn.free_drift)
    drifting = _rolling(race, car, left, 2, turn.first_die, turn.second_die)
    return drifting > _rolling(race, car, car.boosts, 1, turn.first_die, turn.second_die)


@compiled
def _best_roll(race: State, car: Car, free: bool, first_die: int, second_die: int) -> int:
    worth = _rolling(race, car, car.boosts, 1, first_die, second_die)
    left = car.boosts - drift_price(race, car, free)
    return max(worth, _rolling(race, car, left, 2, first_die, second_die)) if left >= 0 else worth


@inlined
def _roll_gain(race: State, car: Car, card: Card) -> int:
    """Of a free drift or a set die."""
    free, first, second = race.turn.free_drift, race.turn.first_die, race.turn.second_die
    without = _best_roll(race, car, free, first, second)
    if card.effect == Effect.FREE_DRIFT:
        free = True
    elif first:
        second = second or amount_of(car, card)
    else:
        first = amount_of(car, card)
    return _best_roll(race, car, free, first, second) - without


@inlined
def _early_gain(race: State, car: Car, card: Card) -> int:
    """Of a card that is played before the move."""
    if card.effect == Effect.FREE_DRIFT or card.effect == Effect.SET_DIE:
        return _roll_gain(race, car, card)
    if card.effect == Effect.SPEED:
        return POINT * amount_of(car, card)
    if card.effect == Effect.AIM:
        armed = first_held(race, car, Group.WEAPONS, 0) != NONE
        return 2 * card.reserve * (armed and race.rounds > 1 and race.turn.plays_left > 1)
    if card.effect == Effect.SEARCH and card.finds != card.type and first_held(race, car, card.finds, 0) != NONE:
        return 0
    return _errand_gain(race, car, card)


@inlined
def _errand_gain(race: State, car: Car, card: Card) -> int:
    stock, discards = race.pitstop.stock.count, race.pitstop.discards.count
    if card.effect == Effect.DRAW:
        return _ERRAND * (stock + discards > 0 and car.cards < race.rules.hand_limit)
    if card.effect == Effect.SEARCH:
        return _ERRAND * (stock > 0)
    return _ERRAND * (card.effect == Effect.RECYCLE and discards > 0)


@inlined
def _fuel_gain(race: State, car: Car, card: Card, rolled: int) -> int:
    """Of one fuel card, or of the best pair that it begins, less what the second is worth keeping."""
    points = rolled + amount_of(car, card)
    worth = boosted(race, car, car.boosts, 0, points)
    held = first_timely(race, car, Group.AFTER_ROLL, card.index + 1) if race.turn.plays_left > 1 else NONE
    while held != NONE:
        second = row(race.pitstop.cards, held)
        if second.effect == Effect.SPEED:
            both = boosted(race, car, car.boosts, 0, points + amount_of(car, second))
            worth = max(worth, both - max(1, _keeping(race, car, second)))
        held = first_timely(race, car, Group.AFTER_ROLL, second.next_kind)
    return worth - boosted(race, car, car.boosts, 0, rolled)


@inlined
def early_play(race: State, car: Car, moment: int, rolled: int) -> int:
    """The card to play before the roll or after it, or NONE."""
    best, most = NONE, 0
    held = first_timely(race, car, moment, 0)
    while held != NONE:
        card = row(race.pitstop.cards, held)
        fuel = moment == Group.AFTER_ROLL and card.effect == Effect.SPEED
        gain = _fuel_gain(race, car, card, rolled) if fuel else _early_gain(race, car, card)
        gain -= _keeping(race, car, card)
        best, most = held if gain > most else best, max(gain, most)
        held = first_timely(race, car, moment, card.next_kind)
    return best


@inlined
def late_play(race: State, car: Car, moment: int) -> tuple[int, int]:
    """The card to play after the move, or NONE, and its target. It shoots at the leader, and aims if that helps."""
    held = first_timely(race, car, moment, 0)
    if held == NONE:
        return _spare_card(race, car, moment), NONE
    seat = leader(race, car) if moment == Group.ATTACK else NONE
    sight = first_held(race, car, Group.SIGHTS, 0) if race.turn.plays_left > 1 else NONE
    aim = race.turn.aim + (amount_of(car, row(race.pitstop.cards, sight)) if sight != NONE else 0)
    best, best_target, most = NONE, NONE, 0
    while held != NONE:
        card = row(race.pitstop.cards, held)
        target, gain = _late_gain(race, car, card, seat, aim)
        gain -= _keeping(race, car, card)
        if (gain > most) & ((target != NONE) | (not card.weapon)):
            best, best_target, most = held, target, gain
        held = first_timely(race, car, moment, card.next_kind)
    shoots = sight != NONE and best != NONE and row(race.pitstop.cards, best).fired
    if shoots and hits(race.cars[seat], aim) > hits(race.cars[seat], race.turn.aim):
        return sight, NONE
    return best, best_target


@inlined
def _spare_card(race: State, car: Car, moment: int) -> int:
    """With a full hand and nothing to fire, a sight only takes up room."""
    return (
        first_held(race, car, Group.SIGHTS, 0)
        if car.cards == race.rules.hand_limit and moment == Group.ATTACK
        else NONE
    )


@inlined
def _late_gain(race: State, car: Car, card: Card, seat: int, aim: int) -> tuple[int, int]:
    if card.fired and seat != NONE:
        rival = race.cars[seat]
        return seat, harm(race, rival, card.effect, amount_of(car, card)) * hits(rival, aim) // FACES
    if card.effect == Effect.MINE:
        return mine_site(race, car)
    return NONE, _errand_gain(race, car, card)


@compiled
def boosts_to_spend(race: State, car: Car, points: int) -> int:
    """The fewest that give the best move."""
    best, most = 0, prospect(race, car, car.boosts, 0, points)
    for spent in range(1, car.boosts + 1):
        worth = prospect(race, car, car.boosts - spent, 0, points + spent)
        if worth > most:
            best, most = spent, worth
    return best


@compiled
def find(race: State, car: Car, pile: Pile, finds: int) -> int:
    """The position of the best card on offer. One that it already holds counts half."""
    race.stamp += 1
    held = first_held(race, car, Group.ALL, 0)
    while held != NONE:
        card = row(race.pitstop.cards, held)
        row(race.pitstop.cards, card.first_copy).stamp = race.stamp
        held = first_held(race, car, Group.ALL, card.next_kind)
    best = NONE
    for position in range(pile.count):
        card = row(race.pitstop.cards, row(pile.cards, position).holds)
        rank = (card.worth >> (row(race.pitstop.cards, card.first_copy).stamp == race.stamp)) * _POSITIONS + position
        best = max(best, (rank + 1) * may_find(card, finds) - 1)
    return NONE if best == NONE else best % _POSITIONS


@compiled
def discard(race: State, car: Car) -> int:
    worst = held = first_held(race, car, Group.ALL, 0)
    while held != NONE:
        card = row(race.pitstop.cards, held)
        if card.worth < row(race.pitstop.cards, worst).worth:
            worst = held
        held = first_held(race, car, Group.ALL, card.next_kind)
    return worst
