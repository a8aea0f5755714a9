"""Which compiled code a question to the coach has to wait for."""

from wordle_core.results.warmup import Kernels
from wordle_core.rules.conditions import Conditions


def kernels_for(conditions: Conditions) -> Kernels:
    """One classic board needs the exact search alone, which is compiled first."""
    return Kernels(conditions.words.length, "search" if conditions.is_classic else "heuristics")
