"""Why a word is hard for people, in plain sentences."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from wordle_core.rules.usage import english_usage
from wordle_core.rules.words import WordList

SMALLEST_TRAP = 5  # words, this one included
_MEMBERS_NAMED = 10
_NUMBERS = {2: "two", 3: "three"}
_RARE_ZIPF = 3.0  # once in a million words
_UNUSUAL_SHARE = 0.06  # of the answers


@dataclass(frozen=True)
class Reason:
    kind: Literal["trap", "repeat", "rarity", "letters"]
    tag: str  # in a few words
    text: str
    members: tuple[str, ...] = ()  # of a trap family, the word included


def why_hard(words: WordList, word: str) -> list[Reason]:
    """List what makes a word hard, if anything stands out."""
    word = words.checked(word)
    found = (_trap(words, word), _repeat(words, word), _rarity(words, word), _letters(words, word))
    return [reason for reason in found if reason]


@lru_cache(maxsize=4)
def families(words: WordList) -> dict[str, list[str]]:
    """Group the answers by each of their shapes with one letter blank, such as _ight."""
    members = defaultdict(list)
    for answer in words.inoffensive(words.answers):
        for shape in _shapes(answer):
            members[shape].append(answer)
    return dict(members)


@lru_cache(maxsize=4)
def answers_with_letter(words: WordList) -> Counter[str]:
    return Counter(letter for answer in words.answers for letter in set(answer))


def _shapes(word: str) -> list[str]:
    """Blank each letter in turn: "cat" gives _at, c_t and ca_."""
    return [f"{word[:place]}_{word[place + 1 :]}" for place in range(len(word))]


def _trap(words: WordList, word: str) -> Reason | None:
    rivals = {shape: set(families(words).get(shape, ())) - {word} for shape in _shapes(word)}
    widest = max(rivals, key=lambda shape: len(rivals[shape]))
    if len(rivals[widest]) + 1 < SMALLEST_TRAP:
        return None
    shape = words.capitals(widest)
    others = words.commonest_first(rivals[widest])
    named = [words.capitals(other) for other in others[:_MEMBERS_NAMED]]
    if len(others) > len(named):
        named.append(f"{len(others) - len(named)} more")
    text = f"It is in a trap of look-alikes: {shape} also fits {_listed(named)}."
    tag = f"{len(others) + 1} words fit {shape}"
    return Reason("trap", tag, text, tuple(sorted([word, *others])))


def _repeat(words: WordList, word: str) -> Reason | None:
    copies = {words.capitals(letter): count for letter, count in Counter(word).items() if count > 1}
    if not copies:
        return None
    text = f"It repeats {_listed(list(copies))}, and people try new letters first."
    tag = ", ".join(f"{_NUMBERS.get(count, count)} {letter}s" for letter, count in copies.items())
    return Reason("repeat", tag, text)


def _rarity(words: WordList, word: str) -> Reason | None:
    if words.language != "en" or words.length != 5:
        return None
    usage = english_usage().get(word)
    if usage and usage.zipf_with_forms >= _RARE_ZIPF:
        return None
    text = "It is rare: English uses it less than once in a million words."
    return Reason("rarity", "rare word", text)


def _letters(words: WordList, word: str) -> Reason | None:
    most = _UNUSUAL_SHARE * len(words.answers)
    holding = answers_with_letter(words)
    unusual = [words.capitals(letter) for letter in dict.fromkeys(word) if holding[letter] < most]
    if not unusual:
        return None
    verb = "is" if len(unusual) == 1 else "are each"
    text = f"{_listed(unusual)} {verb} in under {_UNUSUAL_SHARE:.0%} of answers, and so tried late."
    return Reason("letters", f"rare {', '.join(unusual)}", text)


def _listed(names: list[str]) -> str:
    """Join names as in "A, B and C"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
