"""The cheapest ways to the finish at printed costs, by which cars are ranked."""

from functools import lru_cache

from forge.games.smash.track.circuit import Circuit


@lru_cache(maxsize=16)
def ways_to_finish(circuit: Circuit, laps: int) -> list[list[int]]:
    """By the laps still to complete, from 0, the cost from each space. No car is on a closed dead end."""
    spaces = circuit.spaces
    # Against the traffic, so that whatever follows a space on the same lap is known before it.
    forks: dict[int, list[int]] = {}
    for shortcut in circuit.shortcuts:
        forks.setdefault(shortcut.fork, []).extend(reversed(shortcut.spaces) if shortcut.open else ())
    order = [index for main in reversed(range(circuit.main_length)) for index in (*forks.get(main, ()), main)]
    costs = [[0] * len(spaces)]
    for left in range(1, laps + 1):
        costs.append([0] * len(spaces))
        for index in order:
            space = spaces[index]
            steps = [(space.next or 0, space.laps), *((first, 0) for first in space.branches)]
            costs[left][index] = min(spaces[to].cost + costs[max(0, left - done)][to] for to, done in steps)
    return costs
