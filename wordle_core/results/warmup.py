"""Compile the kernels ahead of need. Importing this module does not load Numba."""

import os
import subprocess
import sys
import threading
from functools import cache
from itertools import product
from pathlib import Path

_LONGEST_BY_CELL_TYPE = (5, 10, 11)  # patterns of 8, 16 and 32 bits each have their kernels
_starting = threading.Lock()


@cache
def warm_up(length: int = 5, *, search: bool = True) -> None:
    """Run the kernels for words of this length, compiling those that are not cached."""
    from wordle_core.human_model.strategy import human_playbook
    from wordle_core.solver.catalogue import Setup
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.ranking import rank_guesses
    from wordle_core.solver.matrix import PatternMatrix
    from wordle_core.solver.simulation import simulate
    from wordle_core.solver.stopping import Stop

    words = ["".join(letters).ljust(length, "z") for letters in product("abc", repeat=3)]
    matrix = PatternMatrix(words, words)
    simulate(matrix, Setup("entropy"))
    human_playbook(matrix, Setup("human"), Stop())
    if search:
        simulate(matrix, Setup("optimal"))
        engine = Engine(matrix, hard=False)
        rank_guesses(engine, engine.root(6), 1, Stop())


def compile_in_background(length: int = 5) -> subprocess.Popen[bytes]:
    """Fill the cache from another process, once: compiling here would hold the GIL."""
    with _starting:
        return _compiler(next(longest for longest in _LONGEST_BY_CELL_TYPE if length <= longest))


@cache
def _compiler(length: int) -> subprocess.Popen[bytes]:
    package_root = Path(__file__).parents[2]
    return subprocess.Popen([sys.executable, "-m", __name__, str(length)], cwd=package_root)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    for length in map(int, sys.argv[1:] or _LONGEST_BY_CELL_TYPE):
        warm_up(length)
