"""`wordle review` with no compiled code: python -m tests.benchmarks.first_review [CHECKOUT]"""

import json
import os
import subprocess
import sys
import tempfile
import time

from tests.benchmarks.timing import row
from tests.programs import ROOT, WORDLE

GAMES = ("sound adieu round pound sound", "mirth crane sport mirth", "lowly stare doubt lowly")


def first_review(checkout, game):
    with tempfile.TemporaryDirectory() as empty:
        settings = {"NUMBA_CACHE_DIR": empty, "WORDLE_HOME": empty, "PYTHONPATH": str(checkout)}
        started, before = time.perf_counter(), os.times()
        printed = subprocess.check_output(
            [*WORDLE, "review", *game.split(), "--json"], cwd=checkout, env=os.environ | settings
        )
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    exact = "exact" if json.loads(printed)["exact"] else "an estimate"
    row(f"{checkout}: {game}", f"{time.perf_counter() - started:.1f} s", f"{cpu:.1f} CPU s", exact)


if __name__ == "__main__":
    for game in GAMES:
        first_review(ROOT, game)
    for other in sys.argv[1:]:
        first_review(other, GAMES[0])
