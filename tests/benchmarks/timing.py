"""What the benchmarks share."""

import statistics
import time
from pathlib import Path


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


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
