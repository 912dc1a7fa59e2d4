"""The folder under which a track may name files. Tracks get passed around, and must not reach a reader's own files."""

import os
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

_DEEPEST = 100


class OutsideRootError(ValueError):
    """It says nothing of the file, not even whether there is one."""


@dataclass(frozen=True)
class Root:
    folder: Path | None = None
    """None allows any file, for data from the user's own program."""
    named: set[Path] = field(default_factory=set, compare=False)
    """The files that were named under it so far, whether they exist or not."""

    def file(self, name: str, beside: Path) -> Path:
        """The absolute path for a name in a file in the folder `beside`. Raises ValueError."""
        if "\0" in name:
            raise ValueError("a path cannot hold a null character")
        beside = beside.absolute()
        path = beside / name.replace("\\", "/")
        # Windows would log in to another computer merely to resolve a path that leads there.
        if self.folder and path.drive.lower() not in (beside.drive.lower(), self.folder.absolute().drive.lower()):
            raise OutsideRootError
        if not self.holds(path) or not self.holds(path := self._in_any_case(path)):
            raise OutsideRootError
        self.named.add(path)
        return path

    def holds(self, path: Path) -> bool:
        return self.folder is None or Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.folder))

    def _in_any_case(self, path: Path) -> Path:
        """As Windows and macOS find it, so that a track from there opens everywhere."""
        if os.path.lexists(path) or len(path.parts) not in range(2, _DEEPEST):
            return path
        folder = self._in_any_case(path.parent)
        try:
            names = os.listdir(folder) if self.holds(folder) else []
        except OSError:
            names = []
        alike = [name for name in names if _folded(name) == _folded(path.name)]
        return folder / (alike[0] if len(alike) == 1 else path.name)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def relative_path(path: str | Path, folder: Path) -> str:
    """As a file in `folder` names it. No relative path leads to another Windows drive."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        return Path(path).absolute().as_posix()
