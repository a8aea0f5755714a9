"""Rows that were copied wrongly: the row at fault, and the colours that were probably meant."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordle_core.errors import InputError
from wordle_core.rules.feedback import Row, score
from wordle_core.rules.hard_mode import Clue, Difficulty, ignored_clues
from wordle_core.rules.words import WordList

_MOST_FIXES = 10
_ANSWER_WEIGHT = 20  # how much likelier one of the list's answers is than another valid word


@dataclass(frozen=True)
class Fault:
    """A row that the game would not have taken."""

    row: int  # its index
    clue: Clue | None  # the one that it had to keep, or None if the game was already won

    @property
    def sentence(self) -> str:
        if self.clue is None:
            return f"Row {self.row + 1} follows the win in row {self.row}."
        return f"Row {self.row + 1} breaks hard mode: {self.clue.as_fact()}."


@dataclass(frozen=True)
class Fix:
    """Colours that would make the rows agree."""

    patterns: dict[int, str]  # by the row's index
    tiles: tuple[tuple[int, int], ...]  # the row and place of each tile that changes
    example: str  # a word that then fits

    def on_board(self, board: int, rows: Sequence[Row]) -> "Fix":
        """Return one board's fix as a fix of the rows of all the boards."""
        cells = [row.pattern.split("/") for row in rows]
        for row, pattern in self.patterns.items():
            cells[row][board] = pattern
        starts = [sum(len(own) + 1 for own in row[:board]) for row in cells]
        tiles = tuple((row, starts[row] + place) for row, place in self.tiles)
        return Fix({row: "/".join(cells[row]) for row in self.patterns}, tiles, self.example)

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
            return Fault(index, None)
        if clue := next(ignored_clues(row.word, rows[:index], difficulty), None):
            return Fault(index, clue)
    return None


def nearest_fixes(words: WordList, rows: Sequence[Row]) -> list[Fix]:
    """List the ways to mend the rows that recolour the fewest tiles, likeliest first."""
    return _fixes(words, rows, words.guesses, most_tiles=len(rows) * words.length)


def likely_slips(words: WordList, rows: Sequence[Row]) -> list[Fix]:
    """List the single tiles whose change would let one of the list's answers fit."""
    return _fixes(words, rows, words.answers, most_tiles=1)


def _fixes(
    words: WordList, rows: Sequence[Row], among: Iterable[str], most_tiles: int
) -> list[Fix]:
    typed, answers = "".join(row.pattern for row in rows), set(words.answers)
    fits: dict[str, list[str]] = {}
    for word in among:
        changes, shown = 0, ""
        for row in rows:
            pattern = score(row.word, word)
            changes += sum(map(str.__ne__, pattern, row.pattern))
            shown += pattern
            if changes > most_tiles:
                break
        else:
            if changes < most_tiles:
                most_tiles, fits = changes, {}
            fits.setdefault(shown, []).append(word)

    weights, fixes = Counter[str](), {}
    for shown, members in fits.items():
        tiles = tuple(divmod(i, words.length) for i in range(len(typed)) if shown[i] != typed[i])
        patterns = {row: shown[row * words.length :][: words.length] for row, _ in tiles}
        fixes[shown] = Fix(
            patterns, tiles, words.commonest_first(answers.intersection(members) or members)[0]
        )
        weights[shown] = sum(_ANSWER_WEIGHT if word in answers else 1 for word in members)
    fewest_rows = min((len(fix.patterns) for fix in fixes.values()), default=0)
    likeliest = (fixes[shown] for shown, _ in weights.most_common())
    return [fix for fix in likeliest if len(fix.patterns) == fewest_rows][:_MOST_FIXES]
