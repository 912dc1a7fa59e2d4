"""Figures and their intervals, spelled in a report's language."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from babel.numbers import format_decimal, format_percent, get_decimal_symbol, get_group_symbol

from forge.draw.style import Words

UNKNOWN = "–"
_NARROW_SPACE, _SPACE = "\u202f", "\u00a0"
"""Neither breaks a line. The fonts lack the narrow one."""


@dataclass(frozen=True)
class Numbers:
    words: Words

    @property
    def decimal_mark(self) -> str:
        return self.words.texts.get("numbers.decimal", get_decimal_symbol(self.words.locale))

    def plain(self, value: float, digits: int = 1, signed: bool = False) -> str:
        if not math.isfinite(value):
            return UNKNOWN
        locale, rounded = self.words.locale, f"{value:z.{digits}f}"
        group = get_group_symbol(locale)
        marks = {
            get_decimal_symbol(locale): self.decimal_mark,
            group: self.words.texts.get("numbers.thousands", group.replace(_NARROW_SPACE, _SPACE)),
        }
        number = format_decimal(rounded.lstrip("-"), "#,##0" + ".".ljust(digits + 1, "0") * (digits > 0), locale)
        return ("−" if rounded.startswith("-") else "+" * signed) + number.translate(str.maketrans(marks))

    def percent(self, share: float, digits: int = 1, signed: bool = False) -> str:
        if (number := self.plain(100 * share, digits, signed)) == UNKNOWN:
            return number
        if "numbers.percent" in self.words.texts:
            return self.words("numbers.percent", number=number)
        return format_percent(0, locale=self.words.locale).replace(_NARROW_SPACE, _SPACE).replace("0", number)

    def interval(self, estimate: Sequence[float], digits: int = 1, percent: bool = False, signed: bool = False) -> str:
        """A value, then the low and high end of its interval."""
        value, low, high = ((self.percent if percent else self.plain)(n, digits, signed) for n in estimate[:3])
        return value if UNKNOWN in (low, high) else self.words("numbers.interval", value=value, low=low, high=high)

    def rounded(self, estimate: Sequence[float], most: int = 2, percent: bool = False, signed: bool = False) -> str:
        """With as many decimals, up to `most`, as its interval can tell. If it cannot tell the units, with that too."""
        value, low, high = estimate[:3]
        width = (high - low) * (100 if percent else 1)
        if not width < 10:
            return self.interval(estimate, 0, percent, signed)
        digits = next((digits for digits in range(most) if width >= 10**-digits), most)
        return (self.percent if percent else self.plain)(value, digits, signed)
