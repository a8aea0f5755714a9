"""The judge's outlooks where the position is of several boards, or against the adversary.

Importing this loads Numba.
"""

from functools import lru_cache

import numpy as np

from wordle_core.coach.outlook import Outcome, Outlook
from wordle_core.coach.position import Position, board_after
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.clues import buckets
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import reluctance
from wordle_core.solver.boards.adversary import shortest_win
from wordle_core.solver.boards.search import BoardSearch
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

_ADVERSARY_SECONDS = 20


@lru_cache(maxsize=256)
def variant_outlook(position: Position, guess: str | None) -> Outlook:
    """Return the outlook of this guess or, with None, of the best one."""
    if position.conditions.adversary:
        return _against_adversary(position, guess or _shortest_win(position)[0])
    return _on_several_boards(position, guess)


def _on_several_boards(position: Position, guess: str | None) -> Outlook:
    matrix = PatternMatrix(position.candidates, position.words.guesses)
    numbers = {word: number for number, word in enumerate(matrix.words)}
    boards = tuple(
        tuple(sorted(numbers[word] for word in board.candidates)) for board in position.unsolved
    )
    left = max(position.guesses_left, 0)
    search = BoardSearch(matrix)
    if guess:
        rating = search.rate(boards, left, numbers[guess])
    else:
        advisable = set(position.words.inoffensive(position.conditions.allowed()))
        rating = search.best(boards, left, np.array([word in advisable for word in numbers]))
    # There are too many colourings to list, so one outcome stands for their mean.
    mean = Outcome(
        pattern="", words=len(position.candidates), chance=1, still_needed=rating.guesses - 1
    )
    return Outlook(matrix.words[rating.guess], (mean,), 1 - rating.win, rating.certainty)


def _against_adversary(position: Position, guess: str) -> Outlook:
    split = buckets(guess, position.candidates)
    row = Row(guess, max(split, key=lambda shown: (len(split[shown]), reluctance(shown))))
    after = board_after(position.conditions, (*position.rows, row))
    needed = 0 if row.solved else len(_shortest_win(after))
    outcome = Outcome(row.pattern, words=len(after.candidates), chance=1, still_needed=needed)
    risk = 1.0 if needed >= position.guesses_left else 0.0
    return Outlook(guess, (outcome,), risk, Certainty.PROVEN)


@lru_cache(maxsize=256)
def _shortest_win(position: Position) -> tuple[str, ...]:
    conditions = position.conditions
    guesses = position.words.inoffensive(conditions.allowed(position.legal_guesses()))
    matrix = PatternMatrix(position.candidates, guesses)
    with Stop().within(_ADVERSARY_SECONDS) as clock:
        line = shortest_win(matrix, matrix.all_answers(), clock, conditions.difficulty)
    return tuple(matrix.words[guess] for guess in line)
