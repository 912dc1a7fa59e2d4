"""Tables that cannot be read without a guess get a message that names the cause."""

import io
import zipfile
from datetime import date, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.worksheet.cell_range import CellRange

from forge.diagnostics import InputError
from forge.reading.table import Columns, read_table, read_tables


def read(folder, content):
    (folder / "table").write_bytes(content)
    return read_table(folder / "table", Columns(["id", "count", "long_name"], ["count"], ["long_name"]))


def problems(folder, content):
    try:
        found = read(folder, content).diagnostics
    except InputError as refusal:
        found = refusal.diagnostics
    return [(problem.code, problem.place.line, problem.place.column) for problem in found]


def workbook(*sheets, merged=(), formats=None, **cells):
    book, content = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for name, value in cells.items():
        sheet[name] = value
    for name, number_format in (formats or {}).items():
        sheet[name].number_format = number_format
    for span in merged:
        sheet.merged_cells.ranges.add(CellRange(span))
    book.save(content)
    return content.getvalue()


def archive(size):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/sharedStrings.xml", b" " * size)
    return content.getvalue()


def test_cells_stay_text_and_keep_their_row_and_column(tmp_path):
    table = read(tmp_path, b'Title\n\nID;Long Name;Count\n1.10;"two\nlines";2,0\n# a remark\n007;;3\n')
    assert table.data == [{"id": "1.10", "long_name": "two\nlines", "count": "2"}, {"id": "007", "count": "3"}]
    assert (table.place((1, "long_name")).line, table.place((1, "long_name")).column) == (6, 2)


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("Città 苞纠酒傲", "utf-8"), ("È", "utf-8"), ("Però", "cp1252"), ("Größe – 5 €", "cp1252"), ("Шип", "utf-16")],
)
def test_short_texts_are_not_garbled(word, encoding, tmp_path):
    assert read(tmp_path, f"id\n{word}\n".encode(encoding)).data == [{"id": word}]


def test_a_row_of_totals_is_skipped_but_not_a_row_of_that_name(tmp_path):
    path = tmp_path / "table.csv"
    for last, ids in [("Total,5", ["a", "b"]), ("Summe:,5", ["a", "b"]), ("Total,4", ["a", "b", "Total"])]:
        path.write_text(f"id,count\na,2\nb,3\n{last}\n")
        assert [row["id"] for row in read_table(path, Columns(["id", "count"])).data] == ids


def test_a_workbook_gives_numbers_as_typed(tmp_path):
    assert read(tmp_path, workbook([["id", "count"], [0.1 + 0.2, 2.0]])).data == [{"id": "0.3", "count": "2"}]


SHOWN = [
    (0.5, "0%", "50%"),
    (0.125, "0.0%", "12.5%"),
    (7, "000", "007"),
    (2, "+0", "+2"),
    (-2, "\\+0;\\-0;0", "-2"),
    (0, '+0;-0;"none"', "none"),
    (2.5, "0", "3"),
    (1.5, "0.00", "1.50"),
    (1.5, "0.##", "1.5"),
    (1234567, "#,##0", "1,234,567"),
    (-3, "0_);[Red](0)", "(3)"),
    (3, "#,##0.00\\ [$€-407]", "3.00 €"),
    (4, 'General" km/h"', "4 km/h"),
    (1.5, "# ?/?", "1 1/2"),
    (True, "General", "TRUE"),
    (time(4, 30), "h:mm", "4:30"),
    (time(0, 4, 30), "mm:ss", "04:30"),
    (time(16, 5), "h:mm AM/PM", "4:05 PM"),
    (date(2026, 3, 4), "dd\\.mm\\.yyyy", "04.03.2026"),
    ("One_x000D_\nTwo _xD83D__xDE00_", "General", "One\nTwo 😀"),
]


@pytest.mark.parametrize(("value", "number_format", "shown"), SHOWN)
def test_what_is_printed_is_what_the_spreadsheet_shows(value, number_format, shown, tmp_path):
    table = read(tmp_path, workbook([["long name"], [value]], formats={"A2": number_format}))
    assert (table.data, table.diagnostics) == ([{"long_name": shown}], ())


def test_a_format_changes_no_count_and_no_id(tmp_path):
    content = workbook([["id", "count"], [7, 4]], formats={"A2": "000", "B2": '0" cards"'})
    assert read(tmp_path, content).data == [{"id": "7", "count": "4"}]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (time(4, 30), "h:mm", "4:30"),
        (time(0, 4, 30), "mm:ss", "0:04:30"),
        (timedelta(hours=75, minutes=30), "[h]:mm:ss", "75:30:00"),
    ],
)
def test_a_duration_keeps_its_hours(value, number_format, text, tmp_path):
    assert read(tmp_path, workbook([["id"], [value]], formats={"A2": number_format})).data == [{"id": text}]


