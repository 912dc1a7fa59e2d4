"""Rules compiled by numba, and kept compiled between runs.

Marking a function changes nothing about it, and numba is loaded only when an entry point is called. So printing can
play a worked example by the rules, in plain Python, at no cost.
"""

import threading
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

MARKED: dict[Callable[..., Any], str] = {}
"""Each function that is compiled from its Python code, and the name of its mark."""

_LOADING = threading.Lock()


def compiled(function: F) -> F:
    """Compiled as a part of each entry point that calls it."""
    MARKED[function] = "compiled"
    return function


def apart(function: F) -> F:
    """Compiled, and never into a caller. For what is large, and would crowd a hot loop."""
    MARKED[function] = "apart"
    return function


def rare(function: F) -> F:
    """Compiled apart, and each caller is laid out for the case that it is not called."""
    MARKED[function] = "rare"
    return function


def inlined(function: F) -> F:
    """Compiled into each of its callers. For small, hot functions."""
    MARKED[function] = "inlined"
    return function


def entry_point(function: F) -> F:
    """Compiled, called from Python, and cached on disk with all that it calls."""
    MARKED[function] = "entry_point"
    loaded: list[Callable[..., Any]] = []

    @wraps(function)
    def enter(*arguments: Any) -> Any:
        if not loaded:
            with _LOADING:
                loaded[:] = loaded or [_load(function)]
        return loaded[0](*arguments)

    return cast(F, enter)


def _load(function: Callable[..., Any]) -> Callable[..., Any]:
    import numba

    from forge.engine.caching import Cache
    from forge.engine.linking import whole_program

    if numba.config.DISABLE_JIT:
        return np.errstate(over="ignore")(function)
    dispatcher = whole_program(function, MARKED)
    dispatcher._cache = Cache(function)
    return cast(Callable[..., Any], dispatcher)
