"""Rows that were copied wrongly: the row at fault, and the colours that were probably meant."""

from collections.abc import Iterable, Sequence
from operator import ne
from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.rules.feedback import Row, boards_of, score
from wordle_core.rules.hard_mode import Difficulty, ignored_clues
from wordle_core.rules.words import WordList

_MOST_FIXES = 10
_ANSWER_WEIGHT = 20  # how much likelier one of the list's answers is than another valid word


class Fault(NamedTuple):
    """A row that the game would not have taken."""

    row: int  # its index
    sentence: str


class Fix(NamedTuple):
    """Colours that would make one board's rows agree."""

    patterns: dict[int, str]  # by the row's index, with those of any other boards
    tiles: tuple[tuple[int, int], ...]  # the row of each tile that changes, and its place in that
    example: str  # a word that then fits

    def written(self, rows: Sequence[Row]) -> str:
        return " ".join(f"{rows[row].word}:{pattern}" for row, pattern in self.patterns.items())


class ContradictionError(InputError):
    def __init__(self, rows: Sequence[Row], fixes: list[Fix]) -> None:
        self.fixes = fixes
        fault = first_fault(rows, Difficulty.NORMAL)
        nearest = f"No word fits these colours; the nearest that do are {fixes[0].written(rows)}."
        super().__init__(fault.sentence if fault else nearest)

    def report(self) -> dict[str, object]:
        return {"error": str(self), "candidates": [], "fixes": plain_fixes(self.fixes)}


def plain_fixes(fixes: Iterable[Fix]) -> list[dict[str, object]]:
    """Return the fixes as plain values, with rows counted from 1."""
    return [
        {"row": row + 1, "pattern": pattern, "option": option}
        for option, fix in enumerate(fixes, 1)
        for row, pattern in fix.patterns.items()
    ]


def first_fault(rows: Sequence[Row], difficulty: Difficulty) -> Fault | None:
    for index, row in enumerate(rows):
        if index and rows[index - 1].solved:
            return Fault(index, f"Row {index + 1} follows the win in row {index}.")
        if clue := next(ignored_clues(row.word, rows[:index], difficulty), None):
            return Fault(index, f"Row {index + 1} breaks hard mode: {clue.as_fact()}.")
    return None


def nearest_fixes(
    words: WordList, rows: Sequence[Row], board: int, *, slips: bool = False
) -> list[Fix]:
    """List the ways to mend a board that recolour the fewest tiles, likeliest first.

    `slips` keeps to single tiles that would let one of the list's answers fit.
    """
    own, answers = boards_of(rows)[board], set(words.answers)
    most_tiles = 1 if slips else len(own) * words.length
    fits: dict[tuple[str, ...], list[str]] = {}
    for word in words.answers if slips else words.guesses:
        changes, shown = 0, []
        for row in own:
            shown.append(score(row.word, word))
            if (changes := changes + sum(map(ne, shown[-1], row.pattern))) > most_tiles:
                break
        else:
            if changes < most_tiles:
                most_tiles, fits = changes, {}
            fits.setdefault(tuple(shown), []).append(word)

    def weight(members: list[str]) -> int:
        return sum(_ANSWER_WEIGHT if word in answers else 1 for word in members)

    fixes = [
        _fix(rows, board, words.commonest_first(answers.intersection(members) or members)[0])
        for members in sorted(fits.values(), key=weight, reverse=True)
    ]
    fewest_rows = min((len(fix.patterns) for fix in fixes), default=0)
    return [fix for fix in fixes if len(fix.patterns) == fewest_rows][:_MOST_FIXES]


def _fix(rows: Sequence[Row], board: int, answer: str) -> Fix:
    patterns, tiles = {}, []
    for index, (word, typed) in enumerate(rows):
        cells = typed.split("/")
        cells[board] = cells[board] and score(word, answer)
        if (mended := "/".join(cells)) != typed:
            patterns[index] = mended
            tiles += [(index, place) for place, mark in enumerate(mended) if mark != typed[place]]
    return Fix(patterns, tuple(tiles), answer)
