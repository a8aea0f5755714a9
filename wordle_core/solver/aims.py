"""An aim says what best play is best at. Importing this does not load Numba."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordle_core.errors import InputError, quoted
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import WordList, checksum

NO_LIMIT = 100  # guesses; the search's scratch space is sized for this depth
_WEIGHT_RANGE = 1e100  # keeps sums and ratios of weights finite


@dataclass(frozen=True)
class Aim:
    """What to play for: by default, the least total that always finishes in six, with any word.

    `within` and `limit` count from the start of the game, rows already played included.
    """

    within: int | None = None  # win the most games in this many guesses
    limit: int | None = None  # never need more guesses than this
    weights: tuple[tuple[str, float], ...] = field(default=(), repr=False)  # others weigh 1
    ultra: bool = False  # every guess fits every clue; implies hard mode
    everyday: bool = False  # guess only answers and other familiar words

    @classmethod
    def checked(
        cls,
        words: WordList,
        *,
        within: int | None = None,
        limit: int | None = None,
        weights: Mapping[str, float] | None = None,
        ultra: bool = False,
        everyday: bool = False,
    ) -> "Aim":
        """Make an aim from what a user gave, leaving out weights of words not in the list."""
        for name, guesses in (("within", within), ("limit", limit)):
            if guesses is not None and not (type(guesses) is int and 1 <= guesses <= NO_LIMIT):
                raise InputError(f"Give {name} as a whole number of guesses, 1 to {NO_LIMIT}.")
        return cls(within, limit, _checked_weights(words, weights or {}), ultra, everyday)

    @property
    def max_guesses(self) -> int:
        return self.limit or MAX_GUESSES

    @cached_property
    def _weights(self) -> dict[str, float]:
        return dict(self.weights)

    def weight(self, word: str) -> float:
        return self._weights.get(word, 1)

    def allowed(self, words: WordList, guesses: Iterable[str] | None = None) -> list[str]:
        """Those of the guesses, by default the list's, that this aim may choose."""
        guesses = words.guesses if guesses is None else guesses
        return list(
            filter(everyday_words(words).__contains__, guesses) if self.everyday else guesses
        )

    def figures(self, games: Mapping[str, Sequence[str]]) -> dict[str, float]:
        """`won_within` and `weighted_total` of whole games, where this aim has them."""
        figures = {}
        if self.within:
            won = (answer for answer, guesses in games.items() if len(guesses) <= self.within)
            figures["won_within"] = _tidy_sum(map(self.weight, won))
        if self.weights:
            costs = (self.weight(answer) * len(guesses) for answer, guesses in games.items())
            figures["weighted_total"] = _tidy_sum(costs)
        return figures

    @property
    def tags(self) -> list[str]:
        """A word or two for each way in which this aim differs from the plain one."""
        tags = {
            "ultra": self.ultra,
            f"within {self.within}": self.within,
            f"limit {self.limit}": self.limit,
            "everyday": self.everyday,
            "weighted": self.weights,
        }
        return [tag for tag, applies in tags.items() if applies]

    @property
    def key(self) -> str:
        """The text that tells aims apart in a file's name. The plain aim's is empty."""
        parts = [tag.replace(" ", "") for tag in self.tags]
        if self.weights:
            parts.append(checksum(f"{word} {weight!r}" for word, weight in self.weights))
        return "-".join(parts)


PLAIN = Aim()


def _checked_weights(
    words: WordList, weights: Mapping[str, float]
) -> tuple[tuple[str, float], ...]:
    kept = {}
    for text, weight in weights.items():
        if not isinstance(weight, int | float) or not 0 <= weight <= _WEIGHT_RANGE:
            raise InputError(f"The weight of {quoted(text)} must be a number from 0 to 1e100.")
        if (word := words.spell(text)) in words:
            kept[word] = float(weight) if weight >= 1 / _WEIGHT_RANGE else 0.0
    if weights and not kept:
        raise InputError("None of the words with a weight is in the word list.")
    if not any(kept.get(answer, 1) for answer in words.answers):
        raise InputError("Every answer weighs 0: at least one must weigh more.")
    return tuple(sorted(kept.items()))


def _tidy_sum(terms: Iterable[float]) -> float:
    """Round off the noise of binary fractions, to a whole number where it can be."""
    total = math.fsum(terms)
    return int(total) if total.is_integer() else float(f"{total:.15g}")
