"""The folder that the studio works in. Nothing outside it is read or written, but for the bundled tracks."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from forge.checking import bundled_tracks
from forge.diagnostics import UsageError
from forge.files import write_bytes
from forge.studio.document import OpenFile, digest
from forge.studio.painter import PaintingProcess

TRACK_SUFFIXES = (".yaml", ".yml", ".json")
_LONGEST_STEM = 60


class Folder:
    """A page knows a track by its path from here or, if it is bundled, by its bare name."""

    def __init__(self, path: Path, root: Path | None = None) -> None:
        self.path, self.root = path.resolve(), root and root.resolve()
        self.closing = threading.Event()
        self.painter = PaintingProcess()
        self.scratch = TemporaryDirectory(prefix="forge-studio-", ignore_cleanup_errors=True)
        """For uploads, and for printed files until they are downloaded."""
        self._documents: dict[Path, OpenFile] = {}
        self._lock = threading.Lock()

    def inside(self, name: str | Path) -> Path:
        """Links are resolved first."""
        try:
            path = (self.path / name).resolve()
            if path.is_relative_to(self.path) and path.is_file():
                return path
        except (OSError, ValueError, RuntimeError):
            pass
        raise UsageError(f"There is no file '{str(name)[:80]}' in the studio's folder.")

    def out(self, *names: str) -> Path:
        """A place to write to, as the commands would."""
        if not (path := Path(self.path, "out", *names)).resolve().is_relative_to(self.path):
            raise UsageError(f"'{path.relative_to(self.path)}' is a link that leads out of the studio's folder.")
        return path

    def kept(self, track: str) -> Path:
        """The file of a track's games on screen. Where none can be written, they last as long as the server."""
        name = f"{digest(track)}.json"
        with suppress(UsageError):
            path = self.out(".on-screen", name)
            nearest = next(place for place in path.parents if place.exists())
            if nearest.is_dir() and os.access(nearest, os.W_OK):
                return path
        return Path(self.scratch.name, "on-screen", name)

    def name_of(self, path: Path) -> str:
        bundled = {file.resolve(): name for name, file in bundled_tracks().items()}
        return bundled.get(path.resolve()) or path.resolve().relative_to(self.path).as_posix()

    def open(self, name: str) -> OpenFile:
        bundled = bundled_tracks()
        path = bundled[name].resolve() if name in bundled else self.inside(name)
        if path.suffix.lower() not in TRACK_SUFFIXES:
            raise UsageError(f"'{name[:80]}' is no track file: their names end in {', '.join(TRACK_SUFFIXES)}.")
        with self._lock:
            if path not in self._documents:
                name = self.name_of(path)
                self._documents[path] = OpenFile(name, path, None if name in bundled else self.root, name in bundled)
            return self._documents[path]

    def files(self, *suffixes: str) -> Iterator[str]:
        """Here and one folder down, the latest first."""
        found = (path for pattern in ("[!.]*", "[!.]*/[!.]*") for path in self.path.glob(pattern))
        own = {
            path.resolve()
            for path in found
            if path.suffix.lower() in suffixes and path.is_file() and path.resolve().is_relative_to(self.path)
        }
        return map(self.name_of, sorted(own, key=lambda path: -path.stat().st_mtime))

    def add(self, stem: str, suffix: str, content: bytes, folder: Path | None = None) -> Path:
        """A new file, under the nearest name that is free."""
        stem = "-".join(re.findall(r"[^\W_]+", stem.lower()))[:_LONGEST_STEM] or "track"
        with self._lock:
            paths = ((folder or self.path) / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
            path = next(path for path in paths if not (path.exists() or path.is_symlink()))
            write_bytes(path, content)
        # The games of a track that once had this name are not this one's.
        self.kept(self.name_of(path)).unlink(missing_ok=True)
        return path

    def editable(self, document: OpenFile) -> OpenFile:
        """A bundled track is copied first, and its games on screen go with it."""
        if not document.bundled:
            return document
        copy = self.open(self.name_of(self.add(f"my {document.name}", ".yaml", document.now().content)))
        if (games := self.kept(document.name)).is_file():
            write_bytes(self.kept(copy.name), games.read_bytes())
        return copy
