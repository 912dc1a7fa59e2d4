"""How the tactical bot moves. It plays the card that gains most over keeping it, and takes a win that is certain."""

from forge.engine.compiling import apart, inlined, rare
from forge.games.smash.bots.hand import errand_gain, keeping, opinion_of, thrift
from forge.games.smash.bots.mind import BEHIND, Mind, Opinion
from forge.games.smash.bots.outlook import VICTORY, boosted, line_of, look, prospect
from forge.games.smash.bots.sprinting import fuel_in_hand, in_sprint, winning_card
from forge.games.smash.rules.effects import with_die
from forge.games.smash.rules.legal import drift_price
from forge.games.smash.rules.sets import after, first, next_copy
from forge.games.smash.rules.state import NONE, Player, Question


@inlined
def _prospects(race: Mind, boosts: int, price: int, one: int, two: int, points: int) -> tuple[int, int]:
    """Of a roll and of a drift, with the faces that cards have set."""
    rolling = boosted(race, line_of(race, boosts), int(one == 0), one + points)
    drifting = boosted(race, line_of(race, max(boosts - price, 0)), (one == 0) + (two == 0), one + two + points)
    return rolling, drifting if price <= boosts else rolling


@inlined
def _as_it_is(race: Mind, car: Player, price: int) -> tuple[int, int]:
    """In the sprint it counts on its fuel."""
    turn = race.turn
    if turn.first_die or in_sprint(race, car):
        return _hoping(race, car, price)
    return _prospects(race, car.boosts, price, 0, 0, max(-BEHIND, car.pending))


@rare
def _hoping(race: Mind, car: Player, price: int) -> tuple[int, int]:
    turn = race.turn
    return _prospects(race, car.boosts, price, turn.first_die, turn.second_die, _points(race, car, turn.plays_left))


@inlined
def _points(race: Mind, car: Player, plays: int) -> int:
    return max(-BEHIND, car.pending + fuel_in_hand(race, car, plays) if in_sprint(race, car) else car.pending)


@inlined
def drifts(race: Mind, car: Player) -> bool:
    look(race, car)
    rolling, drifting = _as_it_is(race, car, drift_price(race, car, race.turn.free_drift))
    return drifting > rolling


@inlined
def before_roll(race: Mind, car: Player) -> int:
    look(race, car)
    card = first(race, car.hand, race.timely[Question.BEFORE_ROLL.value])
    if card == NONE:
        return NONE
    turn, price = race.turn, drift_price(race, car, race.turn.free_drift)
    best, most = NONE, max(_as_it_is(race, car, price))
    points, share = _points(race, car, turn.plays_left - 1), thrift(race, car)
    while card != NONE:
        opinion = opinion_of(race, car, card)
        one, two = with_die(turn.first_die, turn.second_die, opinion.first_die)
        boosts, paid = _boosts_left(car, opinion), price * (1 - opinion.free_drift)
        worth = max(_prospects(race, boosts, paid, one, two or opinion.second_die, points + opinion.seen))
        worth += (errand_gain(race, car, card) if opinion.errand else opinion.extra) - keeping(opinion, share)
        best, most = card if worth > most else best, max(worth, most)
        card = after(race, car.hand, race.timely[Question.BEFORE_ROLL.value], card)
    return best


@inlined
def _boosts_left(car: Player, played: Opinion) -> int:
    return max(0, car.boosts - played.boosts)


@inlined
def after_roll(race: Mind, car: Player) -> int:
    """Each fuel card is weighed alone, and as the first of a pair."""
    look(race, car)
    card = winning_card(race, car) if in_sprint(race, car) else NONE
    if card != NONE:
        return card
    card = first(race, car.hand, race.timely[Question.AFTER_ROLL.value])
    if card == NONE:
        return NONE
    points, share = max(-BEHIND, race.turn.first_die + race.turn.second_die + car.pending), thrift(race, car)
    line = line_of(race, car.boosts)
    best, most = NONE, boosted(race, line, 0, points)
    while card != NONE:
        opinion = opinion_of(race, car, card)
        alone = boosted(race, line, 0, points + opinion.net) - opinion.price
        worth = _unusual(race, car, card, points) if opinion.boosts | opinion.errand else alone
        other = next_copy(race, car.hand, race.fuel, card) if race.turn.plays_left > 1 else NONE
        while other != NONE:
            second = opinion_of(race, car, other)
            both = boosted(race, line, 0, points + opinion.net + second.net) - opinion.price - second.price
            worth = max(worth, both - 1 - keeping(second, share))
            other = after(race, car.hand, race.fuel, other)
        worth -= keeping(opinion, share)
        best, most = card if worth > most else best, max(worth, most)
        card = after(race, car.hand, race.timely[Question.AFTER_ROLL.value], card)
    return best


@rare
def _unusual(race: Mind, car: Player, card: int, points: int) -> int:
    """The worth of the move after a card that costs boosts or brings cards."""
    opinion = opinion_of(race, car, card)
    worth = boosted(race, line_of(race, _boosts_left(car, opinion)), 0, points + opinion.seen)
    return worth + (errand_gain(race, car, card) if opinion.errand else opinion.extra)


@apart
def boosts_to_spend(race: Mind, car: Player) -> int:
    """The fewest that give the best move."""
    look(race, car)
    best, most, points = 0, -VICTORY, race.turn.first_die + race.turn.second_die + car.pending
    for spent in range(car.boosts + 1):
        worth = prospect(race, car.boosts - spent, points + spent)
        best, most = spent if worth > most else best, max(worth, most)
    return best
