"""Running Alex Selby's solver, whose binary the benchmarks are given."""

import re
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

NO_SURE_FINISH = 10**6  # it reports a total above this where no play always finishes


class PeerRun(NamedTuple):
    total: int
    search_seconds: float  # as it reports them
    whole_seconds: float


def run_peer(peer, words, *options):
    with tempfile.TemporaryDirectory() as folder:
        for part in ("answers", "guesses"):
            Path(folder, part).write_text("\n".join(getattr(words, part)) + "\n")
        command = [peer.resolve(), "-a", "guesses", "-h", "answers", *options]
        started = time.perf_counter()
        output = subprocess.check_output(command, cwd=folder, text=True)
        elapsed = time.perf_counter() - started
    total = int(re.search(r"score = (\d+)", output)[1])
    return PeerRun(total, float(re.search(r"Time taken = ([\d.]+)", output)[1]), elapsed)
