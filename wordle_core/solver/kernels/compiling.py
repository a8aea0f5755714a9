"""How kernels are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numpy.typing import NDArray

from wordle_core.solver.kernels.cache import cache_folder
from wordle_core.solver.kernels.pipeline import KernelCompiler, Routine

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# A narrow or unsigned cell of an array keeps its type, and Numba makes a float of some mixtures.
plain_int = cast(Callable[[int], int], np.int64)

# Without the runtime (_nrt) arrays carry no reference counts, which threads would fight over.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class _OptionalCache(FunctionCache):  # type: ignore[misc]
    """Numba's cache of a kernel, where a file that cannot be read or written is only a miss."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            # The public method first imports all of Numba's library, which cached code never calls.
            loaded = self._load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            with suppress(OSError):
                self.flush()
            return None
        # A save that failed halfway leaves the index pointing at the code for other types.
        return loaded if loaded and loaded.signature.args == signature else None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):  # it reads the index too, which may be damaged still
            super().save_overload(signature, compiled)


def kernel(function: Function) -> Function:
    """An entry point: called from Python, compiled once and cached on disk."""
    dispatcher = numba.njit(pipeline_class=KernelCompiler, **_OPTIONS)(function)
    previous, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
    with suppress(RuntimeError):  # no folder can be written
        dispatcher._cache = _OptionalCache(function)
    numba.config.CACHE_DIR = previous
    return cast(Function, dispatcher)


def routine(function: Function) -> Function:
    """A function that only kernels call."""
    return cast(Function, Routine(function, **_OPTIONS))


def inlined(function: Function) -> Function:
    """A routine whose machine code is copied into each caller."""
    return cast(Function, Routine(function, forceinline=True, **_OPTIONS))


def spliced(function: Function) -> Function:
    """A routine copied into its caller before typing, so it may return a slice or call back.

    Numba can cache a function that calls itself, but not two that call each other.
    """
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))
