"""The logbook's columns, and which of a table's columns hold the seats' scores."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from forge.diagnostics import Diagnostic, closest, error, listing, note
from forge.game import MAX_PLAYERS, AnyGame
from forge.reading.sheets import column_name
from forge.reading.table import Columns, Spreadsheet, column_key

SCORE = re.compile(r"(\d{1,9})(?:[.,]0+|\.|st|nd|rd|th|°|º|o)?", re.IGNORECASE)
LENGTHS = ("minutes", "rounds")
ON_SCREEN = "screen"

_SEATS = range(1, MAX_PLAYERS + 1)
_SEAT = re.compile(r"\b(?:seat|player|p|sitz|spieler|posto|giocatore) ?#?([1-9])\b")
_NEARLY_A_SCORE = re.compile(r"[+−-]?\d{1,9}([.,]\d+)?( ?\+ ?\d+)* ?(p[a-z]*\.?)?|dn[fs]", re.IGNORECASE)
_MINUTES = re.compile(r"min(s|utes|uten|uti)?(_?\(.*\))?")
_NO_PLAYER = re.compile(
    r"\b(notes?|names?|players|seats|winner|totals?|sum|mean|average|best|gap|rank|table|session|id|no|nr|number|index"
    r"|unnamed|year|month|week|day|time|hours|seconds|duration|laps|turns|chips|seed|rating|fun|age|version|lost"
    r"|spieler|sieger|summe|gesamt|tisch|dauer|runden|giocatori|vincitore|totale|tavolo|durata|giri)\b"
)
"""Words in the headers of what else people count."""


def score_word(game: AnyGame) -> str:
    return "points" if game.scores_points else "place"


def score_keys(game: AnyGame) -> list[str]:
    return [f"seat_{seat}_{score_word(game)}" for seat in _SEATS]


def dealt_keys(game: AnyGame) -> list[str]:
    return [f"seat_{seat}_{game.dealt}" for seat in _SEATS] if game.dealt else []


def all_keys(game: AnyGame) -> list[str]:
    noted = [*LENGTHS, "remarks", *["lost"] * bool(game.wayfinding), "played", "bots"]
    return ["fingerprint", "game", "date", game.section, *score_keys(game), *dealt_keys(game), *noted]


def header_of(key: str) -> str:
    return key.replace("_", " ")


def columns_of(game: AnyGame) -> Columns:
    return Columns(all_keys(game), score_keys(game), key=partial(_key, game), joined=("remarks", "lost"))


def _key(game: AnyGame, header: str) -> str:
    """'Player 2' and 'Anna (seat 2)' are both seat 2's score."""
    key = column_key(header)
    words = header_of(key)
    if _MINUTES.fullmatch(key):
        return "minutes"
    if not (seat := _SEAT.search(words)) or _NO_PLAYER.search(words) or _other_score(game) in words.split():
        return key
    is_dealt = game.dealt and closest(game.dealt, words.split())
    return f"seat_{seat[1]}_{game.dealt if is_dealt else score_word(game)}"


def _other_score(game: AnyGame) -> str:
    return "place" if game.scores_points else "points"


class SeatColumns(NamedTuple):
    keys: Sequence[str]
    """Of the columns of scores, in the order of the seats."""
    named: Sequence[str]
    """Those of them that are headed by a player's name."""
    problems: Sequence[Diagnostic]


