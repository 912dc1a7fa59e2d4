"""The rows of a deck or of the vehicles, from the track itself, the standard tables and the files that it names."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from forge.diagnostics import Diagnostic, InputError, KeyPath, error
from forge.files import TEMPLATES
from forge.games.smash.track.card_checks import outdated_text, row_problems
from forge.games.smash.track.schema import MAX_CARDS, STANDARD, CardRow, Mention, Row
from forge.reading.attributes import AttributeReader, Attributes
from forge.reading.source import Source
from forge.reading.table import Columns, read_table
from forge.reading.yaml_file import read_yaml

R = TypeVar("R", bound=Row)

MAX_SOURCES = 20
SHEETS = {"pitstop_deck": "pit", "breakdown_deck": "breakdown", "vehicles": "vehicle"}
"""One workbook may hold all three, each on a sheet with this in its name."""
YAML = (".yaml", ".yml", ".json")

_NUMBERS = ("count", "amount", "armour", "armor", "start_boosts", *CardRow.synonyms)
_PRINTED = ("name", "text", "origin")


def standard_file(key: str) -> Path:
    return TEMPLATES / "decks" / f"{key.removesuffix('_deck')}.yaml"


@cache
def _standard(key: str) -> Source:
    return read_yaml(standard_file(key))


class Merged(NamedTuple, Generic[R]):
    """All that the rows of one id say. `row` stands where the last of them does, in `source`."""

    row: R
    source: Source
    names: tuple[str, ...]


class Gatherer(Generic[R]):
    """Reads what stands under one key. A later source's row changes the keys that it gives in the earlier one."""

    def __init__(
        self,
        owner: Attributes,
        key: str,
        schema: type[R],
        check: Callable[[R, Iterable[str], set[str]], Iterable[Diagnostic]],
    ) -> None:
        """`check` gets each row with all that earlier ones gave it, the ids so far, and its own keys."""
        self._owner, self._key, self._schema, self._check = owner, key, schema, check
        self.merged: dict[str, Merged[R]] = {}
        self.diagnostics: list[Diagnostic] = []
        self._opened = self._rows = 0
        self._told: set[tuple[str, str]] = set()
        given, track = getattr(owner, key), Source(None)
        try:
            if isinstance(given, list):
                self._take(enumerate(given), track, "", owner.at(key))
            else:
                self._include(STANDARD if given is None else given, track, owner.at(key))
        except InputError as refusal:
            self.merged, self.diagnostics = {}, list(refusal.diagnostics)

    def _take(self, items: Iterable[tuple[int, R | str]], source: Source, name: str, at: KeyPath) -> None:
        run: list[R] = []
        for index, item in items:
            if isinstance(item, str):
                self._merge(run, source, name)
                self._include(item, source, (*at, index))
                run = []
                continue
            self._rows += 1
            if self._rows > MAX_CARDS:
                message = f"'{self._key}' has more rows than the limit of {MAX_CARDS:,} cards."
                raise InputError(source.locate(error("too-many-cards", message, "Use fewer.", item.at())))
            run.append(item)
        self._merge(run, source, name)

    def _merge(self, rows: list[R], source: Source, name: str) -> None:
        """Rows that stand together, and so may not share an id."""
        problems = list(row_problems(rows))
        for given in {row.id: row for row in rows}.values():
            earlier = self.merged.get(given.id)
            row = given.over(earlier.row) if earlier else given
            # The standard rows are sound, and their vehicles go with any deck.
            found = [] if name == STANDARD else list(self._check(row, self.merged, given.model_fields_set))
            found += outdated_text(row, earlier.row, given.model_fields_set) if earlier and name != STANDARD else ()
            problems += (problem for problem in found if (problem.code, problem.message) not in self._told)
            self._told.update((problem.code, problem.message) for problem in found)
            self.merged[row.id] = Merged(row, source, (*(earlier.names if earlier else ()), name))
        self.diagnostics += map(source.locate, problems)

    def _include(self, name: str, naming: Source, at: KeyPath) -> None:
        self._opened += 1
        if self._opened > MAX_SOURCES:
            message = f"'{self._key}' draws on more than {MAX_SOURCES} sources."
            raise InputError(naming.locate(error("too-many-sources", message, "Does a file name itself?", at)))
        try:
            source = _standard(self._key) if name == STANDARD else self._owner.named(self._open(Path(name)))
        except InputError as refusal:
            self.diagnostics += (naming.locate(_at_mention(found, name, at)) for found in refusal.diagnostics)
            return
        data, within = _listed(source.data, self._key)
        reader, hint = AttributeReader(source), f"Begin each {self._schema.noun} with '- id: …'. For none write []."
        if isinstance(data, list):
            self._take(self._read(data, reader, within), source, Path(name).name, within)
        else:
            reader.diagnostics.append(error("bad-value", f"The file for '{self._key}' must hold a list of rows.", hint))
        self.diagnostics += map(source.locate, (*source.diagnostics, *reader.diagnostics))

    def _read(self, data: list[Any], reader: AttributeReader, at: KeyPath) -> Iterator[tuple[int, R | str]]:
        for index, item in enumerate(data):
            if not isinstance(item, str):
                if row := reader.read(self._schema, item, (*at, index)):
                    yield index, row
            elif mention := reader.read(Mention, {"item": item}, (*at, index)):
                yield index, mention.item

    def _open(self, path: Path) -> Source:
        if path.suffix.lower() in YAML:
            return read_yaml(path)
        schema, key = self._schema, self._key
        table = read_table(path, Columns([*schema.model_fields, *schema.synonyms], _NUMBERS, _PRINTED), SHEETS[key])
        if not table.data:
            hint = f"Add a row for each {schema.noun}." + f" For an empty deck, write '{key}: []'." * (
                schema is CardRow
            )
            raise InputError(*table.diagnostics, table.locate(error("no-rows", "The table has a header alone.", hint)))
        return table


def _at_mention(found: Diagnostic, name: str, at: KeyPath) -> Diagnostic:
    """A file that cannot be opened is reported where it is named."""
    if found.code != "unreadable-file":
        return found
    hint = (
        "Paths are relative to the file that names them." if Path(name).suffix else f"Is it '{STANDARD}', or {{id: …}}?"
    )
    message = found.message.replace("The file", f"The file '{name}'")
    return replace(found, message=message, hint=f"{found.hint} {hint}", at=at, place=None)


def _listed(data: Any, key: str) -> tuple[Any, KeyPath]:
    """A file holds a list, alone or under the key that the track uses for it."""
    if isinstance(data, dict) and (key in data or len(data) == 1):
        found = key if key in data else next(iter(data))
        return data[found], (found,)
    return data, ()
