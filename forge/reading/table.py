"""A table as spreadsheets save it, read with the row and column of every value."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from forge.diagnostics import Diagnostic, InputError, KeyPath, Place, error, listing, warning
from forge.reading.cells import read_sheets
from forge.reading.root import Root
from forge.reading.sheets import NEVER_CALCULATED, Formatted, SheetRow, Spread, Worksheet, column_name
from forge.reading.source import MOST_PROBLEMS, Source

_HEADER_ROWS = 50
"""How far down the header may stand."""
_NUMBER = re.compile(r"[+-]?[0-9]{1,20}([.,][0-9]{1,20})?(E[+-]?[0-9]{1,2})?", re.IGNORECASE)
_THOUSANDS_SPACE = re.compile(r"(?<=\d) (?=\d{3}\b)")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_TOTAL = re.compile(r"(total[es]?|sum|summe|somma|gesamt\w*):?", re.IGNORECASE)
_SUMMAND = re.compile(r"(\d{1,9})(?:[.,]0+)?")
_ERROR_VALUE = re.compile(
    r"#(N/[AD]|NV|GETTING_DATA|(NAME|NOME|NOM)\?|Err:\d+|#{3,})|Err:\d{3}"
    r"|#(DIV/0|REF|BEZUG|RIF|VALUE|WERT|VALORE|VALEUR|NUM|ZAHL|NULLO?|SPILL|ÜBERLAUF|CALC|ERROR)!"
)
"""A formula that failed, as spreadsheets in several languages also write it into a CSV."""
_ABOUT_COLUMNS = ("unknown-attribute", "misspelt-attribute")


@dataclass(frozen=True)
class Spreadsheet(Source):
    """`data` has a dict for each row that is not empty: its cells that are not empty, as text, by column key.

    A place's line is the spreadsheet's row, and its column counts cells.
    """

    columns: dict[str, int] = field(default_factory=dict)
    """Each column's number by its key."""
    headers: dict[str, str] = field(default_factory=dict)
    """Each column's header as it was typed, by its key."""
    unnamed: dict[int, list[str]] = field(default_factory=dict)
    """The cells of the columns that have no header, by their number."""
    carried: set[tuple[int, str]] = field(default_factory=set)
    """The cells that only repeat a merged one above them, by their row's index and their key."""
    header_row: int = 1
    sheet: str = ""
    """Its name, in a workbook of several."""
    separator: str = ""
    encoding: str = ""
    """Of a text file."""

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
        column = self.columns.get(str(at[1])) if len(at) > 1 else None
        return self.at_cell(replace(diagnostic, at=at), self.place(at).line or 1, column)

    def at_cell(self, diagnostic: Diagnostic, row: int, column: int | None) -> Diagnostic:
        where = f"Sheet '{self.sheet}', row {row}" if self.sheet else f"Row {row}"
        where += f", column {column_name(column)}" if column else ""
        return replace(diagnostic, message=f"{where}: {diagnostic.message}", place=self.place_at(row, column or 1))


def column_key(header: str) -> str:
    """In lower case, with underscores between the words."""
    words = unicodedata.normalize("NFC", header).lower().replace("-", " ").replace("_", " ")
    return "_".join(words.strip("#:. ").split())


class Columns(NamedTuple):
    """What a reader expects of a table, by column keys."""

    known: Collection[str]
    """The header is the row with the most of these."""
    whole: Collection[str] = ()
    """Here 2.0, 2,0 and 2E+00 become 2."""
    printed: Collection[str] = ()
    """Here a number is what its format shows, such as 50% or 007. Elsewhere it is what the cell holds."""
    key: Callable[[str], str] = column_key
    joined: Collection[str] = ()
    """Free text, of which there may be several columns. Their cells are read as one."""


class Tables(NamedTuple):
    found: list[Spreadsheet]
    other_sheets: list[str]
    """The worksheets that are hidden, or hold something but no header."""


class _Header(NamedTuple):
    """The likeliest header of a sheet."""

    known: int
    row: SheetRow
    below: Iterator[SheetRow]
    sheet: Worksheet


