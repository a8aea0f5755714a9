"""A guess beside the best one, and the habit that it shows."""

from collections import Counter
from dataclasses import dataclass

from wordle_core.coach.position import Position
from wordle_core.rules.hard_mode import Clue, Difficulty, ignored_clues

SLIGHT_COST = 0.1  # guesses
HABITS = ("ignoring", "trapped", "repeating", "probing", "second")
_SMALLEST_FAMILY, _LARGEST_TRAP = 3, 30
_FEW_ENOUGH_TO_GO_FOR = 12


@dataclass(frozen=True)
class Choice:
    position: Position  # before the guess
    guess: str
    cost: float
    best: str | None  # the guess itself if none was better

    @property
    def number(self) -> int:
        """The turn's number, counted from 1."""
        return len(self.position.rows) + 1

    @property
    def before(self) -> tuple[str, ...]:
        """The words that fit, likeliest first."""
        return self.position.candidates

    @property
    def probe(self) -> bool:
        """Whether the guess set clues aside on purpose: to no harm, or to try more new letters."""
        if self.position.clue_against(self.guess) is None:
            return False
        tried = {letter for row in self.position.rows for letter in row.word}
        most_new = max(len(set(word) - tried) for word in self.before)
        return self.cost < SLIGHT_COST or len(set(self.guess) - tried) > most_new

    @property
    def overlooked(self) -> tuple[Clue, ...]:
        """The clues that the guess ignored, unless it was a probe."""
        rows = () if self.position.boards else self.position.rows
        clues = ignored_clues(self.guess, rows, Difficulty.ULTRA)
        return () if self.probe else tuple(dict.fromkeys(clues))

    @property
    def trap(self) -> str | None:
        """The family, such as _IGHT, if the guess is in one that holds most of the words left."""
        if len(self.before) > _LARGEST_TRAP or self.guess not in self.before:
            return None
        shapes = Counter(
            f"{word[:place]}_{word[place + 1 :]}"
            for word in self.before
            for place in range(len(word))
            if word[:place] + word[place + 1 :] == self.guess[:place] + self.guess[place + 1 :]
        )
        ((shape, size),) = shapes.most_common(1)
        return shape if size >= _SMALLEST_FAMILY and 2 * size >= len(self.before) else None

    @property
    def habit(self) -> str | None:
        """The first of HABITS that the guess shows."""
        few = 1 < len(self.before) <= _FEW_ENOUGH_TO_GO_FOR
        shows = {
            "ignoring": bool(self.overlooked),
            "trapped": self.trap is not None,
            "repeating": self.number <= 2 and len(set(self.guess)) < len(self.guess),
            "probing": few and (self.guess in self.before) != (self.best in self.before),
            "second": self.number == 2,
        }
        return next((habit for habit in HABITS if shows[habit]), None)
