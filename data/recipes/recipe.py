"""What every language's recipe provides, and the steps that they share."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase

from wordfreq import word_frequency, zipf_frequency

LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ß": "ss"})


@dataclass(frozen=True)
class Recipe:
    """`forms` become guesses and `headwords` answers; both come in the source's own spelling."""

    language: str
    forms: Callable[[], set[str]]
    headwords: Callable[[], set[str]]
    # By word length. Cut before the exclusions, so that excluding a word admits no unread one.
    shortlist_sizes: dict[int, int]
    guesses_notice: str
    answers_notice: str
    alphabet: str = ascii_lowercase
    # Further lengths that have guesses and no answers, for users' own lists.
    dictionary_lengths: tuple[int, ...] = ()

    def fold(self, word: str) -> str:
        """Put in lower case, less every accent that does not make a letter of the alphabet."""
        letters = unicodedata.normalize("NFC", word).lower().translate(LIGATURES)
        return "".join(
            letter if letter in self.alphabet else unicodedata.normalize("NFD", letter)[0]
            for letter in letters
        )

    def playable(self, words: Iterable[str]) -> list[str]:
        """Fold the words, and keep those that the alphabet can spell, once each and in order."""
        letters = set(self.alphabet)
        return [word for word in dict.fromkeys(map(self.fold, words)) if letters.issuperset(word)]

    def ranked_headwords(self) -> list[str]:
        """List the playable headwords, commonest first."""
        # They are ranked before folding, since wordfreq knows words with their accents.
        return self.playable(
            sorted(self.headwords(), key=lambda word: (-word_frequency(word, self.language), word))
        )


def debian_words(name: str) -> set[str]:
    return set((Path("/usr/share/dict") / name).read_text(encoding="utf-8").split())


def native(words: Iterable[str], language: str, margin: float) -> set[str]:
    """Keep the words that the language uses more than English does, by `margin` powers of ten.

    Names and borrowings seldom pass.
    """
    return {w for w in words if zipf_frequency(w, language) - zipf_frequency(w, "en") > margin}
