"""Reading a friend's game of a puzzle whose answer we know, from their share or their words."""

import re
from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.leagues.entering import pasted_results
from wordle_core.readers.chats.posts import SERIES_NAMES, Result, Series
from wordle_core.rules.feedback import Row, rows_for
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, load_list


class Puzzle(NamedTuple):
    series: Series
    number: int

    def __str__(self) -> str:
        return f"{SERIES_NAMES[self.series]} {self.number:,}"


def friends_rows(
    share: str, typed_words: str, answer: str, puzzle: Puzzle | None
) -> tuple[tuple[Row, ...], Difficulty]:
    """Return their rows, which have words only if those are known, and their mode.

    Either text may be empty. If both are given, the words must earn the share's colours.
    """
    result = _share_of(share, puzzle) if share.strip() else None
    patterns = result.patterns if result else ()
    difficulty = Difficulty.of(hard=bool(result and result.hard))
    typed = re.findall(r"[^\s,;]+", typed_words)
    words = list(map(load_list(DEFAULT_LIST).checked, typed or (result.words if result else ())))
    if not words:
        if not patterns:
            raise InputError(
                "That share has no grid. Paste it with its squares, or type the words."
            )
        return tuple(Row("", pattern) for pattern in patterns), difficulty

    lost = result.guesses is None if result else len(words) == MAX_GUESSES
    if words[-1] != answer and not lost:
        words.append(answer)  # people leave out the word that both of them know
    if len(words) > MAX_GUESSES or (patterns and len(words) != len(patterns)):
        expected = len(patterns) or f"at most {MAX_GUESSES}"
        raise InputError(f"Their game has {expected} guesses, and these make {len(words)}.")
    rows = rows_for(words, answer)
    for number, (row, pattern) in enumerate(zip(rows, patterns, strict=False), 1):
        if row.pattern != pattern:
            raise InputError(f"{row.word.upper()} does not give the colours of their row {number}.")
    return rows, difficulty


def _share_of(text: str, puzzle: Puzzle | None) -> Result:
    results = pasted_results(text)
    matching = [one for one in results if puzzle in (None, Puzzle(one.series, one.puzzle))]
    if not matching:
        theirs = Puzzle(results[0].series, results[0].puzzle)
        raise InputError(f"That share is of {theirs}, and this game is {puzzle}.")
    if len(matching) > 1:
        raise InputError("That has several shares. Paste one at a time.")
    return matching[0]
