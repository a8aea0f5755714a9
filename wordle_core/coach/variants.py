"""The judge's outlooks where the position is of several boards, or against the adversary."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from wordle_core.coach.outlook import Outcome, Outlook
from wordle_core.coach.position import Position
from wordle_core.rules.clues import buckets
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import reluctance
from wordle_core.solver.stopping import Stop

if TYPE_CHECKING:
    from wordle_core.solver.matrix import PatternMatrix

_ADVERSARY_SECONDS = 20


@lru_cache(maxsize=256)
def variant_outlook(position: Position, guess: str | None = None) -> Outlook:
    """Return the outlook of this guess, or with none of the best one."""
    if position.adversary:
        return _against_adversary(position, guess or _shortest_win(position)[0])
    import numpy as np

    from wordle_core.solver.boards.search import BoardSearch

    matrix, left = _matrix(position, position.words.guesses), max(position.guesses_left, 0)
    numbers = {word: number for number, word in enumerate(matrix.words)}
    boards = tuple(tuple(sorted(numbers[w] for w in one.candidates)) for one in position.unsolved)
    if guess:
        rating = BoardSearch(matrix).rate(boards, left, numbers[guess])
    else:
        named = set(position.words.inoffensive(position.aim.allowed(position.words)))
        rating = BoardSearch(matrix).best(boards, left, np.array([w in named for w in numbers]))
    mean = Outcome("", len(position.candidates), 1, rating.guesses - 1)  # too many to list
    return Outlook(matrix.words[rating.guess], (mean,), 1 - rating.win, rating.exact, True)


def reason(position: Position, guess: str) -> str:
    """Say in a sentence what a guess does for the boards, or against the adversary."""
    shown = guess.upper()
    if position.adversary:
        kept = max(map(len, buckets(guess, position.candidates).values()))
        turns = variant_outlook(position, guess).expected
        return f"{shown} leaves {kept:,}, and the shortest win with it takes {turns:.0f} guesses."
    for number, board in enumerate(position.boards, 1):
        if board.candidates == (guess,) and not board.solved:
            return f"{shown} is certain on board {number}, so its colours elsewhere come free."
    sizes = [[*map(len, buckets(guess, one.candidates).values())] for one in position.unsolved]
    left = sum(sum(size**2 for size in board) / sum(board) for board in sizes)
    chance = position.chances.get(guess, 0)
    odds = f"has a {chance:.0%} chance to" if chance >= 0.01 else "might" if chance else "cannot"
    solves = f"{odds} solve a board"
    return f"{shown} {solves}, and cuts {sum(map(sum, sizes)):,} words to about {left:,.0f}."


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
    import numpy as np

    from wordle_core.solver.boards.adversary import shortest_win

    guesses = position.aim.allowed(position.words, position.legal_guesses())
    matrix = _matrix(position, position.words.inoffensive(guesses))
    legal = np.ones(len(matrix.words), np.bool_) if position.hard else None
    with Stop().within(_ADVERSARY_SECONDS) as clock:
        line = shortest_win(matrix, matrix.all_answers(), clock, legal, ultra=position.aim.ultra)
    return tuple(matrix.words[guess] for guess in line)


def _matrix(position: Position, guesses: Iterable[str]) -> "PatternMatrix":
    from wordle_core.solver.matrix import PatternMatrix

    return PatternMatrix(position.candidates, guesses)
