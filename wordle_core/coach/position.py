"""A game in progress, known only by its coloured rows: on one board, or on several."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from math import prod

import numpy as np

from wordle_core.coach.fixes import ContradictionError, Fix, nearest_fixes
from wordle_core.coach.past_weights import past_weights, rare_words
from wordle_core.coach.word_sets import fitting_answers
from wordle_core.errors import InputError, quoted
from wordle_core.rules.aims import Aim
from wordle_core.rules.clues import allowed, fitting
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row, boards_of, checked_row, joined
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import Clue, Difficulty, ignored_clues
from wordle_core.rules.usage import Usage, english_usage, everyday_words
from wordle_core.rules.words import WordList
from wordle_core.solver.word_array import Floats, WordArray

MAX_ROWS = 13


@dataclass(frozen=True)
class Position(ABC):
    """The words left after some rows. Make one with `position_after`."""

    conditions: Conditions
    rows: tuple[Row, ...]
    candidates: tuple[str, ...] = field(compare=False)  # likeliest first, and then commonest
    widened: bool = field(compare=False)  # no answer of the list fits, so these are any valid words

    @property
    @abstractmethod
    def boards(self) -> tuple["Board", ...]: ...

    @property
    @abstractmethod
    def chances(self) -> Mapping[str, float]:
        """Each candidate's chance of being an answer."""

    @property
    def words(self) -> WordList:
        return self.conditions.words

    @property
    def unsolved(self) -> list["Board"]:
        return [board for board in self.boards if not board.solved]

    @property
    def solved(self) -> bool:
        return any(row.solved for row in self.rows)

    @property
    def over(self) -> bool:
        return self.solved or len(self.rows) >= self._guesses_in_game

    @property
    def guesses_left(self) -> int:
        return self.conditions.max_guesses - len(self.rows)

    @property
    def is_hopeless(self) -> bool:
        """Whether the game goes on with more boards to solve than guesses to solve them."""
        return not self.solved and len(self.unsolved) > self._guesses_in_game - len(self.rows)

    @property
    def _guesses_in_game(self) -> int:
        """A limit below the game's own is only a goal, and ends nothing."""
        return max(MAX_GUESSES, self.conditions.max_guesses)

    def legal_guesses(self) -> list[str]:
        return allowed(self.words.guesses, self.rows, self.conditions.difficulty)

    def is_everyday(self, word: str) -> bool:
        """Say whether a player could be expected to think of the word here."""
        return word in everyday_words(self.words) or word in self.chances

    def is_well_known(self, word: str) -> bool:
        """Say whether everyone knows the word. Where usage is unknown, any everyday one will do."""
        if word in self.words.offensive:
            return False
        if self.words.language == "en" and self.words.knows_frequency:
            return english_usage().get(word, Usage()).well_known
        return self.is_everyday(word)

    def checked_guess(self, text: str) -> str:
        """Return the word if the game would take it next, or else raise the reason why not."""
        word = self.words.checked(text)
        if clue := next(ignored_clues(word, self.rows, self.conditions.difficulty), None):
            raise InputError(f"{quoted(word)} breaks hard mode: {clue.as_rule()}.")
        return word

    def slips(self) -> list[Fix]:
        """List the tiles that may be mistyped, likeliest first, if only obscure words fit."""
        fixes = []
        for index, board in enumerate(self.boards):
            if board.widened and not board.solved:
                fixes += nearest_fixes(self.words, self.rows, index, slips=True)
        return fixes


@dataclass(frozen=True)
class Board(Position):
    """One board, whose answer is one of the candidates."""

    spelt: WordArray = field(compare=False, repr=False)  # the candidates, in their order
    weights: Floats | None = field(compare=False)  # of each candidate; None if all are as likely

    @property
    def boards(self) -> tuple["Board", ...]:
        return (self,)

    @cached_property
    def aim(self) -> Aim:
        """The conditions' aim, with weights that also allow for past answers."""
        if self.weights is None:
            return replace(self.conditions.aim, weights=())
        weights = zip(self.candidates, self.weights.tolist(), strict=True)
        return replace(self.conditions.aim, weights=tuple(weights))

    @cached_property
    def weight(self) -> float:
        """The weight of all the candidates, which with no weights is their number."""
        return len(self.candidates) if self.weights is None else float(self.weights.sum())

    @cached_property
    def chances_in_order(self) -> Floats:
        """The chance of each candidate, in the order of `candidates`."""
        weights = np.ones(len(self.candidates)) if self.weights is None else self.weights
        return weights / self.weight

    @cached_property
    def chances(self) -> dict[str, float]:
        return dict(zip(self.candidates, self.chances_in_order.tolist(), strict=True))

    def clues_against(self, word: str) -> Iterator[tuple[int, Clue]]:
        """Yield each clue that rules the word out, with the index of the row that gave it."""
        for index, row in enumerate(self.rows):
            for clue in ignored_clues(word, [row], Difficulty.ULTRA):
                yield index, clue


