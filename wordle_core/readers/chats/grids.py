"""The rows of squares under a header, and the guesses written beside them."""

import re
import sys

from wordle_core.rules.feedback import GREEN, GREY, YELLOW, score
from wordle_core.rules.game import MAX_GUESSES

_MARKS = str.maketrans("🟩🟧🟨🟦⬛⬜", 2 * GREEN + 2 * YELLOW + 2 * GREY)
_NAMED = dict(
    zip(["green", "orange", "yellow", "blue", "black", "white"], "🟩🟧🟨🟦⬛⬜", strict=True)
)
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_NAMED)})(?:_large)?_square:")
_GRID = re.compile(r"(?:\s*[🟩🟧🟨🟦⬛⬜][^\n]*)+")
_ROW = re.compile(r"([🟩🟧🟨🟦⬛⬜]+)([^\n🟩🟧🟨🟦⬛⬜]*)[^\n]*")
_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]{5}(?![A-Za-z])")
_SOLVED = GREEN * 5
_LONGEST_GRID = 2000  # with its comments


def plain_squares(text: str) -> str:
    """Writes one character for each square, however the chat spells it."""
    if "_square:" in text:
        text = _SHORTCODE.sub(lambda code: _NAMED[code[1]], text)
    return text.replace("\ufe0f", "").replace("\ufe0e", "")


def read_grid(below: str, guesses: int | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Gives the patterns and the words. Either is empty unless it is whole and fits the score."""
    grid = _GRID.match(below[:_LONGEST_GRID])
    rows = _ROW.findall(grid[0]) if grid else []
    if len(rows) != (guesses or MAX_GUESSES):
        return (), ()
    patterns = tuple([sys.intern(squares.translate(_MARKS)) for squares, _ in rows])
    is_won = guesses is not None
    ends_solved = patterns[-1] == _SOLVED
    fits_the_score = _SOLVED not in patterns[:-1] and ends_solved == is_won
    has_whole_rows = set(map(len, patterns)) == {len(_SOLVED)}
    if not (fits_the_score and has_whole_rows):
        return (), ()
    tails = [tail for _, tail in rows]  # what is written beside each row
    words = _words(tails, patterns) if tails[0] else ()
    return patterns, words


def _words(tails: list[str], patterns: tuple[str, ...]) -> tuple[str, ...]:
    found = [_WORD.findall(tail) for tail in tails]
    if any(len(words) != 1 for words in found):
        return ()
    words = tuple(word.lower() for (word,) in found)
    # A comment can have five letters too, but it will not earn the row's colours.
    if patterns[-1] == _SOLVED and tuple(score(word, words[-1]) for word in words) != patterns:
        return ()
    return words
