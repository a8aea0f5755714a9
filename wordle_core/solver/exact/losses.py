"""Where a strategy's guesses fall short of the best."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_core.solver.exact.engine import EVERY_GUESS, NO_LIMIT, Engine
from wordle_core.solver.exact.search import can_finish
from wordle_core.solver.lines import Line
from wordle_core.solver.stopping import Stop


class Loss(NamedTuple):
    example: str  # an answer that leads to the position
    turn: int
    words_left: int
    guess: str
    best: str
    lost: int  # guesses, summed over the words left


def find_losses(
    engine: Engine,
    games: Mapping[str, Sequence[str]],
    openers: Sequence[str],
    max_guesses: int,
    stop: Stop,
) -> list[Loss]:
    """List each position after the openers where the strategy's guess and the best total differ.

    The losses add up to the strategy's total less the best total from the same openers. Best play
    keeps the guess limit wherever it can, so a guess that risks the game may lose less than 0.
    """
    words = engine.matrix.words
    number = {word: index for index, word in enumerate(words)}
    lines, _ = engine.lines_after(openers or games[words[0]][:1])
    keeps_limit = all(can_finish(engine, line, max_guesses, stop) for line in reversed(lines))
    limit = max_guesses if keeps_limit else NO_LIMIT
    losses = []

    def least_total(line: Line) -> int:
        """Return the line's total with best play, and note the losses in it."""
        example = words[line.answers[0]]
        turn = len(line.played)
        guess = games[example][turn]
        if len(line.answers) == 1 and guess == example:
            return 1
        best_games = _best_games(engine, line, limit, stop)
        least = sum(map(len, best_games))
        later = sum(map(least_total, line.after(engine.matrix, number[guess])))
        if lost := len(line.answers) + later - least:
            best = words[best_games[0][0]]
            losses.append(Loss(example, turn + 1, len(line.answers), guess, best, lost))
        return least

    for done, line in enumerate(lines):
        stop.progress = done / len(lines)
        least_total(line)
    return sorted(losses, key=lambda loss: -loss.lost)


def _best_games(engine: Engine, line: Line, limit: int, stop: Stop) -> list[list[int]]:
    """Plan the line within the limit or, if no play is sure to keep that, with none."""
    branch = engine.branch_of(line, limit)
    games = engine.plan(branch, EVERY_GUESS, stop) if branch.left > 1 else []
    games = games or engine.plan(engine.branch_of(line, NO_LIMIT), EVERY_GUESS, stop)
    stop.check()
    return games
