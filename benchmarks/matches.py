"""How many decisions a second `forge.play` gives Python, starting each match included.

Run: python benchmarks/matches.py
"""

import random
import time
from itertools import count

from measuring import Targets

import forge

SECONDS = 2


def speed(track: str, with_views: bool, **options: bool) -> float:
    """By CPU time, with random choices in all four seats."""
    forge.play(track, **options)
    rng, decisions, began = random.Random(1), 0, time.process_time()
    for game in count(1):
        match = forge.play(track, game=game, **options)
        while seat := match.seat:
            if with_views:
                match.view(seat)
            match.choose(rng.choice(match.choices))
            decisions += 1
        if (spent := time.process_time() - began) > SECONDS:
            break
    return decisions / spent


if __name__ == "__main__":
    targets = Targets()
    for track, options in (("sahara", {}), ("sahara", {"navigate": True}), ("scrapyard", {})):
        print(track, *options)
        targets.at_least("Decisions a second", speed(track, False, **options), 10_000)
        print(f"  With a view for each: {speed(track, True, **options):,.0f}")
    targets.exit()
