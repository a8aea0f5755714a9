"""Word lists for the Python API, and the reading of the arguments that its functions share."""

from collections.abc import Iterable, Mapping

import numpy as np

from wordle_core.errors import InputError
from wordle_core.readers.wordlists.reading import list_of
from wordle_core.rules.words import DEFAULT_LIST, WordList, load_list


def word_list(answers: str | Iterable[str] = DEFAULT_LIST, guesses: Iterable[str] = ()) -> WordList:
    """A shipped list by its name, or your own from its answers and any further valid guesses."""
    if not isinstance(answers, str):
        return list_of(answers, several_words(guesses))
    if guesses:
        raise InputError("A shipped list has its own guesses: give the answers as words too.")
    return load_list(answers.strip().lower())


def chosen_list(words: str | WordList) -> WordList:
    return words if isinstance(words, WordList) else word_list(words)


def several_words(words: str | Iterable[str]) -> list[str]:
    """List the words. A string is read as words with commas or spaces between, not as letters."""
    return words.replace(",", " ").split() if isinstance(words, str) else list(words)


def plain_weights(weights: Mapping[str, float] | None) -> dict[str, float]:
    """Return the weights as Python's own numbers. They may come as a pandas Series."""
    given = {} if weights is None else dict(weights)
    return {
        word: weight.item() if isinstance(weight, np.generic) else weight
        for word, weight in given.items()
    }
