"""Read a folder of real screenshots: `python -m tests.benchmarks.screenshots FOLDER`.

The folder's rows.csv has the columns `file` and `rows`, such as `crane:-Y--G slate:GGGGG`.
"""

import csv
import sys
import time
from pathlib import Path

from wordle_core.errors import InputError
from wordle_core.readers.screenshots.reading import read_screenshot
from wordle_core.rules.words import load_list


def main(folder):
    cases = list(csv.DictReader((folder / "rows.csv").read_text().splitlines()))
    exact, warned, silent, slowest = 0, 0, 0, 0.0
    for case in cases:
        start = time.perf_counter()
        try:
            reading = read_screenshot((folder / case["file"]).read_bytes(), load_list("nyt"))
            rows, doubts = " ".join(map(":".join, reading.rows)), reading.doubts
        except InputError as error:
            rows, doubts = "", [error]
        slowest = max(slowest, time.perf_counter() - start)
        right = rows == case["rows"]
        exact, warned, silent = (
            exact + right,
            warned + bool(doubts),
            silent + (not right and not doubts),
        )
        if doubts or not right:
            print(case["file"], "right" if right else f"wrong: {rows}", *doubts)
    print(f"{exact} of {len(cases)} exact, {warned} with a warning, {silent} wrong without one")
    print(f"The slowest took {slowest:.2f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