def test_a_merged_cell_counts_for_each_of_its_rows_and_columns(tmp_path):
    rows = [["id", "count", "long name"], ["Fuel"], ["a", 8, "wide"], ["b"], [], ["c", 3]]
    table = read(tmp_path, workbook(rows, merged=["C1:D1", "A2:XFD2", "B3:B5", "C3:D4", "A6:A1048576", "B6:C6"]))
    assert [list(row.values()) for row in table.data] == [["a", "8", "wide"], ["b", "8", "wide"], ["c", "3", "3"]]
    assert table.diagnostics == ()


def test_every_sheet_is_read_with_its_headers_as_typed(tmp_path):
    (tmp_path / "t").write_bytes(workbook([["ID", "Anna"], ["a", 3, 4]], [["notes"]], [["id"], ["#REF!"], ["b"]]))
    (first, second), others = read_tables(tmp_path / "t", Columns(["id"]))
    assert (first.data, first.headers["anna"], first.unnamed) == ([{"id": "a", "anna": "3"}], "Anna", {3: ["4"]})
    assert (second.data[-1], others) == ({"id": "b"}, ["Sheet2"])
    assert second.diagnostics[0].message.startswith("Sheet 'Sheet3', row 2, column A")


FAULTS = {
    "error value": (workbook([["id", "long name", "helper"], ["a", "#N/A", "#DIV/0!"]]), ("bad-value", 2, 2)),
    "error value in a csv": (b"id;count\n#BEZUG!\n", ("bad-value", 2, 1)),
    "odd format": (workbook([["long name"], [5]], formats={"A2": "0.0E+00"}), ("unknown-number-format", 2, 1)),
    "month": (workbook([["long name"], [date(2026, 3, 4)]], formats={"A2": "d-mmm"}), ("unknown-number-format", 2, 1)),
    "last column": (workbook([["id"], ["a"]], XFD2="stray"), ("unknown-attribute", 2, 16384)),
    "vast merge": (workbook([["id", "count"], *[["a", 1]] * 40], merged=["B2:XFD99"]), ("too-many-values", 2, 1)),
    "other code page": ("id\na\nШип\n".encode("cp1251"), ("not-unicode", 3, 1)),
    "empty": (b"", ("no-header", 1, 1)),
    "no header": (b"a,1\nb,2\n", ("no-header", 1, 1)),
    "open quote": (b'id,count\na,1\n"b,2\nc,3\n', ("syntax", 3, 1)),
    "unquoted comma": (b"id,long name\na,one, two\n", ("too-many-cells", 2, 3)),
    "thousands": (b"id;count\na;1.000\n", ("bad-value", 2, 2)),
    "column twice": (b"id,count,Count\na,1,1\n", ("duplicate-key", 1, 3)),
    "column without a name": (b"id,,count\na,x,1\nb,y,1\n", ("unknown-attribute", 2, 2)),
    "binary": (bytes(range(256)), ("not-text", None, None)),
    "old excel": (b"\xd0\xcf\x11\xe0\xa1\xb1", ("not-a-table", None, None)),
    "other archive": (archive(10), ("not-a-table", None, None)),
    "cut short": (workbook([["id"]])[:2000], ("not-a-table", None, None)),
    "huge once unpacked": (archive(31_000_000), ("file-too-large", None, None)),
    "formula without a value": (workbook([["id", "count"], ["a", "=1+1"]]), ("bad-value", 2, 2)),
    "two tables": (workbook([["id"], ["a"]], [["id"], ["b"]]), ("several-sheets", 1, 1)),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named_at_its_place(name, tmp_path):
    content, expected = FAULTS[name]
    assert problems(tmp_path, content) == [expected]


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([b"id", b"count", b",", b";", b'"', b"\n", b"\r", b"sep=", b"\xe4", b"1", b" "])))
def test_any_text_gives_rows_or_a_refusal(tmp_path_factory, parts):
    try:
        table = read(tmp_path_factory.getbasetemp(), b"".join(parts))
    except InputError as refusal:
        assert all(problem.hint and problem.place for problem in refusal.diagnostics)
    else:
        assert all(row and set(row) <= set(table.columns) for row in table.data)


@pytest.mark.parametrize("typed", ["1200,0", "1.2E+03", "1\xa0200", "１２００"])
def test_a_whole_number_in_any_clear_spelling(typed, tmp_path):
    assert read(tmp_path, f"```csv\nid;count\na;{typed}\n```\n".encode()).data == [{"id": "a", "count": "1200"}]
