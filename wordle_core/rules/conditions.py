"""The conditions of a question to the solver: everything that decides its answer but the rows.

They are read once at each edge (an address, flags, a request, keyword arguments) and passed whole.
Every result carries the conditions that made it, and its caption is written from them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from wordle_core.errors import InputError
from wordle_core.rules.aims import PLAIN, Aim, checked_guess_count
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.game import Rules, Variant, guess_limit
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.real_game import Day
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import WordList


@dataclass(frozen=True)
class Conditions:
    """By default, the textbook problem: one board, six guesses, any valid word, least total."""

    words: WordList
    difficulty: Difficulty = Difficulty.NORMAL
    boards: int = 1
    adversary: bool = False
    limit: int | None = None  # a number of guesses that replaces the game's own
    aim: Aim = PLAIN
    everyday: bool = False  # the solver may guess only answers and other familiar words
    day: Day | None = None  # set if the game is the NYT's puzzle of that day
    past: tuple[str, ...] = field(default=(), repr=False)  # earlier answers, if there is no day

    def __post_init__(self) -> None:
        guess_limit(self.boards)  # refuses a number of boards that no game has
        if self.boards == 1:
            return
        has_past = self.day or self.past
        if self.difficulty.is_hard or self.aim != PLAIN or self.limit or has_past:
            raise InputError("Several boards take no hard mode, aim, day or past answers.")

    @classmethod
    def of(cls, rules: Rules, *, everyday: bool = False, day: Day | None = None) -> "Conditions":
        """Return the conditions of a game that is played under these rules."""
        return cls(
            rules.words,
            rules.difficulty,
            boards=rules.boards,
            adversary=rules.variant is Variant.ADVERSARY,
            everyday=everyday,
            day=day,
        )

    @classmethod
    def checked(
        cls,
        words: WordList,
        *,
        hard: bool = False,
        ultra: bool = False,
        boards: int = 1,
        limit: int | None = None,
        within: int | None = None,
        weights: Mapping[str, float] | None = None,
        everyday: bool = False,
    ) -> "Conditions":
        """Read the options that commands, requests and Python's functions have in common."""
        return cls(
            words,
            Difficulty.of(hard=hard, ultra=ultra),
            boards=boards,
            limit=checked_guess_count("limit", limit),
            aim=Aim.checked(words, within=within, weights=weights),
            everyday=everyday,
        )

    @property
    def max_guesses(self) -> int:
        """The most guesses that a game may take, rows already played included."""
        if self.limit:
            return self.limit
        return Variant.ADVERSARY.max_guesses if self.adversary else guess_limit(self.boards)

    @property
    def past_answers(self) -> tuple[str, ...]:
        """The answers of earlier days, oldest first, by which each word's chance is weighed."""
        return self.day.past if self.day else self.past

    @property
    def is_classic(self) -> bool:
        """Whether there is one board, with one answer that stays put."""
        return self.boards == 1 and not self.adversary

    @property
    def is_textbook(self) -> bool:
        """Whether this is the plain problem in normal or hard mode, which sweeps have solved."""
        plain = Conditions(self.words, self.difficulty)
        return self == plain and self.difficulty is not Difficulty.ULTRA

    def allowed(self, guesses: Iterable[str] | None = None) -> list[str]:
        """Return those of the guesses, by default the list's, that the solver may choose."""
        guesses = self.words.guesses if guesses is None else guesses
        if not self.everyday:
            return list(guesses)
        familiar = everyday_words(self.words)
        return [word for word in guesses if word in familiar]

    @property
    def caption(self) -> str:
        """Name the conditions for a reader, as in "NYT list · hard mode · everyday words"."""
        parts = [self._game_name, f"{self.difficulty} mode"]
        if self.boards > 1:
            parts.append(f"{self.boards} boards")
        if self.adversary:
            parts.append("against the adversary")
        if self.limit:
            parts.append(f"at most {self.limit} guesses")
        if self.aim.within:
            parts.append(f"aiming to win in {self.aim.within}")
        if self.aim.weights:
            parts.append("weighted answers")
        if self.past:
            parts.append(f"{len(self.past):,} past answers")
        parts.append("everyday words" if self.everyday else "any valid word")
        return " · ".join(parts)

    @property
    def _game_name(self) -> str:
        if self.day is None:
            return self.words.full_label
        date = puzzle_day(self.day.puzzle)
        return f"NYT puzzle {self.day.puzzle:,}, {date.day} {date:%B %Y}"
