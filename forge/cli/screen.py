"""What the commands show. Users' text is never read as markup or as control codes."""

import codecs
import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import click
from rich import box
from rich.console import Console
from rich.progress import BarColumn, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.progress import Progress as Bars
from rich.table import Table
from rich.text import Text

from forge.diagnostics import Diagnostic, Place, Severity
from forge.draw.numbers import Numbers
from forge.draw.style import load_words
from forge.game import Listing
from forge.letters import stand_in
from forge.playtest.running import Progress

OUT, ERR = False, True
NUMBERS = Numbers(load_words())

_COLOURS = {Severity.ERROR: "bold red", Severity.WARNING: "bold yellow", Severity.NOTE: "bold cyan"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PIPED_WIDTH = 240
_SOURCE_WIDTH = 100


def harmless(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def _stand_ins(encoding: str, failure: UnicodeError) -> tuple[str, int]:
    """For a pipe in a code page: −3 comes out as -3, and a letter with no stand-in as its escape."""
    assert isinstance(failure, UnicodeEncodeError)
    letter = failure.object[failure.start]
    plain = stand_in(letter, lambda other: bool(other.encode(encoding, "ignore")))
    return ascii(letter)[1:-1] if plain is None else plain, failure.start + 1


def _console(stderr: bool) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    if hasattr(stream, "reconfigure"):
        codecs.register_error(handler := f"stand-ins for {stream.encoding}", partial(_stand_ins, stream.encoding))
        stream.reconfigure(errors=handler)
    return Console(stderr=stderr, highlight=False, width=None if stream.isatty() else _PIPED_WIDTH)


def say(*lines: str, style: str = "", stream: bool = OUT) -> None:
    _console(stream).print(Text(harmless("\n".join(lines)), style), soft_wrap=True)


def show_json(data: Any) -> None:
    click.echo(json.dumps(data, allow_nan=False))


def show(*things: Listing | str) -> None:
    for thing in things:
        if isinstance(thing, str):
            say(thing)
            continue
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for name in thing.header:
            table.add_column(Text(harmless(name)), overflow="fold")
        for row in thing.rows:
            table.add_row(*(Text(harmless(cell)) for cell in row))
        say(f"\n{thing.title}" if thing.title else "", style="bold")
        _console(OUT).print(table, "")


def show_diagnostics(diagnostics: Iterable[Diagnostic], stream: bool = OUT) -> None:
    text = Text()
    for found in diagnostics:
        text.append(f"{found.severity}[{found.code}]", _COLOURS[found.severity])
        text.append(harmless(f": {found.message}\n"), "bold" if found.severity is Severity.ERROR else "")
        if found.place:
            text.append(harmless("".join(f"{line}\n" for line in _quoted(found.place))), "dim")
        text.append(harmless(f"  hint: {found.hint}\n\n"))
    _console(stream).print(text, soft_wrap=True, end="")


def _quoted(place: Place) -> Iterator[str]:
    """The place, its line and a pointer. Of a long line, only the part around the place."""
    yield f"  --> {place}"
    if place.source.strip():
        column = (place.column or 1) - 1
        start = max(0, min(column - _SOURCE_WIDTH // 2, len(place.source) - _SOURCE_WIDTH))
        gutter = f"  {place.line} | "
        yield gutter + place.source[start : start + _SOURCE_WIDTH].replace("\t", "→")
        yield f"{'| ':>{len(gutter)}}{' ' * (column - start)}^"


class _Bar(Progress):
    def __init__(self, bars: Bars) -> None:
        self.bars, self.task = bars, bars.add_task("", visible=False)
        self.what, self.told = "", False

    def compiling(self) -> None:
        if not self.told:
            self.told = True
            self.bars.console.print("Compiling the rules. This happens once, and can take a minute.")

    def show(self, what: str, done: int, total: int) -> None:
        if what != self.what:
            self.bars.remove_task(self.task)
            self.what, self.task = what, self.bars.add_task(what, total=total or None)
        self.bars.update(self.task, completed=done, total=total or None)


@contextmanager
def progress() -> Iterator[Progress]:
    """A bar on a terminal's stderr, gone when the work is done."""
    console = _console(ERR)
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Bars(*columns, console=console, transient=True, disable=not console.is_terminal) as bars:
        yield _Bar(bars)
