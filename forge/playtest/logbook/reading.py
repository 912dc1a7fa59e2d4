"""Real games, read from a logbook."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from forge.checking import Playable
from forge.diagnostics import Diagnostic, InputError, Place, UsageError, error, has_errors, listing, suggest, warning
from forge.draw.style import LANGUAGES, load_words, on_offer
from forge.game import PLAYER, Whereabouts
from forge.playtest.logbook import clock
from forge.playtest.logbook.columns import (
    LENGTHS,
    ON_SCREEN,
    SCORE,
    SeatColumns,
    columns_of,
    dealt_keys,
    header_of,
    score_keys,
    seats_of,
)
from forge.playtest.measures import minutes
from forge.playtest.revisions import as_released
from forge.playtest.running import QUIET, Progress, play
from forge.playtest.seating import seated
from forge.reading.table import Spreadsheet, read_tables

_GAMES_FOR_A_CLOCK = 200
_NOTHING = ("-", "–", "—", "n/a")
_NOBODY = ("no", "none", "nobody", "nein", "keine", "niemand", "nessuno")


@dataclass(frozen=True)
class RealGame:
    name: str
    place: Place
    fingerprint: str
    totals: list[int]
    """Each seat's points or place: the lowest wins. What follows is read only for the revision that is asked for."""
    dealt: list[str] = field(default_factory=list)
    lengths: dict[str, float] = field(default_factory=dict)
    """Minutes and rounds, if they were noted for all of it."""
    remarks: list[str] = field(default_factory=list)
    lost: list[Whereabouts] = field(default_factory=list)
    on_screen: bool = False
    bots: tuple[str, ...] = ()
    """Who took each seat: a bot, or `PLAYER`."""

    @property
    def wins(self) -> list[float]:
        best = min(self.totals)
        return [(total == best) / self.totals.count(best) for total in self.totals]


class _Row(NamedTuple):
    table: Spreadsheet
    seats: SeatColumns
    at: int

    @property
    def cells(self) -> dict[str, str]:
        cells: dict[str, str] = self.table.data[self.at]
        return cells

    def own(self, key: str) -> str:
        """Nothing, if it only repeats a merged cell above it."""
        return "" if (self.at, key) in self.table.carried else self.cells.get(key, "")


def read_logbook(path: Path, playable: Playable, progress: Progress = QUIET) -> tuple[list[RealGame], list[Diagnostic]]:
    """The finished games on all its sheets, and warnings. Raises InputError with every error of the file."""
    tables, unread = read_tables(path, columns_of(playable.game))
    reader = _Reader(playable, progress)
    rows = [row for number, table in enumerate(tables) for row in reader.rows(table, tables[:number])]
    games = [real for rows in reader.grouped(rows) if (real := reader.game_of(rows))]
    problems = reader.problems
    if unread:
        message = f"These sheets are hidden or have no header row, and are not read: {listing(unread)}."
        hint = "If one holds games, show it and copy the header row to its top."
        problems.append(warning("unread-sheet", message, hint, place=Place(str(path))))
    if not games and not has_errors(problems):
        hint = f"Type each seat's result under '{header_of(score_keys(playable.game)[0])}' and the columns beside it."
        problems.append(error("no-games", "The file holds no finished game.", hint, place=tables[0].place(())))
    if has_errors(problems):
        raise InputError(*problems)
    return games, problems


def _tidy(cells: dict[str, str]) -> None:
    """A dash is an empty cell, and wide digits are digits."""
    for key, text in list(cells.items()):
        if text.casefold() in _NOTHING and key != "remarks":
            del cells[key]
        elif key.startswith("seat_") or key in (*LENGTHS, "game"):
            cells[key] = re.sub(r"^(\d+)[.,]0$", r"\1", unicodedata.normalize("NFKC", text))


def _code(typed: str) -> str:
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", typed)).upper()


