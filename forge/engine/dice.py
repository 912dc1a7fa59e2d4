"""Chance: SplitMix64 (Steele, Lea and Flood, 2014), keyed by seed and game so that any game replays alone."""

from collections.abc import MutableSequence
from typing import Annotated, Any

import numpy as np

from forge.engine.compiling import inlined, rare
from forge.engine.records import Int, Record

MAX_SCRIPT = 128

_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_MULTIPLIER = np.uint64(0xD1342543DE82EF95)
"""Steele and Vigna, 2021."""


class Dice(Record):
    state: Annotated[Any, np.uint64]
    scripted: Int
    """How many rolls are left in the script. They are taken from its end."""
    script: Annotated[MutableSequence[int], np.int8, MAX_SCRIPT]


def script_dice(dice: Dice, rolls: list[int]) -> None:
    """Fix what the next rolls will show."""
    dice.script[: len(rolls)] = rolls[::-1]
    dice.scripted = len(rolls)


@inlined
def _scrambled(z: Any) -> Any:
    """An unsigned 64-bit number with its bits well mixed."""
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


@inlined
def hashed(number: int) -> Any:
    """64 bits that can be added up to stand for a set. Without the offset, such sums collide for small numbers."""
    return _scrambled(np.uint64(np.int64(number)) + _GAMMA)


@inlined
def seed_dice(dice: Dice, seed: int, game: int) -> None:
    dice.state = _scrambled(hashed(seed) + np.uint64(game) * _GAMMA)


@inlined
def seed_bot_dice(bot_dice: Dice, dice: Dice, moment: int) -> None:
    """Chance for one decision, which `moment` tells from the others. So asking a bot changes no later roll."""
    bot_dice.state = _scrambled(dice.state ^ hashed(moment))


@inlined
def _scaled(bits: Any, count: int) -> int:
    return np.int64(((bits >> np.uint64(32)) * np.uint64(count)) >> np.uint64(32))  # type: ignore[return-value]


@inlined
def below(dice: Dice, count: int) -> int:
    """One of 0 to `count` - 1, evenly to within `count` in 2**32."""
    dice.state += _GAMMA
    return _scaled(_scrambled(dice.state), count)


@inlined
def roll(dice: Dice) -> int:
    return _scripted(dice) if dice.scripted else below(dice, 6) + 1


@inlined
def seed_quick_dice(quick_dice: Dice, dice: Dice, stream: int) -> None:
    """For `quickly_below` and `quick_roll`, which need a well mixed start."""
    quick_dice.state = _scrambled(dice.state + np.uint64(np.int64(stream)) * _GAMMA)


@inlined
def quickly_below(dice: Dice, count: int) -> int:
    """From the high bits of a linear congruential generator. It waits for no mixing, being read before it steps."""
    state = dice.state
    dice.state = state * _MULTIPLIER + np.uint64(1)
    return _scaled(state, count)


@inlined
def quick_roll(dice: Dice) -> int:
    return _scripted(dice) if dice.scripted else quickly_below(dice, 6) + 1


@rare
def _scripted(dice: Dice) -> int:
    dice.scripted -= 1
    return int(dice.script[dice.scripted])
