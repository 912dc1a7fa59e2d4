"""Figures and their intervals, spelled in a report's language."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from forge.draw.style import Words

UNKNOWN = "–"


@dataclass(frozen=True)
class Numbers:
    words: Words

    def plain(self, value: float, digits: int = 1, signed: bool = False) -> str:
        if not math.isfinite(value):
            return UNKNOWN
        marks = {",": self.words("numbers.thousands"), ".": self.words("numbers.decimal"), "-": "−"}
        return f"{value:{'+' * signed}z,.{digits}f}".translate(str.maketrans(marks))

    def percent(self, share: float, digits: int = 1, signed: bool = False) -> str:
        number = self.plain(100 * share, digits, signed)
        return number if number == UNKNOWN else self.words("numbers.percent", number=number)

    def interval(self, estimate: Sequence[float], digits: int = 1, percent: bool = False, signed: bool = False) -> str:
        """A value, then the low and high end of its interval."""
        value, low, high = ((self.percent if percent else self.plain)(n, digits, signed) for n in estimate[:3])
        return value if UNKNOWN in (low, high) else self.words("numbers.interval", value=value, low=low, high=high)
