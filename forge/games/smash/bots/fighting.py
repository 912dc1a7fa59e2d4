"""The tactical bot's attacks and its defence."""

from forge.engine.compiling import apart, compiled, inlined
from forge.engine.records import MAX_SEATS
from forge.engine.tables import row
from forge.games.smash.bots.hand import errand_gain, keeping, opinion_of
from forge.games.smash.bots.mind import POINT, Mind, Opinion
from forge.games.smash.bots.outlook import rest
from forge.games.smash.rules.cards import aimed, card_and_target
from forge.games.smash.rules.legal import (
    in_reach,
    knocked_to,
    least_hit,
    may_mine,
    may_shield,
    pays,
    rivals_for,
    way_to_finish,
)
from forge.games.smash.rules.sets import after, first, kind_of
from forge.games.smash.rules.state import NONE, Car, Kind, Player, Question
from forge.games.smash.track.cards import DIE

_FAR = 1 << 60
_USUAL_MOVE = 5


@inlined
def _leader(race: Mind, car: Car) -> int:
    """The seat of the rival nearest the finish among those that can be attacked. Of equals, the first to move."""
    least = _FAR
    for seat in range(race.players):
        rival = race.cars[seat]
        # If the last round is played out, a rival who has moved in this one is not as far ahead as it looks.
        to_go = rival.to_go + _USUAL_MOVE * (race.rules.finish_round & (seat < car.seat))
        order = to_go * MAX_SEATS + (seat - car.seat) % MAX_SEATS
        least = min(least, order + _FAR * (not in_reach(race, car, rival)))
    return NONE if least == _FAR else (least + car.seat) % MAX_SEATS


@inlined
def _hits(race: Mind, rival: Car, aim: int) -> int:
    """How many faces of the die hit, with this much more aim."""
    return min(DIE, max(0, DIE + 1 - least_hit(race, rival) + aim))


@inlined
def _harm(race: Mind, victim: Car, weapon: Opinion) -> int:
    """What a hit costs its victim."""
    harm = POINT * (weapon.slow + min(weapon.cards, victim.cards)) + race.boost_worth * min(weapon.drain, victim.boosts)
    return harm + _setback(race, victim, weapon.knock) if weapon.knock else harm


@compiled
def _setback(race: Mind, victim: Car, spaces: int) -> int:
    index, laps = knocked_to(race, victim, spaces)
    space = row(race.spaces, index)
    collects = pays(space, laps)
    boosts = min(victim.boosts + collects, race.rules.boost_limit)
    lost = POINT * (way_to_finish(race, space, laps) - victim.to_go) - collects * race.pit_worth
    return lost + rest(race, victim.space, victim.boosts) - rest(race, index, boosts)


@inlined
def _shot(race: Mind, rival: Car, weapon: Opinion, aim: int) -> int:
    """In sixths."""
    return (_harm(race, rival, weapon) + weapon.extra) * _hits(race, rival, aim)


@inlined
def after_move(race: Mind, car: Player, moment: int) -> int:
    card = first(race, car.hand, race.timely[moment])
    return _spare_sight(race, car, moment) if card == NONE else _after_move(race, car, moment, card)


@inlined
def _spare_sight(race: Mind, car: Player, moment: int) -> int:
    """With a full hand and nothing to fire, a sight only takes up room."""
    crowded = (car.cards == race.rules.hand_limit) & (moment == Question.ATTACK)
    return first(race, car.hand, race.sights) if crowded else NONE


@compiled
def _after_move(race: Mind, car: Player, moment: int, card: int) -> int:
    """It shoots at the leader, and aims first if that helps."""
    leader = _leader(race, car)
    sight = first(race, car.hand, race.sights) if race.turn.plays_left > 1 else NONE
    aim = 0 if sight == NONE else opinion_of(race, car, sight).aim
    best, most = NONE, 0
    while card != NONE:
        kind, opinion = kind_of(race, car, card), opinion_of(race, car, card)
        if kind.at_all | kind.at_leader | kind.mines:
            target, gain = _volley(race, car, kind, opinion, leader, aim) if kind.fired else mine_site(race, car)
            gain += opinion.extra * (not kind.fired)
        elif kind.fired:
            target, gain = leader, -_FAR if leader == NONE else _shot(race, race.cars[leader], opinion, aim) // DIE
        else:
            target, gain = NONE, errand_gain(race, car, card) if opinion.errand else opinion.extra
        gain -= keeping(race, car, opinion)
        best, most = aimed(card, target) if gain > most else best, max(gain, most)
        card = after(race, car.hand, race.timely[moment], card)
    if aim and best != NONE and kind_of(race, car, card_and_target(best)[0]).fired:
        rival = race.cars[leader]
        if _hits(race, rival, aim) > _hits(race, rival, 0):
            return sight
    return best


@apart
def _volley(race: Mind, car: Car, kind: Kind, weapon: Opinion, leader: int, aim: int) -> tuple[int, int]:
    """The target and the gain of a weapon that is not free to choose. Any rival but the leader counts half."""
    rivals, target, most, total = rivals_for(race, car, kind), NONE, -_FAR, 0
    for seat in range(race.players):
        if rivals >> seat & 1:
            gain = _shot(race, race.cars[seat], weapon, aim) // (DIE if seat == leader else 2 * DIE)
            target, most, total = seat if gain > most else target, max(gain, most), total + gain
    return (NONE, total) if kind.at_all and rivals else (target, most)


@compiled
def mine_site(race: Mind, car: Car) -> tuple[int, int]:
    """The best space for a mine, and its worth: cheap, hard to avoid, and with a rival still to come."""
    last = 0
    for seat in range(race.players):
        last = max(last, race.cars[seat].to_go * (seat != car.seat))
    best, most = NONE, -_FAR
    for step in range(race.turn.entered):
        space = row(race.spaces, row(race.trail, step).holds)
        worth = (race.rules.mine_cost - space.cost) * (POINT // 8 if space.bypassed else POINT // 3)
        worth = worth if space.last_lap < last else -POINT
        if may_mine(race, space.index) and worth > most:
            best, most = space.index, worth
    return best, most


@inlined
def shield(race: Mind, car: Player) -> int:
    card = first(race, car.hand, race.timely[Question.SHIELD.value])
    return NONE if card == NONE else _shield(race, car, card)


@compiled
def _shield(race: Mind, car: Player, card: int) -> int:
    """The cheapest, if its boosts are worth less than the harm. A full hand makes it cheaper."""
    harm = _harm(race, car, row(race.opinions, race.turn.weapon))
    best, least = NONE, harm + POINT * (car.cards >= race.rules.hand_limit - 1)
    while card != NONE:
        opinion = opinion_of(race, car, card)
        price = race.boost_worth * min(opinion.boosts, car.boosts) - opinion.extra
        if may_shield(car, kind_of(race, car, card)) and price < least:
            best, least = card, price
        card = after(race, car.hand, race.timely[Question.SHIELD.value], card)
    return best
