"""A track's folder of output, changed all at once or not at all.

A record of what forge wrote lies in it. Only a file that is in the record, and unchanged, is ever replaced or deleted.
"""

import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import Any, NamedTuple

from pydantic import BaseModel

from forge.diagnostics import Diagnostic, InputError, Place, error, listing, warning
from forge.files import TRACKS
from forge.kit.released import released_record
from forge.reading.root import relative_path

RECORD = ".forge-kit.json"
OUTDATED = "outdated"

_DRAFT = re.compile(r"\.draft-[a-z0-9_]+")
_DRAFTED = (".pdf", ".svg", ".png", ".jpg", ".json", ".csv", ".txt", "")
_NAME = re.compile(rf"({OUTDATED}/)?[^/\\:.][^/\\:]*")
_PUBLISHING = Lock()


class Owner(NamedTuple):
    """The track that a folder is for. A graph has no path."""

    path: Path | None
    name: str


class KitFile(BaseModel):
    part: str
    format: str
    sha256: str = ""
    edition: str | None = None
    """Of what a kit's file shows. A preview or a report has none."""
    fingerprint: str = ""
    section: str | None = None
    aside: str = ""
    """Its part's usual name, if it has another because it is for other choices than the folder's kit."""
    look: dict[str, Any] = {}


class Manifest(BaseModel):
    track: str | None = None
    name: str | None = None
    files: dict[str, KitFile]


class File(NamedTuple):
    name: str
    content: bytes
    entry: KitFile


def _never(_: KitFile) -> bool:
    return False


