"""What CSV and XLSX files have in common: sheets of rows of cells."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from forge.diagnostics import Diagnostic, InputError, Place, error
from forge.reading.yaml_file import MAX_VALUES

SAVE_AS = "Save it from your spreadsheet as XLSX or as CSV in UTF-8."
NEVER_CALCULATED = "=…"
"""Stands for a formula that a script wrote, and no spreadsheet has given a value yet."""


class Formatted(str):
    """A number or a date as it is stored, which its format may show in another way."""

    shown: str | None
    """None if forge does not know the format."""
    number_format: str


class Spread(str):
    """The text of a merged cell, in a column to the right of its first."""

    __slots__ = ()


class SheetRow(NamedTuple):
    number: int
    cells: dict[int, str]
    """Those that are not empty, by column. A stray cell far to the right costs no more than any other."""
    width: float = math.inf
    """How many cells a text file's line has."""
    carried: tuple[int, ...] = ()
    """The columns in which a merged cell reaches down from a row above."""


class Worksheet(NamedTuple):
    """A worksheet, or one way to split a text file."""

    name: str
    rows: Iterator[SheetRow]
    """Those that are not empty. Read as they are asked for, which may raise InputError."""
    separator: str = ""
    encoding: str = ""
    doubts: tuple[Diagnostic, ...] = ()
    hidden: bool = False


def column_name(number: int) -> str:
    """As a spreadsheet names it: 1 is A, and 27 is AA."""
    before, letter = divmod(number - 1, 26)
    return (column_name(before) if before else "") + chr(ord("A") + letter)


def refusal(path: Path, code: str, message: str, hint: str, row: int | None = None, column: int = 1) -> InputError:
    return InputError(error(code, message, hint, place=Place(str(path), row, row and column)))


def too_many_values(path: Path, row: int) -> InputError:
    message = f"The table is past the limit of {MAX_VALUES:,} values."
    return refusal(path, "too-many-values", message, "Check that it is the right file, or split it.", row)


def limited(rows: Iterable[SheetRow], path: Path) -> Iterator[SheetRow]:
    values = 0
    for row in rows:
        if (values := values + len(row.cells)) > MAX_VALUES:
            raise too_many_values(path, row.number)
        yield row
