"""The cells of a CSV or XLSX file, as text."""

import csv
import io
import math
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from pathlib import Path
from typing import Any, NamedTuple

from charset_normalizer import from_bytes

from forge.diagnostics import InputError, Place, error
from forge.files import MB, read_bytes
from forge.reading.yaml_file import MAX_VALUES

MAX_UNPACKED_BYTES = 30 * MB
MAX_COLUMNS = 256
MAX_ROWS = 200_000

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r"\"?sep=(.)\"?[,;\t ]*(?:\r\n?|\n)", re.I)
_SAVE_AS = "Save it from your spreadsheet as XLSX or as CSV in UTF-8."

Cells = list[str]


class Sheet(NamedTuple):
    """A worksheet, or one way to split a text file."""

    name: str
    rows: Iterator[Cells]
    """Read as they are asked for, which may raise InputError."""


def read_sheets(path: Path) -> list[Sheet]:
    """A workbook's visible sheets, or a text file split at each separator that it may use. Raises InputError."""
    content = read_bytes(path)
    if content.startswith(_OLD_EXCEL):
        raise _refusal(path, "not-a-table", "The file is an old XLS workbook, or is locked with a password.", _SAVE_AS)
    return _worksheets(content, path) if content.startswith(_ZIP) else _splittings(content, path)


def column_name(number: int) -> str:
    """As a spreadsheet names it: 1 is A, and 27 is AA."""
    before, letter = divmod(number - 1, 26)
    return (column_name(before) if before else "") + chr(ord("A") + letter)


def _refusal(path: Path, code: str, message: str, hint: str, row: int | None = None, column: int = 1) -> InputError:
    return InputError(error(code, message, hint, place=Place(str(path), row, row and column)))


def _limited(rows: Iterable[Cells], path: Path) -> Iterator[Cells]:
    values = 0
    for number, cells in enumerate(rows, 1):
        values += len(cells) - cells.count("")
        if values > MAX_VALUES or (number > MAX_ROWS and any(cells)):
            message = f"The table is past the limit of {MAX_VALUES:,} values or {MAX_ROWS:,} rows."
            raise _refusal(path, "too-many-values", message, "Check that it is the right file, or split it.", number)
        yield cells


def _splittings(content: bytes, path: Path) -> list[Sheet]:
    # Nearly any bytes are Windows-1252, so it ranks last.
    matches = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf)
    decoded = min(matches, key=lambda match: "utf" not in match.encoding, default=None)
    if decoded is None or "\0" in (text := str(decoded)):
        raise _refusal(path, "not-text", "The file is not UTF-8, UTF-16 or Windows-1252 text.", _SAVE_AS)
    text, separators = text.lstrip("\ufeff").rstrip("\x1a"), _SEPARATORS
    if named := _SEPARATOR_LINE.match(text):
        # Spreadsheets do not show this line, so it has no row number.
        text, separators = text[named.end() :], named[1]
    return [Sheet("", _limited(_split(text, separator, path), path)) for separator in separators]


def _split(text: str, separator: str, path: Path) -> Iterator[Cells]:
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
            yield [cell.strip() for cell in cells]
    except (csv.Error, ValueError):
        pass
    message = f"A cell in row {number + 1} has no end: it opens a quote that is never closed, or is far too long."
    raise _refusal(path, "syntax", message, 'Close the quote. Within a quoted cell, write "" for a quote.', number + 1)


def _worksheets(content: bytes, path: Path) -> list[Sheet]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked <= MAX_UNPACKED_BYTES:
            with warnings.catch_warnings(action="ignore"):
                values, formulas = (
                    load_workbook(io.BytesIO(content), read_only=True, data_only=computed, keep_links=False)
                    for computed in (True, False)
                )
    # A damaged archive fails anywhere in openpyxl, with any kind of error.
    except Exception as cause:
        raise _damaged(path) from cause
    if unpacked > MAX_UNPACKED_BYTES:
        message = f"Unpacked, the workbook is larger than the limit of {MAX_UNPACKED_BYTES // MB} MB."
        raise _refusal(path, "file-too-large", message, "Copy the table into a new workbook, or save it as CSV.")
    return [
        Sheet(sheet.title, _limited(_worksheet(sheet, typed, path), path))
        for sheet, typed in zip(values.worksheets, formulas.worksheets, strict=True)
        if sheet.sheet_state == "visible"
    ]


def _damaged(path: Path) -> InputError:
    return _refusal(path, "not-a-table", "The file is no XLSX workbook, or it is damaged.", _SAVE_AS)


def _worksheet(sheet: Any, typed: Any, path: Path) -> Iterator[Cells]:
    """`typed` is the same sheet with its formulas."""
    for number, (row, formulas) in enumerate(zip(_stored(sheet, path), _stored(typed, path), strict=True), 1):
        for column, (cell, formula) in enumerate(zip(row, formulas, strict=True), 1):
            if cell.value is None and cell.data_type == "n" and formula.data_type == "f":
                message = f"Row {number}, column {column_name(column)} holds a formula that was never calculated."
                raise _refusal(
                    path, "bad-value", message, "Open the file in a spreadsheet and save it.", number, column
                )
        yield [_text(cell.value) for cell in row]


def _stored(sheet: Any, path: Path) -> Iterator[Any]:
    # The size that a sheet states for itself is often wrong.
    sheet.reset_dimensions()
    rows = sheet.iter_rows()
    for _ in range(MAX_ROWS + 1):
        try:
            with warnings.catch_warnings(action="ignore"):
                row = next(rows, None)
        except Exception as cause:
            raise _damaged(path) from cause
        if row is None:
            return
        yield row[:MAX_COLUMNS]


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).strip()
