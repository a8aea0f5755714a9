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

LANES = 64
ALL_LANES = -1

MASK = ir.IntType(LANES)
FLAGS = ir.VectorType(ir.IntType(1), LANES)


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any) -> None:
        self.vector = ir.VectorType(ir.IntType(element.bitwidth), LANES)
        super().__init__(name=f"lanes({element})")


@register_model(LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: LanesType) -> None:
        super().__init__(manager, lanes, lanes.vector)


def operation(typer: Callable[..., Any]) -> Callable[..., Any]:
    """`typer` takes the argument types, and returns the signature and the code generator."""
    operation: Callable[..., Any] = intrinsic(typer)
    return operation


def address_of(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, args[0])
    vector = LanesType(signature.args[0].dtype).vector
    return builder.bitcast(builder.gep(array.data, [args[1]]), vector.as_pointer())


def _broadcast(builder: Any, vector: Any, number: Any) -> Any:
    index = ir.IntType(32)
    first = builder.insert_element(vector(None), builder.trunc(number, vector.element), index(0))
    return builder.shuffle_vector(first, first, ir.VectorType(index, LANES)(None))


@operation
def load(_: Any, array: Any, start: Any) -> Any:
    """Read array[start : start + 64]."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address = address_of(context, builder, signature, args)
        return builder.load(address, align=1, typ=signature.return_type.vector)

    return LanesType(array.dtype)(array, types.int64), emit


@operation
def store(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    """Write the lanes to array[start : start + 64]."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], address_of(context, builder, signature, args), align=1)

    return types.void(array, types.int64, lanes), emit


@operation
def fill(_: Any, array: Any, number: Any) -> Any:
    """The number in every lane, with the array's element type."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _broadcast(builder, signature.return_type.vector, args[1])

    return LanesType(array.dtype)(array, types.int64), emit


@operation
def add_where(_: Any, lanes: Any, mask: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        added = builder.add(args[0], _broadcast(builder, lanes.vector, args[2]))
        return builder.select(builder.bitcast(args[1], FLAGS), added, args[0])

    return lanes(lanes, types.int64, types.int64), emit


@operation
def both(_: Any, left: Any, right: Any) -> Any:
    """The bits that are set in both."""
    return left(left, right), lambda context, builder, signature, args: builder.and_(*args)


@operation
def either(_: Any, mask: Any, chosen: Any, other: Any) -> Any:
    """Take the mask's lanes from `chosen`, and the rest from `other`."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.bitcast(args[0], FLAGS), args[1], args[2])

    return chosen(types.int64, chosen, other), emit


def _arithmetic(llvm_name: str) -> Callable[..., Any]:
    def calculate(_: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            vector = left.vector
            kind = ir.FunctionType(vector, [vector, vector])
            name = f"llvm.{llvm_name}.v{LANES}{vector.element}"
            return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)

        return left(left, right), emit

    return operation(calculate)


lesser = _arithmetic("umin")
plus = _arithmetic("uadd.sat")  # stops at the largest number that a lane holds
minus = _arithmetic("usub.sat")  # stops at 0


@operation
def least_lane(_: Any, lanes: Any) -> Any:
    """The lowest number in any lane."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = lanes.vector
        kind = ir.FunctionType(vector.element, [vector])
        name = f"llvm.vector.reduce.umin.v{LANES}{vector.element}"
        function = cgutils.get_or_insert_function(builder.module, kind, name)
        return builder.zext(builder.call(function, args), MASK)

    return types.int64(lanes), emit


@operation
def prefetch(_: Any, array: Any, place: Any) -> Any:
    """Start to bring array[place] into the processor's cache. It may lie past the end."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        address = builder.bitcast(address_of(context, builder, signature, args), cgutils.voidptr_t)
        hints = [cgutils.int32_t(hint) for hint in (0, 3, 1)]  # to be read, soon, as data
        kind = ir.FunctionType(ir.VoidType(), [address.type, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, *hints])

    return types.void(array, types.int64), emit


@operation
def open_gap(_: Any, array: Any) -> Any:
    """The gap to give `nearer` first, before any pair has been compared."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        # If LLVM saw the constant, it would carry flags out of the loop in place of the gap.
        # Without AVX-512 it keeps those as 64 separate numbers, which is many times slower.
        unseen = builder.asm(ir.FunctionType(MASK, [MASK]), "", "=r,0", [MASK(1)], False)
        return _broadcast(builder, signature.return_type.vector, unseen)

    return LanesType(array.dtype)(array), emit


@operation
def nearer(_: Any, gap: Any, left: Any, right: Any) -> Any:
    """min(gap, left ^ right), which stays zero once any pair has been equal."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        difference = builder.xor(args[1], args[2])
        return builder.select(builder.icmp_unsigned("<", difference, args[0]), difference, args[0])

    return gap(gap, left, right), emit


def _comparison(operator: str) -> Callable[..., Any]:
    def compare(_: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return builder.bitcast(builder.icmp_unsigned(operator, *args), MASK)

        return types.int64(left, right), emit

    return operation(compare)


equal = _comparison("==")
above = _comparison(">")


@operation
def first_lane(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.true_bit)

    return types.int64(types.int64), emit


@operation
def lane_count(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), emit


@operation
def bit_length(_: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.sub(MASK(MASK.width), builder.ctlz(args[0], cgutils.false_bit))

    return types.int64(types.int64), emit
