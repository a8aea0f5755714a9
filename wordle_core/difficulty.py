"""What each difficulty demands of the next guess."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum

from wordle_core.feedback import GREEN, GREY, Row


class Difficulty(StrEnum):
    NORMAL = "normal"
    HARD = "hard"  # greens stay, and every revealed letter is used
    ULTRA = "ultra"  # the guess must fit every clue, greys and yellows' places too


def broken_rules(guess: str, rows: Iterable[Row], difficulty: Difficulty) -> Iterator[str]:
    """Each way in which the guess ignores a clue that this difficulty holds it to."""
    if difficulty is Difficulty.NORMAL:
        return
    for row in rows:
        yield from _dropped_clues(guess, row)
        if difficulty is Difficulty.ULTRA:
            yield from _repeated_misses(guess, row)


def revealed_letters(row: Row) -> Counter[str]:
    """How many copies of each letter the row proves."""
    return Counter(letter for letter, mark in zip(*row, strict=True) if mark != GREY)


def _dropped_clues(guess: str, row: Row) -> Iterator[str]:
    for place, (letter, mark) in enumerate(zip(*row, strict=True)):
        if mark == GREEN and guess[place] != letter:
            yield f"{ordinal(place + 1)} letter must be {letter.upper()}"
    for letter, needed in revealed_letters(row).items():
        if guess.count(letter) < needed:
            yield f"Guess must contain {_copies(letter, needed)}"


def _repeated_misses(guess: str, row: Row) -> Iterator[str]:
    revealed = revealed_letters(row)
    for place, (letter, mark) in enumerate(zip(*row, strict=True)):
        if mark == GREY and guess.count(letter) > revealed[letter]:
            more_than = "more than " if revealed[letter] else ""
            count = "one " if revealed[letter] == 1 else ""
            yield f"Guess cannot contain {more_than}{count}{_copies(letter, revealed[letter])}"
        elif mark != GREEN and guess[place] == letter:
            yield f"{ordinal(place + 1)} letter cannot be {letter.upper()}"


def _copies(letter: str, count: int) -> str:
    if count <= 1:
        return letter.upper()
    return f"{ {2: 'two', 3: 'three'}.get(count, count) } {letter.upper()}s"


def ordinal(number: int) -> str:
    suffixes = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{suffixes.get(number % 10, 'th')}"
