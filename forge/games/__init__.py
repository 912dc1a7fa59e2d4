"""The games. Each is a folder, here or where FORGE_GAMES says, and is imported when it is first needed."""

from importlib import import_module

from forge.game import AnyGame
from forge.game_folders import game_folders


def load_game(key: str) -> AnyGame:
    if (shelf := str(game_folders()[key].parent)) not in __path__:
        __path__.append(shelf)
    game: AnyGame = import_module(f"{__name__}.{key}").GAME
    return game


def all_games() -> dict[str, AnyGame]:
    return {key: load_game(key) for key in game_folders()}
