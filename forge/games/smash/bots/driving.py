"""How the tactical bot moves. It plays the card that gains most over keeping it."""

from forge.engine.compiling import apart, compiled, inlined
from forge.games.smash.bots.hand import errand_gain, keeping, opinion_of
from forge.games.smash.bots.mind import Mind, Opinion, Outlook
from forge.games.smash.bots.outlook import VICTORY, boosted, outlook_of, prospect
from forge.games.smash.rules.effects import with_die
from forge.games.smash.rules.legal import drift_price, has_turbo
from forge.games.smash.rules.sets import after, first, next_copy
from forge.games.smash.rules.state import NONE, Player, Question


@inlined
def _rolling(race: Mind, outlook: Outlook, turbo: bool, boosts: int, dice: int, one: int, two: int, points: int) -> int:
    """With the faces that cards have set."""
    two *= dice == 2
    return boosted(race, outlook, turbo, boosts, dice - (one > 0) - (two > 0), one + two + points)


@inlined
def drifts(race: Mind, car: Player) -> bool:
    turn, outlook, turbo = race.turn, outlook_of(race, car), has_turbo(race, car.space)
    left, points = car.boosts - drift_price(race, car, turn.free_drift), car.pending
    drifting = _rolling(race, outlook, turbo, left, 2, turn.first_die, turn.second_die, points)
    return drifting > _rolling(race, outlook, turbo, car.boosts, 1, turn.first_die, turn.second_die, points)


@inlined
def _best_roll(race: Mind, car: Player, outlook: Outlook, turbo: bool, played: Opinion, times: int) -> int:
    """With a card played once, or not at all."""
    one, two = with_die(race.turn.first_die, race.turn.second_die, played.first_die * times)
    one, two = with_die(one, two, played.second_die * times)
    boosts, points = max(0, car.boosts - played.boosts * times), car.pending + played.points * times
    left = boosts - drift_price(race, car, race.turn.free_drift | (played.free_drift * times > 0))
    worth = _rolling(race, outlook, turbo, boosts, 1, one, two, points)
    return max(worth, _rolling(race, outlook, turbo, max(left, 0), 2, one, two, points) - VICTORY * 2 * (left < 0))


@inlined
def before_roll(race: Mind, car: Player) -> int:
    card = first(race, car.hand, race.timely[Question.BEFORE_ROLL.value])
    return NONE if card == NONE else _before_roll(race, car, card)


@compiled
def _before_roll(race: Mind, car: Player, card: int) -> int:
    outlook, turbo = outlook_of(race, car), has_turbo(race, car.space)
    best, most = NONE, 0
    without = _best_roll(race, car, outlook, turbo, opinion_of(race, car, card), 0)
    while card != NONE:
        opinion = opinion_of(race, car, card)
        gain = _best_roll(race, car, outlook, turbo, opinion, 1) - without - keeping(race, car, opinion)
        gain += errand_gain(race, car, card) if opinion.errand else opinion.extra
        best, most = card if gain > most else best, max(gain, most)
        card = after(race, car.hand, race.timely[Question.BEFORE_ROLL.value], card)
    return best


@inlined
def after_roll(race: Mind, car: Player) -> int:
    card = first(race, car.hand, race.timely[Question.AFTER_ROLL.value])
    return NONE if card == NONE else _after_roll(race, car, card)


@compiled
def _after_roll(race: Mind, car: Player, card: int) -> int:
    """Each fuel card is weighed alone, and as the first of a pair."""
    outlook, turbo = outlook_of(race, car), has_turbo(race, car.space)
    points = race.turn.first_die + race.turn.second_die + car.pending
    best, most = NONE, boosted(race, outlook, turbo, car.boosts, 0, points)
    while card != NONE:
        opinion = opinion_of(race, car, card)
        boosts, fuelled = max(0, car.boosts - opinion.boosts), points + opinion.points
        worth = boosted(race, outlook, turbo, boosts, 0, fuelled)
        other = next_copy(race, car.hand, race.fuel, card) if race.turn.plays_left > 1 else NONE
        while other != NONE:
            second = opinion_of(race, car, other)
            both = boosted(race, outlook, turbo, max(0, boosts - second.boosts), 0, fuelled + second.points)
            worth = max(worth, both + second.extra - max(1, keeping(race, car, second)))
            other = after(race, car.hand, race.fuel, other)
        worth += (errand_gain(race, car, card) if opinion.errand else opinion.extra) - keeping(race, car, opinion)
        best, most = card if worth > most else best, max(worth, most)
        card = after(race, car.hand, race.timely[Question.AFTER_ROLL.value], card)
    return best


@apart
def boosts_to_spend(race: Mind, car: Player) -> int:
    """The fewest that give the best move."""
    outlook, points = outlook_of(race, car), race.turn.first_die + race.turn.second_die + car.pending
    best, most = 0, -VICTORY
    for spent in range(car.boosts + 1):
        worth = prospect(race, outlook, car.boosts - spent, 0, points + spent)
        best, most = spent if worth > most else best, max(worth, most)
    return best
