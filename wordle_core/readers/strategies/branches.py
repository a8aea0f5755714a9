"""What every shape of strategy file comes down to: the guesses on the way to each answer."""

import re
from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.cells import undo_truth_value
from wordle_core.rules.words import WordList

MOST_GUESSES = 100  # in one game
MOST_TURNS = 250_000  # in all games together

_COLOURS = re.compile(r"[-._gybxw012🟩🟧🟨🟦⬛⬜]+")


class Step(NamedTuple):
    word: str
    colours: str = ""  # as the file writes them, if it does


class TreeBranch(NamedTuple):
    """Its last word is its answer."""

    place: str  # such as "line 12"
    steps: tuple[Step, ...]


def as_word(text: str, words: WordList) -> str:
    word = words.spell(text)
    return word if word in words else undo_truth_value(word)


def is_colours(token: str, words: WordList) -> bool:
    """Selby writes the guess's number straight after them, and then they cannot be a word."""
    colours, number = token[: words.length], token[words.length :]
    if len(colours) < words.length or token in words or not _COLOURS.fullmatch(colours):
        return False
    return not number or (number.isdecimal() and len(number) < 4)


def coloured(steps: tuple[Step, ...], colours: str) -> tuple[Step, ...]:
    """With these colours for the last guess."""
    return (*steps[:-1], Step(steps[-1].word, colours)) if steps else steps


def check_turns(count: int) -> None:
    if count > MOST_TURNS:
        raise InputError(f"The strategy has more than {MOST_TURNS:,} guesses, which is the limit.")
