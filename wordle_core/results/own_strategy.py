"""Playing every answer with a user's own function, through the readable scorer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_core.analysis.turns import position_name
from wordle_core.errors import InputError, quoted
from wordle_core.rules.clues import allowed, groups_by_pattern
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row
from wordle_core.rules.hard_mode import broken_rules
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop

MOST_TURNS = 100
_MOST_ROWS_NAMED = 8


class _PatternTable:
    """The pattern of each guess against each answer. Nothing is scored until a strategy asks."""

    def __init__(self, words: WordList) -> None:
        self._words = words

    def of(self, guesses: Sequence[str], answers: Sequence[str]) -> NDArray[Any]:
        """Return a read-only array with a row for each guess and a column for each answer."""
        patterns, numbers = self._scored
        answer_rows = patterns[[numbers[answer] for answer in answers]]
        if guesses is self._words.guesses:
            guess_columns = self._every_guess
        else:
            guess_columns = np.array([numbers[guess] for guess in guesses])
        chosen: NDArray[Any] = answer_rows.T[guess_columns]
        chosen.flags.writeable = False
        return chosen

    @cached_property
    def _scored(self) -> tuple[NDArray[Any], dict[str, int]]:
        """The patterns as [answer, guess], and the number that each word has on both axes."""
        from wordle_core.solver.matrix import PatternMatrix

        matrix = PatternMatrix(self._words.answers, self._words.guesses)
        return matrix.patterns, {word: number for number, word in enumerate(matrix.words)}

    @cached_property
    def _every_guess(self) -> NDArray[Any]:
        _patterns, numbers = self._scored
        return np.array([numbers[guess] for guess in self._words.guesses])


@dataclass(frozen=True)
class Knowledge:
    """What a strategy function may know: the `position` of docs/python.md."""

    candidates: tuple[str, ...]  # the answers that still fit, in alphabetical order
    rows: tuple[Row, ...]
    _conditions: Conditions = field(repr=False)
    _table: _PatternTable = field(repr=False, compare=False)

    @property
    def hard(self) -> bool:
        return self._conditions.difficulty.is_hard

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        """Every word that may be played now, in alphabetical order."""
        every_guess = self._conditions.words.guesses
        if not self.hard:
            return every_guess
        return tuple(allowed(every_guess, self.rows, self._conditions.difficulty))

    @cached_property
    def patterns(self) -> NDArray[Any]:
        """A read-only array with a row for each of `guesses` and a column for each candidate.

        Each cell is a colouring as a number in base three, with the first letter as its lowest
        digit: grey is 0, yellow 1 and green 2.
        """
        return self._table.of(self.guesses, self.candidates)

    def groups(self, guess: str) -> dict[str, list[str]]:
        """Sort the candidates by the colours, such as "-Y--G", that they would give this guess."""
        return groups_by_pattern(self._conditions.words.checked(guess), self.candidates)


OwnStrategy = Callable[[Knowledge], str]


def play_every_answer(
    conditions: Conditions, strategy: OwnStrategy, openers: Sequence[str], stop: Stop | None = None
) -> dict[str, list[str]]:
    """Return the guesses for each answer. The function is asked once in each position.

    An illegal guess raises an error that names the position.
    """
    stop = stop or Stop()
    games = {}
    pending = [_start(conditions)]
    while pending:
        stop.check()
        position = pending.pop()
        guess = _next_guess(position, strategy, openers)
        if guess in position.candidates:
            games[guess] = [*(row.word for row in position.rows), guess]
            stop.progress = len(games) / len(conditions.words.answers)
        pending += _positions_after(position, guess)
    return dict(sorted(games.items()))


def play_one_answer(
    conditions: Conditions, strategy: OwnStrategy, openers: Sequence[str], answer: str
) -> list[str]:
    """Return the guesses that `play_every_answer` would give for one of the list's answers."""
    position = _start(conditions)
    while (guess := _next_guess(position, strategy, openers)) != answer:
        following = _positions_after(position, guess)
        position = next(after for after in following if answer in after.candidates)
    return [*(row.word for row in position.rows), answer]


def where(position: Knowledge) -> str:
    """Begin a sentence about a position: "At the start", or "After crane:-Y--G"."""
    if not position.rows:
        return "At the start"
    rest = " …" if len(position.rows) > _MOST_ROWS_NAMED else ""
    return f"After {position_name(position.rows[:_MOST_ROWS_NAMED])}{rest}"


def _start(conditions: Conditions) -> Knowledge:
    words = conditions.words
    return Knowledge(words.answers, (), conditions, _PatternTable(words))


def _next_guess(position: Knowledge, strategy: OwnStrategy, openers: Sequence[str]) -> str:
    """Play the opener that is due, unless hard mode forbids it. Otherwise ask the strategy."""
    turn = len(position.rows)
    if turn >= MOST_TURNS:
        raise InputError(
            f"{where(position)}, the strategy has not found {quoted(position.candidates[0])} "
            f"in {MOST_TURNS} guesses."
        )
    if turn < len(openers) and not _broken_rule(openers[turn], position):
        return openers[turn]
    return _checked(strategy(position), position)


def _positions_after(position: Knowledge, guess: str) -> list[Knowledge]:
    """List the position after each colouring of the guess, the win aside."""
    others = (word for word in position.candidates if word != guess)
    return [
        Knowledge(
            tuple(candidates),
            (*position.rows, Row(guess, pattern)),
            position._conditions,
            position._table,
        )
        for pattern, candidates in groups_by_pattern(guess, others).items()
    ]


def _checked(choice: object, position: Knowledge) -> str:
    if not isinstance(choice, str):
        returned = quoted(repr(choice))
        raise InputError(f"{where(position)}, the strategy returned {returned}, not a word.")
    try:
        guess = position._conditions.words.checked(choice)
    except InputError as error:
        raise InputError(f"{where(position)}, the strategy's guess is refused: {error}") from error
    if broken := _broken_rule(guess, position):
        raise InputError(f"{where(position)}, {quoted(guess)} breaks hard mode: {broken}.")
    return guess


def _broken_rule(guess: str, position: Knowledge) -> str | None:
    return next(broken_rules(guess, position.rows, position._conditions.difficulty), None)
