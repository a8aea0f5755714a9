"""How likely each word is to be today's answer, given the past ones: see docs/coach-methods.md."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from wordle_core.errors import InputError, quoted
from wordle_core.paths import APP_ROOT
from wordle_core.rules.real_game import UNKNOWN, Day
from wordle_core.rules.usage import Usage, english_usage
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, OFFICIAL_LISTS, WordList, load_list

COEFFICIENTS_FILE = APP_ROOT / "data" / "past_answers.json"
_OLDEST_FITTED, _USUAL_AGE = 1700, 850  # days since a word was used
_USUAL_USAGE = Usage(zipf=3, dictionary_size=35, headword=1, vividness=3)


def checked_past(words: WordList, past: Iterable[object]) -> tuple[tuple[str, None], ...]:
    """Spell a program's past answers, which have no puzzle numbers. The list may lack them."""
    spelt = []
    for text in past:
        word = words.spell(text) if isinstance(text, str) else ""
        if len(word) != words.length or not word.isalpha():
            raise InputError(f"The past answer {quoted(text)} is not {words.length} letters.")
        spelt.append((word, None))
    return tuple(spelt)


def possible_answers(words: WordList, past: Iterable[str]) -> set[str]:
    """Return the list's answers, the past ones, and those that the NYT may add to its own list."""
    wider = (*load_list(HELPER_LIST).answers, *rare_words()) if words.name in OFFICIAL_LISTS else ()
    return {*words.answers, *filter(words.__contains__, (*wider, *past))}


@cache
def rare_words() -> frozenset[str]:
    """Return the dictionary words just beyond the likely ones. Advice leaves time to find them."""
    likely = load_list(HELPER_LIST)
    known = (
        word
        for word, usage in english_usage().items()
        if not usage.inflected and usage.dictionary_size <= (70 if usage.zipf >= 2 else 60)
    )
    return frozenset(likely.inoffensive(known)).difference(likely.answers)


def day_weights(day: Day) -> dict[str, float]:
    """Return each word that could be the day's answer, with its relative chance."""
    words, past = load_list(HELPER_LIST), day.past
    return past_weights(words, past, sorted(possible_answers(words, past)))


def past_weights(words: WordList, past: Sequence[str], among: Iterable[str]) -> dict[str, float]:
    """Return these words' relative chances. An ordinary answer, not yet used, weighs about 1."""
    ages, unknown_days = ages_of(past), past.count(UNKNOWN)
    draws = unknown_days / _total_weight(words, tuple(past)) if unknown_days else 0
    weights = {}
    for word in among:
        weight = _weight(words, word, ages.get(word))
        if draws:  # the word may have come up on one of the unknown days
            missed = math.exp(-draws * weight)
            weight = missed * weight + (1 - missed) * _weight(words, word, unknown_days // 2)
        weights[word] = float(f"{weight:.2g}")
    return weights


@lru_cache(maxsize=4)
def _total_weight(words: WordList, past: tuple[str, ...]) -> float:
    ages = ages_of(past)
    return math.fsum(_weight(words, word, ages.get(word)) for word in possible_answers(words, past))


def _weight(words: WordList, word: str, age: int | None) -> float:
    official = words.name in OFFICIAL_LISTS
    usage = english_usage().get(word, Usage()) if official else _USUAL_USAGE
    traits = word_traits(usage, age, listed=not official or word in _listed_answers())
    return math.exp(sum(_coefficients()[name] * value for name, value in traits.items()))


@cache
def _listed_answers() -> frozenset[str]:
    return frozenset(load_list(DEFAULT_LIST).answers)


def ages_of(past: Sequence[str]) -> dict[str, int]:
    """Count the days since each word's last use. An alphabetical list does not tell them."""
    if len(past) > 20 and sum(a < b for a, b in pairwise(past)) > 0.8 * len(past):
        return dict.fromkeys(past, len(past) // 2)
    return {word: len(past) - day for day, word in enumerate(past)}


def word_traits(usage: Usage, age: int | None, *, listed: bool) -> dict[str, float]:
    """Return what a word's chance depends on. `age` is None if it has never been the answer."""
    if age is not None:
        return {
            "used": 1,
            "used_age": (min(age, _OLDEST_FITTED) - _USUAL_AGE) / 1000,
            "used_frequency": usage.zipf - _USUAL_USAGE.zipf,
        }
    return {
        "off_list": not listed,
        "obscurity": (usage.dictionary_size - _USUAL_USAGE.dictionary_size) / 15,
        "inflected": usage.inflected,
        "headword": usage.headword - _USUAL_USAGE.headword,
        "vividness": (usage.vividness - _USUAL_USAGE.vividness) / 2,
    }


@cache
def _coefficients() -> Mapping[str, float]:
    return dict(json.loads(COEFFICIENTS_FILE.read_text(encoding="utf-8"))["coefficients"])
