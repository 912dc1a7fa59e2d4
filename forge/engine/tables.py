"""Arrays reached through a record, so that a rule is handed one pointer however many tables it reads.

Passing the arrays themselves costs seven words each, at every call and at compile time.
"""

import ctypes
from collections.abc import Callable, Sequence
from typing import Any, cast

import numba
import numpy as np
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from forge.engine.records import R, Rows


class Links:
    """Points tables at arrays, and keeps those alive. It must live as long as the tables are used."""

    def __init__(self) -> None:
        self._arrays: dict[int, Any] = {}

    def link(self, table: Rows[R], rows: Sequence[R]) -> None:
        field, array = cast(Any, table), cast(Any, rows)
        assert array.dtype == field["rows"].dtype and array.flags.c_contiguous
        self._arrays[field.__array_interface__["data"][0]] = array
        field["address"], field["length"] = array.ctypes.data, len(array)


def row(table: Rows[R], index: int) -> R:
    """The record itself, not a copy. Compiled, the index is checked only under NUMBA_BOUNDSCHECK=1."""
    kind = cast(Any, table)["rows"].dtype
    memory = (ctypes.c_char * int(table.length * kind.itemsize)).from_address(int(table.address))
    return cast(R, np.frombuffer(memoryview(memory), kind)[index])


def _row_type(_: Any) -> Callable[[Any, Any], Any]:
    return lambda table, index: table.typeof("rows").dtype


def _row_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (table_type, index_type), (table, index) = signature.args, arguments
    word = context.get_value_type(types.intp)
    address, length = (
        builder.load(cgutils.get_record_member(builder, table, table_type.offset(name), word))
        for name in ("address", "length")
    )
    index = context.cast(builder, index, index_type, types.intp)
    if numba.config.BOUNDSCHECK:
        with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", index, length)):
            context.call_conv.return_user_exc(builder, IndexError, ("the table has no such row",))
    return builder.gep(builder.inttoptr(address, context.get_value_type(signature.return_type)), [index])


type_callable(row)(_row_type)
lower_builtin(row, types.Record, types.Integer)(_row_code)
