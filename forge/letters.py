"""Typed text: which blanks count, and what stands in for a character that a font or a terminal lacks."""

import re
import unicodedata
from collections.abc import Callable

NO_BREAK = "\N{NO-BREAK SPACE}\N{FIGURE SPACE}\N{NARROW NO-BREAK SPACE}"
_BLANKS = re.compile(rf"[^\S{NO_BREAK}]+")
_IGNORABLE = re.compile("[\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Their plain forms would say something else: 2ⁿ is not 2n.
_MEANINGFUL = ("<super>", "<sub>", "<circle>")
_LOOKALIKES = {
    **dict.fromkeys("\u2010\u2012\u2013\u2014\u2015\u2043\u2212", "-"),
    **dict.fromkeys("‘’‚‛′ʹʼ", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("\u2044\u2215", "/"),
    **dict.fromkeys("∙⋅‧", "·"),
    **dict.fromkeys("·•∗", "*"),
    "×": "x",
    "→": "->",
    "←": "<-",
    "↔": "<->",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "≈": "~",
    "±": "+/-",
}


def one_line(text: str) -> str:
    """With single spaces. No-break spaces between words stay what they are."""
    return _BLANKS.sub(" ", text).strip()


def in_lines(text: str) -> str:
    """The same for each line, whichever system typed the breaks between them."""
    return "\n".join(map(one_line, text.strip().splitlines()))


def is_invisible(letter: str) -> bool:
    """Soft hyphens, zero-width spaces, joiners, marks of direction and their kind."""
    return unicodedata.category(letter) == "Cf" or bool(_IGNORABLE.match(letter))


def stand_in(letter: str, available: Callable[[str], bool]) -> str | None:
    """The letter, or available ones that read the same: ℃ is °C. None if there are none."""
    if is_invisible(letter):
        return ""
    if letter.isspace():
        return letter if letter in NO_BREAK and available(letter) else " "
    if available(letter):
        return letter
    plain = _LOOKALIKES.get(letter) or unicodedata.normalize("NFKC", letter)
    if plain == letter or unicodedata.decomposition(letter).startswith(_MEANINGFUL):
        return None
    parts = [stand_in(part, available) for part in plain]
    return None if None in parts else "".join(filter(None, parts))


def slug(text: str) -> str:
    """For a file's name on any system."""
    return "-".join("".join(letter if letter.isalnum() else " " for letter in text.lower()).split())[:80]
