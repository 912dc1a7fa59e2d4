"""A kit's folder, changed all at once or not at all.

A list of what forge wrote lies in the folder. Only a file that is on that list, and unchanged, is ever deleted.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from forge.diagnostics import InputError, Place, error

RECORD = ".forge-kit.json"


class Draft:
    """New files, kept aside until all are there."""

    def __init__(self, folder: Path, aside: Path) -> None:
        self._folder, self._aside = folder, aside
        self._written: dict[str, dict[str, str]] = {}

    def write(self, name: str, content: bytes, part: str, format: str) -> Path:
        """Returns where the file will be."""
        (self._aside / name).write_bytes(content)
        self._written[name] = {"part": part, "format": format, "sha256": sha256(content).hexdigest()}
        return self._folder / name

    def publish(self, replaces: Callable[[str, str], bool]) -> None:
        """`replaces` says, by part and format, which earlier files are out of date if they were not written again."""
        earlier = {name: entry for name, entry in self._record().items() if name not in self._written}
        stale = [name for name, entry in earlier.items() if replaces(entry["part"], entry["format"])]
        record = {name: entry for name, entry in earlier.items() if name not in stale} | self._written
        (self._aside / RECORD).write_text(json.dumps(record, indent=1, sort_keys=True), encoding="utf-8")
        unchanged = [name for name in stale if self._digest(name) == earlier[name]["sha256"]]
        self._swap([*self._written, RECORD], unchanged)

    def _digest(self, name: str) -> str:
        return sha256((self._folder / name).read_bytes()).hexdigest()

    def _record(self) -> dict[str, dict[str, str]]:
        """The entries for files that are still here. A damaged list counts as none."""
        here = {path.name for path in self._folder.iterdir() if path.is_file()}
        try:
            entries = json.loads((self._folder / RECORD).read_bytes()).items()
            return {
                name: {k: entry[k] for k in ("part", "format", "sha256")} for name, entry in entries if name in here
            }
        except (OSError, ValueError, AttributeError, KeyError, TypeError):
            return {}

    def _swap(self, new: list[str], gone: list[str]) -> None:
        old = self._aside / ".old"
        old.mkdir()
        with ExitStack() as undo:
            for name in [*new, *gone]:
                path = self._folder / name
                if path.is_dir():
                    raise IsADirectoryError(0, "A folder has this file's name", str(path))
                # Each step's undoing is noted first, so that Ctrl-C can come between any two lines.
                undo.callback(_move_back, old / name, path)
                if path.exists():
                    path.replace(old / name)
                if name in self._written or name == RECORD:
                    undo.callback(_move_back, path, self._aside / name)
                    (self._aside / name).replace(path)
            undo.pop_all()


def _move_back(source: Path, target: Path) -> None:
    if source.exists():
        source.replace(target)


@contextmanager
def draft_in(folder: Path) -> Iterator[Draft]:
    """Raises InputError if the folder cannot be written. Folders that were made for nothing are taken away again."""
    try:
        with ExitStack() as tidy:
            for path in reversed([path for path in (folder, *folder.parents) if not path.exists()]):
                tidy.callback(_remove_if_empty, path)
            folder.mkdir(parents=True, exist_ok=True)
            yield Draft(folder, Path(tidy.enter_context(TemporaryDirectory(prefix=".draft-", dir=folder))))
    except OSError as cause:
        message = f"The kit cannot be written: {cause.strerror}."
        hint = "Close any program that has its files open, or choose another folder with -o."
        named = Path(cause.filename or folder)
        place = Place(str(named if named.parent == folder and named.exists() else folder))
        raise InputError(error("unwritable-kit", message, hint, place=place)) from cause


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