def read_table(path: Path, columns: Columns, sheet: str = "") -> Spreadsheet:
    """A CSV or XLSX file. Raises InputError if it has no table; lesser problems are in its `diagnostics`.

    Of several worksheets with a header, one whose name holds `sheet` is taken first.
    """
    headers = _headers(path, columns)
    found = [header for header in headers if header.known]
    found = [header for header in found if sheet and sheet in column_key(header.sheet.name).replace("_", "")] or found
    header = max(found, key=lambda header: header.known)
    table = _table(path, header, columns, len(headers) > 1)
    rivals = [other.sheet.name for other in found if other is not header and other.known == header.known]
    if not rivals:
        return table
    message = f"The sheet '{header.sheet.name}' is read, and not {listing(rivals)}, which would fit as well."
    hint = f"Put '{sheet}' in the name of the right sheet." if sheet else "Keep one table in the workbook."
    doubt = warning("several-sheets", message, hint, place=table.place(()))
    return replace(table, diagnostics=(*table.diagnostics, doubt))


def read_tables(path: Path, columns: Columns) -> Tables:
    """As `read_table`, but every worksheet that has a header."""
    headers = _headers(path, columns)
    found = [_table(path, header, columns, len(headers) > 1) for header in headers if header.known]
    return Tables(found, [header.sheet.name for header in headers if not header.known])


def _headers(path: Path, columns: Columns) -> list[_Header]:
    """One for each worksheet that is not empty, or that of the best way to split a text."""
    sheets = read_sheets(path)
    headers = [header for sheet in sheets if (header := _header(sheet, columns))]
    if not any(header.known for header in headers):
        message = "The table has no header row that forge knows."
        hint = f"Name the columns in a row above the data, with names such as {listing(columns.known, 6)}."
        raise InputError(error("no-header", message, hint, place=Place(str(path), 1, 1)))
    return [max(headers, key=lambda header: header.known)] if sheets[0].separator else headers


def _header(sheet: Worksheet, columns: Columns) -> _Header | None:
    if sheet.hidden:
        return _Header(0, SheetRow(1, {}), iter(()), sheet)
    top: list[SheetRow] = []
    rest: Iterator[SheetRow] = sheet.rows
    try:
        top.extend(islice(sheet.rows, _HEADER_ROWS))
    except InputError as refusal:
        if not sheet.separator:
            raise
        # It matters only if this is the separator that is taken.
        rest = _failing(refusal)
    if not top:
        return None
    counts = [len(set(map(columns.key, row.cells.values())).intersection(columns.known)) for row in top]
    index = counts.index(max(counts))
    return _Header(counts[index], top[index], chain(top[index + 1 :], rest), sheet)


def _failing(refusal: InputError) -> Iterator[SheetRow]:
    yield from ()
    raise refusal


def _table(path: Path, header: _Header, columns: Columns, one_of_several: bool) -> Spreadsheet:
    sheet = header.sheet
    table = Spreadsheet(
        [],
        path,
        root=Root(path.parent),
        header_row=header.row.number,
        sheet=sheet.name * one_of_several,
        separator=sheet.separator,
        encoding=sheet.encoding,
    )
    problems = chain(sheet.doubts, _name_columns(table, header.row, columns), _read_rows(table, header, columns))
    return replace(table, diagnostics=tuple(problems)[:MOST_PROBLEMS])


def _name_columns(table: Spreadsheet, header: SheetRow, columns: Columns) -> Iterator[Diagnostic]:
    for number, cell in sorted(header.cells.items()):
        if isinstance(cell, Spread) or not (key := columns.key(cell)):
            continue
        table.headers.setdefault(key, cell)
        if (first := table.columns.setdefault(key, number)) != number and key not in columns.joined:
            message = f"The columns {column_name(first)} and {column_name(number)} are both named '{key}'."
            yield error("duplicate-key", message, "Keep one of the two.", place=table.place_at(header.number, number))


