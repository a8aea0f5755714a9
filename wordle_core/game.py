"""A game is its rules, its answer and its guesses. Everything else is derived."""

from dataclasses import dataclass, replace
from enum import StrEnum

from wordle_core.difficulty import Difficulty, broken_rules
from wordle_core.errors import InputError
from wordle_core.feedback import Row, normalise, rows_for
from wordle_core.words import WordList

MAX_GUESSES = 6
TOO_SHORT = "Not enough letters"


class RefusedError(InputError):
    """A move that the rules do not allow. It costs no turn."""


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Rules:
    words: WordList
    difficulty: Difficulty = Difficulty.NORMAL
    max_guesses: int = MAX_GUESSES


@dataclass(frozen=True)
class Game:
    rules: Rules
    answer: str
    guesses: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def rows(self) -> tuple[Row, ...]:
        return rows_for(self.guesses, self.answer)

    @property
    def status(self) -> Status:
        if self.answer in self.guesses:
            return Status.WON
        if self.gave_up or len(self.guesses) >= self.rules.max_guesses:
            return Status.LOST
        return Status.PLAYING

    @property
    def over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def started(self) -> bool:
        return bool(self.guesses) or self.gave_up

    def guess(self, text: str) -> "Game":
        """The game after this guess. Raises RefusedError with the reason if it is not allowed."""
        word, words = normalise(text), self.rules.words
        self._require_open()
        if len(word) != words.length:
            raise RefusedError(TOO_SHORT if len(word) < words.length else "Too many letters")
        if word not in words:
            raise RefusedError("Not in word list")
        if reason := next(broken_rules(word, self.rows, self.rules.difficulty), None):
            raise RefusedError(reason)
        return replace(self, guesses=(*self.guesses, word))

    def give_up(self) -> "Game":
        self._require_open()
        return replace(self, gave_up=True)

    def with_difficulty(self, difficulty: Difficulty) -> "Game":
        """The rules may ease at any time, but tighten only before the first guess."""
        self._require_open()
        levels = list(Difficulty)
        if self.guesses and levels.index(difficulty) > levels.index(self.rules.difficulty):
            raise RefusedError(f"{difficulty.title()} mode can only start before the first guess")
        return replace(self, rules=replace(self.rules, difficulty=difficulty))

    def _require_open(self) -> None:
        if self.over:
            raise RefusedError("This game is over")
