"""Why a word is hard for people, in plain sentences."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from wordle_core.rules.usage import english_usage
from wordle_core.rules.words import WordList

SMALLEST_TRAP = 5  # words, this one included
_MEMBERS_NAMED = 10
_RARE_ZIPF = 3.0  # once in a million words
_UNUSUAL_SHARE = 0.06  # of the answers


@dataclass(frozen=True)
class Reason:
    kind: Literal["trap", "repeat", "rarity", "letters"]
    text: str
    members: tuple[str, ...] = ()  # of a trap family, the word included


def why_hard(words: WordList, word: str) -> list[Reason]:
    """Empty if nothing stands out."""
    word = words.checked(word)
    found = (_trap(words, word), _repeat(word), _rarity(words, word), _letters(words, word))
    return [reason for reason in found if reason]


def _trap(words: WordList, word: str) -> Reason | None:
    def rivals(place: int) -> list[str]:
        start, end = word[:place], word[place + 1 :]
        alike = (
            other for other in words.answers if other.startswith(start) and other.endswith(end)
        )
        return words.commonest_first(words.inoffensive(set(alike) - {word}))

    place, others = max(enumerate(map(rivals, range(len(word)))), key=lambda pair: len(pair[1]))
    if len(others) + 1 < SMALLEST_TRAP:
        return None
    shape = f"{word[:place]}_{word[place + 1 :]}".upper()
    named = [other.upper() for other in others[:_MEMBERS_NAMED]]
    if len(others) > len(named):
        named.append(f"{len(others) - len(named)} more")
    text = f"It is in a trap family: {shape} also fits {_listed(named)}."
    return Reason("trap", text, tuple(sorted([word, *others])))


def _repeat(word: str) -> Reason | None:
    repeated = [letter.upper() for letter, count in Counter(word).items() if count > 1]
    if not repeated:
        return None
    return Reason("repeat", f"It repeats {_listed(repeated)}, and people try new letters first.")


def _rarity(words: WordList, word: str) -> Reason | None:
    if words.language != "en" or words.length != 5:
        return None
    usage = english_usage().get(word)
    if usage and usage.zipf_with_forms >= _RARE_ZIPF:
        return None
    return Reason("rarity", "It is rare: English uses it less than once in a million words.")


def _letters(words: WordList, word: str) -> Reason | None:
    most = _UNUSUAL_SHARE * len(words.answers)
    unusual = [
        letter.upper()
        for letter in dict.fromkeys(word)
        if sum(letter in answer for answer in words.answers) < most
    ]
    if not unusual:
        return None
    verb = "is" if len(unusual) == 1 else "are each"
    text = f"{_listed(unusual)} {verb} in under {_UNUSUAL_SHARE:.0%} of answers, and so tried late."
    return Reason("letters", text)


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
