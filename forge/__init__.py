"""Validate, playtest and print race board games from one networkx track graph."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from forge.diagnostics import InputError, UsageError

if TYPE_CHECKING:
    from forge.api import build, export_kit, load, mend, play, save, simulate, validate

__all__ = ["InputError", "UsageError", "build", "export_kit", "load", "mend", "play", "save", "simulate", "validate"]


def __getattr__(name: str) -> Any:
    """The API is imported when it is first used, so that `forge --help` starts at once."""
    if name == "__version__":
        return import_module("importlib.metadata").version("tabletop-forge")
    if name in __all__:
        return getattr(import_module("forge.api"), name)
    raise AttributeError(f"module 'forge' has no attribute '{name}'")
