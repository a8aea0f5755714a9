"""The pattern of every guess against every answer."""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from wordle_core.errors import InputError
from wordle_core.memory import working_memory
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.lanes import LANES
from wordle_core.solver.kernels.scoring import (
    count_parts,
    measure_splits,
    score_answers,
    sum_over_groups,
)
from wordle_core.solver.word_array import WordArray

MAX_BYTES = 256 << 20
_ANSWERS_WORTH_A_THREAD = 256
_GREY, _YELLOW, _GREEN = range(3)  # the digits of a pattern's code


def thread_count(threads: int | None) -> int:
    """The threads asked for, or one for each core that this process may use."""
    if threads is None and hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    if threads is None:
        return os.cpu_count() or 1
    if threads < 1:
        raise InputError("The number of threads must be at least 1.")
    return threads


def aligned(cells: int, dtype: np.dtype[Any]) -> Array:
    """An empty array that starts on a cache line, so that no block of lanes straddles two."""
    spare = np.empty(cells + 64, dtype)
    skip = -spare.ctypes.data % 64 // dtype.itemsize
    return spare[skip : skip + cells]


class PatternMatrix:
    """Words are numbered answers first, so an answer has the same number as a guess.

    Within both groups, words with more telling letters come first. Ties in every strategy go
    to the lower number, and the search meets strong guesses early.
    """

    def __init__(self, answers: Sequence[str], guesses: Iterable[str], threads: int | None = 1):
        self.answer_count = len(answers)
        self.length = len(answers[0])
        others = WordArray.of(guesses, self.length).without(answers)
        words = WordArray.of(answers, self.length) + others
        self.pattern_count: int = 3**self.length
        self.width = -(-len(words) // LANES) * LANES
        dtype = np.min_scalar_type(self.pattern_count)
        size = self.answer_count * self.width * dtype.itemsize
        if size > MAX_BYTES:
            raise InputError(
                f"{self.answer_count:,} answers and {len(words):,} guesses are too many to "
                f"analyse: their table would pass the limit of {MAX_BYTES >> 20} MB."
            )
        working_memory.claim(self, size)

        letters, self.letter_count = _number_letters(words.letters)
        order = self._telling_first(letters)
        self.words: list[str] = words.words.take(order).tolist()
        row_count = self.length + self.answer_count
        table = aligned(row_count * self.width, dtype).reshape(row_count, self.width)
        table[: self.length] = 0
        table[: self.length, : len(words)] = letters.take(order, axis=1)
        self.cells: Array = table.reshape(-1)
        self.letters: Array = table[: self.length, : len(words)]  # [place, guess]
        self.patterns: Array = table[self.length :, : len(words)]  # [answer, guess]
        self._score(thread_count(threads))

    def number(self, word: str) -> int:
        return self.words.index(word)

    def all_answers(self) -> Array:
        return np.arange(self.answer_count, dtype=np.int32)

    def split(self, answers: list[int], guess: int) -> dict[int, list[int]]:
        """The answers that each pattern of this guess leaves, the win aside."""
        groups: dict[int, list[int]] = {}
        pattern = self.patterns[:, guess].item
        for answer in answers:
            if answer != guess:
                groups.setdefault(pattern(answer), []).append(answer)
        return groups

    def legal_after(self, guess: int, pattern: int, difficulty: Difficulty) -> Array:
        """Mark each guess that the difficulty allows after this clue."""
        legal = np.ones(len(self.words), np.bool_)
        if not difficulty.is_hard:
            return legal
        is_ultra = difficulty is Difficulty.ULTRA
        colours = [pattern // 3**place % 3 for place in range(self.length)]
        tiles = list(zip(self.letters[:, guess].tolist(), colours, strict=True))
        revealed = [letter for letter, colour in tiles if colour != _GREY]
        for place, (letter, colour) in enumerate(tiles):
            if colour == _GREEN:
                legal &= self.letters[place] == letter
                continue
            copies = (self.letters == letter).sum(axis=0, dtype=np.uint8)
            if colour == _YELLOW:
                legal &= copies >= revealed.count(letter)
            if is_ultra:
                legal &= self.letters[place] != letter
            if is_ultra and colour == _GREY:
                legal &= copies == revealed.count(letter)
        return legal

    def parts(self, answers: Array) -> Array:
        """For every guess, how many groups it makes of these answers."""
        parts = np.empty(self.width, self.cells.dtype)
        count_parts(self.cells, self.row_offsets(answers), self.seen_scratch(), parts)
        return parts[: len(self.words)]

    def group_costs(self, answers: Array, guesses: Array, cost: Array) -> tuple[Array, Array]:
        """For each guess, the sum of cost[size] over its groups, and its largest group."""
        sums, worst = np.empty((2, len(guesses)), np.int64)
        sizes = np.zeros(2 * self.pattern_count + 1, np.uint32)
        rows = self.row_offsets(answers)
        guesses = np.ascontiguousarray(guesses, np.int64)
        sum_over_groups(self.cells, rows, guesses, cost, sizes, sums, worst)
        return sums, worst

    def measures(self, answers: Array, weights: Array, guesses: Array) -> Array:
        """The figures of `measure_splits`, as [figure, guess]. Weights are above 0, descending."""
        measures = np.empty((4, len(guesses)))
        groups = np.zeros((self.pattern_count, 2))
        rows = self.row_offsets(answers)
        guesses = np.ascontiguousarray(guesses, np.int64)
        measure_splits(self.cells, rows, weights, guesses, groups, measures)
        return measures

    def row_offsets(self, answers: Array) -> Array:
        return (answers.astype(np.int64) + self.length) * self.width

    def seen_scratch(self) -> Array:
        """Room to tick off each pattern in each lane, or none if there are too many to sweep."""
        return np.zeros(self.pattern_count * LANES if self.length <= 7 else 0, self.cells.dtype)

    def _telling_first(self, letters: Array) -> Array:
        """Order the answers, and then the other words, by how evenly their letters split answers.

        Each letter counts once for being in the word, and once for being in its place.
        """

        def evenness(of_answers: Array) -> Array:
            counts = np.bincount(of_answers, minlength=self.letter_count)
            return counts * (self.answer_count - counts)

        is_first_copy = np.ones(letters.shape, np.bool_)
        for place in range(1, self.length):
            is_first_copy[place] = (letters[:place] != letters[place]).all(axis=0)
        answers = slice(self.answer_count)
        anywhere = evenness(letters[:, answers][is_first_copy[:, answers]])
        telling = (anywhere.take(letters) * is_first_copy).sum(axis=0)
        for in_place in letters:
            telling += evenness(in_place[answers]).take(in_place)
        telling[answers] += telling.max() + 1
        # Sorting is quicker than argsort, so each word's number rides in its key, and breaks ties.
        count = len(telling)
        order: Array = np.sort(np.arange(count) - telling * count) % count
        return order

    def _score(self, threads: int) -> None:
        score_between = partial(score_answers, self.cells, self.width, self.length)
        threads = min(threads, self.answer_count // _ANSWERS_WORTH_A_THREAD)
        if threads <= 1:
            score_between(0, self.answer_count)
            return
        edges = [self.answer_count * share // threads for share in range(threads + 1)]
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(score_between, edges[:-1], edges[1:]))


def matrix_for(
    conditions: Conditions, also: Iterable[str] = (), threads: int | None = 1
) -> PatternMatrix:
    """Score the list's answers against the guesses that the conditions allow, and `also` these.

    Openers go in `also`: they may be any word, and split nothing once they have been played.
    """
    guesses = dict.fromkeys([*conditions.allowed(), *also])
    return PatternMatrix(conditions.words.answers, guesses, threads)


def _number_letters(code_points: Array) -> tuple[Array, int]:
    """Replace each letter by its number in the words' own alphabet, and give that one's size."""
    points = code_points.astype(np.intp)
    numbers = np.cumsum(np.bincount(points.ravel()) > 0) - 1
    return numbers.take(points), int(numbers[-1]) + 1
