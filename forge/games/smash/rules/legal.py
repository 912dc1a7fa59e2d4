"""What the rules allow, and what an action would lead to. Rules and bots both ask here."""

from forge.engine.bits import either
from forge.engine.compiling import apart, compiled, inlined, rare
from forge.engine.tables import row
from forge.games.smash.rules.sets import bit_of, entered_from, small
from forge.games.smash.rules.state import NONE, TOKENS, Car, Card, Rules, Space, Tokens, View, Way


@inlined
def lying_on(tokens: Tokens, space: int) -> int:
    count = 0
    for token in range(TOKENS):
        count += tokens.spaces[token] == space
    return count


@inlined
def _may_have(tokens: Tokens, space: int) -> bool:
    """On a small circuit that is certain."""
    return tokens.bits & bit_of(space) != 0


@rare
def _any_on(tokens: Tokens, space: int) -> bool:
    return lying_on(tokens, space) > 0


@inlined
def mined(state: View, space: int) -> bool:
    return _may_have(state.mines, space) if small(state, state.spaces.length) else _any_on(state.mines, space)


@inlined
def cost_of(state: View, way: Way) -> int:
    return either(mined(state, way.to), state.rules.mine_cost, way.cost)


@inlined
def turrets_on(state: View, space: int) -> int:
    return row(state.spaces, space).turret + lying_on(state.turrets, space) if _may_have(state.turrets, space) else 0


@inlined
def has_turbo(state: View, space: int) -> bool:
    """Whether boosts add to a move that begins here."""
    if small(state, state.spaces.length):
        return not _may_have(state.radiation, space)
    return not (row(state.spaces, space).no_turbo or _any_on(state.radiation, space))


@inlined
def price_of_drift(rules: Rules, free: bool) -> int:
    return rules.drift_cost * (1 - free)


@inlined
def drift_price(state: View, car: Car, free: bool) -> int:
    return price_of_drift(state.rules, free | row(state.spaces, car.space).accelerator)


@inlined
def may_shield(car: Car, shield: Card) -> bool:
    return shield.acts[0].amount <= car.boosts


@inlined
def site_from(state: View, space: int) -> int:
    """The first space from this one on that may take a mine, or NONE. The move has cleared those that it entered."""
    site = entered_from(state, space) if state.mines.left else NONE
    while site != NONE and mined(state, site):
        site = entered_from(state, site + 1)
    return site


@inlined
def least_hit(state: View, rival: Car) -> int:
    """The lowest roll that hits."""
    return rival.armour - state.turn.aim


@inlined
def in_reach(state: View, car: Car, rival: Car) -> bool:
    in_play = (rival.seat != car.seat) & (not rival.finished)
    if state.rules.weapon_range and in_play:
        return _within_range(state, car.space, rival.space) or _within_range(state, rival.space, car.space)
    return in_play


@compiled
def rivals_for(state: View, car: Car, weapon: Card) -> int:
    """The set of seats that a weapon may be fired at. The leader is the rival nearest the finish, ties included."""
    seats = 0
    for seat in range(state.players):
        rival = state.cars[seat]
        seats |= (in_reach(state, car, rival) and (not weapon.at_leader or _leads(state, car, rival))) << seat
    return 0 if weapon.mines and not state.mines.left else seats


@compiled
def _leads(state: View, car: Car, rival: Car) -> bool:
    leads = True
    for seat in range(state.players):
        other = state.cars[seat]
        leads &= seat == car.seat or other.finished or other.to_go >= rival.to_go
    return leads


@apart
def _within_range(state: View, behind: int, ahead: int) -> bool:
    """A breadth-first search along the open roads."""
    done, found = 0, _reach(state, behind, 0)
    for _ in range(state.rules.weapon_range):
        nearer, done = done, found
        for position in range(nearer, done):
            space = row(state.spaces, row(state.frontier, position).holds)
            found = _reach(state, space.main.to, found)
            for number in range(space.shortcuts):
                found = _reach(state, row(state.shortcuts, space.first_shortcut + number).to, found)
        if done == found:
            break
    within = row(state.spaces, ahead).reached
    for position in range(found):
        row(state.spaces, row(state.frontier, position).holds).reached = False
    return within


@inlined
def _reach(state: View, space: int, found: int) -> int:
    if row(state.spaces, space).reached:
        return found
    row(state.spaces, space).reached = True
    row(state.frontier, found).holds = space
    return found + 1


@inlined
def knocked_to(state: View, car: Car, spaces: int) -> tuple[int, int]:
    """The space and the laps after a knock-back. Going back beyond the start undoes a lap; lap 1 ends there."""
    space, laps = car.space, car.laps
    for _ in range(spaces):
        if space | laps:
            space, laps = row(state.spaces, space).back, laps - (space == 0)
    return space, laps


@inlined
def pays(space: Space, laps: int) -> bool:
    """Whether a car collects here. The start pays from the end of lap 1."""
    return space.pit & (space.index | laps > 0)


@inlined
def way_to_finish(state: View, space: Space, laps: int) -> int:
    further_laps = state.rules.laps - laps - 1
    last, earlier = space.last_lap, space.earlier_lap + further_laps * state.lap_cost
    return earlier if further_laps else last
