"""The typefaces and their measures."""

import struct
from enum import StrEnum
from functools import cache
from pathlib import Path

import fontpkg_fira_sans
import fontpkg_fira_sans_condensed
from fontTools.ttLib import TTFont

from forge.diagnostics import InputError, error
from forge.geometry import PT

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


def letter_widths(text: str, face: Face) -> list[float]:
    """As shares of the type size. A letter that the fonts lack is an error."""
    try:
        return list(map(advances(face).__getitem__, text))
    except KeyError as missing:
        letter = missing.args[0]
        at = text.index(letter)
        nearby = text[max(0, at - 30) : at + 30]
        message = f"The character '{letter}' (U+{ord(letter):04X}) in '{nearby}' cannot be printed."
        hint = "Use Latin, Greek or Cyrillic letters."
        raise InputError(error("missing-letter", message, hint, quote=letter)) from None


def text_width(text: str, size: float, face: Face = Face.REGULAR, spacing: float = 0) -> float:
    """Millimetres. A letter that the fonts lack is an error."""
    return sum(letter_widths(text, face)) * size * PT + spacing * max(0, len(text) - 1)


def cap_height(size: float) -> float:
    """Millimetres. Half of it below a point is the baseline that centres capitals on that point."""
    return CAP_HEIGHT * size * PT
