"""Rules compiled by numba, and kept compiled between runs."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from forge.engine.caching import Cache
from forge.engine.linking import OPTIONS, WholeProgram, register_part

F = TypeVar("F", bound=Callable[..., Any])

# Without numba's runtime, arrays are passed with no reference counting, which would cost more than the
# rules do. The price is that compiled code cannot allocate: Python hands it all its arrays.
# Unless `forceinline` is given, a function inherits it from its caller.
_FLAGS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True, "forceinline": False}


def compiled(function: F) -> F:
    """Compiled as a part of each entry point that calls it."""
    register_part(function, _FLAGS)
    return function


def apart(function: F) -> F:
    """Compiled, and never into a caller. For what is large or rare, and would crowd a hot loop."""
    register_part(function, _FLAGS, apart=True)
    return function


def inlined(function: F) -> F:
    """Compiled into each of its callers. For small, hot functions."""
    register_part(function, {**_FLAGS, "forceinline": True})
    return function


def entry_point(function: F) -> F:
    """Compiled, called from Python, and cached on disk with all that it calls."""
    if numba.config.DISABLE_JIT:
        return np.errstate(over="ignore")(function)
    OPTIONS[function] = _FLAGS
    dispatcher: Any = numba.njit(pipeline_class=WholeProgram, **_FLAGS)(function)
    dispatcher._cache = Cache(function)
    return cast(F, dispatcher)
