"""Tables that cannot be read without a guess get a message that names the cause."""

import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from forge.diagnostics import InputError
from forge.reading.table import read_table


def read(folder, content):
    (folder / "table").write_bytes(content)
    return read_table(folder / "table", ["id", "count", "long_name"], whole=["count"])


def problems(folder, content):
    try:
        found = read(folder, content).diagnostics
    except InputError as refusal:
        found = refusal.diagnostics
    return [(problem.code, problem.place.line, problem.place.column) for problem in found]


def workbook(*sheets):
    book, content = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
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
        assert [row["id"] for row in read_table(path, ["id", "count"]).data] == ids


def test_a_workbook_gives_numbers_as_typed(tmp_path):
    assert read(tmp_path, workbook([["id", "count"], [0.1 + 0.2, 2.0]])).data == [{"id": "0.3", "count": "2"}]


FAULTS = {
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
