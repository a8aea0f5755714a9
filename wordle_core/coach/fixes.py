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
        """Write the mended rows, such as "crane:Y-Y--"."""
        return " ".join(f"{rows[row].word}:{pattern}" for row, pattern in self.patterns.items())


class ContradictionError(InputError):
    """No word fits the rows. Its `fixes` are the nearest colours that one would."""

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
    """Find the first row that follows a win, or that breaks the mode's rule."""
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
    own_rows = boards_of(rows)[board]
    answers = set(words.answers)
    if slips:
        by_colours = _nearest_colours(words.answers, own_rows, most_tiles=1)
    else:
        by_colours = _nearest_colours(words.guesses, own_rows, len(own_rows) * words.length)

    def likelihood(fitting: list[str]) -> int:
        return sum(_ANSWER_WEIGHT if word in answers else 1 for word in fitting)

    fixes = []
    for fitting in sorted(by_colours.values(), key=likelihood, reverse=True):
        example = words.commonest_first(answers.intersection(fitting) or fitting)[0]
        fixes.append(_fix(rows, board, example))
    fewest_rows = min((len(fix.patterns) for fix in fixes), default=0)
    return [fix for fix in fixes if len(fix.patterns) == fewest_rows][:_MOST_FIXES]


def _nearest_colours(
    words: Iterable[str], rows: Sequence[Row], most_tiles: int
) -> dict[tuple[str, ...], list[str]]:
    """Find the words whose colours differ least from the rows', and group them by those colours.

    Words that differ in more than `most_tiles` are left out.
    """
    nearest: dict[tuple[str, ...], list[str]] = {}
    for word in words:
        changes = 0
        colours = []
        for row in rows:
            colours.append(score(row.word, word))
            changes += sum(map(ne, colours[-1], row.pattern))
            if changes > most_tiles:
                break
        if changes < most_tiles:
            most_tiles = changes
            nearest = {}
        if changes == most_tiles:
            nearest.setdefault(tuple(colours), []).append(word)
    return nearest


def _fix(rows: Sequence[Row], board: int, answer: str) -> Fix:
    """Return the changes that give one board the colours that this answer would."""
    patterns = {}
    tiles = []
    for index, (word, typed) in enumerate(rows):
        by_board = typed.split("/")
        if by_board[board]:  # a solved board has no more colours
            by_board[board] = score(word, answer)
        mended = "/".join(by_board)
        if mended != typed:
            patterns[index] = mended
            tiles += [(index, place) for place, mark in enumerate(mended) if mark != typed[place]]
    return Fix(patterns, tuple(tiles), example=answer)
