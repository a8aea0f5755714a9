"""What every shape of strategy file comes down to: the guesses on the way to each answer."""

import re
from typing import NamedTuple

from wordle_core.readers.cells import as_word
from wordle_core.readers.text import check_count
from wordle_core.rules.words import WordList

MOST_GUESSES = 100  # in one game
MOST_TURNS = 250_000  # in all games together

_COLOURS = re.compile(r"[-._*gybxw012🟩🟧🟨🟦⬛⬜]+")


class Step(NamedTuple):
    word: str
    colours: str = ""  # as the file writes them, if it does


class TreeBranch(NamedTuple):
    """The guesses of one game, whose last word is its answer."""

    place: str  # such as "line 12"
    steps: tuple[Step, ...]


def is_word(text: str | None, words: WordList) -> bool:
    """Says whether it has the shape of a word, in the list or not."""
    word = as_word(text or "", words)
    return word.isalpha() and len(word) == words.length


def is_colours(token: str, words: WordList) -> bool:
    """Tells a pattern from a word. Selby writes the guess's number straight after it."""
    colours, number = token[: words.length], token[words.length :]
    if len(colours) < words.length or token in words or not _COLOURS.fullmatch(colours):
        return False
    return not number or (number.isdecimal() and len(number) < 4)


def coloured(steps: tuple[Step, ...], colours: str) -> tuple[Step, ...]:
    """Gives the last guess these colours."""
    return (*steps[:-1], Step(steps[-1].word, colours)) if steps else steps


def check_turns(count: int) -> None:
    check_count(count, MOST_TURNS, "guesses")
