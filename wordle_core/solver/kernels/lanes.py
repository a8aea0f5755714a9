"""A SIMD value for Numba: 64 unsigned integers, one for each guess in a block.

LLVM maps these operations to whatever the processor has (AVX-512, AVX2, NEON). Its
auto-vectoriser cannot be used instead: it will not keep a running vector in registers across
an outer loop that may stop early. A *mask* is an int64 with one bit for each lane.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from wordle_core.solver.kernels.cache import processor

LANES = 64
ALL_LANES = -1
CAN_COMPRESS = "+avx512vbmi2" in processor()  # elsewhere, `store_chosen` takes 64 steps

_REGISTER_BITS = 512
_MASK = ir.IntType(LANES)
_FLAGS = ir.VectorType(ir.IntType(1), LANES)


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any) -> None:
        self.vector = ir.VectorType(ir.IntType(element.bitwidth), LANES)
        super().__init__(name=f"lanes({element})")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, lanes.vector)


def _operation(typer: Callable[..., Any]) -> Callable[..., Any]:
    """`typer` takes the argument types, and returns the signature and the code generator."""
    operation: Callable[..., Any] = intrinsic(typer)
    return operation


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, args[0])
    vector = _LanesType(signature.args[0].dtype).vector
    return builder.bitcast(builder.gep(array.data, [args[1]]), vector.as_pointer())


def _broadcast(builder: Any, vector: Any, number: Any) -> Any:
    index = ir.IntType(32)
    first = builder.insert_element(vector(None), builder.trunc(number, vector.element), index(0))
    return builder.shuffle_vector(first, first, ir.VectorType(index, LANES)(None))


@_operation
def load(_: Any, array: Any, start: Any) -> Any:
    """Read array[start : start + 64]."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address = _address(context, builder, signature, args)
        return builder.load(address, align=1, typ=signature.return_type.vector)

    return _LanesType(array.dtype)(array, types.int64), emit


@_operation
def store(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    """Write the lanes to array[start : start + 64]."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=1)

    return types.void(array, types.int64, lanes), emit


@_operation
def fill(_: Any, array: Any, number: Any) -> Any:
    """The number in every lane, with the array's element type."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _broadcast(builder, signature.return_type.vector, args[1])

    return _LanesType(array.dtype)(array, types.int64), emit


@_operation
def add_where(_: Any, lanes: Any, mask: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        added = builder.add(args[0], _broadcast(builder, lanes.vector, args[2]))
        return builder.select(builder.bitcast(args[1], _FLAGS), added, args[0])

    return lanes(lanes, types.int64, types.int64), emit


@_operation
def both(_: Any, left: Any, right: Any) -> Any:
    """The bits that are set in both."""
    return left(left, right), lambda context, builder, signature, args: builder.and_(*args)


def _some_lanes(builder: Any, vector: Any, first: int, count: int) -> Any:
    numbers = ir.VectorType(cgutils.int32_t, count)(list(range(first, first + count)))
    return builder.shuffle_vector(vector, vector, numbers)


@_operation
def store_chosen(_: Any, array: Any, start: Any, lanes: Any, mask: Any) -> Any:
    """Write the mask's lanes side by side from array[start]. Up to 64 places are overwritten."""
    # LLVM's own way to compress a vector wider than a register crashes, so take one at a time.
    count = _REGISTER_BITS // lanes.vector.element.width

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        element = lanes.vector.element
        address = builder.bitcast(_address(context, builder, signature, args), element.as_pointer())
        for first in range(0, LANES, count):
            part = _some_lanes(builder, args[2], first, count)
            flags = _some_lanes(builder, builder.bitcast(args[3], _FLAGS), first, count)
            kind = ir.FunctionType(part.type, [part.type, flags.type, part.type])
            name = f"llvm.experimental.vector.compress.v{count}{element}"
            compress = cgutils.get_or_insert_function(builder.module, kind, name)
            chosen = builder.call(compress, [part, flags, part])
            builder.store(chosen, builder.bitcast(address, part.type.as_pointer()), align=1)
            written = builder.ctpop(builder.bitcast(flags, ir.IntType(count)))
            address = builder.gep(address, [builder.zext(written, _MASK)])

    return types.void(array, types.int64, lanes, types.int64), emit


@_operation
def prefetch(_: Any, array: Any, place: Any) -> Any:
    """Start to bring array[place] into the processor's cache. It may lie past the end."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        address = builder.bitcast(_address(context, builder, signature, args), cgutils.voidptr_t)
        hints = [cgutils.int32_t(hint) for hint in (0, 3, 1)]  # to be read, soon, as data
        kind = ir.FunctionType(ir.VoidType(), [address.type, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, *hints])

    return types.void(array, types.int64), emit


@_operation
def nearer(_: Any, gap: Any, left: Any, right: Any) -> Any:
    """min(gap, left ^ right), which stays zero once any pair has been equal."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        difference = builder.xor(args[1], args[2])
        return builder.select(builder.icmp_unsigned("<", difference, args[0]), difference, args[0])

    return gap(gap, left, right), emit


def _comparison(operator: str) -> Callable[..., Any]:
    def compare(_: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return builder.bitcast(builder.icmp_unsigned(operator, *args), _MASK)

        return types.int64(left, right), emit

    return _operation(compare)


equal = _comparison("==")
above = _comparison(">")


@_operation
def first_lane(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.true_bit)

    return types.int64(types.int64), emit


@_operation
def lane_count(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), emit
