"""What the shipped record of the NYT's answers says about a row."""

from collections.abc import Iterable, Sequence
from functools import cache

from wordle_core.rules.real_game import shipped_answers


def recorded_answer(puzzle: int | None) -> str:
    """Gives the puzzle's answer, or nothing if the record does not reach that day."""
    answers = shipped_answers()
    return answers[puzzle] if puzzle is not None and 0 <= puzzle < len(answers) else ""


def puzzles_of(answer: str) -> Sequence[int]:
    """Lists the puzzles that had this answer. The NYT has used a few words twice."""
    return _puzzles_by_answer().get(answer, ())


def follows_record(answers: Iterable[tuple[str, int | None]]) -> bool:
    """Says whether at least half of these answers, each with its puzzle, are the record's.

    If not, the file is about another Wordle, and the record is no evidence about its rows.
    """
    matches = [
        answer == recorded_answer(puzzle)
        for answer, puzzle in answers
        if answer and recorded_answer(puzzle)
    ]
    return 2 * sum(matches) >= len(matches) > 0


@cache
def _puzzles_by_answer() -> dict[str, list[int]]:
    puzzles: dict[str, list[int]] = {}
    for puzzle, answer in enumerate(shipped_answers()):
        puzzles.setdefault(answer, []).append(puzzle)
    return puzzles
