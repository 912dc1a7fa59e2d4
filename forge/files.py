"""Bundled data, and reading and writing whole files."""

import os
import shutil
from pathlib import Path

from forge.diagnostics import InputError, Place, error

MB = 1_000_000
MAX_FILE_BYTES = 5 * MB

# A wheel holds the data folders inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).parent
_DATA = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _DATA / "templates"
TRACKS = _DATA / "tracks"


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """A user's file, refused if it is past the limit."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as cause:
        message = f"The file cannot be read: {cause.strerror}."
        hint = "Check the name, and that it is a file you may read."
        raise InputError(error("unreadable-file", message, hint, place=Place(str(path)))) from cause
    if len(content) > limit:
        message = f"The file is larger than the limit of {limit // MB} MB."
        hint = "Check that it is the right file, or split it."
        raise InputError(error("file-too-large", message, hint, place=Place(str(path))))
    return content


def keep_existing(path: Path, force: bool) -> None:
    """Raises InputError rather than let a user's file be replaced unasked."""
    if os.path.lexists(path) and not force:
        hint = "Choose another name, or add --force to replace it."
        raise InputError(error("file-exists", "The file exists already.", hint, place=Place(str(path))))


def write_bytes(path: Path, content: bytes) -> None:
    """Write all of a file or none of it. One that is replaced keeps its permissions and its links."""
    path = Path(os.path.realpath(path)) if path.is_symlink() else path
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(content)
        if path.is_file():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
