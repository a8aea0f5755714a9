"""The judge's outlooks where the position is of several boards, or against the adversary.

Importing this loads Numba.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from wordle_core.coach.outlook import Outcomes, Outlook
from wordle_core.coach.position import Position, board_after
from wordle_core.coach.word_sets import advisable_guesses
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.clues import groups_by_pattern
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import reluctance
from wordle_core.solver.boards.adversary import shortest_win
from wordle_core.solver.boards.exact import Rating
from wordle_core.solver.boards.search import BoardSearch
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

_ADVERSARY_SECONDS = 20
_FITTING_RIVALS = 8


@lru_cache(maxsize=256)
def variant_outlook(position: Position, guess: str | None) -> Outlook:
    """Return the outlook of this guess or, with None, of the best one."""
    if position.conditions.adversary:
        return _against_adversary(position, guess or _shortest_win(position)[0])
    search = _SeveralBoardsSearch(position)
    if guess:
        return search.rate(guess)
    return search.best(position.words.inoffensive(position.conditions.allowed()))


def best_well_known(position: Position) -> Outlook | None:
    """Return the outlook of the best guess on several boards that everyone knows, if any."""
    search = _SeveralBoardsSearch(position)
    best = search.best(filter(position.is_well_known, position.words.guesses))
    if position.is_well_known(best.guess):
        return best
    # A word that fits a board may be chosen however rare it is. Try the others that fit instead.
    fitting = [word for word in position.candidates if position.is_well_known(word)]
    rivals = map(search.rate, fitting[:_FITTING_RIVALS])
    return min(rivals, key=lambda one: (one.risk, one.expected), default=None)


class _SeveralBoardsSearch:
    def __init__(self, position: Position) -> None:
        self._matrix = PatternMatrix(position.candidates, position.words.guesses)
        self._numbers = {word: number for number, word in enumerate(self._matrix.words)}
        self._boards = tuple(
            tuple(sorted(self._numbers[word] for word in board.candidates))
            for board in position.unsolved
        )
        self._left = max(position.guesses_left, 0)
        self._search = BoardSearch(self._matrix)

    def rate(self, guess: str) -> Outlook:
        return self._outlook(self._search.rate(self._boards, self._left, self._numbers[guess]))

    def best(self, probes: Iterable[str]) -> Outlook:
        """Choose among the words that fit a board, and these others."""
        among = np.zeros(len(self._numbers), np.bool_)
        among[[self._numbers[word] for word in probes]] = True
        return self._outlook(self._search.best(self._boards, self._left, among))

    def _outlook(self, rating: Rating) -> Outlook:
        # There are too many colourings to list, so one outcome stands for their mean.
        words = self._matrix.answer_count
        mean = Outcomes.certain(pattern="", words=words, still_needed=rating.guesses - 1)
        return Outlook(self._matrix.words[rating.guess], mean, 1 - rating.win, rating.certainty)


def _against_adversary(position: Position, guess: str) -> Outlook:
    split = groups_by_pattern(guess, position.candidates)
    row = Row(guess, max(split, key=lambda shown: (len(split[shown]), reluctance(shown))))
    after = board_after(position.conditions, (*position.rows, row))
    needed = 0 if row.solved else len(_shortest_win(after))
    outcome = Outcomes.certain(row.pattern, words=len(after.candidates), still_needed=needed)
    risk = 1.0 if needed >= position.guesses_left else 0.0
    return Outlook(guess, outcome, risk, Certainty.PROVEN)


@lru_cache(maxsize=256)
def _shortest_win(position: Position) -> tuple[str, ...]:
    conditions = position.conditions
    guesses = position.words.inoffensive(advisable_guesses(conditions, position.rows))
    matrix = PatternMatrix(position.candidates, guesses)
    with Stop().within(_ADVERSARY_SECONDS) as clock:
        line = shortest_win(matrix, matrix.all_answers(), clock, conditions.difficulty)
    return tuple(matrix.words[guess] for guess in line)
