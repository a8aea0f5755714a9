"""How likely each word is to be today's answer, given the past ones: see docs/coach-methods.md."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise

from wordle_core.errors import InputError, quoted
from wordle_core.paths import APP_ROOT
from wordle_core.rules.usage import Usage, english_usage
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, OFFICIAL_LISTS, WordList, load_list

COEFFICIENTS_FILE = APP_ROOT / "data" / "past_answers.json"
_OLDEST_FITTED, _USUAL_AGE = 1700, 850  # days since a word was used
_USUAL_USAGE = Usage(zipf=3, dictionary_size=35, headword=1, vividness=3)


def checked_past(words: WordList, past: Iterable[object]) -> tuple[str, ...]:
    """From a program. A word that the list lacks does no harm, but anything else is an error."""
    spelt = []
    for text in past:
        word = words.spell(text) if isinstance(text, str) else ""
        if len(word) != words.length or not word.isalpha():
            raise InputError(f"The past answer {quoted(text)} is not {words.length} letters.")
        spelt.append(word)
    return tuple(spelt)


def likely_words(words: WordList, past: Iterable[str]) -> set[str]:
    """Given past answers, the real game may pick from outside its list, or repeat any of them."""
    wider = load_list(HELPER_LIST).answers if words.name in OFFICIAL_LISTS else ()
    return {*words.answers, *filter(words.__contains__, (*wider, *past))}


@cache
def rare_words() -> frozenset[str]:
    """Dictionary words just beyond the likely ones. Advice leaves time to find them too."""
    likely = load_list(HELPER_LIST)
    known = (
        word
        for word, usage in english_usage().items()
        if not usage.inflected and usage.dictionary_size <= (70 if usage.zipf >= 2 else 60)
    )
    return frozenset(likely.inoffensive(known)).difference(likely.answers)


def past_weights(words: WordList, past: Sequence[str], among: Iterable[str]) -> dict[str, float]:
    """Relative chances for these words. An ordinary answer, not yet used, weighs about 1."""
    ages, coefficients = ages_of(past), _coefficients()
    official = words.name in OFFICIAL_LISTS
    listed = set((load_list(DEFAULT_LIST) if official else words).answers)
    weights = {}
    for word in among:
        usage = english_usage().get(word, Usage()) if official else _USUAL_USAGE
        traits = word_traits(usage, ages.get(word), listed=word in listed)
        weight = math.exp(sum(coefficients[name] * value for name, value in traits.items()))
        weights[word] = float(f"{weight:.2g}")
    return weights


def ages_of(past: Sequence[str]) -> dict[str, int]:
    """Days since each word's last use. A list in alphabetical order does not tell them."""
    if len(past) > 20 and sum(a < b for a, b in pairwise(past)) > 0.8 * len(past):
        return dict.fromkeys(past, len(past) // 2)
    return {word: len(past) - day for day, word in enumerate(past)}


def word_traits(usage: Usage, age: int | None, *, listed: bool) -> dict[str, float]:
    """What the chance depends on. `age` is None for a word that has never been the answer."""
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
