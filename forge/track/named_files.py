"""The files that a track names: decks, pictures, a landscape. Checking it tells its source which they are."""

import filecmp
import os
from collections.abc import Collection, Iterator
from pathlib import Path

from forge.diagnostics import UsageError
from forge.files import keep_existing, write_bytes
from forge.reading.source import Source


def copy_named_files(source: Source, folder: Path, force: bool = False) -> None:
    """So that the same text finds them from another folder. Raises InputError rather than replace one unasked."""
    home, copies = source.folder.absolute(), {}
    for file in sorted(filter(os.path.isfile, source.root.named)):
        name = Path(os.path.normpath(file.relative_to(home) if file.is_relative_to(home) else file))
        copy = folder / name
        if copy.is_file() and filecmp.cmp(file, copy, shallow=False):
            continue
        if name.parts[0] == os.pardir:
            raise UsageError(f"The track names '{name}', which a copy would not find. Put the copy beside the track.")
        keep_existing(copy, force)
        copies[copy] = file
    for copy, file in copies.items():
        write_bytes(copy, file.read_bytes())


def saves(files: Collection[Path]) -> Iterator[None]:
    """Once at the start, then at each change to one of the files, which the caller may change in between."""
    from watchfiles import watch

    while True:
        # It watches folders, since editors save by renaming.
        folders = _folders(files)
        changes = watch(*folders, watch_filter=None, recursive=False, rust_timeout=200, yield_on_timeout=True)
        for number, changed in enumerate(changes):
            # On Windows and macOS a name in another letter case is the same file.
            names = {Path(name).name.casefold() for _, name in changed}
            if not number or (names and any(Path(os.path.realpath(file)).name.casefold() in names for file in files)):
                yield None
                if _folders(files) != folders:
                    break


def _folders(files: Collection[Path]) -> set[Path]:
    return {folder for file in files if os.path.isdir(folder := Path(os.path.realpath(file)).parent)}
