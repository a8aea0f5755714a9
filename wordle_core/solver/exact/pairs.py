"""Fixed pairs: two openers that are played whatever the first one shows, in normal mode."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordle_core.solver.exact.engine import FULL_TABLE, Branch, Engine, Trial
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.state import IMPOSSIBLE
from wordle_core.solver.lines import Line
from wordle_core.solver.stopping import Stop

FIRST_WORDS = 300  # a strong pair has one strong word at least, in either place
_TRIED_PER_PAIR_LISTED = 10
_FEWEST_TRIED = 300
_FEW_GUESSES = 200  # that are quicker to count one by one than with all the others
_GUESSES_UNDER_ONE_LIMIT = 200
_GUESSES_WORTH_A_FOCUS = 20


class Pair(NamedTuple):
    total: int
    first: str
    second: str


class _Hope(NamedTuple):
    floor: int  # the least that the pair could total
    first: int
    second: int


def best_pairs(
    engine: Engine, allowed: Array, keep: int, max_guesses: int, threads: int, stop: Stop
) -> list[Pair]:
    """The best that a search among the `allowed` guesses finds. Each one's total is exact.

    The words with most groups are tried with every partner, and the pairs with most are solved.
    """
    matrix = engine.matrix
    tried = max(keep * _TRIED_PER_PAIR_LISTED, _FEWEST_TRIED)
    parts = matrix.parts(matrix.all_answers()).astype(np.int64)
    firsts = allowed[np.argsort(-parts[allowed], kind="stable")][:FIRST_WORDS].tolist()

    def hopes_of(first: int) -> Iterator[_Hope]:
        stop.check()
        stop.progress = firsts.index(first) / len(firsts) / 2
        seconds, floors = _by_promise(engine, first, allowed)
        best = zip(floors[:tried].tolist(), seconds[:tried].tolist(), strict=True)
        return (_Hope(floor, first, second) for floor, second in best)

    found: list[Pair] = []

    def solve(first: int) -> None:
        stop.check()
        stop.progress = 0.5 + list(partners).index(first) / len(partners) / 2
        bar = _last_kept(found, keep) + 1  # a tie may yet get in, by its spelling
        found.extend(_solved(engine, first, np.array(partners[first]), max_guesses, bar, stop))

    with ThreadPoolExecutor(threads) as pool:
        hopes = heapq.merge(*pool.map(hopes_of, firsts))
        partners = _partners(hopes, tried, matrix.answer_count)
        for solving in [pool.submit(solve, first) for first in partners]:
            solving.result()
    return sorted(found)[:keep]


def _last_kept(pairs: list[Pair], keep: int) -> int:
    """Return the total in place `keep` among these pairs, or nearly IMPOSSIBLE if there is none."""
    return sorted(pairs)[keep - 1].total if len(pairs) >= keep else IMPOSSIBLE - 1


def _partners(hopes: Iterator[_Hope], count: int, answer_count: int) -> dict[int, list[int]]:
    """Take the first `count` different pairs, and list the second words of each first word.

    The order within a pair matters only if one word could be the answer: that one goes first.
    """
    pairs: dict[frozenset[int], tuple[int, int]] = {}
    for _floor, first, second in islice(hopes, 2 * count):
        only_second_can_win = second < answer_count <= first
        ordered = (second, first) if only_second_can_win else (first, second)
        pairs.setdefault(frozenset(ordered), ordered)
    partners = defaultdict(list)
    for first, second in list(pairs.values())[:count]:
        partners[first].append(second)
    return partners


def best_partners(
    engine: Engine, opener: str, allowed: Array, keep: int, max_guesses: int, stop: Stop
) -> list[Pair]:
    """The `keep` best second words for this first one, proven to be the best."""
    first = engine.matrix.number(opener)
    order, _ = _by_promise(engine, first, allowed)
    scouts, rest = np.split(order, [keep * _TRIED_PER_PAIR_LISTED])
    found = _solved(engine, first, scouts, max_guesses, IMPOSSIBLE, stop)
    bar = _last_kept(found, keep)
    return sorted(found + _solved(engine, first, rest, max_guesses, bar, stop))[:keep]


def _solved(
    engine: Engine, first: int, seconds: Array, max_guesses: int, bar: int, stop: Stop
) -> list[Pair]:
    """The pairs that total less than the bar. Line by line, a floor gives way to the true total.

    The smallest lines go first: they are cheap to settle, and each leaves the largest less room.
    """
    lines = _lines(engine, first)[::-1]
    words = engine.matrix.words
    floors = np.array([_floors(engine, line, seconds) for line in lines])
    floors = floors.reshape(len(lines), len(seconds))
    totals = engine.matrix.answer_count + floors.sum(axis=0, dtype=np.int64)
    for line, floor in zip(lines, floors, strict=True):
        # With at most two words left together, the floor is already the true total.
        is_open = floor > 2 * len(line.answers)
        hopeful = np.flatnonzero(is_open & (totals < bar))
        if len(hopeful):
            elsewhere = totals[hopeful] - floor[hopeful]
            branch = engine.branch_of(line, max_guesses)
            costs = _costs(engine, branch, seconds[hopeful], bar - elsewhere, stop)
            totals[hopeful] = elsewhere + costs
    pairs = zip(totals.tolist(), seconds.tolist(), strict=True)
    return [Pair(total, words[first], words[second]) for total, second in pairs if total < bar]


def _costs(engine: Engine, branch: Branch, guesses: Array, limits: Array, stop: Stop) -> Array:
    """Give each guess its cost, or a lower bound of at least its own limit."""
    costs = np.empty(len(guesses), np.int64)
    table = engine.focus(branch) if len(guesses) >= _GUESSES_WORTH_A_FOCUS else FULL_TABLE
    by_limit = np.argsort(limits)
    for start in range(0, len(guesses), _GUESSES_UNDER_ONE_LIMIT):
        batch = by_limit[start : start + _GUESSES_UNDER_ONE_LIMIT]
        trial = Trial.of(guesses[batch])
        room_for_all = np.full(len(batch) + 1, limits[batch[-1]])  # so that the limit stays
        engine.trial(branch, trial, room_for_all, stop, table)
        stop.check()
        costs[batch] = trial.costs
    return costs


def _by_promise(engine: Engine, first: int, allowed: Array) -> tuple[Array, Array]:
    """Every second word, with the floor of the pair's total, lowest first."""
    matrix = engine.matrix
    seconds = allowed[allowed != first]
    parts = np.zeros(len(matrix.words), np.int32)
    for line in _lines(engine, first):
        parts += matrix.parts(np.array(line.answers))
    words_left = matrix.answer_count - (first < matrix.answer_count)
    can_win = seconds < matrix.answer_count
    floors = matrix.answer_count + _floor(words_left, parts[seconds], can_win)
    order = np.argsort(floors, kind="stable")
    return seconds[order], floors[order]


def _lines(engine: Engine, first: int) -> list[Line]:
    return engine.lines_after([engine.matrix.words[first]])[0]


def _floors(engine: Engine, line: Line, guesses: Array) -> Array:
    """For each guess, the least that the line can total."""
    matrix = engine.matrix
    answers = np.array(line.answers)
    if len(guesses) < _FEW_GUESSES:
        one_for_each_group = np.arange(len(answers) + 1).clip(max=1)
        parts, _ = matrix.group_costs(answers, guesses, one_for_each_group)
    else:
        parts = matrix.parts(answers)[guesses].astype(np.int64)
    can_win = np.zeros(len(matrix.words), np.bool_)
    can_win[answers] = True
    return _floor(len(answers), parts, can_win[guesses])


def _floor(words: int, parts: Array, can_win: Array) -> Array:
    """Three guesses for each word, less one for each group that a guess makes, and for a win."""
    return np.asarray(3 * words - parts - can_win)
