"""A strategy as the Strategies page downloads it: Parquet or CSV with a row for each guess."""

import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice

from wordle_core.errors import InputError
from wordle_core.readers.strategies.branches import (
    MOST_GUESSES,
    Step,
    TreeBranch,
    as_word,
    check_turns,
)
from wordle_core.readers.text import DELIMITERS, MB, each_csv_row
from wordle_core.rules.words import WordList

_COLUMNS = ["answer", "turn", "guess"]
_MOST_UNPACKED = 32 * MB
_LONGEST_CELL = 40
_HEADING_LINES = 8


def branches_in_parquet(data: bytes, words: WordList) -> list[TreeBranch]:
    from wordle_core.readers.parquet import from_parquet  # text needs no pandas

    def columns(names: list[str]) -> list[str]:
        if missing := [name for name in _COLUMNS if name not in names]:
            raise InputError(f"The table has no column named {missing[0]}.")
        return _COLUMNS

    frame = from_parquet(data, columns, check_turns, _MOST_UNPACKED)
    return _branches(zip(*(frame[name] for name in _COLUMNS), strict=True), words)


def branches_in_csv(text: str, words: WordList) -> list[TreeBranch] | None:
    """None unless the text has that table's heading."""
    lines = io.StringIO(text)
    for line in islice(lines, _HEADING_LINES):
        delimiter = max(DELIMITERS, key=line.count)
        names = [re.sub(r"\W", "", name) for name in line[:1000].lower().split(delimiter)]
        if set(_COLUMNS) <= set(names):
            places = [names.index(name) for name in _COLUMNS]
            rows = (row + [""] * len(names) for row in each_csv_row(lines, delimiter))
            cells = ([row[place] for place in places] for row in rows)
            # Blank rows, notes and totals have no guess.
            return _branches((row for row in cells if row[-1]), words)
    return None


def _branches(rows: Iterable[Sequence[object]], words: WordList) -> list[TreeBranch]:
    games: dict[str, dict[int, Step]] = {}
    for count, row in enumerate(rows, 1):
        check_turns(count)
        answer, turn, guess = (as_word(str(cell)[:_LONGEST_CELL], words) for cell in row)
        game, number = games.setdefault(answer, {}), _turn(turn)
        if number is None or game.setdefault(number, Step(guess)).word != guess:
            raise InputError(
                f"Row {count:,}: each answer needs turns 1, 2, 3…, with one guess each."
            )
    return [
        TreeBranch(f"the game of {answer}", tuple(game[turn] for turn in sorted(game)))
        for answer, game in games.items()
    ]


def _turn(text: str) -> int | None:
    try:
        return int(float(text)) if float(text) in range(1, MOST_GUESSES + 1) else None
    except ValueError:
        return None
