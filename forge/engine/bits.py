"""Small sets as bit masks, and choosing with or without a branch. Compiled, none is over one machine instruction."""


def either(condition: bool, one: int, other: int) -> int:
    """Where dice decide. A branch that the processor guesses wrongly costs as much as a hundred instructions."""
    return one if condition else other


def guessed(condition: bool) -> bool:
    """It stays a branch. Where that is mostly guessed rightly, the processor need not wait for what decides it."""
    return condition


def lowest_bit(mask: int) -> int:
    """The number of the lowest bit that is set. The mask is not 0."""
    return highest_bit(int(mask) & -int(mask))


def highest_bit(mask: int) -> int:
    """The number of the highest bit that is set. The mask is above 0."""
    return int(mask).bit_length() - 1
