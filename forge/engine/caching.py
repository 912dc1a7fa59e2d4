"""Compiled code on disk, filed under a digest of all that went into it.

numba's own cache goes by the date of the entry point's file. So it misses a change to a callee or to a constant, and
it trusts a damaged file.
"""

import hashlib
import inspect
import os
import pickle
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import EnumType
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core import caching, compiler, serialize
from platformdirs import user_cache_path

from forge.engine import intrinsics, linking
from forge.engine.compiling import MARKED

_SEAL = hashlib.sha256().digest_size


class Cache(caching.NullCache):  # type: ignore[misc]
    """An entry point's. A file that is missing, damaged or out of reach costs a compile, and nothing else."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, target: Any) -> Any:
        target.refresh()
        file = self._file(signature, target.codegen())
        with suppress(OSError):
            sealed = file.read_bytes()
            if sealed[:_SEAL] == _seal(file, sealed[_SEAL:]):
                return compiler.CompileResult._rebuild(target, *pickle.loads(sealed[_SEAL:]))
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        file, code = self._file(signature, compiled.codegen), serialize.dumps(compiled._reduce())
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=file.parent) as drafts:
                Path(drafts, file.name).write_bytes(_seal(file, code) + code)
                Path(drafts, file.name).replace(file)

    def _file(self, signature: Any, codegen: Any) -> Path:
        tools = (sys.version, np.__version__, numba.__version__, llvmlite.__version__, codegen.magic_tuple())
        settings = (numba.config.BOUNDSCHECK, numba.config.OPT, numba.config.DEBUGINFO_DEFAULT)
        facts = (
            tools,
            settings,
            signature,
            *map(inspect.getsource, (linking, intrinsics)),
            *_facts(self._function, (), set()),
        )
        name = f"{self._function.__name__}-{hashlib.sha256(repr(facts).encode()).hexdigest()[:24]}"
        return Path(os.environ.get("FORGE_CACHE") or user_cache_path("tabletop-forge"), name)


def _seal(file: Path, code: bytes) -> bytes:
    return hashlib.sha256(file.name.encode() + code).digest()


def _facts(used: Any, names: tuple[str, ...], seen: set[Any]) -> Iterator[Any]:
    """All that the compiler can learn from a value, in code that speaks these names."""
    if isinstance(used, FunctionType):
        yield used.__module__, used.__qualname__
        if used not in seen:
            seen.add(used)
            yield from _function_facts(used, seen)
    elif isinstance(used, ModuleType):
        yield used.__name__
        if used is not np and (used, names) not in seen:
            seen.add((used, names))
            yield from _facts([vars(used).get(name) for name in names], names, seen)
    elif isinstance(used, CodeType):
        yield used.co_code, used.co_names, used.co_argcount
        yield from _facts(used.co_consts, names, seen)
    elif isinstance(used, tuple | list):
        yield len(used), getattr(used, "_fields", None)
        for item in used:
            yield from _facts(item, names, seen)
    elif isinstance(used, EnumType):
        yield dict(used.__members__)
    elif isinstance(used, np.ndarray):
        yield used.dtype, used.shape, used.tobytes()
    else:
        yield used


def _function_facts(function: FunctionType, seen: set[Any]) -> Iterator[Any]:
    if function not in MARKED:
        # Like `row`, it has its compiled form in `intrinsics`.
        return
    names = _names(function.__code__)
    outer = [cell.cell_contents for cell in function.__closure__ or ()]
    yield MARKED[function], linking.declared(function)
    yield from _facts([function.__code__, function.__defaults__, *outer], names, seen)
    yield from _facts([function.__globals__.get(name) for name in names], names, seen)


def _names(code: CodeType) -> tuple[str, ...]:
    return sum((_names(inner) for inner in code.co_consts if isinstance(inner, CodeType)), code.co_names)
