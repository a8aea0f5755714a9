"""The words of a table of results, checked against a word list."""

import re
from functools import lru_cache

from wordle_core.errors import quoted
from wordle_core.readers.cells import undo_truth_value
from wordle_core.readers.sheets import MAX_ROWS
from wordle_core.rules.words import WordList

_MOST_SUGGESTIONS = 3
_PUNCTUATION_AROUND = re.compile(r"^[\W_]+|[\W_]+$")


def spelt(text: str, words: WordList) -> str:
    """Return the list's word, if only case, accents, spaces or a spreadsheet stand between them."""
    word = words.spell(text)
    tidied = undo_truth_value(_PUNCTUATION_AROUND.sub("", word).replace(" ", ""))
    return tidied if word not in words and tidied in words else word


@lru_cache(maxsize=MAX_ROWS)  # a page asks again on every rerun
def fault(word: str, words: WordList) -> str:
    """Say why this is not a word of the list, with what was probably meant."""
    if not word:
        return "The word is missing."
    wrong = "is not in the word list"
    if word.isalpha() and len(word) != words.length:
        wrong = f"has {len(word)} letters, not {words.length}"
    guess = " or ".join(near.upper() for near in corrections(word, words))
    return f"{quoted(word)} {wrong}. Perhaps {guess}?" if guess else f"{quoted(word)} {wrong}."


def corrections(word: str, words: WordList) -> list[str]:
    """Find the commonest words one slip away: answers if there are any, or else valid guesses."""
    if abs(len(word) - words.length) > 1:
        return []
    slips = set()
    for at in range(len(word) + 1):
        start, rest = word[:at], word[at:]
        slips.add(start + rest[1:])  # a letter dropped
        slips.add(start + rest[1:2] + rest[:1] + rest[2:])  # two swapped
        slips.update(start + new + rest for new in words.alphabet)  # one added
        slips.update(start + new + rest[1:] for new in words.alphabet)  # one replaced
    valid = words.inoffensive(slip for slip in slips if slip in words)
    answers = [near for near in valid if near in words.answers]
    return words.commonest_first(answers or valid)[:_MOST_SUGGESTIONS]
