"""Where the games lie, and what their folders hold beside code. No game is imported here, so `--help` stays quick."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import yaml

FlagGroup = Literal["choosing", "printing", "play", "new", "import", "template"]

_BUNDLED = [found.parent for found in sorted(Path(__file__).parent.glob("games/*/__init__.py"))]


class Flag(NamedTuple):
    """An entry of a game's `flags.yaml`: a flag on the command line, and a keyword in Python."""

    help: str
    metavar: str | None = None
    choices: Sequence[str] = ()
    default: str | None = None
    number: bool = False


def game_folders() -> dict[str, Path]:
    """Each game's folder by its key: those in `forge/games/`, then those that FORGE_GAMES lists."""
    listed = (Path(os.path.abspath(path)) for path in os.environ.get("FORGE_GAMES", "").split(os.pathsep) if path)
    folders: dict[str, Path] = {}
    for folder in (*_BUNDLED, *(folder for folder in listed if (folder / "__init__.py").is_file())):
        folders.setdefault(folder.name, folder)
    return folders


def brought(pattern: str) -> list[Path]:
    """The files in the games' folders that fit a pattern."""
    return [found for folder in game_folders().values() for found in sorted(folder.glob(pattern))]


def own_flags(group: FlagGroup, *keys: str) -> dict[str, Flag]:
    """Those of these games, or of all."""
    folders = (folder for key, folder in game_folders().items() if key in keys or not keys)
    return {name: flag for folder in folders for name, flag in _flags(folder / "flags.yaml").get(group, {}).items()}


@cache
def _flags(file: Path) -> dict[str, dict[str, Flag]]:
    groups = yaml.load(file.read_bytes(), yaml.CSafeLoader) if file.is_file() else {}
    return {group: {name: Flag(**flag) for name, flag in flags.items()} for group, flags in groups.items()}
