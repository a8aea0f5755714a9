"""Pass a named tuple between kernels as one pointer.

Numba passes a tuple by value, which for a workspace is about 200 arguments on every call.
Those took most of the compiler's time.
"""

import zlib
from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, intrinsic, lower_getattr_generic, models, register_model

Record = TypeVar("Record")


class _Reference(types.Type):  # type: ignore[misc]
    def __init__(self, record: Any) -> None:
        self.record = record
        super().__init__(f"{record.instance_class.__name__}@{zlib.crc32(record.name.encode())}")


@register_model(_Reference)
class _ReferenceModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, reference: _Reference) -> None:
        pointer = manager.lookup(reference.record).get_value_type().as_pointer()
        super().__init__(manager, reference, pointer)


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Reference

    def generic_resolve(self, reference: _Reference, field: str) -> Any:
        return reference.record[reference.record.fields.index(field)]


def _read_field(_: Any, builder: Any, reference: _Reference, pointer: Any, field: str) -> Any:
    place = reference.record.fields.index(field)
    return builder.load(cgutils.gep_inbounds(builder, pointer, 0, place))


def _refer(_: Any, record: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return cgutils.alloca_once_value(builder, args[0])

    return _Reference(record)(record), emit


lower_getattr_generic(_Reference)(_read_field)
# The reference reads as the tuple does, until the kernel that made it returns.
refer = cast(Callable[[Record], Record], intrinsic(_refer))
