"""What the rules allow, and what an action would lead to. Rules and bots both ask here."""

from forge.engine.compiling import compiled, inlined
from forge.engine.tables import row
from forge.games.smash.play.hands import amount_of
from forge.games.smash.play.state import Car, Card, Group, Space, State


@inlined
def drift_price(race: State, car: Car, free: bool) -> int:
    return 0 if free or row(race.spaces, car.space).accelerator else race.rules.drift_cost


@inlined
def may_drift(race: State, car: Car) -> bool:
    return drift_price(race, car, race.turn.free_drift) <= car.boosts


@inlined
def turbo(race: State, car: Car, boosts: int) -> int:
    """The points that these boosts give to a move from the car's space."""
    return 0 if row(race.spaces, car.space).no_turbo else boosts


@inlined
def may_shield(car: Car, card: Card) -> bool:
    return amount_of(car, card) <= car.boosts


@inlined
def may_mine(race: State, space: Space) -> bool:
    """For a space of the trail."""
    return (race.supply.mines > 0) & (not space.mined)


@inlined
def may_find(card: Card, finds: int) -> bool:
    return (finds == Group.ALL) | (card.type == finds)


@inlined
def may_attack(race: State, car: Car, rival: Car) -> bool:
    in_play = (rival.seat != car.seat) & (not rival.finished)
    if race.rules.weapon_range and in_play:
        return _within_range(race, car.space, rival.space) or _within_range(race, rival.space, car.space)
    return in_play


@compiled
def _within_range(race: State, behind: int, ahead: int) -> bool:
    """A breadth-first search along the open roads."""
    race.stamp += 1
    done, found = 0, _discover(race, behind, 0)
    for _ in range(race.rules.weapon_range):
        if row(race.spaces, ahead).stamp == race.stamp or done == found:
            break
        nearer, done = done, found
        for position in range(nearer, done):
            space = row(race.spaces, row(race.frontier, position).holds)
            found = _discover(race, space.main.to, found)
            for number in range(space.shortcuts):
                found = _discover(race, row(race.shortcuts, space.first_shortcut + number).to, found)
    return row(race.spaces, ahead).stamp == race.stamp


@inlined
def _discover(race: State, space: int, found: int) -> int:
    if row(race.spaces, space).stamp == race.stamp:
        return found
    row(race.spaces, space).stamp = race.stamp
    row(race.frontier, found).holds = space
    return found + 1


@inlined
def knocked_to(race: State, car: Car, spaces: int) -> tuple[int, int]:
    """The space and the laps after a knock-back. Going back beyond the start undoes a lap; lap 1 ends there."""
    space, laps = car.space, car.laps
    for _ in range(spaces):
        if space == 0:
            if laps == 0:
                break
            laps -= 1
        space = row(race.spaces, space).back
    return space, laps


@inlined
def pays(space: Space, laps: int) -> bool:
    """Whether a car collects here. The start pays from the end of lap 1."""
    return space.pit & ((space.index > 0) | (laps > 0))


@inlined
def way_to_finish(race: State, space: Space, laps: int) -> int:
    further_laps = race.rules.laps - laps - 1
    return space.earlier_lap + further_laps * race.lap_cost if further_laps else space.last_lap
