"""The typefaces and their measures."""

import struct
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path

import fontpkg_fira_sans
import fontpkg_fira_sans_condensed
from fontTools.ttLib import TTFont

from forge.diagnostics import InputError, error
from forge.geometry import PT
from forge.letters import one_line, stand_in

CAP_HEIGHT = 0.69
"""The height of capitals and figures, as a share of the type size."""


class Face(StrEnum):
    REGULAR = "FiraSans-Regular"
    ITALIC = "FiraSans-Italic"
    BOLD = "FiraSans-Bold"
    NARROW = "FiraSansCondensed-Regular"
    NARROW_ITALIC = "FiraSansCondensed-MediumItalic"
    NARROW_BOLD = "FiraSansCondensed-Bold"
    TITLE = "FiraSansCondensed-ExtraBold"
    TITLE_ITALIC = "FiraSansCondensed-BlackItalic"

    @property
    def file(self) -> Path:
        package = fontpkg_fira_sans_condensed if "Condensed" in self else fontpkg_fira_sans
        return Path(package.ROOT, "files", f"{self}.ttf")


@cache
def advances(face: Face) -> dict[str, float]:
    """Each letter's width, as a share of the type size."""
    with TTFont(face.file, lazy=True) as font:
        # Numbers stand in for the glyphs' names, which take several times longer to read than all the rest.
        font.setGlyphOrder(range(font["maxp"].numGlyphs))
        em, last = font["head"].unitsPerEm, font["hhea"].numberOfHMetrics - 1
        widths = struct.unpack_from(">" + "H2x" * (last + 1), font.getTableData("hmtx"))
        return {chr(code): widths[min(glyph, last)] / em for code, glyph in font.getBestCmap().items()}


@cache
def _stand_in(letter: str) -> str | None:
    """All the faces have the same letters."""
    return stand_in(letter, advances(Face.REGULAR).__contains__)


def can_print(letter: str) -> bool:
    return _stand_in(letter) is not None


def _inked_letters(text: str) -> Iterator[str]:
    for at, letter in enumerate(text):
        if (shown := _stand_in(letter)) is None:
            nearby = one_line(text[max(0, at - 30) : at + 30])
            message = f"The character '{letter}' (U+{ord(letter):04X}) in '{nearby}' cannot be printed."
            raise InputError(error("missing-letter", message, "Use Latin, Greek or Cyrillic letters.", quote=letter))
        yield shown


def inked(text: str) -> str:
    """The letters that are drawn for one line of text. One that the fonts have nothing for is an error."""
    return text if text.isascii() and text.isprintable() else "".join(_inked_letters(text))


class _Widths(dict[str, float]):
    def __init__(self, face: Face) -> None:
        self._advances = advances(face)

    def __missing__(self, letter: str) -> float:
        self[letter] = sum(self._advances[shown] for shown in inked(letter))
        return self[letter]


_widths = cache(_Widths)


def letter_widths(text: str, face: Face) -> list[float]:
    """As shares of the type size. A letter that the fonts lack is an error."""
    try:
        return list(map(_widths(face).__getitem__, text))
    except InputError:
        inked(text)  # raises the same, with the words around the letter
        raise


def text_width(text: str, size: float, face: Face = Face.REGULAR, spacing: float = 0) -> float:
    """Millimetres. A letter that the fonts lack is an error."""
    return sum(letter_widths(text, face)) * size * PT + (spacing and spacing * max(0, len(inked(text)) - 1))


def cap_height(size: float) -> float:
    """Millimetres. Half of it below a point is the baseline that centres capitals on that point."""
    return CAP_HEIGHT * size * PT
