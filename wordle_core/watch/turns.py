"""One game, turn by turn: how each guess split the words that were left."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from wordle_core.rules.clues import groups_by_pattern
from wordle_core.rules.feedback import Row, score


@dataclass(frozen=True)
class Split:
    """The words that could be the answer, in a group for each colouring of a guess."""

    guess: str
    candidates: tuple[str, ...]

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        """The words by their pattern, the largest group first."""
        groups = groups_by_pattern(self.guess, self.candidates).items()
        return dict(sorted(groups, key=lambda group: (-len(group[1]), group[0])))

    @property
    def largest(self) -> int:
        return max(map(len, self.groups.values()))

    @property
    def expected_words(self) -> float:
        """The size of the answer's group, on average over the candidates."""
        return sum(len(words) ** 2 for words in self.groups.values()) / len(self.candidates)

    @property
    def expected_bits(self) -> float:
        """How many times the guess halves the candidates, on average over them."""
        size = len(self.candidates)
        bits = (len(words) * math.log2(size / len(words)) for words in self.groups.values())
        return math.fsum(bits) / size


@dataclass(frozen=True)
class Turn:
    earlier: tuple[Row, ...]
    split: Split
    pattern: str  # the colouring that came true

    @property
    def guess(self) -> str:
        return self.split.guess

    @property
    def row(self) -> Row:
        return Row(self.guess, self.pattern)

    @property
    def before(self) -> int:
        return len(self.split.candidates)

    @property
    def after(self) -> int:
        return len(self.split.groups[self.pattern])

    @property
    def gained_bits(self) -> float:
        return math.log2(self.before / self.after)


# Most lanes share an opener, and sorting every answer by it is the slowest part of a game.
_shared_split = lru_cache(maxsize=32)(Split)


def turns_of(guesses: Iterable[str], answer: str, answers: Sequence[str]) -> tuple[Turn, ...]:
    """Play the guesses against `answer`, which is one of the list's `answers`."""
    turns: list[Turn] = []
    candidates = tuple(answers)
    for guess in guesses:
        earlier = tuple(turn.row for turn in turns)
        turn = Turn(earlier, _shared_split(guess, candidates), score(guess, answer))
        turns.append(turn)
        candidates = tuple(turn.split.groups[turn.pattern])
    return tuple(turns)
