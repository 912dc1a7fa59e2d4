"""The standard decks and vehicles as files, for a designer to start from."""

import io
from pathlib import Path
from typing import Any

import yaml

from forge.diagnostics import UsageError
from forge.games.smash.track.cards import BREAKDOWN_EFFECTS, PITSTOP_TYPES, TIMES, USUAL_AMOUNTS, Targets, When
from forge.games.smash.track.schema import CardRow, VehicleRow
from forge.games.smash.track.sources import standard_file
from forge.reading.sheets import column_name
from forge.reading.table_writing import csv_bytes

KEYS = {"deck": "pitstop_deck", "breakdowns": "breakdown_deck", "vehicles": "vehicles"}
"""The track's key for each kind of starter."""

_LOOKS = ("name", "text", "icon", "image", "origin")
_COLUMNS = {
    "deck": ("id", "effect", "amount", "count", "targets", "finds", "type", "when", *_LOOKS),
    "breakdowns": ("id", "effect", "amount", "count", *_LOOKS),
    "vehicles": ("id", "armour", "start_boosts", "start_card", "ignores", "card", "amount", "count", *_LOOKS),
}
_LISTS = {
    "targets": Targets,
    "finds": PITSTOP_TYPES,
    "type": PITSTOP_TYPES,
    "when": When,
    "start_card": TIMES,
    "ignores": BREAKDOWN_EFFECTS,
}
_ROWS_TO_FILL = 500


def starter(kind: str, file: Path) -> bytes:
    """In the form that the file's extension names. What follows from a card's effect is left empty."""
    standard, columns = standard_file(KEYS[kind]).read_text("utf-8"), _COLUMNS[kind]
    grid = [list(columns), *([row.get(key, "") for key in columns] for row in yaml.safe_load(standard))]
    match file.suffix.lower():
        case ".yaml" | ".yml":
            return "".join([standard, "\n", *(f"# {key}: {_meaning(kind, key)}\n" for key in columns)]).encode()
        case ".csv":
            return csv_bytes(grid)
        case ".xlsx":
            return _workbook(kind, grid)
    raise UsageError(f"End the name '{file.name}' in .yaml, .csv or .xlsx.")


def _meaning(kind: str, key: str) -> str:
    meaning = " ".join(str((VehicleRow if kind == "vehicles" else CardRow).model_fields[key].description).split())
    if key != "effect":
        return meaning
    effects = (f"{effect}{' N' * (effect in USUAL_AMOUNTS)}" for effect in _effects(kind))
    return f"Any of {', '.join(effects)}. Join several with +."


def _effects(kind: str) -> Any:
    return TIMES if kind == "deck" else BREAKDOWN_EFFECTS


def _workbook(kind: str, grid: list[list[Any]]) -> bytes:
    """Each column says what it is for, and offers its keywords."""
    from openpyxl import Workbook
    from openpyxl.comments import Comment
    from openpyxl.styles import Font
    from openpyxl.worksheet.datavalidation import DataValidation

    book, content = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = KEYS[kind], "B2"
    for row in grid:
        sheet.append([None if cell == "" else cell for cell in row])
    lists: dict[str, Any] = {**_LISTS, "effect": _effects(kind)}
    for number, key in enumerate(grid[0], 1):
        header, letter = sheet.cell(1, number), column_name(number)
        header.font, header.comment = Font(bold=True), Comment(_meaning(kind, key), "forge", 130, 300)
        sheet.column_dimensions[letter].width = (
            9 if key in ("amount", "count", "armour") else 30 if key == "text" else 18
        )
        if key in lists:
            # It refuses nothing, since an effect may be joined to others.
            offer = DataValidation(type="list", formula1=f'"{",".join(lists[key])}"', showErrorMessage=False)
            offer.add(f"{letter}2:{letter}{_ROWS_TO_FILL}")
            sheet.add_data_validation(offer)
    book.save(content)
    return content.getvalue()
