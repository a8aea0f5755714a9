"""How likely each word is to be today's answer, given the past ones: see docs/coach-methods.md."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import repeat
from operator import lt

import numpy as np

from wordle_core.errors import InputError, quoted
from wordle_core.paths import APP_ROOT
from wordle_core.rules.real_game import UNKNOWN, Day
from wordle_core.rules.usage import Usage, english_usage
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, OFFICIAL_LISTS, WordList, load_list
from wordle_core.solver.word_array import Floats, WordArray

COEFFICIENTS_FILE = APP_ROOT / "data" / "past_answers.json"
_OLDEST_FITTED, _USUAL_AGE = 1700, 850  # days since a word was used
_NEVER_USED = 0  # as an age
_BOARDS_KEPT = 32  # so that the empty board, which every game shares, outlasts a few games' turns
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


def possible_answers(words: WordList, past: Iterable[str]) -> frozenset[str]:
    """Return the usual answers, and any other valid words that are among the past ones."""
    usual = usual_answers(words)
    return usual.union(word for word in set(past) - usual if word in words)


@lru_cache(maxsize=8)
def usual_answers(words: WordList) -> frozenset[str]:
    """Return the list's answers, and on one of the NYT's lists those that it may add."""
    if words.name not in OFFICIAL_LISTS:
        return frozenset(words.answers)
    wider = (*load_list(HELPER_LIST).answers, *rare_words())
    return frozenset(words.answers).union(word for word in wider if word in words)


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
    answers = sorted(possible_answers(words, past))
    return dict(zip(answers, past_weights(words, past, answers).tolist(), strict=True))


def past_weights(words: WordList, past: Sequence[str], among: Iterable[str]) -> Floats:
    """Return these words' relative chances. An ordinary answer, not yet used, weighs about 1."""
    among = WordArray.of(among, words.length)
    past = tuple(past)
    weights = _by_known_days(words, past, among)
    if unknown_days := past.count(UNKNOWN):  # each word may have come up on one of them
        missed = np.exp(-unknown_days * weights / _total_weight(words, past))
        if_used = _age_weight(unknown_days // 2) * _frequency_factors(words, among)
        weights = missed * weights + (1 - missed) * if_used
    return _to_two_figures(weights)


def _by_known_days(words: WordList, past: tuple[str, ...], among: WordArray) -> Floats:
    """Weigh the words as if none had come up on an unknown day.

    A used word's traits are its age and its frequency, and their effects multiply.
    """
    ages = np.fromiter(map(_recent_ages(past).get, among, repeat(_NEVER_USED)), np.intp)
    if_used = _age_weights().take(ages, mode="clip") * _frequency_factors(words, among)
    return np.where(ages == _NEVER_USED, _fresh_weights(words, among), if_used)


@lru_cache(maxsize=4)
def _total_weight(words: WordList, past: tuple[str, ...]) -> float:
    answers = WordArray.of(possible_answers(words, past), words.length)
    return math.fsum(_by_known_days(words, past, answers))


@lru_cache(maxsize=4)
def _recent_ages(past: tuple[str, ...]) -> dict[str, int]:
    """Do as `ages_of`, once for all the turns of a game."""
    return ages_of(past)


@cache
def _age_weights() -> Floats:
    """Return the weight of each age, up to the oldest that makes a difference."""
    return np.array([_age_weight(age) for age in range(_OLDEST_FITTED + 1)])


@lru_cache(maxsize=_BOARDS_KEPT)
def _fresh_weights(words: WordList, among: WordArray) -> Floats:
    if words.name not in OFFICIAL_LISTS:
        return np.ones(len(among))
    return np.fromiter(map(_fresh_weight, among), float)


@lru_cache(maxsize=_BOARDS_KEPT)
def _frequency_factors(words: WordList, among: WordArray) -> Floats:
    if words.name not in OFFICIAL_LISTS:
        return np.ones(len(among))
    return np.fromiter(map(_frequency_factor, among), float)


def _to_two_figures(weights: Floats) -> Floats:
    """Round to two significant figures, which every machine then agrees on."""
    scale = 10.0 ** (1 - np.floor(np.log10(weights)))
    return np.asarray(np.rint(weights * scale) / scale)


@cache
def _fresh_weight(word: str) -> float:
    usage = english_usage().get(word, Usage())
    return _weight_of(word_traits(usage, age=None, listed=word in _listed_answers()))


@cache
def _age_weight(age: int) -> float:
    return _weight_of(word_traits(_USUAL_USAGE, age, listed=True))


@cache
def _frequency_factor(word: str) -> float:
    traits = word_traits(english_usage().get(word, Usage()), _USUAL_AGE, listed=True)
    return _weight_of(traits) / _age_weight(_USUAL_AGE)


def _weight_of(traits: Mapping[str, float]) -> float:
    return math.exp(sum(_coefficients()[name] * value for name, value in traits.items()))


@cache
def _listed_answers() -> frozenset[str]:
    return frozenset(load_list(DEFAULT_LIST).answers)


def ages_of(past: Sequence[str]) -> dict[str, int]:
    """Count the days since each word's last use. An alphabetical list does not tell them."""
    if len(past) > 20 and sum(map(lt, past, past[1:])) > 0.8 * len(past):
        return dict.fromkeys(past, len(past) // 2)
    return dict(zip(past, range(len(past), 0, -1), strict=True))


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