def _read_rows(table: Spreadsheet, header: _Header, columns: Columns) -> Iterator[Diagnostic]:
    keys = {number: key for key, number in table.columns.items()}
    # A column whose name is taken has its error already.
    named = {n for n, cell in header.row.cells.items() if columns.key(cell) and not isinstance(cell, Spread)}
    more = {n: key for n in named - keys.keys() if (key := columns.key(header.row.cells[n])) in columns.joined}
    for row in _without_totals(header.below):
        first = row.cells.get(1, "")
        remark = len(row.cells) == 1 and first.startswith(("#", "```")) and not _ERROR_VALUE.fullmatch(first)
        values = {keys[number]: cell for number, cell in sorted(row.cells.items()) if number in keys}
        for number in sorted(more.keys() & row.cells.keys()):
            values[more[number]] = "; ".join(filter(None, (values.get(more[number]), row.cells[number])))
        if not values or remark or row.cells == header.row.cells:
            continue
        yield from _unnamed(table, row, named, header.row.width)
        at = (len(table.data),)
        table.marks[at] = row.number, 1
        table.data.append(values)
        table.carried.update((at[0], keys[number]) for number in row.carried if number in keys)
        for key in [key for key in values if key in columns.known]:
            if problem := _settle(values, key, columns):
                yield table.locate(replace(problem, at=(*at, key)))


def _unnamed(table: Spreadsheet, row: SheetRow, named: set[int], width: float) -> Iterator[Diagnostic]:
    for number in sorted(row.cells.keys() - named):
        if number > width:
            hint = "Put quotes around a text that holds the separator, or name the column."
            problem = error("too-many-cells", "the row has more cells than the header.", hint)
            yield table.at_cell(problem, row.number, number)
        elif not isinstance(row.cells[number], Spread):
            if number not in table.unnamed:
                message = "this column has no header, and is ignored."
                problem = warning("unknown-attribute", message, "Name the column, or remove it.")
                yield table.at_cell(problem, row.number, number)
            table.unnamed.setdefault(number, []).append(row.cells[number])


def _without_totals(rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
    """A row of totals has such a word, no other text, and the sum of a column above it."""
    sums, summed = Counter[int](), 0
    for row in rows:
        numbers = {column: int(found[1]) for column, cell in row.cells.items() if (found := _SUMMAND.fullmatch(cell))}
        words = [cell for cell in row.cells.values() if cell[0].isalpha() and not isinstance(cell, Spread)]
        if summed > 1 and len(words) == 1 and _TOTAL.fullmatch(words[0]) and numbers.items() & sums.items():
            sums, summed = Counter(), 0
        else:
            sums.update(numbers)
            summed += bool(numbers)
            yield row


def _settle(values: dict[str, str], key: str, columns: Columns) -> Diagnostic | None:
    """Puts what a cell means in place of what it holds, or says what keeps it from being read."""
    cell = values[key]
    if cell == NEVER_CALCULATED:
        del values[key]
        message = "The cell holds a formula that was never calculated."
        return error("bad-value", message, "Open the file in a spreadsheet and save it.")
    if _ERROR_VALUE.fullmatch(cell):
        del values[key]
        return error("bad-value", f"The cell shows the error {cell}.", "Mend its formula, or type a value.")
    if key in columns.printed and isinstance(cell, Formatted):
        if cell.shown is None:
            message = f"Forge cannot show the format '{cell.number_format[:40]}', and prints '{cell}'."
            return warning("unknown-number-format", message, "Type the cell as text, with an apostrophe in front.")
        values[key] = cell.shown
    elif key in columns.whole:
        digits = _THOUSANDS_SPACE.sub("", unicodedata.normalize("NFKC", cell))
        if _THOUSANDS.fullmatch(digits):
            del values[key]
            message = f"'{cell}' may be thousands or a decimal."
            return error("bad-value", message, "Write a whole number in digits alone.")
        if _NUMBER.fullmatch(digits) and (number := Decimal(digits.replace(",", "."))) == int(number):
            values[key] = str(int(number))
    return None
