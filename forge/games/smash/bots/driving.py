"""How the tactical bot moves. It plays the card that gains most over keeping it, and takes a win that is certain."""

from forge.engine.bits import either, guessed
from forge.engine.compiling import apart, inlined, rare
from forge.games.smash.bots.hand import errand_gain, keeping, opinion_of, thrift
from forge.games.smash.bots.mind import BEHIND, Footing, Mind, Opinion
from forge.games.smash.bots.outlook import VICTORY, boosted, footing_of, look, prospect, rolled
from forge.games.smash.bots.sprinting import fuel_in_hand, in_sprint, winning_card
from forge.games.smash.rules.effects import with_die
from forge.games.smash.rules.sets import after, first, first_from, holds
from forge.games.smash.rules.state import NONE, Player, Question


@inlined
def _prospects(mind: Mind, footing: Footing, one: int, two: int, points: int) -> tuple[int, int]:
    """Of a roll and of a drift, with the faces that cards have set."""
    rolling = boosted(mind, footing.roll, int(one == 0), one + points)
    drifting = boosted(mind, footing.drift, (one == 0) + (two == 0), one + two + points)
    return rolling, either(footing.may_drift, drifting, rolling)


@inlined
def _hopes(mind: Mind, car: Player) -> bool:
    """Whether a die is set, or it counts on its fuel, as it does in the sprint."""
    return (mind.turn.first_die > 0) | in_sprint(mind, car) & holds(mind, car.hand, mind.fuel)


@inlined
def _points(mind: Mind, car: Player, plays: int) -> int:
    return max(-BEHIND, car.pending + fuel_in_hand(mind, car, plays) if in_sprint(mind, car) else car.pending)


@inlined
def _as_it_is(mind: Mind, car: Player) -> tuple[int, int]:
    footing = footing_of(mind, car.boosts, mind.turn.free_drift)
    if _hopes(mind, car):
        return _hoping(mind, car, footing)
    return _prospects(mind, footing, 0, 0, max(-BEHIND, car.pending))


@rare
def _hoping(mind: Mind, car: Player, footing: Footing) -> tuple[int, int]:
    turn = mind.turn
    return _prospects(mind, footing, turn.first_die, turn.second_die, _points(mind, car, turn.plays_left))


@inlined
def drifts(mind: Mind, car: Player) -> bool:
    look(mind, car)
    rolling, drifting = _as_it_is(mind, car)
    return drifting > rolling


@inlined
def before_roll(mind: Mind, car: Player) -> int:
    look(mind, car)
    if not holds(mind, car.hand, mind.timely[Question.BEFORE_ROLL.value]):
        return NONE
    if _hopes(mind, car):
        return _best_in_hope(mind, car)
    return _best_before(mind, car, 0, 0, max(-BEHIND, car.pending))


@rare
def _best_in_hope(mind: Mind, car: Player) -> int:
    turn = mind.turn
    return _best_before(mind, car, turn.first_die, turn.second_die, _points(mind, car, turn.plays_left - 1))


@inlined
def _best_before(mind: Mind, car: Player, first_die: int, second_die: int, points: int) -> int:
    timely, share = mind.timely[Question.BEFORE_ROLL.value], thrift(mind, car)
    best, most, card = NONE, max(_as_it_is(mind, car)), first(mind, car.hand, timely)
    while card != NONE:
        opinion = opinion_of(mind, car, card)
        one, two = with_die(first_die, second_die, opinion.first_die)
        footing = footing_of(mind, _boosts_left(car, opinion), mind.turn.free_drift | opinion.free_drift)
        worth = max(_prospects(mind, footing, one, two or opinion.second_die, points + opinion.seen))
        worth += (errand_gain(mind, car, card) if opinion.errand else opinion.extra) - keeping(opinion, share)
        if guessed(worth > most):
            best, most = card, worth
        card = after(mind, car.hand, timely, card)
    return best


@inlined
def _boosts_left(car: Player, played: Opinion) -> int:
    return max(0, car.boosts - played.boosts)


@inlined
def after_roll(mind: Mind, car: Player) -> int:
    """Each fuel card is weighed alone, and as the first of a pair."""
    look(mind, car)
    card = winning_card(mind, car)
    if card != NONE:
        return card
    card = first(mind, car.hand, mind.timely[Question.AFTER_ROLL.value])
    if card == NONE:
        return NONE
    points, share = max(-BEHIND, mind.turn.first_die + mind.turn.second_die + car.pending), thrift(mind, car)
    line = rolled(mind, car.boosts)
    best, most = NONE, boosted(mind, line, 0, points)
    while card != NONE:
        opinion = opinion_of(mind, car, card)
        alone = boosted(mind, line, 0, points + opinion.net) - opinion.price
        worth = _unusual(mind, car, card, points) if opinion.boosts | opinion.errand else alone
        other = first_from(mind, car.hand, mind.fuel, card + 1) if mind.turn.plays_left > 1 else NONE
        while other != NONE:
            second = opinion_of(mind, car, other)
            both = boosted(mind, line, 0, points + opinion.net + second.net) - opinion.price - second.price
            worth = max(worth, both - 1 - keeping(second, share))
            other = after(mind, car.hand, mind.fuel, other)
        worth -= keeping(opinion, share)
        best, most = card if worth > most else best, max(worth, most)
        card = after(mind, car.hand, mind.timely[Question.AFTER_ROLL.value], card)
    return best


@rare
def _unusual(mind: Mind, car: Player, card: int, points: int) -> int:
    """The worth of the move after a card that costs boosts or brings cards."""
    opinion = opinion_of(mind, car, card)
    worth = boosted(mind, rolled(mind, _boosts_left(car, opinion)), 0, points + opinion.seen)
    return worth + (errand_gain(mind, car, card) if opinion.errand else opinion.extra)


@apart
def boosts_to_spend(mind: Mind, car: Player) -> int:
    """The fewest that give the best move."""
    look(mind, car)
    best, most, points = 0, -VICTORY, mind.turn.first_die + mind.turn.second_die + car.pending
    for spent in range(car.boosts + 1):
        worth = prospect(mind, car.boosts - spent, points + spent)
        best, most = spent if worth > most else best, max(worth, most)
    return best
