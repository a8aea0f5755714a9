"""Running one feature in a process of its own, and counting its CPU time."""

import faulthandler
import gc
import logging
import multiprocessing
import os
import signal
import tempfile
import time
from contextlib import ExitStack, suppress
from importlib import import_module
from itertools import product
from pkgutil import walk_packages
from typing import get_args

import plotly.graph_objects as go
import psutil

import pages
import wordle_core as wordle
from tests.benchmarks.timing import family
from wordle_core.frontends.charts import figure
from wordle_core.results.jobs import COACH, HEAVY, HISTORIES, QUICK
from wordle_core.results.warmup import Part, warm_up

LONGEST_WAIT = 120  # seconds by the clock, for a feature that hangs and so uses no CPU
UNTIL_THE_END = ExitStack()  # holds a feature's servers, which are killed with its process


def warm_this_process():
    """Load what a running server or notebook would already have."""
    for name in wordle.__all__:
        getattr(wordle, name)
    for module in walk_packages(pages.__path__, "pages."):
        if module.name.startswith(("pages.sections.", "pages.shared.")):
            import_module(module.name)
    for length, part in product((5, 7), get_args(Part)):
        warm_up(length, part)
    figure([go.Bar(), go.Scatter(), go.Heatmap(), go.Treemap()]).to_json()
    gc.freeze()  # or a child's first collection would copy all these pages of memory


def measure(feature, sample, most_seconds):
    """Return the figure for the table, such as "0.25 s", "over 5 s" or "failed"."""
    ours, theirs = multiprocessing.Pipe()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        worker = multiprocessing.get_context("fork").Process(
            target=_perform, args=(feature, sample, home, theirs)
        )
        worker.start()
        theirs.close()
        try:
            return _watch(worker.pid, ours, most_seconds)
        except EOFError:
            return "failed"
        finally:
            for process in family(worker.pid):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            worker.join()


def _watch(pid, pipe, most_seconds):
    if not pipe.poll(LONGEST_WAIT):
        return "hung"
    started = pipe.recv()
    deadline = time.monotonic() + LONGEST_WAIT + most_seconds
    while not pipe.poll(0.2):
        if _cpu_seconds(pid) - started > most_seconds:
            return f"over {most_seconds:g} s"
        if time.monotonic() > deadline:
            return "hung"
    return f"{pipe.recv() - started:.2f} s"


def _perform(feature, sample, home, pipe):
    faulthandler.enable()
    logging.disable(logging.WARNING)  # AppTest warns of each run
    os.chdir(home)
    os.environ.update(WORDLE_HOME=home, WORDLE_PAST_ANSWERS="off")
    for queue in (QUICK, COACH, HEAVY, HISTORIES):  # a busy machine must not starve or end a job
        queue.niceness = 0
        queue.seconds = queue.patience = 600
    action = feature(sample)
    pipe.send(_cpu_seconds(os.getpid()))
    action()
    pipe.send(_cpu_seconds(os.getpid()))
    signal.pause()  # so that any server that it started is still its child, and is ended with it


def _cpu_seconds(pid):
    """Add up the CPU time of a process and all its children, living or ended."""
    total = 0
    for process in family(pid):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total
