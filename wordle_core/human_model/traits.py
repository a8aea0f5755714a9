"""The traits that bring a word to mind. Each is near zero for an ordinary answer."""

import re
from collections.abc import Sequence

import numpy as np

from wordle_core.human_model.vocabulary import Array, Vocabulary

_ENGLISH_SHAPES = {
    "cluster_first": "^[^aeiou]{2}",  # BLUSH
    "silent_e": "[aeiou][^aeiou]e$",  # ALONE
    "cluster_and_e": "^[^aeiou]{2}[aeiou][^aeiou]e$",  # CHIME
    "vowels_first": "^[aeiou]{2}",  # OUTER
    "vowel_last": "[aiou]$",
    "y_inside": ".y.",
    "y_last": "y$",
    "s_last": "s$",  # CHAOS: people know that plurals are seldom answers, and skip the S
}


def word_traits(vocabulary: Vocabulary, words: Sequence[str]) -> dict[str, Array]:
    """Give each trait's value for each of the words."""
    letters = vocabulary.spell(words)
    return {
        **_familiarity(vocabulary, words),
        **_letter_traits(vocabulary, letters),
        **_pair_traits(vocabulary, letters),
        **_shapes(vocabulary, words),
    }


def _familiarity(vocabulary: Vocabulary, words: Sequence[str]) -> dict[str, Array]:
    usage = np.array([vocabulary.usage(word) for word in words])
    zipf, zipf_with_forms, dictionary_size, inflected, headword, vividness = usage.T
    ends_in_s = np.array([word.endswith("s") for word in words])
    never_answer = np.array([word not in vocabulary.answers for word in words])
    base_form = 1 - inflected * never_answer
    return {
        "frequency": np.minimum(zipf, 5.5) - 3.6,
        "rarity": np.maximum(3.2 - zipf_with_forms, 0),
        "obscurity": np.maximum(dictionary_size - 20, 0) / 20,
        "unlikely": never_answer * base_form,
        "plural": (1 - base_form) * ends_in_s,
        "past_tense": (1 - base_form) * ~ends_in_s,
        "no_headword": base_form * (1 - headword),
        "unrated": (vividness == 0).astype(float),
        "vividness": np.where(vividness > 0, vividness - 3.5, 0),
    }


def _letter_traits(vocabulary: Vocabulary, letters: Array) -> dict[str, Array]:
    """Say how repeated, how common and how oddly placed the letters are, by [word, place]."""
    copies = vocabulary.copies(letters)
    log_commonness = np.log(vocabulary.commonness)
    common = log_commonness - np.average(log_commonness, weights=vocabulary.commonness)

    size = len(vocabulary.alphabet)
    counts = [np.bincount(column, minlength=size) for column in vocabulary.answer_letters.T]
    at_place = np.array(counts) + 2.0  # [place, letter]; no letter is impossible anywhere
    at_place /= at_place.sum(axis=1, keepdims=True)
    usual_surprise = -(at_place * np.log(at_place)).sum(axis=1, keepdims=True)
    surprise = -np.log(at_place) - usual_surprise
    places = np.arange(letters.shape[1])
    return {
        "repeats": np.maximum(copies - 1, 0).sum(axis=1),
        "doubles": (letters[:, 1:] == letters[:, :-1]).sum(axis=1),
        "common_letters": (copies > 0) @ common,
        "odd_places": (surprise[places, letters] + common[letters]).sum(axis=1),
    }


def _pair_traits(vocabulary: Vocabulary, letters: Array) -> dict[str, Array]:
    """Say how usual, among the answers, each word's pairs of neighbouring letters are."""
    answers = vocabulary.answer_letters
    size = len(vocabulary.alphabet)
    places = np.arange(letters.shape[1] - 1)
    pairs = np.zeros((len(places), size, size))  # [place, letter, next letter]
    np.add.at(pairs, (places, answers[:, :-1], answers[:, 1:]), 1)
    by_chance = pairs.sum(axis=2, keepdims=True) * pairs.sum(axis=1, keepdims=True) / len(answers)
    affinity = np.log((pairs + 1) / (by_chance + 1))

    firsts = letters[:, :-1]
    seconds = letters[:, 1:]
    shares_anywhere = (pairs.sum(axis=0) + 1)[firsts, seconds] / len(answers)
    return {
        "usual_pairs": (affinity[places, firsts, seconds] - 0.5).sum(axis=1),
        "rarest_pair": np.log(shares_anywhere.min(axis=1, initial=1) / 0.01),
    }


def _shapes(vocabulary: Vocabulary, words: Sequence[str]) -> dict[str, Array]:
    """Mark with 1 the words that have each English shape. In other languages, none has."""
    shapes = {}
    for name, expression in _ENGLISH_SHAPES.items():
        search = re.compile(expression).search
        shapes[name] = np.array(
            [vocabulary.english and bool(search(word)) for word in words], float
        )
    return shapes
