"""What a good rally needs beyond even seats."""

from collections.abc import Iterator

from forge.engine.sample import Sample
from forge.games.rally.lab.findings import most_opener_wins
from forge.games.rally.mending.draft import bites
from forge.games.rally.mending.scoring import CARELESS, careless_bound
from forge.games.rally.track.blockades import costly_share
from forge.workshop import Brief, Goal, Tested


def goals(brief: Brief, before: Tested, after: Tested) -> Iterator[Goal]:
    players = brief.usual_table
    bound = most_opener_wins(players)
    old, new = (_openers_best(tested.samples[players]) for tested in (before, after))
    name = f"Most that a stage's opener wins, of {players}"
    yield Goal("openers", name, f"at most {bound:.0%}", f"{old:.0%}", f"{new:.0%}", new <= bound)

    pairs, rules = list(zip(before.setup.stages, after.setup.stages, strict=True)), after.setup.rules
    old, new = (sum(costly_share(pair[side], rules) for pair in pairs) / len(pairs) for side in (0, 1))
    met = all(bites(*pair, rules) for pair in pairs)
    yield Goal("chips", "Positions where a chip is costly", "about as many", f"{old:.0%}", f"{new:.0%}", met)

    for bot in CARELESS:
        old, new = (tested.play([bot] * players, False).seat_gap(players).value for tested in (before, after))
        bound, name = careless_bound(old), f"Seat gap among {players} {bot} bots"
        yield Goal(bot, name, f"at most {100 * bound:.0f}", f"{100 * old:.0f}", f"{100 * new:.0f}", new <= bound)


def _openers_best(sample: Sample) -> float:
    return int(sample.total["stage_opener_wins"].max()) / max(sample.finished, 1)
