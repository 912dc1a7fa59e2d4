"""The cells of a CSV or XLSX file, as text."""

import csv
import io
import math
import re
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from forge.diagnostics import Diagnostic, InputError, Place, error, warning
from forge.files import read_bytes
from forge.reading.sheets import SAVE_AS, SheetRow, Worksheet, limited, refusal

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r"\"?sep=(.)\"?[,;\t ]*(?:\r\n?|\n)", re.I)
_FOREIGN_WORD = re.compile(r"[^\W\d_]{0,20}[^\0-\x7f][^\s,;|\"]{0,20}")


def read_sheets(path: Path) -> list[Worksheet]:
    """A workbook's sheets, or a text file split at each separator that it may use. Raises InputError."""
    content = read_bytes(path)
    if content.startswith(_OLD_EXCEL):
        raise refusal(path, "not-a-table", "The file is an old XLS workbook, or is locked with a password.", SAVE_AS)
    if not content.startswith(_ZIP):
        return _splittings(content, path)
    from forge.reading.workbooks import worksheets

    return worksheets(content, path)


def _splittings(content: bytes, path: Path) -> list[Worksheet]:
    # Nearly any bytes are Windows-1252, so it ranks last.
    matches = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf)
    decoded = min(matches, key=lambda match: "utf" not in match.encoding, default=None)
    if decoded is None or "\0" in (text := str(decoded)):
        message = "The file is not UTF-8, UTF-16 or Windows-1252 text."
        raise InputError(error("not-text", message, SAVE_AS, place=Place(str(path))))
    text, separators = text.lstrip("\ufeff").rstrip("\x1a"), _SEPARATORS
    if named := _SEPARATOR_LINE.match(text):
        # Spreadsheets do not show this line, so it has no row number.
        text, separators = text[named.end() :], named[1]
    doubts = () if "utf" in decoded.encoding else tuple(_code_page(text, path))
    return [
        Worksheet("", limited(_split(text, separator, path), path), separator, decoded.encoding, doubts)
        for separator in separators
    ]


def _code_page(text: str, path: Path) -> Iterator[Diagnostic]:
    """A few words cannot tell one code page from another, so the user is shown what was made of them."""
    if word := _FOREIGN_WORD.search(text):
        message = f"The file is not Unicode, and is read as Windows-1252 (Western European). That gives '{word[0]}'."
        hint = "If that is not what you typed, save it as 'CSV UTF-8' or as XLSX. Either also ends this warning."
        line = len(text[: word.end()].splitlines())
        yield warning("not-unicode", message, hint, place=Place(str(path), line, 1))


def _split(text: str, separator: str, path: Path) -> Iterator[SheetRow]:
    # A quote that is never closed would swallow all later rows, and this last line with them.
    lines = [*io.StringIO(text + "\n", newline=""), "\0"]
    number = 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True), 1):
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\0"):
                number -= 1
                break
            if any(cells) and (filled := {n: cell for n, cell in enumerate(map(str.strip, cells), 1) if cell}):
                yield SheetRow(number, filled, len(cells))
    except (csv.Error, ValueError):
        pass
    message = f"A cell in row {number + 1} has no end: it opens a quote that is never closed, or is far too long."
    raise refusal(path, "syntax", message, 'Close the quote. Within a quoted cell, write "" for a quote.', number + 1)
