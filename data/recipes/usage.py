"""How well known each five-letter English word is, for the model of players."""

import csv
from collections.abc import Iterable, Iterator
from math import log10

from wordfreq import word_frequency

from data.recipes.english import PARTS_OF_SPEECH, is_inflection, scowl_words, wordnet_lemmas

SCOWL_SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
UNLISTED = 80


def _zipf(frequency: float) -> float:
    return log10(max(frequency * 1e9, 1))


def _regular_forms(word: str) -> set[str]:
    stems = {word, word.removesuffix("e"), word + word[-1], word.removesuffix("y") + "i"}
    return {word + "s"} | {stem + ending for stem in stems for ending in ("es", "ed", "ing")}


def usage_lines(words: Iterable[str], sensory_norms: str) -> Iterator[str]:
    """Yield a line for each word with the fields of `Usage`. The norms are Lancaster's CSV."""
    rows = csv.DictReader(sensory_norms.splitlines())
    vividness = {row["Word"]: float(row["Max_perceptual"]) for row in rows}
    by_size = {size: scowl_words(size) for size in SCOWL_SIZES}
    lemmas = set().union(*map(wordnet_lemmas, PARTS_OF_SPEECH))
    for word in sorted(words):
        size = next((size for size in SCOWL_SIZES if word in by_size[size]), UNLISTED)
        alone = word_frequency(word, "en")
        forms = sum(
            word_frequency(form, "en") for form in sorted(_regular_forms(word) & by_size[60])
        )
        if alone or size < UNLISTED:
            inflected = is_inflection(word, by_size[70], lemmas)
            yield (
                f"{word} {_zipf(alone):.2f} {_zipf(alone + forms):.2f} {size} {inflected:d} "
                f"{word in lemmas:d} {vividness.get(word, 0):.1f}"
            )
