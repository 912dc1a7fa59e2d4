"""The games. Each folder here is one, and is imported when it is first needed."""

from importlib import import_module
from pkgutil import iter_modules

from forge.game import AnyGame

KEYS = tuple(found.name for found in iter_modules(__path__))


def load_game(key: str) -> AnyGame:
    game: AnyGame = import_module(f"{__name__}.{key}").GAME
    return game


def all_games() -> dict[str, AnyGame]:
    return {key: load_game(key) for key in KEYS}
