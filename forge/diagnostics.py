"""What forge has to say about a user's input."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from functools import partial
from typing import Any

KeyPath = tuple[str | int, ...]
"""The keys and list indexes that lead to a value, such as `("nodes", 3, "pos")`."""


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Place:
    """Where in a file. Lines and columns count from 1; `source` is the line's text."""

    file: str
    line: int | None = None
    column: int | None = None
    source: str = ""

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True)
class Diagnostic:
    """One problem. A check gives `at`, and the file that was read turns it into `place`."""

    severity: Severity
    code: str
    message: str
    hint: str
    at: KeyPath = ()
    place: Place | None = None
    spots: tuple[str, ...] = ()
    """The nodes or dots that a map should point at."""
    quote: str = ""
    """A piece of the user's text, to find it by where `at` is not known."""

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.severity}[{self.code}]: {self.message} Hint: {self.hint}"

    def as_json(self) -> dict[str, Any]:
        return {
            "severity": str(self.severity),
            "code": self.code,
            "message": self.message,
            "hint": self.hint,
            "file": self.place and self.place.file,
            "line": self.place and self.place.line,
            "column": self.place and self.place.column,
        }


error = partial(Diagnostic, Severity.ERROR)
warning = partial(Diagnostic, Severity.WARNING)
note = partial(Diagnostic, Severity.NOTE)


class InputError(Exception):
    """The input has errors: exit status 1."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class UsageError(ValueError):
    """A flag or argument is wrong: exit status 2."""


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.severity is Severity.ERROR for found in diagnostics)


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is a slip of the fingers for."""
    word, folded = word[:80].lower(), {name.lower(): name for name in known}
    swapped = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
    matches = [name for name in swapped if name in folded] or get_close_matches(word, folded, 1, 0.8)
    return folded[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a word that is not among the known ones."""
    names = list(known)
    if match := closest(word, names):
        return f"Did you mean '{match}'?"
    return f"Choose from: {listing(names, 30)}." if names else "There are none to choose from."


def listing(names: Iterable[object], most: int = 8) -> str:
    """Names with commas between them, cut short after `most`."""
    texts = [str(name) for name in names]
    return ", ".join(texts[:most]) + (f" and {len(texts) - most} more" if len(texts) > most else "")


def all_of(names: Iterable[object]) -> str:
    """As "a, b and c". Like `counted`, it is for messages, which are English; a kit's `Words` has its own."""
    from babel.lists import format_list

    return format_list([str(name) for name in names], locale="en_GB")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
