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
    shapes = {
        name: np.array([bool(word) for word in map(re.compile(shape).search, words)])
        * float(vocabulary.english)
        for name, shape in _ENGLISH_SHAPES.items()
    }
    return _familiarity(vocabulary, words) | _spelling(vocabulary, words) | shapes


def _familiarity(vocabulary: Vocabulary, words: Sequence[str]) -> dict[str, Array]:
    usage = np.array([vocabulary.usage(word) for word in words])
    zipf, with_forms, size, inflected, headword, vividness = usage.T
    plural = np.array([word.endswith("s") for word in words])
    unlikely = np.array([word not in vocabulary.answers for word in words])
    base_form = 1 - inflected * unlikely
    return {
        "frequency": np.minimum(zipf, 5.5) - 3.6,
        "rarity": np.maximum(3.2 - with_forms, 0),
        "obscurity": np.maximum(size - 20, 0) / 20,
        "unlikely": unlikely * base_form,
        "plural": (1 - base_form) * plural,
        "past_tense": (1 - base_form) * ~plural,
        "no_headword": base_form * (1 - headword),
        "unrated": (vividness == 0) * 1.0,
        "vividness": (vividness > 0) * (vividness - 3.5),
    }


def _spelling(vocabulary: Vocabulary, words: Sequence[str]) -> dict[str, Array]:
    letters, answers = vocabulary.spell(words), vocabulary.answer_letters
    copies, places = vocabulary.copies(letters), np.arange(letters.shape[1])
    size, commonness = len(vocabulary.alphabet), vocabulary.commonness
    common = np.log(commonness) - np.average(np.log(commonness), weights=commonness)

    placed = np.array([np.bincount(column, minlength=size) for column in answers.T]) + 2.0
    placed /= placed.sum(axis=1, keepdims=True)
    surprise = (placed * np.log(placed)).sum(axis=1, keepdims=True) - np.log(placed)

    pairs = np.zeros((len(places) - 1, size, size))  # [place, letter, next]
    np.add.at(pairs, (places[:-1], answers[:, :-1], answers[:, 1:]), 1)
    by_chance = pairs.sum(2, keepdims=True) * pairs.sum(1, keepdims=True) / len(answers)
    affinity = np.log((pairs + 1) / (by_chance + 1))[places[:-1], letters[:, :-1], letters[:, 1:]]
    pair_shares = (pairs.sum(axis=0) + 1)[letters[:, :-1], letters[:, 1:]] / len(answers)
    return {
        "repeats": np.maximum(copies - 1, 0).sum(axis=1),
        "doubles": (letters[:, 1:] == letters[:, :-1]).sum(axis=1),
        "common_letters": (copies > 0) @ common,
        "odd_places": (surprise[places, letters] + common[letters]).sum(axis=1),
        "usual_pairs": (affinity - 0.5).sum(axis=1),
        "rarest_pair": np.log(pair_shares.min(axis=1, initial=1) / 0.01),
    }
