"""What a set of coloured rows leaves possible."""

from collections.abc import Iterable, Sequence

from wordle_core.rules.feedback import GREEN, Row, score
from wordle_core.rules.hard_mode import Difficulty, revealed_letters


def fitting(words: Iterable[str], rows: Sequence[Row]) -> list[str]:
    """Return the words that would have given every row its colours."""
    # The cheap test goes first: it leaves few words to score.
    return [word for word in reusing(words, rows) if all(row.fits(word) for row in rows)]


def reusing(words: Iterable[str], rows: Sequence[Row]) -> list[str]:
    """Return the words that hard mode allows after these rows."""
    kept = list(words)
    for row in rows:
        for letter, needed in revealed_letters(row).items():
            kept = [word for word in kept if word.count(letter) >= needed]
        for place, (letter, mark) in enumerate(zip(*row, strict=True)):
            if mark == GREEN:
                kept = [word for word in kept if word[place] == letter]
    return kept


def allowed(words: Iterable[str], rows: Sequence[Row], difficulty: Difficulty) -> list[str]:
    """Return the words that may be guessed after these rows."""
    if difficulty is Difficulty.ULTRA:
        return fitting(words, rows)
    return reusing(words, rows) if difficulty is Difficulty.HARD else list(words)


def groups_by_pattern(guess: str, words: Iterable[str]) -> dict[str, list[str]]:
    """Return the words that each pattern of this guess would leave."""
    split: dict[str, list[str]] = {}
    for word in words:
        split.setdefault(score(guess, word), []).append(word)
    return split
