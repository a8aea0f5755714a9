"""How much five-letter English words are used, and which words of a list people know."""

from functools import cache, lru_cache
from typing import NamedTuple

from wordle_core.paths import LISTS_DIR
from wordle_core.rules.words import WordList

# SCOWL is a family of English dictionaries, whose sizes run from 10 (the commonest words) to 95.
_SMALL_DICTIONARY = 35
_MEDIUM_DICTIONARY = 50
_ONCE_IN_A_MILLION = 3.0  # as a Zipf frequency


class Usage(NamedTuple):
    zipf: float = 0.0  # log10 of its uses in a billion words
    zipf_with_forms: float = 0.0
    dictionary_size: float = 80  # of the smallest SCOWL dictionary that has it, from 10 up
    inflected: float = 0  # 1 for a regular plural or past tense
    headword: float = 0  # 1 if WordNet lists it in this form
    vividness: float = 0  # how strongly any one sense perceives it, up to 5; 0 if never rated

    @property
    def everyday(self) -> bool:
        often_used = self.zipf >= _ONCE_IN_A_MILLION
        return self.dictionary_size <= (_MEDIUM_DICTIONARY if often_used else _SMALL_DICTIONARY)

    @property
    def well_known(self) -> bool:
        """Whether everyone knows it, which is stricter than `everyday`."""
        return self.zipf >= _ONCE_IN_A_MILLION and self.dictionary_size <= _SMALL_DICTIONARY


@cache
def english_usage() -> dict[str, Usage]:
    lines = (LISTS_DIR / "english-usage.txt").read_text(encoding="utf-8").splitlines()[1:]
    return {word: Usage(*map(float, facts)) for word, *facts in map(str.split, lines)}


@lru_cache(maxsize=8)
def everyday_words(words: WordList) -> frozenset[str]:
    """Return the answers and, where we know how much words are used, the other familiar guesses."""
    usage = english_usage() if words.knows_frequency else {}
    familiar = (word for word in words.guesses if word in usage and usage[word].everyday)
    return frozenset((*words.answers, *words.inoffensive(familiar)))
