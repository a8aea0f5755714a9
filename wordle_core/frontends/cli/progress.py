"""Progress on standard error, where it cannot spoil a command's output."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from wordle_core.solver.stopping import Stop

Value = TypeVar("Value")

_REDRAW_SECONDS = 0.2


@contextmanager
def progress_bar(*, fleeting: bool = False) -> Iterator[Callable[[str, float, float], None]]:
    """Show a bar, and give a function to call with the stage, the work done and the work in all."""
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=fleeting, redirect_stdout=False) as bar:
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
            is_slow = not wait([running], timeout=1).done
            if is_slow and sys.stderr.isatty():
                _show_until_done(stage, running, stop)
            while not wait([running], timeout=_REDRAW_SECONDS).done:
                pass  # on Windows, only a wait with a timeout hears Ctrl-C
        finally:
            stop.cancel()
    return running.result()


def _show_until_done(stage: str, running: Future[Value], stop: "Stop") -> None:
    with progress_bar(fleeting=True) as report:
        while not wait([running], timeout=_REDRAW_SECONDS).done:
            report(stage, stop.share_done(), 1)