def seats_of(table: Spreadsheet, game: AnyGame) -> SeatColumns:
    """A name stands for a seat if the scores stand side by side, each numbered one in its own place."""
    known, numbered = all_keys(game), score_keys(game)
    unknown = {key: [row[key] for row in table.data if key in row] for key in table.columns if key not in known}
    missing = [key for key in known if key not in table.columns]
    # A column of numbers headed 'Dante' is no misspelt 'date'.
    counted = [key for key in missing if key in ("game", *LENGTHS, *numbered)]
    meant = {key: closest(key, counted if _are_scores(cells) else missing) for key, cells in unknown.items()}
    problems = [
        error("misspelt-attribute", f"The column '{key}' is unknown.", f"Did you mean '{other}'?", (0, key))
        for key, other in meant.items()
        if other and not _SEAT.search(header_of(key))
    ]
    misspelt = {problem.at[1] for problem in problems}
    used = [key for key in numbered if any(key in row for row in table.data)]
    named = [key for key, cells in unknown.items() if key not in misspelt and _are_scores(cells) and _may_be_name(key)]
    problems += _without_header(table, game)
    rest = {key: cells for key, cells in unknown.items() if key not in (*misspelt, *named)}
    problems += _passed_over(table, game, rest, [*used, *named])
    if not named:
        return SeatColumns(numbered, (), problems)
    keys = sorted([*used, *named], key=table.columns.__getitem__)
    first, last = table.columns[keys[0]], table.columns[keys[-1]]
    between = [key for key, number in table.columns.items() if first < number < last and key not in keys]
    in_place = all(key == numbered[seat] for seat, key in enumerate(keys[:MAX_PLAYERS]) if key in used)
    if in_place and len(keys) <= MAX_PLAYERS and not any(key in row for key in between for row in table.data):
        return SeatColumns(keys, named, [*problems, _taken(table, keys, named)])
    return SeatColumns(
        numbered, (), [*problems, *(_unclear(table, table.columns[k], table.headers[k], game) for k in named)]
    )


def _may_be_name(key: str) -> bool:
    words = header_of(key)
    return not (_NO_PLAYER.search(words) or re.fullmatch(r"seat [1-8] (place|points)", words))


def _are_scores(cells: Sequence[str], *others: re.Pattern[str]) -> bool:
    """A few may be mistyped."""
    fitting = sum(any(form.fullmatch(cell) for form in (SCORE, *others)) for cell in cells)
    return bool(cells) and 2 * fitting >= len(cells)


def _passed_over(
    table: Spreadsheet, game: AnyGame, rest: Mapping[str, Sequence[str]], scores: Sequence[str]
) -> Iterator[Diagnostic]:
    """A column of numbers that is no seat's stops the reading if it may be one, and else is named."""
    numbered, unread = score_keys(game), []
    beside = {table.columns[key] + step for key in scores for step in (-1, 1)}
    for key, cells in rest.items():
        if not _are_scores(cells, _NEARLY_A_SCORE) or re.search(r"\bnotes?\b", header_of(key)):
            continue
        seat = _SEAT.search(header_of(key))
        if int(seat[1]) > len(scores) if seat else _may_be_name(key) and table.columns[key] in beside:
            yield _unclear(table, table.columns[key], table.headers[key], game)
        elif not seat:
            unread.append(key)
    if unread:
        message = f"these columns of numbers count for no seat: {listing(repr(table.headers[key]) for key in unread)}."
        hint = f"If one is a player's, head it like '{header_of(numbered[0])}'."
        yield table.at_cell(note("unread-column", message, hint), table.header_row, table.columns[unread[0]])


def _without_header(table: Spreadsheet, game: AnyGame) -> Iterator[Diagnostic]:
    """Scripts number their rows in a first column with no header."""
    for number, cells in table.unnamed.items():
        if number > 1 and _are_scores(cells):
            yield _unclear(table, number, column_name(number), game)


def _taken(table: Spreadsheet, keys: Sequence[str], named: Sequence[str]) -> Diagnostic:
    seats = listing(f"'{table.headers[key]}' as seat {keys.index(key) + 1}" for key in named)
    hint = "Seat 1 is whoever began the game. If a column is no player's, put the word 'note' in its header."
    found = note("named-seat", f"the seats are counted from the left: {seats}.", hint)
    return table.at_cell(found, table.header_row, table.columns[named[0]])


def _unclear(table: Spreadsheet, number: int, name: str, game: AnyGame) -> Diagnostic:
    hint = (
        f"Head it 'seat N {score_word(game)}', with N from 1 to {MAX_PLAYERS}. "
        "If it is no player's, put the word 'note' in its header."
    )
    found = error("unclear-seat", f"the column '{name}' seems to hold scores, and its seat is not clear.", hint)
    return table.at_cell(found, table.header_row, number)
