"""A table as spreadsheets save it, read with the row and column of every value."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from forge.diagnostics import Diagnostic, InputError, KeyPath, Place, error, listing, warning
from forge.reading.cells import Cells, Sheet, column_name, read_sheets
from forge.reading.source import Source

_HEADER_ROWS = 50
"""How far down the header may stand."""
_WHOLE = re.compile(r"([+-]?\d+)[.,](?:0{1,2}|0{4,})")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_TOTAL = re.compile(r"(total[es]?|sum|summe|somma|gesamt\w*):?", re.IGNORECASE)
_SUMMAND = re.compile(r"(\d{1,9})(?:[.,]0+)?")
_ABOUT_COLUMNS = ("unknown-attribute", "misspelt-attribute")


@dataclass(frozen=True)
class Spreadsheet(Source):
    """`data` has a dict for each row that is not empty: its cells that are not empty, as text, by column key.

    A place's line is the spreadsheet's row, and its column counts cells.
    """

    columns: dict[str, int] = field(default_factory=dict)
    """Each column's number by its key: the header in lower case, with underscores between the words."""
    header_row: int = 1

    def place(self, at: KeyPath) -> Place:
        """Of `(index,)` or `(index, key)`, empty cells too. Of `()`, the header."""
        row = self.marks[at[:1]][0] if at[:1] in self.marks else self.header_row
        return self.place_at(row, self.columns.get(str(at[1]), 1) if len(at) > 1 else 1)

    def locate(self, diagnostic: Diagnostic) -> Diagnostic:
        """Also names the row and the column in the message."""
        if diagnostic.place:
            return diagnostic
        at = diagnostic.at
        if diagnostic.code in _ABOUT_COLUMNS and len(at) > 1:
            # Every row has the problem, and the header is where to mend it.
            at = ("header", at[1])
        place = self.place(at)
        column = f", column {column_name(place.column or 1)}" if len(at) > 1 and at[1] in self.columns else ""
        return replace(diagnostic, message=f"Row {place.line}{column}: {diagnostic.message}", at=at, place=place)


class _Found(NamedTuple):
    """The likeliest header of a sheet."""

    known: int
    row: int
    cells: Cells
    below: Iterator[Cells]
    sheet: str


def read_table(path: Path, known: Collection[str], whole: Collection[str] = (), sheet: str = "") -> Spreadsheet:
    """A CSV or XLSX file. Raises InputError if it has no table; lesser problems are in its `diagnostics`.

    The header is the row with the most `known` column keys. In the `whole` columns, 2.0 and 2,0 become 2.
    Of several worksheets with such a header, one whose name holds `sheet` is taken first.
    """
    found = [header for candidate in read_sheets(path) if (header := _header(candidate, known)).known]
    if not found:
        message = "The table has no header row that forge knows."
        hint = f"Name the columns in a row above the data, with names such as {listing(known, 6)}."
        raise InputError(error("no-header", message, hint, place=Place(str(path), 1, 1)))
    named = [header for header in found if sheet and sheet in column_key(header.sheet).replace("_", "")]
    header = max(named or found, key=lambda header: header.known)
    table = Spreadsheet([], path, header_row=header.row)
    problems = list(_name_columns(table, header.cells))
    if rivals := [
        other.sheet for other in named or found if other.sheet != header.sheet and other.known == header.known
    ]:
        message = f"The sheet '{header.sheet}' is read, and not {listing(rivals)}, which would fit as well."
        hint = f"Put '{sheet}' in the name of the right sheet." if sheet else "Keep one table in the workbook."
        problems.append(warning("several-sheets", message, hint, place=table.place(())))
    problems += _read_rows(table, header, whole)
    return replace(table, diagnostics=tuple(problems))


def column_key(header: str) -> str:
    return "_".join(header.lower().replace("-", " ").replace("_", " ").strip("#: ").split())


def _header(sheet: Sheet, known: Collection[str]) -> _Found:
    top: list[Cells] = []
    rest: Iterator[Cells] = sheet.rows
    try:
        top.extend(islice(sheet.rows, _HEADER_ROWS))
    except InputError as refusal:
        # It matters only if this is the sheet, or the separator, that is taken.
        rest = _failing(refusal)
    counts = [len({column_key(cell) for cell in cells} & set(known)) for cells in top]
    index = counts.index(max(counts)) if top else 0
    return _Found(
        max(counts, default=0), index + 1, top[index] if top else [], chain(top[index + 1 :], rest), sheet.name
    )


def _failing(refusal: InputError) -> Iterator[Cells]:
    yield from ()
    raise refusal


def _name_columns(table: Spreadsheet, header: Cells) -> Iterator[Diagnostic]:
    for number, key in enumerate(map(column_key, header), 1):
        if key and (first := table.columns.setdefault(key, number)) != number:
            message = f"The columns {column_name(first)} and {column_name(number)} are both named '{key}'."
            yield error(
                "duplicate-key", message, "Keep one of the two.", place=table.place_at(table.header_row, number)
            )


def _read_rows(table: Spreadsheet, header: _Found, whole: Collection[str]) -> Iterator[Diagnostic]:
    keys = {number: key for key, number in table.columns.items()}
    # A column whose name is taken has its error already.
    passed = {number for number, cell in enumerate(header.cells, 1) if column_key(cell)}
    for row, cells in _without_totals(enumerate(header.below, header.row + 1)):
        filled = {number: cell for number, cell in enumerate(cells, 1) if cell}
        values = {keys[number]: cell for number, cell in filled.items() if number in keys}
        remark = len(filled) == 1 and cells[0].startswith("#")
        if not values or remark or cells == header.cells:
            continue
        for number in sorted(filled.keys() - passed):
            place, where = table.place_at(row, number), f"Row {row}, column {column_name(number)}"
            if number > len(header.cells) and not header.sheet:
                hint = "Put quotes around a text that holds the separator, or name the column."
                yield error("too-many-cells", f"{where}: the row has more cells than the header.", hint, place=place)
            else:
                passed.add(number)
                message = f"{where}: this column has no header, and is ignored."
                yield warning("unknown-attribute", message, "Name the column, or remove it.", place=place)
        at = (len(table.data),)
        table.marks[at] = row, 1
        table.data.append(values)
        yield from _whole_numbers(table, at, values, whole)


def _without_totals(rows: Iterator[tuple[int, Cells]]) -> Iterator[tuple[int, Cells]]:
    """A row of totals has such a word, no other text, and the sum of a column above it."""
    sums, summed = Counter[int](), 0
    for row, cells in rows:
        numbers = {column: int(found[1]) for column, cell in enumerate(cells) if (found := _SUMMAND.fullmatch(cell))}
        words = [cell for cell in cells if cell[:1].isalpha()]
        if summed > 1 and len(words) == 1 and _TOTAL.fullmatch(words[0]) and numbers.items() & sums.items():
            sums, summed = Counter(), 0
        else:
            sums.update(numbers)
            summed += bool(numbers)
            yield row, cells


def _whole_numbers(
    table: Spreadsheet, at: KeyPath, values: dict[str, str], whole: Collection[str]
) -> Iterator[Diagnostic]:
    for key in [key for key in values if key in whole]:
        if number := _WHOLE.fullmatch(values[key]):
            values[key] = number[1]
        elif _THOUSANDS.fullmatch(values[key]):
            message = f"'{values[key]}' may be thousands or a decimal."
            yield table.locate(error("bad-value", message, "Write a whole number in digits alone.", (*at, key)))
