"""Small sets as bit masks. Compiled, each of these is one machine instruction."""

from collections.abc import Callable
from typing import Any

from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import overload
from numba.types import int64


def lowest_bit(mask: int) -> int:
    """The number of the lowest bit that is set. The mask is above 0."""
    return highest_bit(mask & -mask)


def highest_bit(mask: int) -> int:
    """The number of the highest bit that is set. The mask is above 0."""
    return int(mask).bit_length() - 1


def _lowest_compiled(mask: Any) -> Callable[[Any], Any]:
    return lambda mask: trailing_zeros(int64(mask))


def _highest_compiled(mask: Any) -> Callable[[Any], Any]:
    return lambda mask: 63 - leading_zeros(int64(mask))


overload(lowest_bit, strict=False)(_lowest_compiled)
overload(highest_bit, strict=False)(_highest_compiled)
