"""An aim says what best play is best at."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordle_core.errors import InputError, quoted
from wordle_core.rules.words import WordList

NO_LIMIT = 100  # guesses; the search's scratch space is sized for this depth
_WEIGHT_RANGE = 1e100  # keeps sums and ratios of weights finite

Weights = tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Aim:
    """What to play for. By default it is the least total, with every answer as likely."""

    within: int | None = None  # win the most games in this many guesses, rows played included
    weights: Weights = field(default=(), repr=False)  # an answer that is not named weighs 1

    @classmethod
    def checked(
        cls,
        words: WordList,
        *,
        within: int | None = None,
        weights: Mapping[str, float] | None = None,
    ) -> "Aim":
        """Make an aim from what a user gave, leaving out weights of words not in the list."""
        return cls(
            within=checked_guess_count("within", within),
            weights=_checked_weights(words, weights or {}),
        )

    @cached_property
    def _weights(self) -> dict[str, float]:
        return dict(self.weights)

    def weight(self, word: str) -> float:
        return self._weights.get(word, 1)

    def figures(self, games: Mapping[str, Sequence[str]]) -> dict[str, float]:
        """Return `won_within` and `weighted_total` of whole games, where this aim has them."""
        figures = {}
        if self.within:
            won = (answer for answer, guesses in games.items() if len(guesses) <= self.within)
            figures["won_within"] = _tidy_sum(map(self.weight, won))
        if self.weights:
            costs = (self.weight(answer) * len(guesses) for answer, guesses in games.items())
            figures["weighted_total"] = _tidy_sum(costs)
        return figures


PLAIN = Aim()


def checked_guess_count(name: str, guesses: int | None) -> int | None:
    """Return the value of the option `name`, if it is None or a possible number of guesses."""
    if guesses is not None and not (type(guesses) is int and 1 <= guesses <= NO_LIMIT):
        raise InputError(f"Give {name} as a whole number of guesses, 1 to {NO_LIMIT}.")
    return guesses


def _checked_weights(words: WordList, weights: Mapping[str, float]) -> Weights:
    kept = {}
    for text, weight in weights.items():
        if not isinstance(weight, int | float) or not 0 <= weight <= _WEIGHT_RANGE:
            raise InputError(f"The weight of {quoted(text)} must be a number from 0 to 1e100.")
        word = words.spell(text)
        if word in words:
            kept[word] = float(weight) if weight >= 1 / _WEIGHT_RANGE else 0.0
    if weights and not kept:
        raise InputError("None of the words with a weight is in the word list.")
    if not any(kept.get(answer, 1) for answer in words.answers):
        raise InputError("Every answer weighs 0: at least one must weigh more.")
    return tuple(sorted(kept.items()))


def _tidy_sum(terms: Iterable[float]) -> float:
    """Add the terms up, and round off the noise of binary fractions."""
    total = math.fsum(terms)
    return int(total) if total.is_integer() else float(f"{total:.15g}")
