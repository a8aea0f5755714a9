"""Compile the kernels ahead of need. Importing this module does not load Numba."""

import gc
import os
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from itertools import product
from pathlib import Path
from queue import SimpleQueue
from typing import Literal, NamedTuple, get_args

from wordle_core.memory import FOR_WORK, MB, working_memory
from wordle_core.rules.words import checksum
from wordle_core.solver.kernels.cache import cache_folder, processor

# Advice and reviews of one board need the search alone. Several boards need the heuristics.
Part = Literal["search", "heuristics", "people"]

_USUAL_LENGTH = 5
_LONGEST_BY_CELL_TYPE = (5, 10, 11)  # patterns of 8, 16 and 32 bits each have their kernels
# The compiler takes more than all the room for work, but advice and screenshots must go on.
_COMPILER_CLAIM = FOR_WORK - 60 * MB


class Kernels(NamedTuple):
    """A set of kernels that are compiled together."""

    length: int  # of the words
    part: Part = "search"


@cache
def warm_up(length: int = _USUAL_LENGTH, part: Part = "search") -> None:
    """Run these kernels for words of this length, compiling them if they are not cached."""
    from wordle_core.solver.samples import SAMPLE_WORK, sample_matrix

    matrix = sample_matrix(length)
    if part == "people":
        from wordle_core.human_model.strategy import human_playbook
        from wordle_core.rules.conditions import Conditions
        from wordle_core.rules.words import WordList
        from wordle_core.solver.catalogue import Setup
        from wordle_core.solver.stopping import Stop

        conditions = Conditions(WordList.of("sample", matrix.words))
        human_playbook(matrix, Setup("human", conditions), Stop())
    else:
        SAMPLE_WORK[part](matrix)
    with suppress(OSError):  # then nothing was cached either
        _marker(length, part).touch()


def is_compiled(length: int, part: Part = "search") -> bool:
    """Say whether the kernels can be used with no wait for the compiler. If not, start it."""
    return compile_in_background(length, part).is_set()


def search_and_heuristics(length: int) -> Kernels:
    """Name what to wait for, for work that needs both sets. They compile in turn: so the later."""
    parts: list[Part] = ["search", "heuristics"]
    missing = [part for part in parts if not is_compiled(length, part)]
    return Kernels(length, (missing or parts)[-1])


def compile_in_background(length: int = _USUAL_LENGTH, part: Part = "search") -> threading.Event:
    """Fill the cache from another process, since compiling here would hold the GIL.

    The event is set when that process has ended, and at once if the kernels are cached.
    """
    return _compiler.ask(Kernels(_longest_alike(length), part))


def compile_everything() -> None:
    """Compile all the kernels for five letters in the background, the search first."""
    for part in get_args(Part):
        compile_in_background(_USUAL_LENGTH, part)


class _Compiler:
    """Runs one compiling process at a time, and none beside large work: each takes some 300 MB."""

    def __init__(self) -> None:
        self._done: dict[Kernels, threading.Event] = {}
        self._queue: SimpleQueue[Kernels] = SimpleQueue()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def ask(self, kernels: Kernels) -> threading.Event:
        with self._lock:
            if kernels not in self._done:
                self._done[kernels] = threading.Event()
                self._start(kernels)
            return self._done[kernels]

    def _start(self, kernels: Kernels) -> None:
        if _marker(*kernels).exists():
            self._done[kernels].set()
            return
        self._queue.put(kernels)
        if not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=self._serve, name="compiler", daemon=True)
            self._thread.start()

    def _serve(self) -> None:
        while True:
            kernels = self._queue.get()
            command = [sys.executable, "-m", __name__, kernels.part, str(kernels.length)]
            # If it cannot be started, whoever needs the kernels compiles them.
            with working_memory.counting(_COMPILER_CLAIM), suppress(OSError):
                subprocess.run(command, cwd=Path(__file__).parents[2], check=False)
            self._done[kernels].set()


_compiler = _Compiler()


def _longest_alike(length: int) -> int:
    """Return the longest word length that shares its kernels with this one."""
    return next(longest for longest in _LONGEST_BY_CELL_TYPE if length <= longest)


def _marker(length: int, part: Part) -> Path:
    """Name the file that says that these kernels are in the cache."""
    return cache_folder() / f"{part}-{_longest_alike(length)}-{_build()}"


@cache
def _build() -> str:
    """Sum up all that Numba tells its caches apart by, the processor included."""
    return checksum([sys.version, version("numba"), __file__, processor()])


if __name__ == "__main__":  # [PART ...] [LENGTH ...]; by default, all of each
    if hasattr(os, "nice"):
        os.nice(10)
    gc.disable()  # the compiler keeps nearly all that it makes
    parts = [part for part in get_args(Part) if part in sys.argv] or get_args(Part)
    lengths = [int(name) for name in sys.argv[1:] if name.isdigit()] or _LONGEST_BY_CELL_TYPE
    for length, part in product(lengths, parts):
        warm_up(length, part)
