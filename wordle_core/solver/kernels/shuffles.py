"""Operations that move numbers between lanes, which only some processors do in one step."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from wordle_core.solver.kernels.cache import processor
from wordle_core.solver.kernels.lanes import FLAGS, LANES, MASK, LanesType, address_of, operation

CAN_COMPRESS = "+avx512vbmi2" in processor()  # elsewhere, `store_chosen` takes 64 steps
LOOKUP_SIZE = 32  # entries in a table of `look_up`

_REGISTER_BITS = 512
# LLVM finds the processor's own lookup only in a vector of the size that it has one for.
_LANES_IN_A_LOOKUP = LANES if "+avx512vbmi" in processor() else LANES // 2


def _some_lanes(builder: Any, vector: Any, first: int, count: int) -> Any:
    numbers = ir.VectorType(cgutils.int32_t, count)(list(range(first, first + count)))
    return builder.shuffle_vector(vector, vector, numbers)


@operation
def store_chosen(_: Any, array: Any, start: Any, lanes: Any, mask: Any) -> Any:
    """Write the mask's lanes side by side from array[start]. Up to 64 places are overwritten."""
    # LLVM's own way to compress a vector wider than a register crashes, so take one at a time.
    count = _REGISTER_BITS // lanes.vector.element.width

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        element = lanes.vector.element
        start = address_of(context, builder, signature, args)
        address = builder.bitcast(start, element.as_pointer())
        for first in range(0, LANES, count):
            part = _some_lanes(builder, args[2], first, count)
            flags = _some_lanes(builder, builder.bitcast(args[3], FLAGS), first, count)
            kind = ir.FunctionType(part.type, [part.type, flags.type, part.type])
            name = f"llvm.experimental.vector.compress.v{count}{element}"
            compress = cgutils.get_or_insert_function(builder.module, kind, name)
            chosen = builder.call(compress, [part, flags, part])
            builder.store(chosen, builder.bitcast(address, part.type.as_pointer()), align=1)
            written = builder.ctpop(builder.bitcast(flags, ir.IntType(count)))
            address = builder.gep(address, [builder.zext(written, MASK)])

    return types.void(array, types.int64, lanes, types.int64), emit


@operation
def look_up(_: Any, table: Any, start: Any, places: Any) -> Any:
    """Give table[start + place] in each lane, from a table of bytes. It reads 64 of them."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = signature.return_type.vector
        whole = builder.load(address_of(context, builder, signature, args), align=1, typ=vector)
        entries = _some_lanes(builder, whole, 0, _LANES_IN_A_LOOKUP)
        in_range = builder.and_(builder.trunc(args[2], vector), vector([LOOKUP_SIZE - 1] * LANES))
        parts = []
        for first in range(0, LANES, _LANES_IN_A_LOOKUP):
            wanted = _some_lanes(builder, in_range, first, _LANES_IN_A_LOOKUP)
            part = entries
            for lane in map(cgutils.int32_t, range(_LANES_IN_A_LOOKUP)):
                place = builder.zext(builder.extract_element(wanted, lane), MASK)
                part = builder.insert_element(part, builder.extract_element(entries, place), lane)
            parts.append(part)
        in_order = ir.VectorType(cgutils.int32_t, LANES)(list(range(LANES)))
        return builder.shuffle_vector(parts[0], parts[-1], in_order)

    return LanesType(table.dtype)(table, types.int64, places), emit
