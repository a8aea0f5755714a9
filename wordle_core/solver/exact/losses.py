"""Where a strategy's guesses fall short of the best."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_core.solver.exact.engine import EVERY_GUESS, NO_LIMIT, Engine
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
    engine: Engine, games: Mapping[str, Sequence[str]], openers: Sequence[str], stop: Stop
) -> list[Loss]:
    """Each position after the openers where the guess costs something, with no guess limit.

    The losses add up to the strategy's total less the best total from the same openers.
    """
    words, losses = engine.matrix.words, []
    number = {word: index for index, word in enumerate(words)}

    def least_total(line: Line) -> int:
        example, turn = words[line.answers[0]], len(line.played)
        guess = games[example][turn]
        if len(line.answers) == 1 and guess == example:
            return 1
        best = engine.plan(engine.branch_of(line, NO_LIMIT), EVERY_GUESS, stop)
        stop.check()
        least = sum(map(len, best))
        later = sum(map(least_total, line.after(engine.matrix, number[guess])))
        if lost := len(line.answers) + later - least:
            losses.append(
                Loss(example, turn + 1, len(line.answers), guess, words[best[0][0]], lost)
            )
        return least

    lines, _ = engine.lines_after(openers or games[words[0]][:1])
    for done, line in enumerate(lines):
        stop.progress = done / len(lines)
        least_total(line)
    return sorted(losses, key=lambda loss: -loss.lost)
