"""What the rules allow, and what an action would lead to. Rules and bots both ask here."""

from forge.engine.compiling import apart, compiled, inlined, rare
from forge.engine.records import streamlined
from forge.engine.tables import row
from forge.games.smash.rules.state import SHEAF, TOKENS, Car, Kind, Space, Tokens, View


@inlined
def lying_on(tokens: Tokens, space: int) -> int:
    count = 0
    for token in range(TOKENS):
        count += tokens.spaces[token] == space
    return count


@inlined
def short(race: View) -> bool:
    """Whether each space has a bit of its own in a word."""
    return streamlined(race) or race.spaces.length <= SHEAF


@inlined
def any_on(race: View, tokens: Tokens, space: int) -> bool:
    marked = tokens.bits >> (space & SHEAF - 1) & 1
    return marked == 1 if short(race) else _any_far(tokens, space)


@rare
def _any_far(tokens: Tokens, space: int) -> bool:
    return lying_on(tokens, space) > 0


@inlined
def entry_cost(race: View, space: Space, mined: bool) -> int:
    printed, with_mine = space.cost, race.rules.mine_cost
    return with_mine if mined else printed


@inlined
def cost_of(race: View, space: Space) -> int:
    return entry_cost(race, space, any_on(race, race.mines, space.index))


@inlined
def turrets_on(race: View, space: int) -> int:
    printed = row(race.spaces, space).turret
    return printed + lying_on(race.turrets, space) if printed | any_on(race, race.turrets, space) else 0


@inlined
def has_turbo(race: View, space: int) -> bool:
    """Whether boosts add to a move that begins here."""
    return not (row(race.spaces, space).no_turbo | any_on(race, race.radiation, space))


@inlined
def drift_price(race: View, car: Car, free: bool) -> int:
    return race.rules.drift_cost * (1 - (free | row(race.spaces, car.space).accelerator))


@inlined
def may_shield(car: Car, shield: Kind) -> bool:
    return shield.acts[0].amount <= car.boosts


@inlined
def may_mine(race: View, space: int) -> bool:
    """For a space of the trail."""
    return (race.mines.left > 0) & (lying_on(race.mines, space) == 0)


@inlined
def least_hit(race: View, rival: Car) -> int:
    """The lowest roll that hits."""
    return rival.armour - race.turn.aim


@inlined
def in_reach(race: View, car: Car, rival: Car) -> bool:
    in_play = (rival.seat != car.seat) & (not rival.finished)
    if race.rules.weapon_range and in_play:
        return _within_range(race, car.space, rival.space) or _within_range(race, rival.space, car.space)
    return in_play


@compiled
def rivals_for(race: View, car: Car, weapon: Kind) -> int:
    """The set of seats that a weapon may be fired at. The leader is the rival nearest the finish, ties included."""
    seats = 0
    for seat in range(race.players):
        rival = race.cars[seat]
        seats |= (in_reach(race, car, rival) and (not weapon.at_leader or _leads(race, car, rival))) << seat
    return 0 if weapon.mines and not race.mines.left else seats


@compiled
def _leads(race: View, car: Car, rival: Car) -> bool:
    leads = True
    for seat in range(race.players):
        other = race.cars[seat]
        leads &= seat == car.seat or other.finished or other.to_go >= rival.to_go
    return leads


@apart
def _within_range(race: View, behind: int, ahead: int) -> bool:
    """A breadth-first search along the open roads."""
    done, found = 0, _reach(race, behind, 0)
    for _ in range(race.rules.weapon_range):
        nearer, done = done, found
        for position in range(nearer, done):
            space = row(race.spaces, row(race.frontier, position).holds)
            found = _reach(race, space.main.to, found)
            for number in range(space.shortcuts):
                found = _reach(race, row(race.shortcuts, space.first_shortcut + number).to, found)
        if done == found:
            break
    within = row(race.spaces, ahead).reached
    for position in range(found):
        row(race.spaces, row(race.frontier, position).holds).reached = False
    return within


@inlined
def _reach(race: View, space: int, found: int) -> int:
    if row(race.spaces, space).reached:
        return found
    row(race.spaces, space).reached = True
    row(race.frontier, found).holds = space
    return found + 1


@inlined
def knocked_to(race: View, car: Car, spaces: int) -> tuple[int, int]:
    """The space and the laps after a knock-back. Going back beyond the start undoes a lap; lap 1 ends there."""
    space, laps = car.space, car.laps
    for _ in range(spaces):
        if space | laps:
            space, laps = row(race.spaces, space).back, laps - (space == 0)
    return space, laps


@inlined
def pays(space: Space, laps: int) -> bool:
    """Whether a car collects here. The start pays from the end of lap 1."""
    return space.pit & (space.index | laps > 0)


@inlined
def way_to_finish(race: View, space: Space, laps: int) -> int:
    further_laps = race.rules.laps - laps - 1
    last, earlier = space.last_lap, space.earlier_lap + further_laps * race.lap_cost
    return earlier if further_laps else last
