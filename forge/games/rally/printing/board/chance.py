"""Chance that belongs to a place. It does not depend on what else was drawn, so an edit changes only what is near."""

from random import Random
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

_DRAWS = 6
_BITS = 10


class Chance:
    def __init__(self, seed: str) -> None:
        self._seed = seed

    def of(self, purpose: object) -> "Chance":
        return Chance(f"{self._seed} {purpose}")

    def dice(self) -> Random:
        return Random(self._seed)

    def at(self, columns: NDArray[np.int64], rows: NDArray[np.int64]) -> NDArray[np.float64]:
        """Six rows of numbers from 0 to 1, with a column for each place. The mixing is SplitMix64's."""
        mixed = (columns * 0x1F123BB5 + rows * 0x5851F42D4C95 + crc32(self._seed.encode())).astype(np.uint64)
        for shift, factor in ((0, 0x9E3779B97F4A7C15), (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            mixed = (mixed ^ (mixed >> np.uint64(shift)) if shift else mixed) * np.uint64(factor)
        mixed ^= mixed >> np.uint64(31)
        shifts = np.arange(_DRAWS, dtype=np.uint64)[:, None] * np.uint64(_BITS)
        return np.asarray(((mixed >> shifts) & np.uint64(2**_BITS - 1)) / 2**_BITS)
