"""The data folder's copy of the NYT's newer answers, which `fetched_answers.py` keeps current."""

import csv
import logging
import tempfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from wordle_core import settings
from wordle_core.errors import StorageError
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.words import DEFAULT_LIST, load_list

_log = logging.getLogger(__name__)


def copy_file() -> Path:
    return settings.home() / "nyt_answers.csv"


def copied_answers() -> Mapping[int, str]:
    """Return the last good copy by puzzle number. Its newest day may not be over everywhere."""
    try:
        status = copy_file().stat()
    except OSError:
        return {}
    return _read_copy(copy_file(), (status.st_ino, status.st_mtime_ns))


@lru_cache(maxsize=1)
def _read_copy(path: Path, _version: tuple[int, int]) -> dict[int, str]:
    """Read the copy, once for each version of its file. A damaged one counts as none."""
    words = load_list(DEFAULT_LIST)
    try:
        with path.open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        return {int(row["puzzle"]): row["answer"] for row in rows if row["answer"] in words}
    except (OSError, ValueError, KeyError, TypeError, csv.Error) as error:
        _log.warning("Ignoring the damaged copy %s until the next update: %s", path, error)
        return {}


def write_copy(answers: Mapping[int, str]) -> None:
    """Replace the copy in one step, so that no reader meets half a file."""
    path = copy_file()
    rows = [f"{puzzle},{puzzle_day(puzzle)},{answers[puzzle]}\n" for puzzle in sorted(answers)]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch) / path.name
            draft.write_text("".join(["puzzle,date,answer\n", *rows]), encoding="utf-8")
            draft.replace(path)
    except OSError as error:
        raise StorageError(
            f"The data folder cannot hold the answers ({error.strerror}): set WORDLE_HOME."
        ) from error
