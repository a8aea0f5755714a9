"""Any exception but WordleError is a fault: python -m tests.benchmarks.fuzz READER [SECONDS]

It needs `pip install atheris`. READER is a name in readers.py, or the start of several names of
one function, such as `chat`. An input that fails is saved in the folder that the fuzzer prints.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

# These still run, unwatched: atheris never frees the result of a comparison, here a whole array.
PIXELS = [f"wordle_core.readers.screenshots.{name}" for name in ("grids", "tiles", "letters")]

with atheris.instrument_imports(include=["wordle_core"], exclude=["wordle_core.solver", *PIXELS]):
    from tests.benchmarks.readers import READERS
    from wordle_core.errors import WordleError


def main(name, seconds="300"):
    readers = [reader for known, reader in READERS.items() if known.startswith(name)]
    if len({reader.read for reader in readers}) != 1:
        sys.exit(f"Name one reader of: {', '.join(READERS)}")
    corpus = Path(tempfile.mkdtemp(prefix="fuzz-"))
    for number, seed in enumerate({seed for reader in readers for seed in reader.seeds()}):
        (corpus / f"seed-{number}").write_bytes(seed)

    def attempt(data):
        with suppress(WordleError):
            readers[0].read(data)

    options = [f"-max_total_time={seconds}", f"-artifact_prefix={corpus}/", "-timeout=120"]
    atheris.Setup([sys.argv[0], str(corpus), *options], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
