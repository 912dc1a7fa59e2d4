"""The CSV that real games are typed into: a row for each section of a game, and a column for each seat."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path

from forge.checking import Playable
from forge.diagnostics import Diagnostic, InputError, Place, UsageError, closest, error, has_errors, suggest, warning
from forge.draw.style import LANGUAGES, load_words, on_offer
from forge.files import write_bytes
from forge.game import MAX_PLAYERS, AnyGame, Setup
from forge.reading.table import Columns, Spreadsheet, read_table

FEWEST_BLANK_GAMES = 5

_SEATS = range(1, MAX_PLAYERS + 1)
_LENGTHS = ("minutes", "rounds")
_SCORE = re.compile(r"(\d{1,9})(?:\.|st|nd|rd|th|°|º)?", re.IGNORECASE)
_DECIMAL = re.compile(r"(\d{1,6}(?:[.,]\d{1,2}|[.,]\d{4,})?)\s*(?:min\w*\.?|')?", re.IGNORECASE)
_CLOCK = re.compile(r"(\d{1,2}):([0-5]\d)(?::([0-5]\d))?")
_LONGEST_HOURS = 5


@dataclass(frozen=True)
class RealGame:
    name: str
    place: Place
    fingerprint: str
    totals: list[int]
    """Each seat's points or place: the lowest wins."""
    dealt: list[str]
    lengths: dict[str, float]
    """Minutes and rounds, if they were noted for all of it."""
    remarks: list[str]

    @property
    def wins(self) -> list[float]:
        best = min(self.totals)
        return [(total == best) / self.totals.count(best) for total in self.totals]


def _score_keys(game: AnyGame) -> list[str]:
    return [f"seat_{seat}_{'points' if game.scores_points else 'place'}" for seat in _SEATS]


def _dealt_keys(game: AnyGame) -> list[str]:
    return [f"seat_{seat}_{game.dealt}" for seat in _SEATS] if game.dealt else []


def _keys(game: AnyGame) -> list[str]:
    return ["fingerprint", "game", "date", game.section, *_score_keys(game), *_dealt_keys(game), *_LENGTHS, "remarks"]


def write_logbook(game: AnyGame, setup: Setup | None, folder: Path, games: int, separator: str = ",") -> Path:
    """Never replaces a file, since games may have been typed into it. Another revision gets a file of its own."""
    path = folder / "results.csv"
    if setup and path.exists() and setup.fingerprint.encode() not in path.read_bytes().replace(b"\0", b""):
        path = folder / f"results-{setup.fingerprint}.csv"
    if not path.exists():
        text = io.StringIO()
        writer = csv.DictWriter(text, _keys(game), delimiter=separator)
        writer.writerow({key: key.replace("_", " ") for key in _keys(game)})
        for number, section in product(range(max(games, FEWEST_BLANK_GAMES)), setup.sections if setup else ()):
            # A spreadsheet would run a name that begins like a formula.
            name = f"'{section}" if section.startswith(tuple("=+-@")) else section
            writer.writerow({"fingerprint": setup and setup.fingerprint, "game": number + 1, game.section: name})
        write_bytes(path, text.getvalue().encode("utf-8-sig"))
    return path


def read_logbook(path: Path, playable: Playable) -> tuple[list[RealGame], list[Diagnostic]]:
    """The games that were finished, and warnings. Raises InputError with every error of the file."""
    game = playable.game
    table = read_table(path, Columns(_keys(game), _score_keys(game)), "results")
    reader = _Reader(table, playable)
    games = [real for rows in reader.grouped() if (real := reader.game_of(rows))]
    problems = [*table.diagnostics, *map(table.locate, [*reader.column_problems(), *reader.problems])]
    if not games and not has_errors(problems):
        hint = f"Type each seat's result under '{_score_keys(game)[0].replace('_', ' ')}' and the columns beside it."
        problems.append(error("no-games", "The file holds no finished game.", hint, place=table.place(())))
    if has_errors(problems):
        raise InputError(*problems)
    return games, problems


