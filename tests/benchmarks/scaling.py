"""Each reader at ten times the usual size: python -m tests.benchmarks.scaling [START OF A NAME]

Time is the processor's. Memory is the peak of what Python and NumPy allocate.
"""

import sys
import time
import timeit
import tracemalloc

from tests.benchmarks.readers import READERS
from tests.benchmarks.timing import row
from wordle_core.memory import MB


def cost(read, data):
    seconds = min(timeit.repeat(lambda: read(data), timer=time.process_time, number=1, repeat=3))
    tracemalloc.start()
    read(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak / MB


def main(start=""):
    row("reader", "usual size", "time", "at ten times", "memory", "at ten times")
    for name, reader in READERS.items():
        if name.startswith(start):
            seconds, memory = cost(reader.read, reader.make(reader.usual))
            longer, more = cost(reader.read, reader.make(10 * reader.usual))
            times = f"{1000 * seconds:.0f} ms", f"{longer / seconds:.1f}×"
            row(name, f"{reader.usual:,}", *times, f"{memory:.1f} MB", f"{more / memory:.1f}×")


if __name__ == "__main__":
    main(*sys.argv[1:])