class _Reader:
    def __init__(self, playable: Playable, progress: Progress) -> None:
        self.playable, self.game, self.setup, self.progress = playable, playable.game, playable.setup, progress
        self.alone, self.simulated_minutes = cache(self._alone), cache(self._simulated_minutes)
        self.sections = [" ".join(name.casefold().split()) for name in self.setup.sections]
        self.problems: list[Diagnostic] = []

    def report(self, problem: Diagnostic, row: _Row, key: str | None = None) -> None:
        column = row.table.columns.get(key or "")
        self.problems.append(row.table.at_cell(problem, row.table.place((row.at,)).line or 1, column))

    def rows(self, table: Spreadsheet, earlier: Sequence[Spreadsheet]) -> Iterator[_Row]:
        """Those that have scores. An empty `game` continues the one above."""
        seats = seats_of(table, self.game)
        self.problems += [*table.diagnostics, *map(table.locate, seats.problems)]
        name = fingerprint = ""
        rows = [_Row(table, seats, at) for at in range(len(table.data))]
        for cells in table.data:
            _tidy(cells)
            continued = cells.get("game", name) == name
            name, fingerprint = cells.get("game", name), _code(cells.get("fingerprint", fingerprint * continued))
            cells.update(game=name, fingerprint=self.revision(fingerprint, cells.get(self.game.section, "")))
        rows = [row for row in rows if any(key in row.cells for key in seats.keys)]
        if rows and (twin := next((other for other in earlier if other.data == table.data), None)):
            message = f"The sheet '{table.sheet}' is a copy of '{twin.sheet}', and its games count once."
            hint = "If they are other games, number them otherwise."
            self.problems.append(warning("unread-sheet", message, hint, place=table.place(())))
        else:
            yield from rows

    def grouped(self, rows: Sequence[_Row]) -> list[list[_Row]]:
        """The rows of each game. A section met again begins a new one."""
        games: list[list[_Row]] = []
        latest: dict[tuple[str, str], tuple[list[_Row], list[str]]] = {}
        for row in rows:
            revision, name = row.cells["fingerprint"], row.cells["game"]
            own, sections = latest.get((revision, name), ([], []))
            section = row.cells.get(self.game.section, "").casefold()
            whole = revision == self.setup.fingerprint and len(own) == len(self.sections)
            if not own or whole or (section and sections.count(section) >= max(1, self.sections.count(section))):
                own, sections = latest[revision, name] = [], []
                games.append(own)
            own.append(row)
            sections.append(section)
        return games

    def _alone(self, section: str) -> str | None:
        """The fingerprint of one section, played alone under the chosen rules, if the track has it."""
        try:
            return self.playable.choosing(section=section).setup.fingerprint
        except (InputError, UsageError):
            return None

    def revision(self, fingerprint: str, section: str) -> str:
        """A sheet that was printed for one section may have been used for another."""
        if not section or (fingerprint == self.setup.fingerprint and section.casefold() in self.sections):
            return fingerprint
        offered = (*self.setup.sections, *self.game.offers(self.playable.track))
        return (fingerprint in map(self.alone, offered) and self.alone(section)) or fingerprint

    def game_of(self, rows: list[_Row]) -> RealGame | None:
        first = rows[0]
        name, fingerprint = first.cells["game"] or "without a number", first.cells["fingerprint"]
        totals = [sum(scores) for scores in zip(*self.scores(rows), strict=True)]
        head = name, first.table.place((first.at,)), fingerprint, totals
        if fingerprint != self.setup.fingerprint:
            return RealGame(*head)
        lengths = {key: total for key in LENGTHS if (total := self.length(rows, key, len(totals)))}
        if len(rows) < len(self.sections):
            message = f"Game {name} has {len(rows)} of its {len(self.sections)} {self.game.section}s, and is left out."
            self.report(warning("unfinished-game", message, "Type in the rest of it."), first)
            return None
        bots = self.bots(rows, len(totals))
        if PLAYER not in bots:
            message = f"Game {name} has a bot in every seat, and is left out."
            self.report(warning("no-player", message, f"Write '{PLAYER}' for a person's seat."), first, "bots")
            return None
        on_screen = any(ON_SCREEN in row.cells.get("played", "").casefold() for row in rows)
        lost = [spot for number, row in enumerate(rows) for spot in self.lost(row, self.section_of(row, number))]
        dealt = [self.dealt(first, key) for key in dealt_keys(self.game)]
        remarks = [remark for row in rows if (remark := row.own("remarks"))]
        return RealGame(*head, dealt, lengths, remarks, lost, on_screen, bots)

    def section_of(self, row: _Row, number: int) -> int:
        """Its place among those played: by its name, which may keep the apostrophe that made it no formula."""
        typed = row.cells.get(self.game.section, "")
        spellings = {typed.casefold(), typed.removeprefix("'").casefold()}
        fits = [at for at, name in enumerate(self.sections) if name in spellings]
        if typed and not fits and (own := self.alone(typed)):
            fits = [at for at, name in enumerate(self.setup.sections) if self.alone(name) == own] or [number]
        if typed and not fits:
            message = f"There is no {self.game.section} '{typed}'. The row is counted all the same."
            self.report(warning("unknown-name", message, suggest(typed, self.setup.sections)), row, self.game.section)
        return number if number in fits or not fits else fits[0]

    def scores(self, rows: Sequence[_Row]) -> list[list[int]]:
        """Where every column has a name, those who sat a game out take no seat in it."""
        taken = [key for key in rows[0].seats.keys if any(key in row.cells for row in rows)]
        if len(taken) > 1 and all(row.seats.keys == row.seats.named == rows[0].seats.named for row in rows):
            return [self.ranked(row, taken) for row in rows]
        count = max(2, *(seat for row in rows for seat, key in enumerate(row.seats.keys, 1) if key in row.cells))
        numbered = score_keys(self.game)
        return [self.ranked(row, [*row.seats.keys, *numbered[len(row.seats.keys) :]][:count]) for row in rows]

    def ranked(self, row: _Row, keys: Sequence[str]) -> list[int]:
        scores = [self.score(row, key) for key in keys]
        read = [score or 0 for score in scores]
        if self.game.scores_points or None in scores:
            return read
        hint = f"Give the {len(keys)} seats the places 1 to {len(keys)}, those that did not finish too. Ties share one."
        wrong = {key: place for key, place in zip(keys, read, strict=True) if not 1 <= place <= len(keys)}
        for key, place in wrong.items():
            self.report(error("bad-value", f"There is no place {place} among {len(keys)} players.", hint), row, key)
        if not wrong and (min(read) > 1 or any(place > sum(other <= place for other in read) for place in read)):
            self.report(error("bad-value", f"The places {listing(read)} leave one out.", hint), row, keys[0])
        return read

    def score(self, row: _Row, key: str) -> int | None:
        text = row.cells.get(key, "")
        if found := SCORE.fullmatch(text):
            return int(found[1])
        message = f"'{text}' is not a whole number." if text else "This seat has no result, and others have."
        hint = f"Give each seat its {'points, 0 included' if self.game.scores_points else 'place, from 1'}."
        self.report(error("bad-value", message, hint), row, key)
        return None

    def bots(self, rows: Sequence[_Row], players: int) -> tuple[str, ...]:
        row = next((row for row in rows if row.cells.get("bots", "no").casefold() not in _NOBODY), None)
        if row:
            names = re.findall(r"[^\s,;/|]+", row.cells["bots"].casefold())
            try:
                if len(names) != players:
                    raise UsageError(f"{len(names)} are named for {players} seats.")
                table = self.playable.choosing(players=players)
                return tuple(name if name == PLAYER else str(seated(table, [name])[0]) for name in names)
            except UsageError as wrong:
                hint = f"Name who took each seat, in order, such as '{PLAYER} {self.game.bots[-1]}'."
                self.report(error("bad-value", str(wrong), hint), row, "bots")
        return (PLAYER,) * players

    def lost(self, row: _Row, section: int) -> list[Whereabouts]:
        way, typed = self.game.wayfinding, row.own("lost")
        if not (way and typed) or typed.casefold() in _NOBODY:
            return []
        spots, problems = way.spots(self.setup, section, typed)
        for problem in problems:
            self.report(problem, row, "lost")
        return spots

    @cached_property
    def dealt_ids(self) -> dict[str, str]:
        """By id, and by the name on a card in any bundled language and any release."""
        printed = [self.game.dealt_names(self.setup, load_words(language)) for language in on_offer(LANGUAGES)]
        earlier = as_released(self.game, "dealt")
        ids = {name.casefold(): id for id in printed[0] for name in earlier.get(id, ())}
        named = self.playable.track.file.graph.also_translated(
            {name: id for own in printed for id, name in own.items()}
        )
        ids |= {name.casefold(): id for name, id in named.items()}
        return ids | {id.casefold(): id for id in printed[0]}

    def dealt(self, row: _Row, key: str) -> str:
        text = row.cells.get(key, "").casefold().removeprefix("'")
        if text and text not in self.dealt_ids:
            message = f"There is no {self.game.dealt} '{row.cells[key]}', so it is left out."
            self.report(warning("unknown-name", message, suggest(text, self.dealt_ids)), row, key)
        return self.dealt_ids.get(text, "")

    def length(self, rows: Sequence[_Row], key: str, players: int) -> float | None:
        """A cell that is merged over several rows is for them all."""
        noted, covered = [row for row in rows if row.own(key)], sum(key in row.cells for row in rows)
        total = sum(self.amount(row, key, players, covered / len(noted) / len(self.sections)) for row in noted)
        if noted and covered < len(rows):
            message = f"Only some rows of this game have {key}, so they are left out."
            self.report(warning("unfinished-game", message, f"Note them for every {self.game.section}."), rows[0], key)
        return total if covered == len(rows) else None

    def amount(self, row: _Row, key: str, players: int, share: float) -> float:
        """`share` is the part of a game that the cell is for."""
        text = row.cells[key]
        amounts = clock.readings(text) if key == "minutes" else [n for n in [clock.number(text)] if n is not None]
        if len(amounts) > 1:
            usual = share * self.simulated_minutes(players)
            if likely := [amount for amount in amounts if clock.likely(amount, usual)]:
                return likely[0]
            message = f"'{text}' may be {amounts[0]:.4g} minutes or {amounts[1]:.4g}, and bots take about {usual:.0f}."
        elif amounts:
            return amounts[0]
        else:
            message = f"'{text}' is not a number of {key}."
        self.report(error("bad-value", message, f"Write the {key} as a plain number, such as 75."), row, key)
        return 0

    def _simulated_minutes(self, players: int) -> float:
        return minutes(play(self.playable.choosing(players=players), _GAMES_FOR_A_CLOCK, progress=self.progress)).value
