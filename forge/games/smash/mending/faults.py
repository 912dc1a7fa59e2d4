"""What races show to be wrong with the vehicles, the cards and the costs. The bounds are those of the report."""

import math
from collections.abc import Iterator
from itertools import permutations

from forge.games.smash.lab.evidence import EVEN_GAP, CardUse, Evidence
from forge.games.smash.lab.findings import ALWAYS, MOST_DYING, MOST_LEAD, MOST_WORTH, RARELY, WALL_TURNS
from forge.workshop import Goal, excess

_ERRORS_APART = 6
"""Among many vehicles, chance alone parts the best and the worst by nearly this many standard errors."""


def vehicle_rates(evidence: Evidence) -> list[float]:
    return [rate.value if math.isfinite(rate.value) else evidence.fair_share for _, rate in evidence.vehicles]


def vehicle_gap(evidence: Evidence) -> float:
    return max(vehicle_rates(evidence)) - min(vehicle_rates(evidence))


def even_gap(evidence: Evidence) -> float:
    """The widest that counts as even, or that these races can tell from none."""
    share, race = evidence.fair_share, evidence.race
    drives = max(1, evidence.sample.finished * min(1, race.players / len(race.vehicles)))
    return max(EVEN_GAP * share, _ERRORS_APART * math.sqrt(share * (1 - share) / drives))


def unevenness(evidence: Evidence, bound: float) -> float:
    """0 if all lie within the bound. Unlike the gap, it falls with each vehicle that comes closer."""
    rates = vehicle_rates(evidence)
    return 2 * math.fsum(excess(one - other, bound) for one, other in permutations(rates, 2)) / len(rates)


def wildness(use: CardUse, evidence: Evidence, surely: bool = False) -> float:
    """Above 1 for a card that is too strong, is a burden, or mostly dies in the hand. `surely` allows for chance."""
    figures = (use.worth, MOST_WORTH * evidence.fair_share), (use.lead, MOST_LEAD), (use.dies, MOST_DYING)
    sizes = ((max(found.low, -found.high) if surely else abs(found.value)) / bound for found, bound in figures)
    return max(filter(math.isfinite, sizes), default=0)


def walls(evidence: Evidence) -> dict[int, float]:
    """For each space that follows another on which cars get stuck: above 1 if too many turns are lost there."""
    spaces, lost = evidence.race.circuit.spaces, evidence.lost_turns_by_space
    return {spaces[n].next or 0: turns.value / WALL_TURNS for n, turns in enumerate(lost) if turns.value > 0}


def one_sidedness(share: float) -> float:
    """Of a fork: above 1 if its shortcut is hardly ever or nearly always taken."""
    return max((1 - share) / (1 - RARELY), share / ALWAYS) if math.isfinite(share) else 0


def goals(before: Evidence, after: Evidence, with_costs: bool) -> Iterator[Goal]:
    both, bound = (before, after), even_gap(after)
    old, new = map(vehicle_gap, both)
    label = f"Gap between the vehicles of {after.race.players} players, in points"
    yield Goal("vehicles", label, f"at most {100 * bound:.1f}", f"{100 * old:.1f}", f"{100 * new:.1f}", new <= bound)
    old, new = (sum(wildness(use, side, surely=True) > 1 for use in side.cards) for side in both)
    yield Goal("cards", "Cards that are too strong or not worth playing", "none", str(old), str(new), not new)
    if with_costs:
        forks = [[one_sidedness(use.share.value) for use in side.shortcuts] for side in both]
        old, new = (sum(x > 1 for x in (*walls(side).values(), *more)) for side, more in zip(both, forks, strict=True))
        yield Goal("costs", "Walls, and forks that are no choice", "none", str(old), str(new), not new)
