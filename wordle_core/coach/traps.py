"""Hard mode's traps: colours after which the rules leave no sure way to finish in time."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordle_core.coach.outlook import engine_for
from wordle_core.coach.position import Board
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.clues import allowed, groups_by_pattern
from wordle_core.solver.stopping import CancelledError, Stop

_TEMPTING_GUESSES = 60


@dataclass(frozen=True)
class Trap:
    """Colours that a guess could get, with the words that would then be left."""

    guess: str
    pattern: str
    words: list[str]


@dataclass(frozen=True)
class TrapSearch:
    traps: list[Trap]
    certainty: Certainty  # provisional if time ran out, so that there may be others


def tempting_guesses(board: Board) -> list[str]:
    """List the words that a hard-mode player is likeliest to try next."""
    if not board.conditions.difficulty.is_hard or not board.rows or board.over:
        return []
    return board.words.inoffensive(board.candidates)[:_TEMPTING_GUESSES]


def search_traps(
    board: Board, guesses: Iterable[str], stop: Stop, seconds: float | None = None
) -> TrapSearch:
    """Find which of the legal guesses are proven, in the time, to risk the game."""
    from wordle_core.solver.exact.search import trapped_line

    legal = allowed(guesses, board.rows, board.conditions.difficulty)
    engine = engine_for(board, *legal)
    traps: list[Trap] = []
    with stop.within(seconds) as clock:
        for guess in legal:
            try:
                answers = trapped_line(engine, guess, board.guesses_left, clock)
            except CancelledError:
                break
            if answers:
                words = [engine.matrix.words[answer] for answer in answers]
                (pattern,) = groups_by_pattern(guess, words)
                traps.append(Trap(guess, pattern, board.words.commonest_first(words)))
        return TrapSearch(traps, Certainty.of_search(finished=not clock.stopped))
