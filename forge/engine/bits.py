"""Small sets as bit masks. Compiled, each of these is one machine instruction."""


def lowest_bit(mask: int) -> int:
    """The number of the lowest bit that is set. The mask is above 0."""
    return highest_bit(mask & -mask)


def highest_bit(mask: int) -> int:
    """The number of the highest bit that is set. The mask is above 0."""
    return int(mask).bit_length() - 1
