"""Compile the kernels ahead of need. Importing this module does not load Numba."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Literal, TypeVar, get_args

from wordle_core.rules.words import checksum
from wordle_core.solver.kernels.cache import cache_folder

Value = TypeVar("Value")
Part = Literal["search", "heuristics", "people"]  # advice and reviews need the search alone

_LONGEST_BY_CELL_TYPE = (5, 10, 11)  # patterns of 8, 16 and 32 bits each have their kernels
_SECONDS_TO_STAND_IN = 6.0  # of CPU, for the whole process: beyond that, compiling pays
_stand_in_seconds: list[float] = []
_starting = threading.Lock()
_one_compiler = threading.Lock()  # each takes some 300 MB


@cache
def warm_up(length: int = 5, part: Part = "search") -> None:
    """Run these kernels for words of this length, compiling them if they are not cached."""
    from wordle_core.solver.boards.search import BoardSearch
    from wordle_core.solver.catalogue import Setup
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.heuristics import Node, entropy
    from wordle_core.solver.matrix import PatternMatrix
    from wordle_core.solver.stopping import Stop

    words = ["".join(letters).ljust(length, "z") for letters in product("abc", repeat=3)]
    matrix = PatternMatrix(words, words)
    if part == "search":
        engine = Engine(matrix, hard=False)
        engine.least(engine.root(6), 1, Stop())
    elif part == "heuristics":
        position = Node(matrix, matrix.all_answers(), None, 0)
        entropy(position)
        position.measures()
        BoardSearch(matrix).best((tuple(range(len(words))),) * 2, 7)
    else:
        from wordle_core.human_model.strategy import human_playbook

        human_playbook(matrix, Setup("human"), Stop())
    with suppress(OSError):  # then nothing was cached either
        _marker(length, part).touch()


def run_without_kernels(
    length: int, work: Callable[[], Value], compile_search: Callable[[int], object] = warm_up
) -> Value:
    """Do work that needs the search. If that is not compiled yet, small work is done without it."""
    seconds = _SECONDS_TO_STAND_IN - sum(_stand_in_seconds)
    if seconds > 0 and not _marker(length, "search").exists():
        from wordle_core.solver.exact.stand_in import NeedsKernelsError, standing_in

        started = time.process_time()
        try:
            with suppress(NeedsKernelsError), standing_in(seconds):
                return work()
        finally:
            _stand_in_seconds.append(time.process_time() - started)
    compile_search(length)
    return work()


def compile_in_background(length: int = 5, *, everything: bool = False) -> threading.Event:
    """Fill the cache from another process, once: compiling here would hold the GIL.

    The event is set when the search can be loaded, or `everything` can.
    """
    with _starting:
        return _compiling(_longest_alike(length), everything)


def _longest_alike(length: int) -> int:
    return next(longest for longest in _LONGEST_BY_CELL_TYPE if length <= longest)


@cache
def _compiling(length: int, everything: bool) -> threading.Event:
    done = threading.Event()

    def run() -> None:
        try:
            if everything:
                compile_in_background(length).wait()  # first, so that no review waits for the rest
                _compile(length, "heuristics", "people")
            else:
                _compile(length, "search")
        finally:
            done.set()

    threading.Thread(target=run, name="compiler", daemon=True).start()
    return done


def _compile(length: int, *parts: Part) -> None:
    def cached() -> bool:
        return all(_marker(length, part).exists() for part in parts)

    if not cached():
        with _one_compiler:
            if not cached():
                command = [sys.executable, "-m", __name__, *parts, str(length)]
                subprocess.run(command, cwd=Path(__file__).parents[2], check=False)


@cache
def _marker(length: int, part: str) -> Path:
    """A file that says these kernels are cached, for what Numba tells caches apart by."""
    build = checksum([sys.version, version("numba"), __file__])
    return cache_folder() / f"{part}-{_longest_alike(length)}-{build}"


if __name__ == "__main__":  # [PART ...] [LENGTH ...]; by default, all of each
    if hasattr(os, "nice"):
        os.nice(10)
    parts = [part for part in get_args(Part) if part in sys.argv] or get_args(Part)
    lengths = [int(name) for name in sys.argv[1:] if name.isdigit()] or _LONGEST_BY_CELL_TYPE
    for length, part in product(lengths, parts):
        warm_up(length, part)
