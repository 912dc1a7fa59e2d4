"""Arrays reached through a record, so that a rule is handed one pointer however many tables it reads.

Passing the arrays themselves costs seven words each, at every call and at compile time.
"""

import ctypes
from collections.abc import MutableSequence, Sequence
from copy import copy
from functools import lru_cache
from typing import Any, Generic, Self, TypeVar, cast

import numpy as np

from forge.engine.records import R, Record, Rows, records

S = TypeVar("S", bound=Record)

_MARGIN = 16
"""Words on each side of what a thread writes to, so that no other thread's memory shares a cache line with it."""


class Links:
    """Points tables at arrays, and keeps those alive. It must live as long as the tables are used."""

    def __init__(self) -> None:
        self._arrays: dict[int, Any] = {}

    def link(self, table: Rows[R], rows: Sequence[R]) -> None:
        self._arrays[cast(Any, table).__array_interface__["data"][0]] = rows
        _point(table, rows)


class Memory(Links, Generic[R]):
    """A game's state: one record, and the arrays that its tables point to. Its copies share what is only linked."""

    def __init__(self, kind: type[R]) -> None:
        super().__init__()
        self._blocks: list[Any] = []
        self._pointers: list[int] = []
        """The words that hold a table's address, counted through all blocks."""
        self.states: MutableSequence[R] = self._block(records(kind, 1))
        self.state: R = self.states[0]

    def own(self, table: Rows[S], rows: Sequence[S]) -> MutableSequence[S]:
        """Link a copy of the rows, to be written to."""
        owned: MutableSequence[S] = self._block(rows)
        _point(table, owned)
        return owned

    def _block(self, rows: Any) -> Any:
        first = sum(map(len, self._blocks)) + _MARGIN
        self._blocks.append(np.zeros(rows.nbytes // 8 + 1 + 2 * _MARGIN, np.intp))
        self._pointers += [first + offset // 8 for offset in _addresses(np.dtype((rows.dtype, rows.shape)))]
        owned = np.frombuffer(self._blocks[-1], rows.dtype, len(rows), 8 * _MARGIN)
        owned[:] = rows
        return owned

    def copy(self) -> Self:
        twin, words = copy(self), np.concatenate(self._blocks)
        addresses, moved = words[self._pointers], words.ctypes.data
        shifts = np.zeros_like(addresses)
        for block in self._blocks:
            start = block.ctypes.data
            shifts[(start <= addresses) & (addresses < start + block.nbytes)] = moved - start
            moved += block.nbytes
        words[self._pointers] = addresses + shifts
        twin._blocks, twin._pointers, twin._arrays = [words], [*self._pointers], dict(enumerate(self._arrays.values()))
        twin.states = cast(Any, np.frombuffer(words, cast(Any, self.states).dtype, 1, 8 * _MARGIN))
        twin.state = twin.states[0]
        return twin


def _point(table: Any, rows: Any) -> None:
    assert rows.dtype == table["rows"].dtype and rows.flags.c_contiguous
    table.address, table.length = rows.ctypes.data, len(rows)


def _addresses(kind: Any) -> list[int]:
    """Where tables' addresses lie in a record, or in an array of them."""
    if kind.subdtype:
        within = _addresses(kind.base)
        return [start + offset for offset in within for start in range(0, kind.itemsize, kind.base.itemsize)]
    if kind.names == ("address", "length", "rows"):
        return [0]
    return [start + offset for field, start in (kind.fields or {}).values() for offset in _addresses(field)]


def rows_of(table: Rows[R]) -> Any:
    """The array that a table points to, for Python."""
    return _array(table.address, table.length, cast(Any, table).dtype)


@lru_cache(maxsize=256)
def _array(address: int, length: int, table: Any) -> Any:
    """It owns no memory, so it serves whatever lies at that address later."""
    kind = table["rows"].base
    return np.frombuffer((ctypes.c_char * (length * kind.itemsize)).from_address(address), kind)


def row(table: Rows[R], index: int) -> R:
    """The record itself, not a copy. Compiled, the index is checked only under NUMBA_BOUNDSCHECK=1."""
    if index < 0:
        raise IndexError("the table has no such row")
    return cast(R, rows_of(table)[index])


def copy_rows(table: Rows[R], at: int, source: Rows[R], start: int, count: int) -> None:
    """Compiled, this is one memcpy, with no loop whose end the processor must guess."""
    rows_of(table)[at : at + count] = rows_of(source)[start : start + count]
