"""Lengths of time as people note them."""

import re

_NUMBER = r"(\d{1,6}(?:[.,]\d{1,2}|[.,]\d{4,})?)"
_PLAIN = re.compile(rf"{_NUMBER}|\d([.,]\d+)?E[+-]0\d", re.IGNORECASE)
_WITH_UNITS = re.compile(
    rf"(?:{_NUMBER}\s*(?:h[a-z]*|st[a-z]+|or[ae])\.?\s*)?"
    rf"(?:{_NUMBER}\s*(?:m(?:in[a-z]*)?\.?|['’′]|$)\s*)?"
    r"(?:(\d{1,4})\s*(?:s(?:e[ck][a-z]*)?\.?|[\"”″]|$))?",
    re.IGNORECASE,
)
_CLOCK = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?([.,]\d{1,3})?\s*(h|min|)", re.IGNORECASE)
_LIKELY = (0.5, 6)
"""What people may take, as multiples of the bots' minutes. The two readings of a clock lie 60 times apart."""


def number(text: str) -> float | None:
    return float(text.replace(",", ".")) if _PLAIN.fullmatch(text) else None


def readings(text: str) -> list[float]:
    """The minutes that a text may mean. `4:30` has two, and so has `4:30:00`, as a spreadsheet rewrites it."""
    if (plain := number(text)) is not None:
        return [plain]
    if found := _WITH_UNITS.fullmatch(text):
        hours, minutes, seconds = (number(part or "0") or 0 for part in found.groups())
        return [60 * hours + minutes + seconds / 60]
    if not (found := _CLOCK.fullmatch(text)):
        return []
    first, second, third = (int(part or 0) for part in found.groups()[:3])
    as_hours, as_minutes = 60 * first + second + third / 60, first + second / 60
    if found[5].lower() == "min" or (found[4] and not found[3]):
        return [as_minutes]
    return [as_hours] if third or found[5] or not first else [as_minutes, as_hours]


def likely(minutes: float, simulated: float) -> bool:
    return _LIKELY[0] * simulated <= minutes <= _LIKELY[1] * simulated
