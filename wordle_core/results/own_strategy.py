"""Playing every answer with a user's own function, through the readable scorer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from wordle_core.analysis.turns import position_name
from wordle_core.errors import InputError, quoted
from wordle_core.rules.clues import buckets, reusing
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.words import WordList

MOST_TURNS = 100


@dataclass(frozen=True)
class Knowledge:
    """What a strategy function may know."""

    candidates: tuple[str, ...]  # the answers that still fit, in alphabetical order
    rows: tuple[Row, ...]
    hard: bool
    _words: WordList

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        """List every word that may be played now."""
        return tuple(reusing(self._words.guesses, self.rows if self.hard else ()))


OwnStrategy = Callable[[Knowledge], str]


def play_every_answer(
    conditions: Conditions, strategy: OwnStrategy, openers: Sequence[str]
) -> dict[str, list[str]]:
    """Ask the function once in each position. A second opener is played where it is legal."""
    words = conditions.words
    hard = conditions.difficulty.is_hard
    games = {}
    pending = [Knowledge(words.answers, (), hard, words)]
    while pending:
        position = pending.pop()
        rows = position.rows
        fixed = [word for word in openers[len(rows) :][:1] if not _broken_rule(word, position)]
        guess = fixed[0] if fixed else _checked(strategy(position), position, words)
        for pattern, candidates in buckets(guess, position.candidates).items():
            after = (*rows, Row(guess, pattern))
            if after[-1].solved:
                games[guess] = [row.word for row in after]
            elif len(after) < MOST_TURNS:
                pending.append(Knowledge(tuple(candidates), after, hard, words))
            else:
                raise InputError(
                    f"The strategy has not found {quoted(candidates[0])} in {MOST_TURNS} guesses."
                )
    return dict(sorted(games.items()))


def _checked(choice: object, position: Knowledge, words: WordList) -> str:
    where = f"After {position_name(position.rows)}" if position.rows else "At the start"
    if not isinstance(choice, str):
        raise InputError(f"{where}, the strategy returned {quoted(repr(choice))}, not a word.")
    try:
        guess = words.checked(choice)
    except InputError as error:
        raise InputError(f"{where}, the strategy's guess is refused: {error}") from error
    if broken := _broken_rule(guess, position):
        raise InputError(f"{where}, {quoted(guess)} breaks hard mode: {broken}.")
    return guess


def _broken_rule(guess: str, position: Knowledge) -> str | None:
    return (
        next(broken_rules(guess, position.rows, Difficulty.HARD), None) if position.hard else None
    )
