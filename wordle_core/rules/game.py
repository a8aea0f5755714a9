"""A game is its rules, its answers and its guesses. Everything else is derived."""

from dataclasses import dataclass, replace
from enum import StrEnum

from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.rules.clues import fitting, groups_by_pattern
from wordle_core.rules.feedback import GREEN, GREY, Row, rows_for
from wordle_core.rules.hard_mode import Difficulty, ignored_clues
from wordle_core.rules.words import WordList

MAX_GUESSES = 6
LOSS = MAX_GUESSES + 1  # what a lost game of six guesses counts in a mean


def guess_limit(boards: int) -> int:
    """Return the guesses that a game of this many boards allows."""
    if boards not in (1, 2, 4, 8):
        raise InputError(f"A game has 1, 2, 4 or 8 boards, not {boards}.")
    return MAX_GUESSES - 1 + boards


def reluctance(pattern: str) -> tuple[int, int, str]:
    """Rank a pattern by how little it gives away: the fewest greens, and then the most greys.

    Among patterns that leave equally many words, the adversary shows the highest.
    """
    return -pattern.count(GREEN), pattern.count(GREY), pattern


class RefusedError(InputError):
    """A move that the rules do not allow. It costs no turn."""


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Variant(StrEnum):
    CLASSIC = "classic"
    TWO = "two"
    FOUR = "four"
    ADVERSARY = "adversary"  # changes its word to keep the most words alive

    @property
    def boards(self) -> int:
        return {Variant.TWO: 2, Variant.FOUR: 4}.get(self, 1)

    @property
    def max_guesses(self) -> int:
        return 8 if self is Variant.ADVERSARY else guess_limit(self.boards)

    @property
    def label(self) -> str:
        return {
            Variant.CLASSIC: _("Classic"),
            Variant.TWO: _("Two boards"),
            Variant.FOUR: _("Four boards"),
            Variant.ADVERSARY: _("Adversary"),
        }[self]


@dataclass(frozen=True)
class Rules:
    words: WordList
    difficulty: Difficulty = Difficulty.NORMAL
    variant: Variant = Variant.CLASSIC

    def __post_init__(self) -> None:
        if self.boards > 1:  # no word could keep the clues of several boards
            object.__setattr__(self, "difficulty", Difficulty.NORMAL)

    @property
    def boards(self) -> int:
        return self.variant.boards

    @property
    def max_guesses(self) -> int:
        return self.variant.max_guesses

    def require_enough_answers(self) -> None:
        if len(self.words.answers) < self.boards:
            raise InputError(_("This list has too few answers for so many boards."))


@dataclass(frozen=True)
class Game:
    rules: Rules
    answers: tuple[str, ...]  # one for each board
    guesses: tuple[str, ...] = ()
    gave_up: bool = False

    def __post_init__(self) -> None:
        # On a list of mixed lengths, the answer says which of them this game has.
        words = self.rules.words.of_length(len(self.answers[0])) if self.answers else None
        if words and words is not self.rules.words:
            object.__setattr__(self, "rules", replace(self.rules, words=words))

    @property
    def boards(self) -> tuple[tuple[Row, ...], ...]:
        """Each board's rows, up to the guess that solves it."""
        return tuple(rows_for(self._guesses_up_to(answer), answer) for answer in self.answers)

    @property
    def status(self) -> Status:
        if all(answer in self.guesses for answer in self.answers):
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
        """Play a guess, or raise RefusedError with the reason why it is not allowed."""
        played = self.replay(text)
        if self.rules.variant is Variant.ADVERSARY:
            return replace(played, answers=(self._dodge(played.guesses[-1]),))
        return played

    def replay(self, text: str) -> "Game":
        """Play a guess, but leave the answers as they are, even the adversary's."""
        self._require_open()
        return replace(self, guesses=(*self.guesses, self.allowed_word(text)))

    def allowed_word(self, text: str) -> str:
        """Return the word as the list spells it, if the list and the difficulty allow it next.

        If they do not, raise RefusedError with the reason.
        """
        words = self.rules.words
        word = words.spell(text)
        if len(word) != words.length:
            short = len(word) < words.length
            raise RefusedError(_("Not enough letters") if short else _("Too many letters"))
        if word not in words:
            raise RefusedError(_("Not in word list"))
        if clue := next(ignored_clues(word, self.boards[0], self.rules.difficulty), None):
            raise RefusedError(clue.as_rule(words.capitals))
        return word

    def give_up(self) -> "Game":
        self._require_open()
        return replace(self, gave_up=True)

    def with_difficulty(self, difficulty: Difficulty) -> "Game":
        """Change the difficulty, which may tighten only before the first guess."""
        self._require_open()
        rules = replace(self.rules, difficulty=difficulty)
        levels = list(Difficulty)  # from the easiest
        is_harder = levels.index(rules.difficulty) > levels.index(self.rules.difficulty)
        if self.guesses and is_harder:
            raise RefusedError(_("A harder mode can only start before the first guess"))
        return replace(self, rules=rules)

    def _guesses_up_to(self, answer: str) -> tuple[str, ...]:
        if answer in self.guesses:
            return self.guesses[: self.guesses.index(answer) + 1]
        return self.guesses

    def _dodge(self, guess: str) -> str:
        """Pick a word from the biggest group, or among equals the one with the fewest colours."""
        split = groups_by_pattern(guess, fitting(self.rules.words.answers, self.boards[0]))
        pattern = max(split, key=lambda p: (len(split[p]), reluctance(p)))
        return split[pattern][0]

    def _require_open(self) -> None:
        if self.over:
            raise RefusedError(_("This game is over"))