@dataclass(frozen=True)
class SeveralBoards(Position):
    """Boards that share their guesses. The candidates are those of all the unsolved ones."""

    side_by_side: tuple[Board, ...] = field(compare=False)

    @property
    def boards(self) -> tuple[Board, ...]:
        return self.side_by_side

    @cached_property
    def chances(self) -> dict[str, float]:
        by_board = [board.chances for board in self.unsolved]
        return {
            word: 1 - prod(1 - chances.get(word, 0) for chances in by_board)
            for word in self.candidates
        }


def position_after(conditions: Conditions, rows: Sequence[Row]) -> Position:
    """Find the words left. Rows that no word fits raise a ContradictionError, with fixes."""
    if len(rows) > MAX_ROWS:
        raise InputError(f"Give at most {MAX_ROWS} rows, not {len(rows)}.")
    if conditions.boards > 1:
        return _several_boards_after(conditions, rows)
    return board_after(conditions, rows)


def board_after(conditions: Conditions, rows: Sequence[Row]) -> Board:
    """Do as `position_after`, for conditions that have one board."""
    words = conditions.words
    rows = tuple(checked_row(_row_word(words, row.word), row.pattern) for row in rows)
    spelt = fitting_answers(conditions, rows)
    widened = not _has_likely_answer(conditions, spelt)
    if widened:
        spelt = WordArray.of(words.commonest_first(fitting(words.guesses, rows)), words.length)
    if not spelt:
        raise ContradictionError(rows, nearest_fixes(words, rows, board=0))
    weights = _weights(conditions, spelt)
    if weights is not None:
        likeliest_first = np.argsort(-weights, kind="stable")
        spelt = spelt.take(likeliest_first)
        weights = weights.take(likeliest_first)
    return Board(conditions, rows, tuple(spelt), widened=widened, spelt=spelt, weights=weights)


def _several_boards_after(conditions: Conditions, rows: Sequence[Row]) -> SeveralBoards:
    words, count = conditions.words, conditions.boards
    rows_by_board = boards_of(rows) if rows else [()] * count
    for number, (row, due) in enumerate(zip_longest(rows, joined(rows_by_board)), 1):
        if row != due or len(rows_by_board) != count:
            raise InputError(
                f"Row {number} needs colours for each of {count} boards, with / between, "
                "and none for a board that is solved."
            )
    boards = []
    for index, own_rows in enumerate(rows_by_board):
        try:
            boards.append(board_after(Conditions(words), own_rows))
        except ContradictionError:
            raise ContradictionError(rows, nearest_fixes(words, rows, index)) from None
    left = {word for board in boards if not board.solved for word in board.candidates}
    return SeveralBoards(
        conditions,
        tuple(rows),
        tuple(words.commonest_first(left)),
        widened=any(board.widened for board in boards),
        side_by_side=tuple(boards),
    )


def _has_likely_answer(conditions: Conditions, answers: WordArray) -> bool:
    """Say whether there is any of these possible answers that is not far-fetched."""
    past = conditions.past_answers
    # Where only rare words fit, any valid word is about as likely, and so is a mistyped tile.
    if past and rare_words().issuperset(answers):
        return any(word in past or word in conditions.words.answers for word in answers)
    return len(answers) > 0


def _weights(conditions: Conditions, candidates: WordArray) -> Floats | None:
    """Weigh each candidate by past answers and by the aim. With neither, return None."""
    aim, past = conditions.aim, conditions.past_answers
    if not (past or aim.weights):
        return None
    weights = past_weights(conditions.words, past, candidates) if past else np.ones(len(candidates))
    if aim.weights:
        weights *= [aim.weight(word) for word in candidates]
    # If every word that fits weighs 0, one of them is the answer all the same.
    return weights if weights.any() else None


def _row_word(words: WordList, text: str) -> str:
    """A user's own list may lack words that their game accepts, so any letters will do there."""
    word = words.spell(text)
    if words.language is None and len(word) == words.length and word.isalpha():
        return word
    return words.checked(text)
