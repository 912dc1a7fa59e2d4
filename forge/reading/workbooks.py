"""The sheets of an XLSX file, as a spreadsheet shows them."""

import io
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from forge.diagnostics import InputError
from forge.files import MB
from forge.reading.number_formats import cell_text
from forge.reading.sheets import (
    NEVER_CALCULATED,
    SAVE_AS,
    SheetRow,
    Spread,
    Worksheet,
    limited,
    refusal,
    too_many_values,
)
from forge.reading.yaml_file import MAX_VALUES

MAX_UNPACKED_BYTES = 30 * MB


def worksheets(content: bytes, path: Path) -> list[Worksheet]:
    """Raises InputError."""
    with _undamaged(path):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            message = f"Unpacked, the workbook is larger than the limit of {MAX_UNPACKED_BYTES // MB} MB."
            raise refusal(path, "file-too-large", message, "Copy the table into a new workbook, or save it as CSV.")
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    return [
        Worksheet(sheet.title, _rows(sheet, path), hidden=sheet.sheet_state != "visible") for sheet in book.worksheets
    ]


@contextmanager
def _undamaged(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    # A damaged archive fails anywhere in openpyxl, with any kind of error.
    except Exception as cause:
        raise refusal(path, "not-a-table", "The file is no XLSX workbook, or it is damaged.", SAVE_AS) from cause


class _Parser(WorkSheetParser):
    """openpyxl's public ways pad each row out to its last cell, or make an object for each cell of a merged range."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] == "n" and element.find(FORMULA_TAG) is not None:
            cell["value"] = NEVER_CALCULATED
        return cell


def _rows(sheet: Any, path: Path) -> Iterator[SheetRow]:
    book = sheet.parent
    with _undamaged(path), sheet._get_source() as xml:
        parser = _Parser(xml, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats)
        stored = (SheetRow(number, _cells(sheet, cells)) for number, cells in parser.parse())
        rows = sorted((row for row in limited(stored, path) if row.cells), key=lambda row: row.number)
        # The merged ranges are listed after the last row.
        _fill(rows, parser.merged_cells.mergeCell if parser.merged_cells else (), path)
    yield from (row for row in rows if row.cells)


def _cells(sheet: Any, cells: list[dict[str, Any]]) -> dict[int, str]:
    texts = ((cell["column"], _text(ReadOnlyCell(sheet, **cell))) for cell in cells if cell["value"] is not None)
    return {column: text for column, text in texts if text}


def _text(cell: ReadOnlyCell) -> str:
    if not isinstance(cell.value, str):
        return cell_text(cell.value, cell.number_format or "General")
    # Control characters are stored as _x000D_, and so are the two halves of an emoji by some writers.
    text = unescape(cell.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n").strip()


def _fill(rows: list[SheetRow], merged: Any, path: Path) -> None:
    """A merged cell counts for each row that it reaches. Alone in its row and several columns wide, it is a heading."""
    numbers, budget = [row.number for row in rows], MAX_VALUES
    for span in sorted(merged, key=lambda span: span.min_row):
        begin, end = bisect_left(numbers, span.min_row), bisect_right(numbers, span.max_row)
        reached = rows[begin:end]
        first = reached[0].cells if reached and reached[0].number == span.min_row else {}
        text = first.get(span.min_col)
        if text and len(first) == 1 and span.max_col > span.min_col:
            first.clear()
        elif text:
            if (budget := budget - len(reached) * (span.max_col - span.min_col + 1)) < 0:
                raise too_many_values(path, span.min_row)
            cells = {span.min_col: text} | dict.fromkeys(range(span.min_col + 1, span.max_col + 1), Spread(text))
            for row in reached:
                row.cells.update(cells)
            rows[begin + 1 : end] = [row._replace(carried=(*row.carried, span.min_col)) for row in reached[1:]]
