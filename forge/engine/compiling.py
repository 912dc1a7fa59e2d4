"""Rules compiled by numba, and kept compiled between runs."""

import hashlib
import inspect
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

from forge.engine.linking import WholeProgram, register_part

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
    """Compiled, called from Python, and cached on disk with all that it calls.

    All of that must lie in the function's folder or in this one. numba notices only changes to the function's
    own file, so the cache is named by a hash of both folders.
    """
    dispatcher: Any = numba.njit(pipeline_class=WholeProgram, **_FLAGS)(function)
    cache = _cache_folder(Path(inspect.getfile(function)).parent)
    with suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
    if os.access(cache, os.W_OK) and not numba.config.DISABLE_JIT:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache)
        dispatcher.enable_caching()
        numba.config.CACHE_DIR = usual
    return cast(F, dispatcher)


def _cache_folder(rules: Path) -> Path:
    digest = hashlib.sha256(f"{sys.version} {numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for file in sorted([*rules.glob("*.py"), *Path(__file__).parent.glob("*.py")]):
        digest.update(file.read_bytes())
    return Path(os.environ.get("FORGE_CACHE") or user_cache_path("tabletop-forge"), digest.hexdigest()[:16])
