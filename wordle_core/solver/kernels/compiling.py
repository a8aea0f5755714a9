"""How kernels are compiled, and where the machine code is kept."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numpy.typing import NDArray

from wordle_core.settings import APP_NAME

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# Numba compiles a callee again for each constant argument that is not wrapped in this.
plain_int = cast(Callable[[int], int], np.int64)

# Without the runtime (_nrt) arrays carry no reference counts, which threads would fight over.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def _cache_folder() -> Path:
    # Numba notices a change only in a kernel's own file, not in its callees' files.
    # Naming the folder after all of them makes a stale kernel impossible.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path(APP_NAME)
    return Path(root) / f"kernels-{hashlib.sha256(sources).hexdigest()[:12]}"


_CACHE_FOLDER = _cache_folder()


def kernel(function: Function) -> Function:
    """An entry point: called from Python, compiled once and cached on disk."""
    previous, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_CACHE_FOLDER)
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # no folder can be written: compile in each process instead
        return cast(Function, numba.njit(**_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = previous


def routine(function: Function) -> Function:
    """Called by kernels only."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A routine whose machine code is copied into each caller."""
    options = {"no_cpython_wrapper": True, "forceinline": True, **_OPTIONS}
    return cast(Function, numba.njit(**options)(function))


def spliced(function: Function) -> Function:
    """Copied into its caller before typing, so that it may return a slice or call back.

    Numba can cache a function that calls itself, but not two that call each other.
    """
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))
