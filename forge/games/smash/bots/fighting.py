"""The tactical bot's attacks and its defence."""

from forge.engine.bits import either, guessed
from forge.engine.compiling import apart, compiled, inlined, rare
from forge.engine.records import MAX_SEATS
from forge.engine.tables import row
from forge.games.smash.bots.hand import errand_gain, keeping, opinion_of, thrift
from forge.games.smash.bots.mind import LEVELS, POINT, SETBACKS, Mind, Opinion
from forge.games.smash.bots.outlook import laps_in_sight, rest
from forge.games.smash.rules.cards import aimed, card_and_target
from forge.games.smash.rules.legal import (
    in_reach,
    knocked_to,
    least_hit,
    may_shield,
    pays,
    rivals_for,
    site_from,
    way_to_finish,
)
from forge.games.smash.rules.sets import after, card_of, first, holds
from forge.games.smash.rules.state import NONE, Car, Card, Player, Question
from forge.games.smash.track.cards import DIE

_FAR = 1 << 60
_USUAL_MOVE = 5
_CLOSE = 15
"""A mine counts double if the next car behind has no more points than these to it."""


@inlined
def _leader(mind: Mind, car: Car) -> int:
    """The seat of the rival nearest the finish among those that can be attacked. Of equals, the first to move."""
    if mind.rules.weapon_range | mind.rules.finish_round:
        return _leader_in_reach(mind, car)
    least = _FAR
    for seat in range(mind.players):
        least = min(least, mind.cars[seat].to_go * MAX_SEATS**2 + mind.rivals[car.seat].ranks[seat])
    return least % MAX_SEATS if mind.players > 1 else NONE


@rare
def _leader_in_reach(mind: Mind, car: Car) -> int:
    leader, least = NONE, _FAR
    for later in range(1, mind.players):
        rival = mind.cars[(car.seat + later) % mind.players]
        # If the last round is played out, a rival who has moved in this one is not as far ahead as it looks.
        to_go = rival.to_go + _USUAL_MOVE * (mind.rules.finish_round & (rival.seat < car.seat))
        if to_go < least and in_reach(mind, car, rival):
            leader, least = rival.seat, to_go
    return leader


@inlined
def _hits(mind: Mind, rival: Car, aim: int) -> int:
    """How many faces of the die hit, with this much more aim."""
    return min(DIE, max(0, DIE + 1 - least_hit(mind, rival) + aim))


@inlined
def _harm(mind: Mind, victim: Car, weapon: Opinion) -> int:
    """What a hit costs its victim."""
    harm = POINT * (weapon.slow + min(weapon.cards, victim.cards)) + mind.boost_worth * min(weapon.drain, victim.boosts)
    plight = victim.laps * LEVELS + min(victim.boosts, LEVELS - 1)
    known = row(mind.setbacks, victim.space * SETBACKS + (plight * LEVELS + weapon.knock) % SETBACKS)
    if (known.plight != plight) | (known.knock != weapon.knock):
        known.plight, known.knock, known.harm = plight, weapon.knock, _setback(mind, victim, weapon.knock)
    return harm + known.harm


@rare
def _setback(mind: Mind, victim: Car, spaces: int) -> int:
    """A pit stop's gifts count double, since they are certain and the lost way is soon made up."""
    if not spaces:
        return 0
    index, laps = knocked_to(mind, victim, spaces)
    space, last_lap = row(mind.spaces, index), laps_in_sight(mind, victim) == 1 and laps == victim.laps
    lost = rest(mind, victim.space, victim.boosts, last_lap) - rest(mind, index, victim.boosts, last_lap)
    lost += 0 if last_lap else POINT * (way_to_finish(mind, space, laps) - victim.to_go)
    return lost - 2 * (mind.pit_worth + mind.boost_worth) * pays(space, laps)


@inlined
def after_move(mind: Mind, car: Player, moment: int) -> int:
    """It shoots at the leader, and aims first if that helps."""
    if moment != Question.ATTACK:
        return _unarmed(mind, car)
    if not holds(mind, car.hand, mind.timely[Question.ATTACK.value]):
        # With a full hand and nothing to fire, a sight only takes up room.
        return first(mind, car.hand, mind.sights) if car.cards == mind.rules.hand_limit else NONE
    return _after_move(mind, car, True, first(mind, car.hand, mind.guns), first(mind, car.hand, mind.others[0]))


@rare
def _unarmed(mind: Mind, car: Player) -> int:
    return _after_move(mind, car, False, NONE, first(mind, car.hand, mind.others[1]))


