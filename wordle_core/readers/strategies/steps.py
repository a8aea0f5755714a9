"""What every shape of strategy file comes down to: the guesses on the way to each answer."""

import re
from typing import NamedTuple

from wordle_core.readers.cells import as_word
from wordle_core.readers.text import check_count
from wordle_core.rules.words import WordList

MOST_TURNS = 250_000  # in all games together
MOST_GUESSES = 100  # in one game

_COLOURS = re.compile(r"[-._*gybxw012🟩🟧🟨🟦⬛⬜]+")
_LETTER = re.compile(r"[^\W\d_]")
_EMOJI_SELECTOR = "\ufe0f"


class Step(NamedTuple):
    """One guess of a game."""

    word: str
    colours: str = ""  # as the file writes them, if it does, perhaps with the turn
    column: int = 0  # where a line of text has it


Steps = tuple[Step, ...]


class Branch(NamedTuple):
    """A game that ends in its answer."""

    place: str  # such as "line 12"
    steps: Steps


def extended(steps: Steps, token: str, words: WordList, *, column: int = 0) -> Steps:
    """Adds a token as a new guess, or as the last one's colours. A number adds nothing."""
    check_count(len(steps), MOST_GUESSES, "guesses in a game")
    if is_colours(token, words):
        return coloured(steps, token)
    if _LETTER.search(token):
        return (*steps, Step(as_word(token, words), column=column))
    return steps


def coloured(steps: Steps, colours: str) -> Steps:
    """Gives the last guess these colours."""
    if not steps:
        return steps
    last = steps[-1]._replace(colours=colours.lower().replace(_EMOJI_SELECTOR, ""))
    return (*steps[:-1], last)


def is_word(text: str, words: WordList) -> bool:
    """Says whether it has the shape of a word, in the list or not."""
    word = as_word(text, words)
    return word.isalpha() and len(word) == words.length


def is_colours(token: str, words: WordList) -> bool:
    """Tells a pattern from a word. It may have the guess's number straight after it: BGGGG2."""
    token = token.lower().replace(_EMOJI_SELECTOR, "")
    colours, turn = token[: words.length], token[words.length :]
    if len(colours) < words.length or token in words or not _COLOURS.fullmatch(colours):
        return False
    return not turn or (turn.isdecimal() and len(turn) < 4)
