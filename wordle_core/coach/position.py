"""A game being played elsewhere, known only by its coloured rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordle_core.errors import InputError, quoted
from wordle_core.rules.clues import fitting, reusing
from wordle_core.rules.feedback import Row, parse_pattern, score
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.words import WordList

MAX_ROWS = 12
_MOST_FIXES = 10
_ANSWER_WEIGHT = 20  # how much likelier one of the list's answers is than another valid word
_SQUARES = re.compile("(?:[🟩🟧🟨🟦⬛⬜]\ufe0f? ?)+")


@dataclass(frozen=True)
class Fix:
    """Colours that would make the rows agree."""

    patterns: dict[int, str]  # by the row's index
    tiles: tuple[tuple[int, int], ...]  # the row and place of each tile that changes
    example: str  # a word that then fits


class ContradictionError(InputError):
    def __init__(self, rows: Sequence[Row], fixes: list[Fix]) -> None:
        self.fixes = fixes
        changes = (f"{rows[row].word}:{pattern}" for row, pattern in fixes[0].patterns.items())
        super().__init__(
            f"No word fits these colours; the nearest that do are {' '.join(changes)}."
        )

    def report(self) -> dict[str, object]:
        """As plain values, with rows counted from 1."""
        fixes = [
            {"row": row + 1, "pattern": pattern, "option": option}
            for option, fix in enumerate(self.fixes, 1)
            for row, pattern in fix.patterns.items()
        ]
        return {"error": str(self), "candidates": [], "fixes": fixes}


@dataclass(frozen=True)
class Position:
    words: WordList
    rows: tuple[Row, ...]
    hard: bool
    candidates: tuple[str, ...]  # commonest first
    widened: bool  # none of the list's answers fits, so these are any valid words

    @classmethod
    def after(cls, words: WordList, rows: Sequence[Row], *, hard: bool = False) -> "Position":
        if len(rows) > MAX_ROWS:
            raise InputError(f"Give at most {MAX_ROWS} rows, not {len(rows)}.")
        rows = [Row(checked_guess(words, row.word), row.pattern) for row in rows]
        answers = fitting(words.answers, rows)
        candidates = answers or fitting(words.guesses, rows)
        if not candidates:
            raise ContradictionError(rows, nearest_fixes(words, rows))
        return cls(words, tuple(rows), hard, tuple(words.commonest_first(candidates)), not answers)

    @property
    def solved(self) -> bool:
        return any(row.solved for row in self.rows)

    @property
    def guesses_left(self) -> int:
        return MAX_GUESSES - len(self.rows)

    def legal_guesses(self) -> Sequence[str]:
        return reusing(self.words.guesses, self.rows) if self.hard else self.words.guesses

    def ruled_out_by(self, word: str) -> tuple[int, str] | None:
        """The index of the first row that the word does not fit, and the clue that it breaks."""
        for index, row in enumerate(self.rows):
            if not row.fits(word):
                return index, next(
                    broken_rules(word, [row], Difficulty.ULTRA), "Its colours differ"
                )
        return None


def checked_guess(words: WordList, text: str) -> str:
    """A user's own list may lack words that their game accepts, so any letters will do there."""
    word = words.spell(text)
    if words.language is None and len(word) == words.length and word.isalpha():
        return word
    return words.checked(text)


def nearest_fixes(words: WordList, rows: Sequence[Row]) -> list[Fix]:
    """The ways to mend the rows that recolour the fewest tiles, likeliest first."""
    typed, answers = "".join(row.pattern for row in rows), set(words.answers)
    fewest, fits = len(typed), dict[str, list[str]]()
    for word in words.guesses:
        changes, shown = 0, ""
        for row in rows:
            pattern = score(row.word, word)
            changes += sum(map(str.__ne__, pattern, row.pattern))
            shown += pattern
            if changes > fewest:
                break
        else:
            if changes < fewest:
                fewest, fits = changes, {}
            fits.setdefault(shown, []).append(word)

    weights, fixes = Counter[str](), {}
    for shown, members in fits.items():
        tiles = tuple(divmod(i, words.length) for i in range(len(typed)) if shown[i] != typed[i])
        patterns = {row: shown[row * words.length :][: words.length] for row, _ in tiles}
        fixes[shown] = Fix(
            patterns, tiles, words.commonest_first(answers.intersection(members) or members)[0]
        )
        weights[shown] = sum(_ANSWER_WEIGHT if word in answers else 1 for word in members)
    fewest_rows = min(len(fix.patterns) for fix in fixes.values())
    likeliest = (fixes[shown] for shown, _ in weights.most_common())
    return [fix for fix in likeliest if len(fix.patterns) == fewest_rows][:_MOST_FIXES]


def patterns_in(text: str, length: int) -> list[str]:
    """The rows of a pasted emoji grid, whatever else the text holds."""
    patterns = []
    for run in _SQUARES.findall(text):
        colours = parse_pattern(run)
        if len(colours) % length:
            raise InputError(f"The row {quoted(run)} has {len(colours)} squares, not {length}.")
        patterns += [colours[start : start + length] for start in range(0, len(colours), length)]
    if not patterns:
        raise InputError("There are no coloured squares in that text.")
    return patterns
