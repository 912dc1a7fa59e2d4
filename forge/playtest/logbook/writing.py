"""A blank logbook, and a game played on screen added to one."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import count, product
from pathlib import Path
from threading import Lock

from forge.checking import Playable
from forge.diagnostics import InputError, Place, UsageError, error
from forge.files import read_bytes, write_bytes
from forge.game import AnyGame, Json, Setup
from forge.playtest.logbook.columns import ON_SCREEN, all_keys, columns_of, dealt_keys, header_of, score_keys, seats_of
from forge.reading.table import Spreadsheet, read_tables
from forge.reading.table_writing import csv_bytes, with_rows, with_sheet

FEWEST_BLANK_GAMES = 5

_SHEET = "On screen"
_ADDING = Lock()

Cells = Mapping[str, str | int]


def logbook_path(setup: Setup | None, folder: Path) -> Path:
    """Another revision gets a file of its own."""
    path = folder / "results.csv"
    if setup and path.exists() and setup.fingerprint.encode() not in path.read_bytes().replace(b"\0", b""):
        return folder / f"results-{setup.fingerprint}.csv"
    return path


def write_logbook(game: AnyGame, setup: Setup | None, folder: Path, games: int, separator: str = ",") -> Path:
    """Never replaces a file, since games may have been typed into it."""
    path = logbook_path(setup, folder)
    if not path.exists():
        blank = product(range(1, max(games, FEWEST_BLANK_GAMES) + 1), setup.sections if setup else ())
        fingerprint = setup.fingerprint if setup else ""
        rows: list[Cells] = [{"fingerprint": fingerprint, "game": n, game.section: name} for n, name in blank]
        write_bytes(path, csv_bytes(_table(game, rows), separator))
    return path


def _table(game: AnyGame, rows: Sequence[Cells]) -> list[Sequence[str | int]]:
    keys = all_keys(game)
    return [[header_of(key) for key in keys], *([row.get(key, "") for key in keys] for row in rows)]


def log_game(path: Path, playable: Playable, replay: Json) -> str:
    """Adds a finished match to a CSV or a workbook, which is made if it is missing, and gives the game's name.

    All that the file holds stays as it is. A workbook gets a sheet for such games.
    """
    if not replay["winners"] or len(replay["seats"]) < 2:
        raise UsageError("Only a finished game of two or more players goes into the results.")
    path = path.resolve()
    try:
        with _ADDING:
            return _add(path, playable, replay)
    except OSError as cause:
        message = f"The game cannot be added: {cause.strerror}."
        hint = "Close any program that has the file open, or choose another file."
        raise InputError(error("unwritable-results", message, hint, place=Place(str(path)))) from cause


def _add(path: Path, playable: Playable, replay: Json) -> str:
    game = playable.game
    tables = read_tables(path, columns_of(game)).found if path.exists() else []
    taken = {row.get("game") for table in tables for row in table.data}
    name = next(name for number in count(1) if (name := f"{ON_SCREEN} {number}") not in taken)
    rows = list(_rows(playable, replay, name))
    if not tables:
        lines = _table(game, rows)
        write_bytes(path, with_sheet(None, _SHEET, lines) if path.suffix.lower() == ".xlsx" else csv_bytes(lines))
        return name
    draft = path.with_name(f".{path.name}.{os.getpid()}.added")
    try:
        draft.write_bytes(_extended(read_bytes(path), tables, rows, game))
        _check(tables, read_tables(draft, columns_of(game)).found, len(rows))
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return name


def _rows(playable: Playable, replay: Json, name: str) -> Iterator[Cells]:
    game, setup = playable.game, playable.setup
    for section, outcome in zip(setup.sections, game.lab.outcomes(setup, replay), strict=True):
        cells: Cells = {
            "fingerprint": setup.fingerprint,
            "game": name,
            "date": date.today().isoformat(),
            game.section: section,
            **dict(zip(score_keys(game), outcome.scores, strict=False)),
            **dict(zip(dealt_keys(game), outcome.dealt, strict=False)),
            "rounds": outcome.rounds,
            "lost": outcome.lost,
            "played": ON_SCREEN,
            "bots": " ".join(seat["bot"] for seat in replay["seats"]),
        }
        yield {key: value for key, value in cells.items() if value != ""}


def _extended(content: bytes, tables: Sequence[Spreadsheet], rows: Sequence[Cells], game: AnyGame) -> bytes:
    keys = [key for key in all_keys(game) if any(key in row for row in rows)]
    if tables[0].separator:
        if seats_of(tables[0], game).named:
            message = "The scores in this file are headed by players' names, so a game with bots has no place in it."
            raise InputError(error("unwritable-results", message, "Choose another file.", place=tables[0].place(())))
        return with_rows(content, tables[0], rows, {key: header_of(key) for key in keys})
    for table in tables:
        ours = any(row.get("played") == ON_SCREEN for row in table.data)
        if ours and table.columns.keys() >= set(keys) and not seats_of(table, game).named:
            return with_rows(content, table, rows, {})
    return with_sheet(content, _SHEET, _table(game, rows))


def _check(before: Sequence[Spreadsheet], after: Sequence[Spreadsheet], added: int) -> None:
    """A user's games are worth a second look, before their file is replaced."""
    kept = all(new.data[: len(old.data)] == old.data for old, new in zip(before, after, strict=False))
    if not kept or sum(len(table.data) for table in after) != sum(len(table.data) for table in before) + added:
        message = "The game cannot be added without harm to this file, so it is left as it was."
        raise InputError(error("unwritable-results", message, "Choose another file.", place=before[0].place(())))