class KitFolder:
    def __init__(self, path: Path, owner: Owner | None = None) -> None:
        """Raises InputError if the folder is another track's."""
        self.path, self._owner = Path(path), owner
        with self._refusing():
            self._record = self._read()

    @property
    def entries(self) -> Mapping[str, KitFile]:
        return {name: entry for name, entry in self._record.files.items() if "/" not in name}

    def publish(
        self,
        files: Sequence[File],
        replaces: Callable[[KitFile], bool] = _never,
        outdated: Callable[[KitFile], bool] = _never,
    ) -> list[Diagnostic]:
        """Of the earlier files, those that these `replace` go, and `outdated` ones move to a folder of that name."""
        new = {file.name: file.entry.model_copy(update={"sha256": _digest(file.content)}) for file in files}
        stale = [
            name for name, entry in self.entries.items() if not (name in new or replaces(entry)) and outdated(entry)
        ]
        with _PUBLISHING, self._refusing():
            record = self._read()
            self._keep_users_files(new, record.files)
            gone = [name for name, entry in record.files.items() if name not in new and replaces(entry)]
            deleted = [name for name in gone if self._is_ours(name, record.files)]
            moved = [name for name in stale if self._can_move(name, record.files)]
            kept = {name: entry for name, entry in record.files.items() if name not in (*gone, *moved)}
            record.files = kept | {f"{OUTDATED}/{name}": record.files[name] for name in moved} | new
            contents = {file.name: file.content for file in files}
            contents[RECORD] = record.model_dump_json(indent=1, exclude_defaults=True).encode()
            self._swap(contents, deleted, moved)
        return list(self._about(moved, [name for name in (*stale, *gone) if name not in (*moved, *deleted)]))

    def _read(self) -> Manifest:
        """With the entries for files that are still here. A damaged record counts as none."""
        text = b""
        with suppress(FileNotFoundError, NotADirectoryError):
            text = (self.path / RECORD).read_bytes()
        try:
            record = Manifest.model_validate_json(text)
        except ValueError:
            record = Manifest.model_validate({"files": released_record(self.path, text)})
        record.files = {n: e for n, e in record.files.items() if _NAME.fullmatch(n) and os.path.isfile(self.path / n)}
        if self._owner:
            self._claim(record, self._owner)
        return record

    def _claim(self, record: Manifest, owner: Owner) -> None:
        """A track may be renamed, or moved, or pass through Python as a graph, and it is still the same."""
        earlier = record.track and (TRACKS if record.track.startswith("*") else self.path.resolve()) / (
            record.track.removeprefix("*")
        )
        if earlier and owner.path and os.path.isfile(earlier):
            same = earlier.samefile(owner.path)
        else:
            same = record.name in (None, owner.name)
        if record.files and not same:
            other = f"'{record.name}'" + (f" ({os.path.normpath(earlier)})" if earlier else "")
            message = f"This folder holds the files of another track, {other}."
            hint = "Choose another folder with -o, give the track's file another name, or delete the folder."
            raise InputError(error("other-track", message, hint, place=Place(str(self.path))))
        record.name = owner.name
        if owner.path:
            file = owner.path.resolve()
            bundled = file.parent == TRACKS.resolve()
            record.track = f"*{file.name}" if bundled else relative_path(file, self.path.resolve())

    def _is_ours(self, name: str, entries: Mapping[str, KitFile]) -> bool:
        path = self.path / name
        return name in entries and path.is_file() and _digest(path.read_bytes()) == entries[name].sha256

    def _can_move(self, name: str, entries: Mapping[str, KitFile]) -> bool:
        target = f"{OUTDATED}/{name}"
        free = not os.path.lexists(self.path / target) or self._is_ours(target, entries)
        return free and self._is_ours(name, entries)

    def _keep_users_files(self, new: Mapping[str, KitFile], earlier: Mapping[str, KitFile]) -> None:
        problems = []
        for name in new:
            if os.path.lexists(self.path / name) and not (self._is_ours(name, earlier) or self._is_ours(name, new)):
                why = "has been changed since forge wrote it" if name in earlier else "is not forge's own"
                hint = "Move it, rename it or delete it, or choose another folder with -o."
                place = Place(str(self.path / name))
                problems.append(error("file-in-the-way", f"'{name}' {why}, so it is not replaced.", hint, place=place))
        if problems:
            raise InputError(*problems)

    def _swap(self, contents: Mapping[str, bytes], deleted: Sequence[str], moved: Sequence[str]) -> None:
        with ExitStack() as tidy, ExitStack() as undo:
            folders = (self.path / OUTDATED, self.path, *self.path.parents)
            for path in reversed([path for path in folders if not path.exists() or path is folders[0]]):
                tidy.callback(_remove_if_empty, path)
            self.path.mkdir(parents=True, exist_ok=True)
            self._sweep()
            # Not by tempfile, whose folders on Windows give their files to the owner alone.
            draft = self.path / f".draft-{token_hex(4)}"
            tidy.callback(shutil.rmtree, draft, ignore_errors=True)
            draft.mkdir()
            for name, content in contents.items():
                (draft / name).write_bytes(content)
            leaving = dict.fromkeys([*contents, *deleted, *(f"{OUTDATED}/{name}" for name in moved)])
            moves = [(self.path / name, draft / f"old-{number}") for number, name in enumerate(leaving)]
            moves += [(self.path / name, self.path / OUTDATED / name) for name in moved]
            for source, target in [*moves, *((draft / name, self.path / name) for name in contents)]:
                if source.is_file():
                    # Each step's undoing is noted first, so that Ctrl-C can come between any two lines.
                    undo.callback(_move_back, target, source)
                    target.parent.mkdir(exist_ok=True)
                    source.replace(target)
            undo.pop_all()

    def _sweep(self) -> None:
        """Drafts that were left when forge was killed."""
        for draft in self.path.glob(".draft-*"):
            is_ours = _DRAFT.fullmatch(draft.name) and draft.is_dir()
            if is_ours and all(file.suffix in _DRAFTED for file in draft.rglob("*")):
                shutil.rmtree(draft, ignore_errors=True)

    def _about(self, moved: Sequence[str], left: Sequence[str]) -> Iterator[Diagnostic]:
        place, hint = Place(str(self.path)), "Build the whole kit to have all its files up to date."
        if moved:
            message = f"These files no longer agree with the kit, and were moved to '{OUTDATED}': {listing(moved, 12)}."
            yield warning("outdated-files", message, hint, place=place)
        if left:
            message = f"These files are out of date, but forge cannot clear them away: {listing(left, 12)}."
            yield warning("outdated-files", message, "Delete them, if you no longer need them.", place=place)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except OSError as cause:
            message = f"The kit cannot be written: {cause.strerror}."
            hint = "Close any program that has its files open, or choose another folder with -o."
            named = Path(cause.filename or self.path)
            place = Place(str(named if named.parent == self.path and os.path.exists(named) else self.path))
            raise InputError(error("unwritable-kit", message, hint, place=place)) from cause


def write_beside_kit(folder: Path, owner: Owner, part: str, files: Mapping[str, bytes]) -> None:
    """A preview, a report or a replay, in place of the last one of that format."""
    entry = KitFile(part=part, format=Path(next(iter(files))).suffix[1:])
    KitFolder(folder, owner).publish(
        [File(name, content, entry) for name, content in files.items()],
        lambda earlier: (earlier.part, earlier.format) == (entry.part, entry.format),
    )


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _move_back(source: Path, target: Path) -> None:
    if source.exists():
        source.replace(target)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
