"""The files of words that ship with the app, each read once."""

from collections.abc import Iterable
from functools import cache
from itertools import islice

from wordle_core.paths import LISTS_DIR
from wordle_core.rules.languages import LANGUAGES

_WORDS_SAMPLED = 200


@cache
def shipped_words(stem: str) -> tuple[str, ...]:
    lines = (LISTS_DIR / f"{stem}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


def dictionary_words(language: str | None, length: int) -> tuple[str, ...]:
    """Return every word of that length, or none if the app ships no such dictionary."""
    return _if_shipped(f"{language}-{length}-guesses") if language in LANGUAGES else ()


def likely_dictionary(words: Iterable[str]) -> str | None:
    """Return the language whose dictionary has most of the words, if any has over half."""
    sample = set(islice(words, _WORDS_SAMPLED))

    def known(language: str) -> int:
        spelt = set(map(LANGUAGES[language].fold, sample))
        sizes = set(map(len, spelt))
        return sum(len(spelt.intersection(dictionary_words(language, size))) for size in sizes)

    best = max(LANGUAGES, key=known)
    return best if 2 * known(best) > len(sample) else None


@cache
def offensive_words(language: str) -> frozenset[str]:
    of_five_letters = shipped_words("offensive") if language == "en" else ()
    return frozenset(shipped_words(f"offensive-{language}") + of_five_letters)


@cache
def restored_answers(language: str) -> frozenset[str]:
    return frozenset(_if_shipped(f"restored/{language}"))


@cache
def english_ranks() -> dict[str, int]:
    return {word: rank for rank, word in enumerate(shipped_words("english-by-frequency"))}


def _if_shipped(stem: str) -> tuple[str, ...]:
    return shipped_words(stem) if (LISTS_DIR / f"{stem}.txt").exists() else ()
