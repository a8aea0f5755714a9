"""What each difficulty demands of the next guess."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from wordle_core.i18n import _, speaking
from wordle_core.rules.feedback import GREEN, GREY, Row


class Difficulty(StrEnum):
    NORMAL = "normal"
    HARD = "hard"  # greens stay, and every revealed letter is used
    ULTRA = "ultra"  # the guess must fit every clue, greys and yellows' places too

    @classmethod
    def of(cls, *, hard: bool, ultra: bool = False) -> "Difficulty":
        if ultra:
            return cls.ULTRA
        return cls.HARD if hard else cls.NORMAL

    @property
    def is_hard(self) -> bool:
        """Whether guesses are bound by earlier clues, as they are in hard and in ultra mode."""
        return self is not Difficulty.NORMAL

    @property
    def base_mode(self) -> "Difficulty":
        """Normal or hard: the mode whose tables and fitted figures serve. Ultra borrows hard's."""
        return Difficulty.of(hard=self.is_hard)

    @property
    def label(self) -> str:
        return dict(zip(Difficulty, (_("Normal"), _("Hard"), _("Ultra")), strict=True))[self]


class Clue(NamedTuple):
    """One thing that a row says about the answer: of a place, or else of a letter's copies."""

    letter: str
    has: bool  # whether the answer has it, or lacks it
    place: int | None = None
    copies: int = 1

    def as_rule(self, capitals: Callable[[str], str] = str.upper) -> str:
        if self.place is not None:
            tile = _tile(self.place, capitals(self.letter))
            if self.has:
                return _("{place} letter must be {letter}", **tile)
            return _("{place} letter cannot be {letter}", **tile)
        letters = _copies(capitals(self.letter), self.copies)
        if self.has:
            return _("Guess must contain {letters}", letters=letters)
        return _("Guess cannot contain {letters}", letters=letters)

    def as_fact(self) -> str:
        """Word the clue as a clause, such as "the answer contains E"."""
        if self.place is not None:
            tile = _tile(self.place, self.letter.upper())
            if self.has:
                return _("the {place} letter is {letter}", **tile)
            return _("the {place} letter is not {letter}", **tile)
        letters = _copies(self.letter.upper(), self.copies)
        if self.has:
            return _("the answer contains {letters}", letters=letters)
        return _("the answer does not contain {letters}", letters=letters)


def ignored_clues(guess: str, rows: Iterable[Row], difficulty: Difficulty) -> Iterator[Clue]:
    """Yield each clue that this difficulty holds the guess to, and that it ignores."""
    if difficulty is Difficulty.NORMAL:
        return
    for row in rows:
        yield from _dropped_clues(guess, row)
        if difficulty is Difficulty.ULTRA:
            yield from _repeated_misses(guess, row)


def broken_rules(guess: str, rows: Iterable[Row], difficulty: Difficulty) -> Iterator[str]:
    """Yield the reasons to refuse the guess."""
    return (clue.as_rule() for clue in ignored_clues(guess, rows, difficulty))


def revealed_letters(row: Row) -> Counter[str]:
    """Count the copies of each letter that the row proves."""
    return Counter(letter for letter, mark in zip(*row, strict=True) if mark != GREY)


def _dropped_clues(guess: str, row: Row) -> Iterator[Clue]:
    for place, (letter, mark) in enumerate(zip(*row, strict=True)):
        if mark == GREEN and guess[place] != letter:
            yield Clue(letter, has=True, place=place)
    for letter, needed in revealed_letters(row).items():
        if guess.count(letter) < needed:
            yield Clue(letter, has=True, copies=needed)


def _repeated_misses(guess: str, row: Row) -> Iterator[Clue]:
    revealed = revealed_letters(row)
    for place, (letter, mark) in enumerate(zip(*row, strict=True)):
        if mark == GREY and guess.count(letter) > revealed[letter]:
            yield Clue(letter, has=False, copies=revealed[letter] + 1)
        elif mark != GREEN and guess[place] == letter:
            yield Clue(letter, has=False, place=place)


def _tile(place: int, letter: str) -> dict[str, object]:
    """Name a tile for a message. Other languages make their own ordinal from the number."""
    number = ordinal(place + 1) if speaking.get() == "en" else place + 1
    return {"place": number, "letter": letter}


def _copies(letter: str, count: int) -> str:
    number = {2: _("two"), 3: _("three")}.get(count, count)
    return _("{number} {letter}s", number=number, letter=letter) if count > 1 else letter


def ordinal(number: int) -> str:
    suffixes = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{suffixes.get(number % 10, 'th')}"
