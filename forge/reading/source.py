"""A file's data, with a side table of where each value stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from forge.diagnostics import Diagnostic, InputError, KeyPath, Place
from forge.reading.root import Root

MOST_PROBLEMS = 1000
"""A file with more is not looked at further: nobody would read them all."""


class Plain(str):
    """A scalar typed without quotes. It stays text until a schema says what it is."""

    __slots__ = ()


def is_null(value: object) -> bool:
    return value is None or (isinstance(value, Plain) and value in ("", "~", "null", "Null", "NULL"))


def resolved(value: Any) -> Any:
    """Data that no schema describes, with its numbers, truth values and nulls as YAML means them."""
    if isinstance(value, dict):
        return {resolved(key): resolved(item) for key, item in value.items()}
    if isinstance(value, list):
        return [resolved(item) for item in value]
    if not isinstance(value, Plain):
        return value
    loader = yaml.SafeLoader("")
    tag = loader.resolve(yaml.ScalarNode, value, (True, False))  # type: ignore[no-untyped-call]
    try:
        return loader.construct_object(yaml.ScalarNode(tag, str(value)))
    except (ValueError, yaml.YAMLError):
        return str(value)


@dataclass(frozen=True)
class Source:
    """Data from a file, or from Python, where it has no `path` and no `marks`."""

    data: Any
    path: Path | None = None
    text: str = ""
    marks: dict[KeyPath, tuple[int, int]] = field(default_factory=dict)
    """Line and column. A mapping's value is marked at its key."""
    diagnostics: tuple[Diagnostic, ...] = ()
    """Problems that did not stop the reading."""
    root: Root = field(default_factory=Root)
    """Where the files that it names must lie. For a file that was read, that is its own folder at first."""

    @property
    def folder(self) -> Path:
        """What the paths in this data are relative to."""
        return self.path.parent if self.path else Path()

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.splitlines()

    def line(self, number: int) -> str:
        return "".join(self._lines[number - 1 : number])

    def place_at(self, line: int, column: int) -> Place:
        return Place(str(self.path), line, column, self.line(line))

    def place(self, at: KeyPath) -> Place | None:
        """Where a value stands or, if it is missing, what should hold it."""
        if self.path is None:
            return None
        while at and at not in self.marks:
            at = at[:-1]
        return self.place_at(*self.marks.get(at, (1, 1)))

    def locate(self, diagnostic: Diagnostic) -> Diagnostic:
        at = diagnostic.at or next(_holding(diagnostic.quote, self.data, ()) if diagnostic.quote else iter(()), ())
        return replace(diagnostic, place=diagnostic.place or self.place(at))

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Gives each error that is raised within its place in this source."""
        try:
            yield
        except InputError as refusal:
            raise InputError(*map(self.locate, refusal.diagnostics)) from refusal


def _holding(quote: str, value: Any, at: KeyPath) -> Iterator[KeyPath]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _holding(quote, item, (*at, key))
    elif isinstance(value, str) and quote.casefold() in value.casefold():
        yield at
