"""What each difficulty demands of the next guess."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum

from wordle_core.i18n import _, speaking
from wordle_core.rules.feedback import GREEN, GREY, Row


class Difficulty(StrEnum):
    NORMAL = "normal"
    HARD = "hard"  # greens stay, and every revealed letter is used
    ULTRA = "ultra"  # the guess must fit every clue, greys and yellows' places too

    @property
    def label(self) -> str:
        return dict(zip(Difficulty, (_("Normal"), _("Hard"), _("Ultra")), strict=True))[self]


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
            yield _("{place} letter must be {letter}", **_tile(place, letter))
    for letter, needed in revealed_letters(row).items():
        if guess.count(letter) < needed:
            yield _("Guess must contain {letters}", letters=_copies(letter, needed))


def _repeated_misses(guess: str, row: Row) -> Iterator[str]:
    revealed = revealed_letters(row)
    for place, (letter, mark) in enumerate(zip(*row, strict=True)):
        if mark == GREY and guess.count(letter) > revealed[letter] == 0:
            yield _("Guess cannot contain {letters}", letters=letter.upper())
        elif mark == GREY and guess.count(letter) > revealed[letter]:
            yield _("Guess cannot contain {letters}", letters=_copies(letter, revealed[letter] + 1))
        elif mark != GREEN and guess[place] == letter:
            yield _("{place} letter cannot be {letter}", **_tile(place, letter))


def _tile(place: int, letter: str) -> dict[str, object]:
    """Other languages' catalogues make their own ordinal from the bare number."""
    number = ordinal(place + 1) if speaking.get() == "en" else place + 1
    return {"place": number, "letter": letter.upper()}


def _copies(letter: str, count: int) -> str:
    number = {2: _("two"), 3: _("three")}.get(count, count)
    return (
        _("{number} {letter}s", number=number, letter=letter.upper())
        if count > 1
        else letter.upper()
    )


def ordinal(number: int) -> str:
    suffixes = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{suffixes.get(number % 10, 'th')}"
