"""What the tactical bot reads from the blockade table before a rally."""

from bisect import bisect_left
from collections.abc import Iterator

from forge.games.rally.blockades import Blockade, blockade_table
from forge.games.rally.schema import RallyOptions
from forge.games.rally.stage import Stage

CP_DELAY = 14
PATIENCE = 0.6
FADING = 0.98


def spots(stage: Stage, rules: RallyOptions) -> Iterator[tuple[int, int, int]]:
    """The fields of a `Spot` for each position."""
    worths = [0, *(_worth(blockade, rules) for blockade in blockade_table(stage, rules)), 0]
    # The positions so far that no later one outdoes: their worth falls as they rise.
    peaks: list[int] = []
    for position, (worth, bar) in enumerate(zip(worths, _bars(worths), strict=True)):
        tempting = bisect_left(peaks, True, key=lambda peak: worths[peak] < bar)
        yield worth, bar, peaks[tempting - 1] if tempting else 0
        while peaks and worths[peaks[-1]] <= worth:
            peaks.pop()
        peaks.append(position)


def _worth(blockade: Blockade, rules: RallyOptions) -> int:
    if not blockade.legal or blockade.extra < 0:
        return 0
    return min(blockade.cost(rules) - CP_DELAY * len(blockade.lost_cps), 1 << 30)


def _bars(worths: list[int]) -> list[int]:
    bars, hope = [], 0.0
    for worth in reversed(worths):
        hope = max(worth, hope * FADING)
        bars.append(max(1, round(hope * PATIENCE)))
    return bars[::-1]
