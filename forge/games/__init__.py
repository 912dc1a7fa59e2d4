"""The games. Each folder here is one."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from forge.game import AnyGame


@cache
def all_games() -> dict[str, AnyGame]:
    return {found.name: import_module(f"{__name__}.{found.name}").GAME for found in iter_modules(__path__)}
