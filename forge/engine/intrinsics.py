"""The compiled forms of what `tables` and `bits` do in plain Python."""

from collections.abc import Callable
from typing import Any

import numba
from numba.core import cgutils, types
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import lower_builtin, overload, type_callable

from forge.engine.bits import highest_bit, lowest_bit
from forge.engine.tables import row


def _lowest_compiled(mask: Any) -> Callable[[Any], Any]:
    return lambda mask: trailing_zeros(types.int64(mask))


def _highest_compiled(mask: Any) -> Callable[[Any], Any]:
    return lambda mask: 63 - leading_zeros(types.int64(mask))


def _extent(context: Any, builder: Any, table_type: Any, table: Any) -> list[Any]:
    word = context.get_value_type(types.intp)
    fields = (
        cgutils.get_record_member(builder, table, table_type.offset(name), word) for name in ("address", "length")
    )
    return [builder.load(field) for field in fields]


def _row_type(_: Any) -> Callable[[Any, Any], Any]:
    return lambda table, index: table.typeof("rows").dtype


def _row_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (table_type, index_type), (table, index) = signature.args, arguments
    address, length = _extent(context, builder, table_type, table)
    index = context.cast(builder, index, index_type, types.intp)
    if numba.config.BOUNDSCHECK:
        with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", index, length)):
            context.call_conv.return_user_exc(builder, IndexError, ("the table has no such row",))
    return builder.gep(builder.inttoptr(address, context.get_value_type(signature.return_type)), [index])


type_callable(row)(_row_type)
lower_builtin(row, types.Record, types.Integer)(_row_code)
overload(lowest_bit, strict=False)(_lowest_compiled)
overload(highest_bit, strict=False)(_highest_compiled)
