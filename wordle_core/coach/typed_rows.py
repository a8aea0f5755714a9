"""What typed or pasted text does to the rows of a game that is being copied in."""

import re
from collections.abc import Sequence

from wordle_core.coach.position import MAX_ROWS, patterns_in
from wordle_core.errors import InputError
from wordle_core.rules.feedback import (
    GREEN,
    GREY,
    Row,
    boards_of,
    checked_row,
    joined,
    parse_patterns,
)
from wordle_core.rules.words import WordList

_SQUARES = re.compile("(?:[🟩🟧🟨🟦⬛⬜]\ufe0f?)+")
_BOARD_COUNT = re.compile("[x×]([1248])", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+")


def has_grid(text: str) -> bool:
    return _SQUARES.search(text) is not None


def with_grid(words: WordList, rows: Sequence[Row], text: str) -> list[Row]:
    """A share that names its words is a whole game. Squares alone colour the rows so far."""
    patterns = patterns_in(text, words.length)
    if named := _words_in_share(words, text, patterns):
        return within_limit([*map(Row, named, patterns)])
    typed = [row.word for row in rows] + [""] * len(patterns)
    return within_limit([*map(Row, typed, patterns), *rows[len(patterns) :]])


def with_words(words: WordList, rows: Sequence[Row], text: str, at: int | None = None) -> list[Row]:
    """Each word goes to row `at`, a row that lacks one, or a new row. It may be WORD:PATTERN."""
    rows = list(rows)
    for entry in text.replace(",", " ").split():
        if count := _BOARD_COUNT.fullmatch(entry):
            rows = list(joined([*boards_of(rows), *[()] * 8][: int(count[1])]))
            continue
        typed, _, colours = entry.partition(":")
        word, at = words.checked(typed), first_blank(rows) if at is None else at
        greens = "/".join(_known_greens(word, board) for board in boards_of(rows))
        known = greens if at is None else rows[at].pattern
        row = checked_row(word, parse_patterns(colours) or known)
        if at is None:
            rows = within_limit([*rows, row])
        else:
            rows[at], at = row, None
    return list(joined(boards_of(rows)))


def first_blank(rows: Sequence[Row]) -> int | None:
    return next((index for index, row in enumerate(rows) if not row.word), None)


def within_limit(rows: list[Row]) -> list[Row]:
    if len(rows) > MAX_ROWS:
        raise InputError(f"There is room for {MAX_ROWS} rows.")
    return rows


def _words_in_share(words: WordList, text: str, patterns: Sequence[str]) -> list[str]:
    """A word for each row, if the text has them among its chatter."""

    def valid(part: str) -> list[str]:
        return [word for word in _WORD.findall(part) if words.spell(word) in words]

    above, *after_each_row = map(valid, _SQUARES.split(text))
    everywhere = valid(text)
    readings = [
        [found[0] for found in after_each_row if found],
        [found[-1] for found in (above, *after_each_row[:-1]) if found],
        [word for word in everywhere if word.isupper()],
        after_each_row[-1],
        above,
    ]
    whole = [list(map(words.spell, named)) for named in readings if len(named) == len(patterns)]

    def agreeing(named: list[str]) -> int:
        return sum(row.fits(named[-1]) for row in map(Row, named, patterns))

    return max(whole, key=agreeing, default=[])


def _known_greens(word: str, rows: Sequence[Row]) -> str:
    greens = {
        (place, letter)
        for row in rows
        for place, letter in enumerate(row.word)
        if row.pattern[place] == GREEN
    }
    return "".join(GREEN if tile in greens else GREY for tile in enumerate(word))
