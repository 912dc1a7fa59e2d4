"""The tactical bot's attacks and its defence."""

from forge.engine.compiling import apart, compiled, inlined, rare
from forge.engine.records import MAX_SEATS
from forge.engine.tables import row
from forge.games.smash.bots.hand import errand_gain, keeping, opinion_of, thrift
from forge.games.smash.bots.mind import POINT, Mind, Opinion
from forge.games.smash.bots.outlook import laps_in_sight, rest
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
_CLOSE = 15
"""A mine counts double if the next car behind has no more points than these to it."""


@inlined
def _leader(race: Mind, car: Car) -> int:
    """The seat of the rival nearest the finish among those that can be attacked. Of equals, the first to move."""
    if race.rules.weapon_range | race.rules.finish_round:
        return _leader_in_reach(race, car)
    leader, least, seat = NONE, _FAR, int(car.seat)
    for _ in range(race.players - 1):
        seat = (seat + 1) * (seat + 1 != race.players) & MAX_SEATS - 1
        leader, least = seat if race.cars[seat].to_go < least else leader, min(least, race.cars[seat].to_go)
    return leader


@rare
def _leader_in_reach(race: Mind, car: Car) -> int:
    leader, least = NONE, _FAR
    for later in range(1, race.players):
        rival = race.cars[(car.seat + later) % race.players]
        # If the last round is played out, a rival who has moved in this one is not as far ahead as it looks.
        to_go = rival.to_go + _USUAL_MOVE * (race.rules.finish_round & (rival.seat < car.seat))
        if to_go < least and in_reach(race, car, rival):
            leader, least = rival.seat, to_go
    return leader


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
    """A pit stop's gifts count double, since they are certain and the lost way is soon made up."""
    index, laps = knocked_to(race, victim, spaces)
    space, last_lap = row(race.spaces, index), laps_in_sight(race, victim) == 1 and laps == victim.laps
    lost = rest(race, victim.space, victim.boosts, last_lap) - rest(race, index, victim.boosts, last_lap)
    lost += 0 if last_lap else POINT * (way_to_finish(race, space, laps) - victim.to_go)
    return lost - 2 * (race.pit_worth + race.boost_worth) * pays(space, laps)


@inlined
def after_move(race: Mind, car: Player, moment: int) -> int:
    """It shoots at the leader, and aims first if that helps."""
    armed = moment == Question.ATTACK
    gun, other = first(race, car.hand, race.guns) if armed else NONE, first(race, car.hand, race.others[1 - armed])
    if gun & other == NONE:
        # With a full hand and nothing to fire, a sight only takes up room.
        return first(race, car.hand, race.sights) if armed and car.cards == race.rules.hand_limit else NONE
    return _after_move(race, car, armed, gun, other)


@inlined
def _after_move(race: Mind, car: Player, armed: bool, gun: int, other: int) -> int:
    leader, best, most = NONE if gun == NONE else _leader(race, car), NONE, 0
    if leader != NONE:
        best, most = _best_shot(race, car, race.cars[leader], gun)
    while other != NONE:
        opinion = opinion_of(race, car, other)
        if opinion.volley:
            kind = kind_of(race, car, other)
            target, gain = _volley(race, car, kind, opinion) if kind.fired else mine_site(race, car)
            gain += opinion.extra * (not kind.fired)
        else:
            target, gain = NONE, errand_gain(race, car, other) if opinion.errand else opinion.extra
        gain = DIE * (gain - keeping(opinion, thrift(race, car)))
        best, most = aimed(other, target) if gain > most else best, max(gain, most)
        other = after(race, car.hand, race.others[1 - armed], other)
    sight = first(race, car.hand, race.sights)
    if (
        sight == NONE
        or best == NONE
        or race.turn.plays_left < 2
        or not kind_of(race, car, card_and_target(best)[0]).fired
    ):
        return best
    rival = race.cars[_leader(race, car) if leader == NONE else leader]
    return sight if _hits(race, rival, opinion_of(race, car, sight).aim) > _hits(race, rival, 0) else best


@inlined
def _best_shot(race: Mind, car: Player, rival: Car, gun: int) -> tuple[int, int]:
    """And its gain, in sixths. A rival that no roll hits is worth a shot only with a sight."""
    best, most = NONE, 0
    while gun != NONE:
        harm = _harm(race, rival, opinion_of(race, car, gun))
        best, most = gun if harm > most else best, max(harm, most)
        gun = after(race, car.hand, race.guns, gun)
    hits = _hits(race, rival, 0)
    if not hits:
        hits = _hits(race, rival, _best_aim(race, car))
    return (aimed(best, rival.seat), most * hits) if best != NONE and hits else (NONE, 0)


@rare
def _best_aim(race: Mind, car: Player) -> int:
    sight = first(race, car.hand, race.sights) if race.turn.plays_left > 1 else NONE
    return 0 if sight == NONE else opinion_of(race, car, sight).aim


@rare
def _volley(race: Mind, car: Player, kind: Kind, weapon: Opinion) -> tuple[int, int]:
    """The target and the gain of any other weapon that is fired. A rival who does not lead counts half."""
    leader = _leader(race, car)
    rivals, aim, target, most, total = rivals_for(race, car, kind), _best_aim(race, car), NONE, -_FAR, 0
    for seat in range(race.players):
        if rivals >> seat & 1:
            harm = _harm(race, race.cars[seat], weapon) >> (seat != leader)
            gain = (harm + weapon.extra) * _hits(race, race.cars[seat], aim) // DIE
            target, most, total = seat if gain > most else target, max(gain, most), total + gain
    return (NONE, total) if kind.at_all and rivals else (target, most)


@apart
def mine_site(race: Mind, car: Car) -> tuple[int, int]:
    """The best space for a mine, and its worth: cheap, hard to avoid, and on the way of the rivals that matter."""
    last, chaser = 0, _FAR
    for seat in range(race.players):
        rival = race.cars[seat]
        last = max(last, rival.to_go * (seat != car.seat))
        chaser = min(chaser, rival.to_go if rival.to_go > car.to_go else _FAR)
    best, most, here = NONE, -_FAR, row(race.spaces, car.space)
    for step in range(race.turn.entered):
        space = row(race.spaces, row(race.trail, step).holds)
        gap = chaser - car.to_go - max(0, space.last_lap - here.last_lap)
        share = POINT // 8 if space.bypassed else POINT // 3
        worth = (race.rules.mine_cost - space.cost) * share << (0 < gap <= _CLOSE)
        worth = worth if space.last_lap < last else -POINT
        better = (worth > most) & may_mine(race, space.index)
        best, most = space.index if better else best, worth if better else most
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
