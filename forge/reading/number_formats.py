"""Numbers, dates and times in the common formats of spreadsheets."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from forge.reading.sheets import Formatted

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|[#0?][#0?,./]*|\.[#0?]+|.', re.I)
_DIGITS = re.compile(r"(?P<whole>[#0?]*(?:,[#0?]+)*)(?:\.(?P<decimals>[#0?]{0,20}))?")
_FRACTION = re.compile(r"# (\?{1,3})/\?{1,3}")
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy h:mm")
"""The built-in formats that each country shows in its own way."""
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def cell_text(value: object, number_format: str) -> str:
    """What a cell that holds no text says. It is `Formatted` if a format may show it otherwise."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        stored = f"{value:.15g}" if isinstance(value, float) else str(value)
        if number_format.lower() in ("general", "@"):
            return stored
        text = Formatted(stored)
        text.shown = _number(Decimal(stored), number_format)
    elif isinstance(value, time | timedelta):
        seconds = round(value.total_seconds()) if isinstance(value, timedelta) else _seconds(value)
        # Always with the hours, since the format knows what 4:30 alone would not tell.
        text = Formatted(_clock(seconds, "[h]:mm:ss" if "s" in number_format.lower() else "[h]:mm"))
        text.shown = _clock(seconds, number_format)
    elif isinstance(value, date):
        text = Formatted(str(value).removesuffix(" 00:00:00"))
        text.shown = None if number_format in _LOCAL_DATES else _date(value, number_format)
    else:
        return str(value).upper()
    text.number_format = number_format
    return text


def _sections(number_format: str) -> list[list[str]]:
    """The tokens for positive numbers, and those for negative ones and zero if it has any."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format):
        sections.append([]) if token == ";" else sections[-1].append(token)
    return sections


def _filled(tokens: list[str], fields: dict[str, str]) -> str | None:
    parts = [fields.get(token.lower(), _literal(token)) for token in tokens]
    return None if None in parts else "".join(map(str, parts)).strip()


def _literal(token: str) -> str | None:
    if token[0] in '"\\':
        return token[1:].removesuffix('"') if token[0] == '"' else token[1:]
    if token[0] in "_*":
        return ""  # padding
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]  # a currency, and its country
    if token[0] == "[":
        return "" if re.fullmatch(r"\[[a-z]{3,} ?\d*\]", token, re.I) else None  # a colour, and no condition
    return None if token[0].lower() in "ymdhse#0?@" or len(token) > 1 else token


def _number(value: Decimal, number_format: str) -> str | None:
    if not value.is_finite():
        return None
    sections = _sections(number_format)
    own = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    sign, tokens = "-" * (value < 0 and not own), sections[own]
    if fraction := _FRACTION.fullmatch("".join(tokens)):
        whole, rest = divmod(Fraction(abs(value)).limit_denominator(10 ** len(fraction[1]) - 1), 1)
        return sign + (" ".join(str(part) for part in (whole, rest) if part) or "0")
    value = abs(value) * 100 ** tokens.count("%")
    digits = [found for token in tokens if token != "." and (found := _DIGITS.fullmatch(token))]
    fields = {found[0]: _digits(value, found["whole"], found["decimals"] or "") for found in digits}
    shown = _filled(tokens, fields | {"general": f"{value:f}"}) if len(digits) < 2 else None
    return shown and sign + shown


def _digits(value: Decimal, whole: str, decimals: str) -> str:
    before, _, after = f"{value.quantize(Decimal(10) ** -len(decimals), context=_EXACT):f}".partition(".")
    before = f"{int(before):,}" if "," in whole else before
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.lstrip("0").zfill(whole.count("0")) + (f".{after}" if after else "")


def _seconds(value: time) -> int:
    return 3600 * value.hour + 60 * value.minute + value.second + round(value.microsecond / 1e6)


def _clock(seconds: int, number_format: str) -> str | None:
    tokens = _sections(number_format)[0]
    hours, minutes = seconds // 3600, seconds // 60
    hour = (hours - 1) % 12 + 1 if "am/pm" in map(str.lower, tokens) else hours % 24
    fields = _padded(h=hour, m=minutes % 60, s=seconds % 60) | {"am/pm": "AM" if hours % 24 < 12 else "PM"}
    return _filled(tokens, fields | {f"[{key}]": text for key, text in _padded(h=hours, m=minutes, s=seconds).items()})


def _date(value: date | datetime, number_format: str) -> str | None:
    """The names of months and days are the reader's own, so forge cannot know them."""
    fields = _padded(d=value.day, m=value.month) | {"yy": f"{value.year % 100:02}", "yyyy": str(value.year)}
    return _filled(_sections(number_format)[0], fields)


def _padded(**numbers: int) -> dict[str, str]:
    return {letter * width: f"{number:0{width}}" for letter, number in numbers.items() for width in (1, 2)}
