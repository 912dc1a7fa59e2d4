"""How numba is made to optimise the rules once, as one program.

Left to itself it optimises each function together with all that it calls, and makes machine code of it, again at
every level of the call tree and for every mix of integer types. For a game's rules that takes minutes.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import numba
from llvmlite.binding import Linkage, set_option
from numba.core import compiler, types
from numba.core.codegen import JITCodeLibrary
from numba.core.errors import NumbaError
from numba.core.registry import cpu_target
from numba.core.types.misc import VarArg, unliteral
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

_DECLARED: dict[Any, Any] = {int: types.int64, bool: types.boolean}

# Without numba's runtime, arrays are passed with no reference counting, which would cost more than the
# rules do. The price is that compiled code cannot allocate: Python hands it all its arrays.
# Unless `forceinline` is given, a function inherits it from its caller.
_FLAGS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True, "forceinline": False}
_ATTRIBUTES = {"apart": ("noinline",), "rare": ("noinline", "cold")}
# No processor foresees a branch on dice, so LLVM must make no branch of a conditional move, of `a & b` or of a loop's
# last rounds. Its options hold for the whole process: each has our value, and the usual one to be put back.
_TUNING = {
    "x86-cmov-converter": ("false", "true"),
    "disable-cgp-select2branch": ("true", "false"),
    "x86-br-merging-base-cost": (100, 2),
    "unroll-max-count": (1, 2**32 - 1),
}


class _Part(JITCodeLibrary):  # type: ignore[misc]
    """One function's code, left as it is until an entry point takes it in."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Program(JITCodeLibrary):  # type: ignore[misc]
    """An entry point with all its parts. The rules' loops are so short that vectors would only slow them."""

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.linkage == Linkage.linkonce_odr:
                function.linkage = Linkage.internal
        passes, builder = self._codegen._module_pass_manager(loop_vectorize=False, slp_vectorize=True)
        passes.run(self._final_module, builder)


class _WholeProgram(compiler.Compiler):  # type: ignore[misc]
    """The pipeline of an entry point."""

    def compile_extra(self, function: Any) -> Any:
        self.state.library = _Program(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        for option, (ours, _) in _TUNING.items():
            set_option("forge", f"-{option}={ours}")
        try:
            return super().compile_extra(function)
        finally:
            for option, (_, usual) in _TUNING.items():
                set_option("forge", f"-{option}={usual}")


def whole_program(function: Callable[..., Any], marks: Mapping[Callable[..., Any], str]) -> Any:
    """numba's dispatcher for an entry point, which may call any of the marked functions."""
    for part, mark in list(marks.items()):
        _register_part(part, mark)
    return numba.njit(pipeline_class=_WholeProgram, **_FLAGS)(function)


def declared(function: Callable[..., Any]) -> list[Any]:
    """The type of each parameter, then of the result. What is annotated `int` or `bool` is just that; else None."""
    hints, code = function.__annotations__, function.__code__
    return [_DECLARED.get(hints.get(name)) for name in (*code.co_varnames[: code.co_argcount], "return")]


@cache
def _register_part(function: Callable[..., Any], mark: str) -> None:
    """Let compiled code call a function."""
    options = {**_FLAGS, "forceinline": mark == "inlined"}
    *parameters, result = declared(function)

    @cache
    def part(arguments: tuple[Any, ...]) -> Any:
        flags = cpu_target.options.parse_as_flags(compiler.Flags(), {**options, "nopython": True})
        flags.no_compile = flags.no_cpython_wrapper = True
        typing, target = cpu_target.typing_context, cpu_target.target_context
        library = _Part(target.codegen(), function.__qualname__)
        try:
            lowered = compiler.compile_extra(typing, target, function, arguments, result, flags, {}, library)
        except NumbaError as fault:
            # Given its own error, numba would try again in each caller, twice at every level.
            raise TypeError(f"{function.__qualname__} cannot be compiled") from fault
        for attribute in _ATTRIBUTES.get(mark, ()):
            library.get_function(lowered.fndesc.mangled_name).add_function_attribute(attribute)
        return lowered

    class Call(AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, arguments: Any, _: Any) -> Any:
            pairs = zip(parameters, arguments, strict=True)
            return part(tuple(wanted or unliteral(given) for wanted, given in pairs)).signature

    def call(context: Any, builder: Any, called: Any, arguments: Any) -> Any:
        compiled = part(called.args)
        context.add_linking_libs([compiled.library])
        return context.call_internal(builder, compiled.fndesc, called, arguments)

    infer_global(function, types.Function(Call))
    lower_builtin(function, VarArg(types.Any))(call)
