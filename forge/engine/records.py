"""Annotated classes as numpy records, so that compiled rules read `driver.owed -= 1` and pass mypy."""

from collections.abc import Iterable, MutableSequence
from functools import cache
from operator import itemgetter
from typing import Annotated, Any, Generic, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np

MAX_SEATS = 8
_CACHE_LINES = 128

Int = Annotated[int, np.int32]
Long = Annotated[int, np.int64]
Flag = Annotated[bool, np.bool_]
Real = Annotated[float, np.float64]
BySeat = Annotated[MutableSequence[int], np.int64, MAX_SEATS]


class Record:
    """A class whose fields are `Annotated[python type, numpy type or Record, *shape]`, other Records or Tables."""


R = TypeVar("R", bound=Record)


class Rows(Generic[R]):
    """A field that points to an array of records of any length. `tables.py` links and reads it."""

    address: int
    length: int


def _attribute(name: str, kind: np.dtype[Any]) -> property:
    """Numbers are read as Python's, which do not overflow at a field's width, just as in compiled code."""

    def write(record: Any, value: Any) -> None:
        record[name] = value

    read = {"i": int, "u": int, "b": bool, "f": float}.get(kind.kind) if kind != np.uint64 else None
    return property((lambda record: read(record[name])) if read else itemgetter(name), write)


def _aligned(fields: list[Any]) -> np.dtype[Any]:
    """Each field gets its offset here, because numba refuses nested records that numpy has aligned."""
    packed = np.dtype(fields)
    names, offsets, end, widest = [name for name, *_ in fields], [], 0, 1
    for name in names:
        width = min(packed[name].base.itemsize, 8)
        offsets.append(end + -end % width)
        end, widest = offsets[-1] + packed[name].itemsize, max(widest, width)
    formats, size = [packed[name] for name in names], end + -end % widest
    scalar = type("Record", (np.void,), {"__slots__": (), **{name: _attribute(name, packed[name]) for name in names}})
    return np.dtype((scalar, np.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": size})))


@cache
def record_type(kind: Any) -> np.dtype[Any]:
    if get_origin(kind) is Rows:
        # The empty last field tells the compiler what the rows are.
        rows = ("rows", record_type(*get_args(kind)), (0,))
        return _aligned([("address", np.intp), ("length", np.intp), rows])
    if not (isinstance(kind, type) and issubclass(kind, Record)):
        return cast(np.dtype[Any], np.dtype(kind))
    fields = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        element, *shape = getattr(hint, "__metadata__", (hint,))
        fields.append((name, record_type(element), tuple(shape)))
    return _aligned(fields)


def records(kind: type[R], count: int) -> MutableSequence[R]:
    """An array of records, all zero."""
    return cast(MutableSequence[R], _apart(count, record_type(cast(Any, kind))))


def _apart(count: int, kind: np.dtype[Any]) -> Any:
    """With a margin on each side, so that no other thread's memory shares a cache line with it."""
    margin = _CACHE_LINES // kind.itemsize + 1
    return np.zeros(count + 2 * margin, kind)[margin:-margin]


def rows(kind: type[R], values: Iterable[tuple[Any, ...]]) -> MutableSequence[R]:
    """An array of records, each from its fields' values."""
    return cast(MutableSequence[R], np.array(list(values), record_type(cast(Any, kind))))


def streamlined(state: Record) -> bool:
    """Whether its type has a field of this name. The compiler knows, and drops the tests that this spares."""
    return False


def record(kind: type[R]) -> R:
    return records(kind, 1)[0]


def fields_of(counted: Any, prefix: str = "") -> dict[str, Any]:
    """Each field of a record, or of an array of records, as an array of its own."""
    return {prefix + name: np.array(counted[name], np.int64) for name in counted.dtype.names}