@inlined
def _after_move(mind: Mind, car: Player, armed: bool, gun: int, other: int) -> int:
    leader, best, most = NONE if gun == NONE else _leader(mind, car), NONE, 0
    if leader != NONE:
        best, most = _best_shot(mind, car, mind.cars[leader % MAX_SEATS], gun)
    while other != NONE:
        opinion = opinion_of(mind, car, other)
        if opinion.volley:
            held = card_of(mind, car, other)
            target, gain = _volley(mind, car, held, opinion) if held.fired else mine_site(mind, car)
            gain += opinion.extra * (not held.fired)
        else:
            target, gain = NONE, errand_gain(mind, car, other) if opinion.errand else opinion.extra
        gain = DIE * (gain - keeping(opinion, thrift(mind, car)))
        best, most = aimed(other, target) if gain > most else best, max(gain, most)
        other = after(mind, car.hand, mind.others[1 - armed], other)
    may_aim = holds(mind, car.hand, mind.sights) & (best != NONE) & (mind.turn.plays_left > 1)
    if not (may_aim and card_of(mind, car, card_and_target(best)[0]).fired):
        return best
    sight, rival = first(mind, car.hand, mind.sights), mind.cars[_leader(mind, car) if leader == NONE else leader]
    return sight if _hits(mind, rival, opinion_of(mind, car, sight).aim) > _hits(mind, rival, 0) else best


@inlined
def _best_shot(mind: Mind, car: Player, rival: Car, gun: int) -> tuple[int, int]:
    """And its gain, in sixths. A rival that no roll hits is worth a shot only with a sight."""
    best, most = gun, _harm(mind, rival, opinion_of(mind, car, gun))
    gun = after(mind, car.hand, mind.guns, gun)
    while gun != NONE:
        harm = _harm(mind, rival, opinion_of(mind, car, gun))
        best, most = either(harm > most, gun, best), max(harm, most)
        gun = after(mind, car.hand, mind.guns, gun)
    hits = _hits(mind, rival, 0) or _hits(mind, rival, _best_aim(mind, car))
    if guessed(most * hits <= 0):
        return NONE, 0
    return aimed(best, rival.seat), most * hits


@rare
def _best_aim(mind: Mind, car: Player) -> int:
    sight = first(mind, car.hand, mind.sights) if mind.turn.plays_left > 1 else NONE
    return 0 if sight == NONE else opinion_of(mind, car, sight).aim


@rare
def _volley(mind: Mind, car: Player, held: Card, weapon: Opinion) -> tuple[int, int]:
    """The target and the gain of any other weapon that is fired. A rival who does not lead counts half."""
    leader = _leader(mind, car)
    rivals, aim, target, most, total = rivals_for(mind, car, held), _best_aim(mind, car), NONE, -_FAR, 0
    for seat in range(mind.players):
        if rivals >> seat & 1:
            harm = _harm(mind, mind.cars[seat], weapon) >> (seat != leader)
            gain = (harm + weapon.extra) * _hits(mind, mind.cars[seat], aim) // DIE
            target, most, total = seat if gain > most else target, max(gain, most), total + gain
    return (NONE, total) if held.at_all and rivals else (target, most)


@apart
def mine_site(mind: Mind, car: Car) -> tuple[int, int]:
    """The best space for a mine, and its worth: cheap, hard to avoid, and on the way of the rivals that matter."""
    last, chaser = 0, _FAR
    for seat in range(mind.players):
        rival = mind.cars[seat]
        last = max(last, either(seat == car.seat, 0, rival.to_go))
        chaser = min(chaser, either(rival.to_go > car.to_go, rival.to_go, _FAR))
    best, most, here, site = NONE, -_FAR, row(mind.spaces, car.space), site_from(mind, 0)
    while site != NONE:
        space = row(mind.spaces, site)
        gap = chaser - car.to_go - max(0, space.last_lap - here.last_lap)
        share = either(space.bypassed, POINT // 8, POINT // 3)
        worth = (mind.rules.mine_cost - space.cost) * share << ((gap > 0) & (gap <= _CLOSE))
        worth = either(space.last_lap < last, worth, -POINT)
        best, most, site = either(worth > most, site, best), max(worth, most), site_from(mind, site + 1)
    return best, most


@inlined
def shield(mind: Mind, car: Player) -> int:
    card = first(mind, car.hand, mind.timely[Question.SHIELD.value])
    return NONE if card == NONE else _shield(mind, car, card)


@compiled
def _shield(mind: Mind, car: Player, card: int) -> int:
    """The cheapest, if its boosts are worth less than the harm. A full hand makes it cheaper."""
    harm = _harm(mind, car, row(mind.opinions, mind.turn.weapon))
    best, least = NONE, harm + POINT * (car.cards >= mind.rules.hand_limit - 1)
    while card != NONE:
        opinion = opinion_of(mind, car, card)
        price = mind.boost_worth * min(opinion.boosts, car.boosts) - opinion.extra
        if may_shield(car, card_of(mind, car, card)) and price < least:
            best, least = card, price
        card = after(mind, car.hand, mind.timely[Question.SHIELD.value], card)
    return best
