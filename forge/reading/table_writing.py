"""A new table, or rows added to a user's CSV or XLSX file with all else left as it is.

A workbook is changed inside its archive: openpyxl would drop its charts and the values of its formulas.
"""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from xml.etree import ElementTree
from xml.sax.saxutils import escape, quoteattr

from forge.diagnostics import InputError, error
from forge.reading.sheets import SAVE_AS, column_name
from forge.reading.table import Spreadsheet

Cell = str | int
Line = Mapping[int, Cell]
"""By column number."""

_BOOK, _LINKS, _TYPES = "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "[Content_Types].xml"
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN, _RELATIONS = f"{_SCHEMAS}/spreadsheetml/2006/main", f"{_SCHEMAS}/officeDocument/2006/relationships"
_SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"


def csv_bytes(rows: Iterable[Sequence[Cell]], separator: str = ",", mark: bool = True) -> bytes:
    """Spreadsheets know UTF-8 by its byte-order `mark`, and scripts stumble over it."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_no_formula, row) for row in rows)
    return text.getvalue().encode("utf-8-sig" if mark else "utf-8")


def _no_formula(cell: Cell) -> Cell:
    """A spreadsheet would run a text that begins like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell


def with_rows(
    content: bytes, table: Spreadsheet, rows: Sequence[Mapping[str, Cell]], headers: Mapping[str, str]
) -> bytes:
    """With these rows, by column key, below the table. A CSV gains those of the `headers` that it lacks."""
    if table.separator:
        return _csv_with_rows(content, table, rows, headers)
    parts = _unpacked(content)
    sheets = [sheet for sheet in _sheets(parts) if table.sheet in ("", sheet.get("name"))]
    link = sheets[0].get(f"{{{_RELATIONS}}}id")
    target = next(each.attrib["Target"] for each in ElementTree.fromstring(parts[_LINKS]) if each.get("Id") == link)
    name = target[1:] if target.startswith("/") else f"xl/{target}"
    numbers = [row.get("r", 0) for row in ElementTree.fromstring(parts[name]).iter(f"{{{_MAIN}}}row")]
    lines = [{table.columns[key]: cell for key, cell in row.items()} for row in rows]
    sheet = re.sub(rb"<(\w+:)?dimension [^>]*/>", b"", parts[name])
    parts[name] = _inserted(sheet, "sheetData", _rows_xml(lines, max(len(numbers), *map(int, numbers)) + 1))
    return _packed(parts)


def with_sheet(content: bytes | None, title: str, rows: Sequence[Sequence[Cell]]) -> bytes:
    """A workbook with one more sheet, whose title gets a number if it is taken. Without content, a new one."""
    if content is None:
        from openpyxl import Workbook

        book, file = Workbook(write_only=True), io.BytesIO()
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([None if cell == "" else _no_formula(cell) for cell in row])
        book.save(file)
        return file.getvalue()
    parts = _unpacked(content)
    sheets = _sheets(parts)
    titles = {sheet.attrib["name"].casefold() for sheet in sheets}
    title = next(name for n in count(1) if (name := f"{title} {n}" if n > 1 else title).casefold() not in titles)
    ids = count(max(int(sheet.attrib["sheetId"]) for sheet in sheets) + 1)
    number = next(n for n in ids if f"xl/worksheets/sheet{n}.xml" not in parts)
    target, link = f"worksheets/sheet{number}.xml", f"sheet{number}"
    body = _rows_xml([dict(enumerate(row, 1)) for row in rows], 1)
    parts[f"xl/{target}"] = f'<worksheet xmlns="{_MAIN}"><sheetData>{body}</sheetData></worksheet>'.encode()
    named = f'name={quoteattr(title)} sheetId="{number}" xmlns:r="{_RELATIONS}" r:id="{link}"'
    parts[_BOOK] = _inserted(parts[_BOOK], "sheets", f'<sheet xmlns="{_MAIN}" {named}/>')
    related = f'<Relationship Id="{link}" Type="{_RELATIONS}/worksheet" Target="{target}"/>'
    parts[_LINKS] = _inserted(parts[_LINKS], "Relationships", related)
    typed = f'<Override PartName="/xl/{target}" ContentType="{_SHEET_TYPE}"/>'
    parts[_TYPES] = _inserted(parts[_TYPES], "Types", typed)
    return _packed(parts)


def _csv_with_rows(
    content: bytes, table: Spreadsheet, rows: Sequence[Mapping[str, Cell]], headers: Mapping[str, str]
) -> bytes:
    # With its byte order named, a codec keeps the file's mark as a letter.
    encoding = {b"\xff\xfe": "utf_16_le", b"\xfe\xff": "utf_16_be"}.get(content[:2], table.encoding)
    lines = list(io.StringIO(content.decode(encoding).rstrip("\x1a"), newline=""))
    skipped = int(bool(re.match(r'\ufeff?"?sep=', lines[0], re.IGNORECASE)))
    bare = (line.removeprefix("\ufeff") for line in lines[skipped:])
    records = csv.reader(bare, delimiter=table.separator, skipinitialspace=True)
    ends = [(skipped + records.line_num - 1, len(cells)) for cells in records]
    (last, own_width), width = ends[table.header_row - 1], max(width for _, width in ends)
    added = [key for key in headers if key not in table.columns]
    header = lines[last].rstrip("\r\n")
    newline = lines[last][len(header) :] or "\r\n"
    more = [""] * (width - own_width) + [headers[key] for key in added] if added else []
    lines[last] = table.separator.join([header, *more]) + newline
    keys = {number: key for key, number in [*table.columns.items(), *zip(added, count(width + 1), strict=False)]}
    text = io.StringIO(newline="")
    text.writelines([*lines, "" if lines[-1].endswith(("\r", "\n")) else newline])
    cells = ([_no_formula(row.get(keys.get(n, ""), "")) for n in range(1, own_width + len(more) + 1)] for row in rows)
    csv.writer(text, delimiter=table.separator, lineterminator=newline).writerows(cells)
    try:
        return text.getvalue().encode(encoding)
    except UnicodeEncodeError as cause:
        message = f"The file is not Unicode, and cannot hold '{cause.object[cause.start : cause.end]}'."
        raise InputError(error("not-unicode", message, SAVE_AS, place=table.place(()))) from cause


def _sheets(parts: Mapping[str, bytes]) -> list[ElementTree.Element]:
    sheets = list(ElementTree.fromstring(parts.get(_BOOK, b"<none/>")).iter(f"{{{_MAIN}}}sheet"))
    if not (sheets and _LINKS in parts):
        raise InputError(error("not-a-table", "Forge cannot add to this kind of workbook.", SAVE_AS))
    return sheets


def _rows_xml(lines: Sequence[Line], first: int) -> str:
    def cell(name: str, value: Cell) -> str:
        if isinstance(value, int):
            return f'<c r="{name}"><v>{value}</v></c>'
        return f'<c r="{name}" t="inlineStr"><is><t>{escape(value)}</t></is></c>' if value else ""

    return "".join(
        f'<row xmlns="{_MAIN}" r="{row}">{"".join(cell(f"{column_name(n)}{row}", line[n]) for n in sorted(line))}</row>'
        for row, line in enumerate(lines, first)
    )


def _inserted(xml: bytes, parent: str, children: str) -> bytes:
    return re.sub(rb"</(\w+:)?%s>" % parent.encode(), lambda end: children.encode() + end[0], xml, count=1)


def _unpacked(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _packed(parts: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()
