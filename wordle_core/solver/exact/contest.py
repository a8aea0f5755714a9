"""Try the rival guesses of one branch against each other, on several threads if it takes long."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import numpy as np

from wordle_core.memory import working_memory
from wordle_core.solver.exact.engine import FULL_TABLE, Branch, Engine, Trial
from wordle_core.solver.exact.workspace import arena_bytes
from wordle_core.solver.stopping import Stop

_FEWEST_TO_SHARE = 100  # answers; a smaller branch is over before another thread could help
_SECONDS_ALONE = 0.1  # and so are most large ones

Item = TypeVar("Item")


def settle_best(
    engine: Engine, branch: Branch, rivals: Trial, clock: Stop, *, keep: int, bar: int, focus: bool
) -> None:
    """Settle the best `keep` rivals and all that tie with them, unless they cost more than `bar`.

    With `focus`, each thread first builds a table of the branch, which repays many rivals.
    """
    is_shared = engine.threads > 1 and len(branch.answers) >= _FEWEST_TO_SHARE
    chunks = deque(rivals.chunks() if is_shared else [rivals])
    least_so_far = [bar] * keep
    ended = threading.Event()

    def try_chunks() -> None:
        table = engine.focus(branch) if focus else FULL_TABLE
        for chunk in taken_in_turn(chunks.popleft):
            # A copy of its own: two threads that added to one list at once could lower its bar.
            leaders = np.array(sorted(least_so_far)[:keep])
            engine.trial(branch, chunk, leaders, clock, table, margin=1)
            least_so_far.extend(chunk.settled().values())
            if clock.stopped:
                return

    def help_if_slow() -> None:
        size = arena_bytes(engine.matrix)
        if not ended.wait(_SECONDS_ALONE) and working_memory.has_spare(size):
            with working_memory.counting(size):
                try_chunks()

    with ThreadPoolExecutor(engine.threads) as pool:
        helpers = [pool.submit(help_if_slow) for _ in range(engine.threads - 1) if is_shared]
        try:
            try_chunks()
        finally:
            chunks.clear()
            ended.set()
    for helper in helpers:
        helper.result()


def taken_in_turn(take: Callable[[], Item]) -> Iterator[Item]:
    """Take from a queue, which other threads take from too, until it is empty."""
    with suppress(IndexError):
        while True:
            yield take()
