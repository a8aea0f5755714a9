"""What the benchmarks share."""

import statistics
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import get_args

import psutil

from wordle_core.results.warmup import Part, compile_in_background


def compile_kernels():
    """Wait until every kernel for five letters is cached."""
    for part in get_args(Part):
        compile_in_background(part=part).wait()


def timed(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def median_time(action, runs=7):
    return statistics.median(timed(action) for _ in range(runs))


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def megabytes(pid="self", field="VmRSS"):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1024


def peak_megabytes(pid="self"):
    return megabytes(pid, "VmHWM")


def family(pid):
    return [parent := psutil.Process(pid), *parent.children(recursive=True)]


class MemoryWatch:
    """The most that a process and its children have held at once, sampled 50 times a second."""

    def __init__(self, pid):
        self.pid, self.peak = pid, 0
        threading.Thread(target=self._watch, daemon=True).start()

    def take(self):
        """The peak since the last call."""
        peak, self.peak = self.peak, 0
        return peak

    def _watch(self):
        while psutil.pid_exists(self.pid):
            with suppress(psutil.Error):
                held = sum(process.memory_info().rss for process in family(self.pid))
                self.peak = max(self.peak, held / 2**20)
            time.sleep(0.02)


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
