"""The judge's outlooks where the position is of several boards, or against the adversary.

Importing this loads Numba.
"""

from functools import lru_cache

import numpy as np

from wordle_core.coach.outlook import Outcome, Outlook
from wordle_core.coach.position import Position
from wordle_core.rules.clues import buckets
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import reluctance
from wordle_core.solver.boards.adversary import shortest_win
from wordle_core.solver.boards.search import BoardSearch
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

_ADVERSARY_SECONDS = 20


@lru_cache(maxsize=256)
def variant_outlook(position: Position, guess: str | None = None) -> Outlook:
    """Return the outlook of this guess, or with none of the best one."""
    if position.adversary:
        return _against_adversary(position, guess or _shortest_win(position)[0])
    matrix, left = PatternMatrix(position.candidates, position.words.guesses), position.guesses_left
    numbers = {word: number for number, word in enumerate(matrix.words)}
    boards = tuple(tuple(sorted(numbers[w] for w in one.candidates)) for one in position.unsolved)
    search = BoardSearch(matrix)
    if guess:
        rating = search.rate(boards, max(left, 0), numbers[guess])
    else:
        named = set(position.words.inoffensive(position.aim.allowed(position.words)))
        rating = search.best(boards, max(left, 0), np.array([w in named for w in numbers]))
    mean = Outcome("", len(position.candidates), 1, rating.guesses - 1)  # too many to list
    return Outlook(matrix.words[rating.guess], (mean,), 1 - rating.win, rating.exact, True)


def _against_adversary(position: Position, guess: str) -> Outlook:
    split = buckets(guess, position.candidates)
    row = Row(guess, max(split, key=lambda shown: (len(split[shown]), reluctance(shown))))
    rows, hard = (*position.rows, row), position.hard
    after = Position.after(position.words, rows, hard=hard, aim=position.aim, adversary=True)
    needed = 0 if row.solved else len(_shortest_win(after))
    outcome = Outcome(row.pattern, len(after.candidates), 1, needed)
    return Outlook(guess, (outcome,), float(needed >= position.guesses_left), True, True)


@lru_cache(maxsize=256)
def _shortest_win(position: Position) -> tuple[str, ...]:
    guesses = position.aim.allowed(position.words, position.legal_guesses())
    matrix = PatternMatrix(position.candidates, position.words.inoffensive(guesses))
    legal = np.ones(len(matrix.words), np.bool_) if position.hard else None
    with Stop().within(_ADVERSARY_SECONDS) as clock:
        line = shortest_win(matrix, matrix.all_answers(), clock, legal, ultra=position.aim.ultra)
    return tuple(matrix.words[guess] for guess in line)
