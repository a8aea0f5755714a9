"""Progress on standard error, where it cannot spoil a command's output."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from wordle_core.solver.stopping import Stop

Value = TypeVar("Value")


@contextmanager
def progress_bar(*, fleeting: bool = False) -> Iterator[Callable[[str, float, float], None]]:
    """Show a bar, and give a function to call with the stage, the work done and the work in all."""
    from rich.console import Console
    from rich.progress import Progress

    hidden = fleeting and not sys.stderr.isatty()
    console = Console(stderr=True)
    with Progress(
        console=console, transient=fleeting, disable=hidden, redirect_stdout=False
    ) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total
        )


def watched(stage: str, work: Callable[["Stop"], Value]) -> Value:
    """Run a search off the main thread, which stays free to draw the bar and to hear Ctrl-C."""
    from wordle_core.solver.stopping import Stop

    stop = Stop()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(work, stop)
        try:
            if not wait([running], timeout=1).done:
                with progress_bar(fleeting=True) as report:
                    while not wait([running], timeout=0.2).done:
                        report(stage, stop.share_done(), 1)
        finally:
            stop.cancel()
    return running.result()
