"""The tactical bot's attacks and its defence. It looks at the rivals' cars, and never at their hands."""

from forge.engine.compiling import compiled, inlined
from forge.engine.records import MAX_SEATS
from forge.engine.tables import row
from forge.games.smash.play.foresight import FACES, rest
from forge.games.smash.play.hands import amount_of, first_held
from forge.games.smash.play.legal import knocked_to, may_attack, may_mine, may_shield, pays, way_to_finish
from forge.games.smash.play.state import NONE, POINT, Car, Card, Effect, Group, State

_FAR = 1 << 60
_USUAL_MOVE = 5


@inlined
def leader(race: State, car: Car) -> int:
    """The seat of the rival nearest the finish among those that can be attacked. Of equals, the first to move."""
    least = _FAR
    for seat in range(race.players):
        rival = race.cars[seat]
        # If the last round is played out, a rival who has moved in this one is not as far ahead as it looks.
        to_go = rival.to_go + _USUAL_MOVE * (race.rules.finish_round & (seat < car.seat))
        order = to_go * MAX_SEATS + (seat - car.seat) % MAX_SEATS
        least = min(least, order + _FAR * (not may_attack(race, car, rival)))
    return NONE if least == _FAR else (least + car.seat) % MAX_SEATS


@inlined
def hits(rival: Car, aim: int) -> int:
    """How many faces of the die hit."""
    return min(FACES, max(0, FACES + 1 - rival.armour + aim))


@inlined
def harm(race: State, victim: Car, effect: int, amount: int) -> int:
    """What a hit costs its victim, and earns a thief."""
    if effect == Effect.KNOCK_BACK:
        return _setback(race, victim, amount)
    return POINT * amount if effect == Effect.SLOW else race.boost_worth * min(amount, victim.boosts)


@compiled
def _setback(race: State, victim: Car, spaces: int) -> int:
    index, laps = knocked_to(race, victim, spaces)
    after = row(race.spaces, index)
    collects = pays(after, laps) & (spaces > 0)
    boosts = min(victim.boosts + collects, race.rules.boost_limit)
    lost = POINT * (way_to_finish(race, after, laps) - victim.to_go) - collects * race.pit_worth
    return lost + rest(race, victim.space, victim.boosts) - rest(race, index, boosts)


@compiled
def mine_site(race: State, car: Car) -> tuple[int, int]:
    """The best space for a mine, and its worth: cheap, hard to avoid, and with a rival still to come."""
    last = 0
    for seat in range(race.players):
        last = max(last, race.cars[seat].to_go * (seat != car.seat))
    best, most = NONE, 0
    for step in range(race.turn.entered):
        space = row(race.spaces, row(race.trail, step).holds)
        worth = (race.rules.mine_cost - space.cost) * (POINT // 8 if space.bypassed else POINT // 3)
        if may_mine(race, space) and worth > most and space.last_lap < last:
            best, most = space.index, worth
    return best, most


@inlined
def shield(race: State, car: Car, damage: int) -> int:
    """The cheapest shield, if its boosts are worth less than the damage. A full hand makes it cheaper."""
    best, least = NONE, damage + POINT * (car.cards >= race.rules.hand_limit - 1)
    held = first_held(race, car, Group.WHEN_HIT, 0)
    while held != NONE:
        card: Card = row(race.pitstop.cards, held)
        price = race.boost_worth * amount_of(car, card)
        if may_shield(car, card) and price < least:
            best, least = held, price
        held = first_held(race, car, Group.WHEN_HIT, card.next_kind)
    return best