class _Reader:
    def __init__(self, table: Spreadsheet, playable: Playable) -> None:
        game, setup = playable.game, playable.setup
        self.table, self.playable, self.game, self.setup = table, playable, game, setup
        self._alone: dict[str, str | None] = {}
        self.sections = [" ".join(name.casefold().split()) for name in setup.sections]
        self.scores, self.problems = _score_keys(game), list[Diagnostic]()

    def column_problems(self) -> Iterator[Diagnostic]:
        known = _keys(self.game)
        missing = [key for key in known if key not in self.table.columns]
        for key in (key for key in self.table.columns if key not in known):
            if meant := closest(key, missing):
                yield error(
                    "misspelt-attribute", f"The column '{key}' is unknown.", f"Did you mean '{meant}'?", (0, key)
                )

    def grouped(self) -> list[list[int]]:
        """The rows of each game. An empty `game` continues the one above, and a section met again begins a new one."""
        games: list[list[int]] = []
        latest: dict[tuple[str, str], tuple[list[int], list[str]]] = {}
        name = fingerprint = ""
        for index, row in enumerate(self.table.data):
            continued = row.get("game", name) == name
            name, fingerprint = row.get("game", name), row.get("fingerprint", fingerprint * continued).upper()
            row.update(game=name, fingerprint=fingerprint)
            if not any(key in row for key in self.scores):
                continue
            row["fingerprint"] = revision = self.revision(fingerprint, row.get(self.game.section, ""))
            rows, sections = latest.get((revision, name), ([], []))
            section = row.get(self.game.section, "").casefold()
            whole = revision == self.setup.fingerprint and len(rows) == len(self.setup.sections)
            if not rows or whole or (section and sections.count(section) >= max(1, self.sections.count(section))):
                rows, sections = latest[revision, name] = [], []
                games.append(rows)
            rows.append(index)
            sections.append(section)
        return games

    def alone(self, section: str) -> str | None:
        """The fingerprint of one section, played alone under the chosen rules, if the track has it."""
        if section not in self._alone:
            try:
                self._alone[section] = self.playable.choosing(section=section).setup.fingerprint
            except (InputError, UsageError):
                self._alone[section] = None
        return self._alone[section]

    def revision(self, fingerprint: str, section: str) -> str:
        """A sheet that was printed for one section may have been used for another."""
        if not section or (fingerprint == self.setup.fingerprint and section.casefold() in self.sections):
            return fingerprint
        offered = (*self.setup.sections, *self.game.offers(self.playable.track))
        return (fingerprint in map(self.alone, offered) and self.alone(section)) or fingerprint

    def game_of(self, indexes: list[int]) -> RealGame | None:
        rows = [self.table.data[index] for index in indexes]
        name, fingerprint = rows[0]["game"] or "without a number", rows[0]["fingerprint"]
        seats = range(max(2, *(seat + 1 for row in rows for seat, key in enumerate(self.scores) if key in row)))
        totals = [sum(self.score(index, self.scores[seat]) for index in indexes) for seat in seats]
        lengths = {key: total for key in _LENGTHS if (total := self.length(indexes, key))}
        if fingerprint == self.setup.fingerprint and len(rows) < len(self.setup.sections):
            message = (
                f"Game {name} has {len(rows)} of its {len(self.setup.sections)} {self.game.section}s, and is left out."
            )
            self.problems.append(warning("unfinished-game", message, "Type in the rest of it.", (indexes[0],)))
            return None
        if fingerprint == self.setup.fingerprint:
            self.problems += self.unknown_sections(indexes)
        dealt = [self.dealt(indexes[0], key) for key in _dealt_keys(self.game)]
        remarks = [row["remarks"] for row in rows if "remarks" in row]
        return RealGame(name, self.table.place((indexes[0],)), fingerprint, totals, dealt, lengths, remarks)

    def unknown_sections(self, indexes: list[int]) -> Iterator[Diagnostic]:
        """A name may keep the apostrophe that made it no formula."""
        for index in indexes:
            typed = self.table.data[index].get(self.game.section, "")
            if typed and {typed.casefold(), typed[1:].casefold()}.isdisjoint(self.sections) and not self.alone(typed):
                message = f"There is no {self.game.section} '{typed}'. The row is counted all the same."
                yield warning("unknown-name", message, suggest(typed, self.setup.sections), (index, self.game.section))

    def score(self, index: int, key: str) -> int:
        text = self.table.data[index].get(key, "")
        if found := _SCORE.fullmatch(text):
            return int(found[1])
        message = f"'{text}' is not a whole number." if text else "This seat has no result, and others have."
        hint = (
            "Give each seat its points, 0 included." if self.game.scores_points else "Give each seat its place, from 1."
        )
        self.problems.append(error("bad-value", message, hint, (index, key)))
        return 0

    @cached_property
    def dealt_ids(self) -> dict[str, str]:
        """By id, and by the name on a card in any bundled language."""
        printed = [self.game.dealt_names(self.setup, load_words(language)) for language in on_offer(LANGUAGES)]
        ids = {name.casefold(): id for names in printed for id, name in names.items()}
        return ids | {id.casefold(): id for id in printed[0]}

    def dealt(self, index: int, key: str) -> str:
        row = self.table.data[index]
        text = row.get(key, "").casefold()
        if text and text not in self.dealt_ids and row["fingerprint"] == self.setup.fingerprint:
            message = f"There is no {self.game.dealt} '{row[key]}', so it is left out."
            self.problems.append(warning("unknown-name", message, suggest(text, self.dealt_ids), (index, key)))
        return self.dealt_ids.get(text, "")

    def length(self, indexes: list[int], key: str) -> float | None:
        noted = [self.amount(index, key) for index in indexes if key in self.table.data[index]]
        if 0 < len(noted) < len(indexes):
            message = f"Only some rows of this game have {key}, so they are left out."
            hint = f"Note them for every {self.game.section}."
            self.problems.append(warning("unfinished-game", message, hint, (indexes[0], key)))
        return sum(noted) if len(noted) == len(indexes) else None

    def amount(self, index: int, key: str) -> float:
        text = self.table.data[index][key]
        if found := _DECIMAL.fullmatch(text):
            return float(found[1].replace(",", "."))
        clock = _CLOCK.fullmatch(text) if key == "minutes" else None
        if clock and int(clock[1]) < _LONGEST_HOURS:
            return 60 * int(clock[1]) + int(clock[2]) + int(clock[3] or 0) / 60
        message = f"'{text}' may be hours or minutes." if clock else f"'{text}' is not a number of {key}."
        self.problems.append(
            error("bad-value", message, f"Write the {key} as a plain number, such as 75.", (index, key))
        )
        return 0
