"""What the record of the NYT's answers says about a row."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from wordle_core.readers.cells import at_least_half
from wordle_core.rules.real_game import shipped_answers


@dataclass(frozen=True, eq=False)
class DatedAnswers:
    """The answers that a file is checked against: the shipped ones, and any that are `added`.

    A preview may show any of them, so add only those of days that are over for the file's owner.
    """

    added: Mapping[int, str]  # by puzzle

    def answer_of(self, puzzle: int | None) -> str:
        """Gives the puzzle's answer, or nothing if the record does not have that day."""
        return "" if puzzle is None else self._answers_by_puzzle.get(puzzle, "")

    def puzzles_of(self, answer: str) -> Sequence[int]:
        """Lists the puzzles that had this answer. The NYT has used a few words twice."""
        return self._puzzles_by_answer.get(answer, ())

    def confirms(self, answers: Iterable[tuple[str, int | None]]) -> bool:
        """Says whether at least half of these answers, each with its puzzle, are the record's.

        If not, the file is about another Wordle, and the record is no evidence about its rows.
        """
        matches = [
            answer == self.answer_of(puzzle)
            for answer, puzzle in answers
            if answer and self.answer_of(puzzle)
        ]
        return at_least_half(matches)

    @cached_property
    def _answers_by_puzzle(self) -> dict[int, str]:
        shipped = dict(enumerate(shipped_answers()))
        return {**self.added, **shipped}

    @cached_property
    def _puzzles_by_answer(self) -> dict[str, list[int]]:
        puzzles: dict[str, list[int]] = {}
        for puzzle, answer in sorted(self._answers_by_puzzle.items()):
            puzzles.setdefault(answer, []).append(puzzle)
        return puzzles


SHIPPED_RECORD = DatedAnswers(added={})
