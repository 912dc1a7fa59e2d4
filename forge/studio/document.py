"""An open track. The file is the truth: it is read before each answer, and each edit is written at once."""

import hashlib
import os
import threading
from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from forge.checking import Checked, check
from forge.diagnostics import InputError, UsageError
from forge.files import MAX_FILE_BYTES, MB, read_bytes, write_bytes
from forge.game import Choice
from forge.reading.root import Root
from forge.reading.source import Source
from forge.reading.yaml_file import parse_yaml

UNDO_STEPS = 200


class Conflict(Exception):
    """The file is no longer as the page last saw it."""


def digest(*parts: object) -> str:
    return hashlib.blake2s(repr(parts).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class Version:
    """A track as it stands at one moment."""

    path: Path
    root: Path | None
    content: bytes
    stamps: str = ""
    """Changes with the files that it names."""

    @cached_property
    def revision(self) -> str:
        return digest(self.content, self.stamps)

    def checked(self, choice: Choice | None = None) -> Checked:
        choice = choice or Choice()
        return _checked(self, choice.players, choice.variant)


@lru_cache(maxsize=8)
def _checked(version: Version, players: int, variant: str | None) -> Checked:
    choice = Choice({}, variant, players)
    try:
        source = parse_yaml(version.content, version.path)
    except InputError as refusal:
        return Checked(Source(None, version.path), refusal.diagnostics, choice)
    return check(replace(source, root=Root(version.root or version.path.parent)), choice)


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        found = path.stat()
    except (OSError, ValueError):
        return ()
    return found.st_mtime_ns, found.st_size, found.st_ino


class UndoStep(NamedTuple):
    label: str
    content: bytes
    """What the file holds on the other side of this step."""


class OpenFile:
    """All tabs share one history. A save from another program is a step in it too, so nothing is ever lost to one."""

    OUTSIDE = "Save from another program"

    def __init__(self, name: str, path: Path, root: Path | None, bundled: bool) -> None:
        self.name, self.path, self.root, self.bundled = name, path, root, bundled
        self.undone: list[UndoStep] = []
        self.done: deque[UndoStep] = deque(maxlen=UNDO_STEPS)
        self.overwritten = ""
        """The studio's last edit, if the latest save was made without it."""
        self.lock = threading.RLock()
        self._content = read_bytes(path)
        self.first = Version(path, root, self._content)
        """As the studio found it."""
        self._named: list[Path] = []

    def stamp(self) -> object:
        """Cheap, and changes whenever `now` may."""
        return [_stamp(path) for path in (self.path, *self._named)]

    def now(self) -> Version:
        with self.lock:
            if (content := read_bytes(self.path)) != self._content:
                self.overwritten = self._dropped_by(content)
                self._record(self.OUTSIDE, content)
            # Only checking it tells which decks and pictures it names.
            self._named = sorted(self._version().checked().source.root.named)
            return self._version()

    def _version(self) -> Version:
        return Version(self.path, self.root, self._content, digest([_stamp(path) for path in self._named]))

    def seen(self, revision: str) -> Version:
        """Raises Conflict unless the file is as a page saw it."""
        if (version := self.now()).revision != revision:
            raise Conflict
        return version

    def write(self, label: str, content: bytes, revision: str) -> None:
        with self.lock:
            if content != self.seen(revision).content:
                self._save(content)
                self._record(label, content)

    def travel(self, back: bool, revision: str) -> str:
        """Undo or redo one step, and give its label."""
        with self.lock:
            present = self.seen(revision).content
            origin, goal = (self.done, self.undone) if back else (self.undone, self.done)
            if not origin:
                raise UsageError(f"There is nothing to {'undo' if back else 'redo'}.")
            self._save(origin[-1].content)
            label, self._content = origin.pop()
            goal.append(UndoStep(label, present))
            return label

    def _save(self, content: bytes) -> None:
        if self.bundled or not os.access(self.path, os.W_OK):
            raise UsageError(f"'{self.name}' is read-only. Make a copy of it on the opening page.")
        if len(content) > MAX_FILE_BYTES:
            raise UsageError(f"This would make the file larger than the limit of {MAX_FILE_BYTES // MB} MB.")
        write_bytes(self.path, content)
        self.overwritten = ""

    def _record(self, label: str, content: bytes) -> None:
        self.done.append(UndoStep(label, self._content))
        self.undone.clear()
        self._content = content

    def _dropped_by(self, content: bytes) -> str:
        """An editor that had not read the studio's last edit writes back the lines from before it."""
        if not self.done or self.done[-1].label == self.OUTSIDE:
            return ""
        before, ours, theirs = (set(text.splitlines()) for text in (self.done[-1].content, self._content, content))
        lost = before != ours and theirs.isdisjoint(ours - before) and theirs >= before - ours
        return self.done[-1].label if lost else ""
