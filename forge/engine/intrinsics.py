"""The compiled forms of what `tables` and `bits` do in plain Python."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import lower_builtin, overload, type_callable

from forge.engine.bits import either, guessed, highest_bit, lowest_bit
from forge.engine.records import streamlined
from forge.engine.tables import copy_rows, row


def _lowest_compiled(mask: Any) -> Callable[[Any], Any]:
    return lambda mask: trailing_zeros(types.int64(mask))


def _highest_compiled(mask: Any) -> Callable[[Any], Any]:
    return lambda mask: 63 - leading_zeros(types.int64(mask))


def _either_type(_: Any) -> Callable[..., Any]:
    return lambda condition, one, other: types.int64(types.boolean, types.int64, types.int64)


def _either_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    chosen = builder.select(*arguments)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


def _guessed_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """LLVM runs no side effect ahead of its test. This one has no code."""
    nothing = ir.FunctionType(ir.VoidType(), [])
    with builder.if_then(arguments[0]):
        builder.call(cgutils.get_or_insert_function(builder.module, nothing, "llvm.sideeffect"), [])
    return arguments[0]


def _streamlined_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return context.get_constant(types.boolean, "streamlined" in signature.args[0].fields)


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


def _copy_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table, at, source, start, count = arguments
    kind = signature.args[0].typeof("rows").dtype
    to, origin = (
        _row_code(context, builder, kind(*signature.args[:2]), pair) for pair in ((table, at), (source, start))
    )
    if numba.config.BOUNDSCHECK:
        with builder.if_then(builder.icmp_signed("!=", count, count.type(0))):
            for rows, first in ((table, at), (source, start)):
                last = builder.add(first, builder.sub(count, count.type(1)))
                _row_code(context, builder, kind(*signature.args[:2]), (rows, last))
    cgutils.raw_memcpy(builder, to, origin, count, kind.size)
    return context.get_dummy_value()


def _copy_type(_: Any) -> Callable[..., Any]:
    return lambda table, at, source, start, count: types.none(table, types.intp, table, types.intp, types.intp)


type_callable(copy_rows)(_copy_type)
lower_builtin(copy_rows, types.Record, types.intp, types.Record, types.intp, types.intp)(_copy_code)
type_callable(either)(_either_type)
lower_builtin(either, types.boolean, types.int64, types.int64)(_either_code)
type_callable(guessed)(lambda _: lambda condition: types.boolean(types.boolean))
lower_builtin(guessed, types.boolean)(_guessed_code)
type_callable(row)(_row_type)
lower_builtin(row, types.Record, types.Integer)(_row_code)
overload(lowest_bit, strict=False)(_lowest_compiled)
overload(highest_bit, strict=False)(_highest_compiled)
type_callable(streamlined)(lambda _: lambda state: types.boolean)
lower_builtin(streamlined, types.Record)(_streamlined_code)
