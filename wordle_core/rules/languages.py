"""Each language's keyboard, and its rule for accents."""

import math
from dataclasses import dataclass

from wordle_core.rules.spelling import Spelling

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_MOST_KEYS_IN_A_ROW = 11


@dataclass(frozen=True)
class Language:
    name: str  # in the language itself
    keyboard: tuple[str, ...]
    lengths: range = range(5, 6)  # of the words in its shipped lists

    @property
    def alphabet(self) -> str:
        return "".join(self.keyboard)

    def fold(self, text: str) -> str:
        """Drop every accent that does not make a letter of the alphabet."""
        return Spelling(self.alphabet).spell(text)


LANGUAGES = {
    "en": Language("English", _QWERTY, range(4, 9)),
    "id": Language("Bahasa Indonesia", _QWERTY, range(4, 9)),
    "es": Language("Español", ("qwertyuiop", "asdfghjklñ", "zxcvbnm")),
    "de": Language("Deutsch", ("qwertzuiopü", "asdfghjklöä", "yxcvbnm")),
    "fr": Language("Français", ("azertyuiop", "qsdfghjklm", "wxcvbn")),
    "ru": Language("Русский", ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю")),
}


def keyboard_for(alphabet: str) -> tuple[str, ...]:
    """Lay out a familiar keyboard with a row for letters that it lacks, or the letters in order."""
    nearest = min(LANGUAGES.values(), key=lambda known: len(set(alphabet) - set(known.alphabet)))
    extra = "".join(letter for letter in alphabet if letter not in nearest.alphabet)
    if not extra:
        return nearest.keyboard
    if len(extra) <= min(_MOST_KEYS_IN_A_ROW, len(alphabet) // 2):
        return extra, *nearest.keyboard
    keys = len(alphabet) + 3  # Enter and Backspace share the last row
    rows = max(2, math.ceil(keys / _MOST_KEYS_IN_A_ROW))
    width = math.ceil(keys / rows)
    return tuple(alphabet[start : start + width] for start in range(0, len(alphabet), width))
