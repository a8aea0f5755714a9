"""Fixed pairs: two openers that are played whatever the first one shows, in normal mode."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import NamedTuple

import numpy as np

from wordle_core.solver.exact.engine import FULL_TABLE, Engine, Trial
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.state import IMPOSSIBLE
from wordle_core.solver.lines import Line
from wordle_core.solver.stopping import Stop

FIRST_WORDS = 300  # a strong pair has one strong word at least, in either place
_TRIED_PER_PAIR_LISTED = 10
_FEWEST_TRIED = 300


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

    def hopes_of(first: int) -> list[_Hope]:
        stop.check()
        stop.progress = firsts.index(first) / len(firsts) / 2
        seconds, floors = _by_promise(engine, first, allowed)
        best = zip(floors[:tried].tolist(), seconds[:tried].tolist(), strict=True)
        return [_Hope(floor, first, second) for floor, second in best]

    def solve(first: int) -> list[Pair]:
        stop.progress = 0.5 + list(partners).index(first) / len(partners) / 2
        return _solved(engine, first, np.array(partners[first]), max_guesses, IMPOSSIBLE, stop)

    with ThreadPoolExecutor(threads) as pool:
        hopes = sorted(chain.from_iterable(pool.map(hopes_of, firsts)))
        partners = _partners(hopes, tried, matrix.answer_count)
        return sorted(chain.from_iterable(pool.map(solve, partners)))[:keep]


def _partners(hopes: list[_Hope], count: int, answer_count: int) -> dict[int, list[int]]:
    """Take the first `count` different pairs, and list the second words of each first word.

    The order within a pair matters only if one word could be the answer: that one goes first.
    """
    pairs: dict[frozenset[int], tuple[int, int]] = {}
    for _floor, first, second in hopes[: 2 * count]:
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
    found = sorted(_solved(engine, first, scouts, max_guesses, IMPOSSIBLE, stop))
    bar = found[keep - 1].total if len(found) >= keep else IMPOSSIBLE
    return sorted(found + _solved(engine, first, rest, max_guesses, bar, stop))[:keep]


def _solved(
    engine: Engine, first: int, seconds: Array, max_guesses: int, bar: int, stop: Stop
) -> list[Pair]:
    """The pairs that total less than the bar. Line by line, a floor gives way to the true total."""
    lines = _lines(engine, first)
    words = engine.matrix.words
    floors = np.array([_floors(engine, line)[seconds] for line in lines])
    floors = floors.reshape(len(lines), len(seconds))
    totals = engine.matrix.answer_count + floors.sum(axis=0, dtype=np.int64)
    for line, floor in zip(lines, floors, strict=True):
        hopeful = totals < bar
        trial = Trial.of(seconds[hopeful])
        room_for_all = np.full(len(trial.guesses) + 1, IMPOSSIBLE)  # so that each is settled
        engine.trial(engine.branch_of(line, max_guesses), trial, room_for_all, stop, FULL_TABLE)
        stop.check()
        totals[hopeful] += trial.costs - floor[hopeful]
    pairs = zip(totals.tolist(), seconds.tolist(), strict=True)
    return [Pair(total, words[first], words[second]) for total, second in pairs if total < bar]


def _by_promise(engine: Engine, first: int, allowed: Array) -> tuple[Array, Array]:
    """Every second word, with the floor of the pair's total, lowest first."""
    seconds = allowed[allowed != first]
    floors = np.full(len(engine.matrix.words), engine.matrix.answer_count)
    for line in _lines(engine, first):
        floors += _floors(engine, line)
    order = np.argsort(floors[seconds], kind="stable")
    return seconds[order], floors[seconds[order]]


def _lines(engine: Engine, first: int) -> list[Line]:
    return engine.lines_after([engine.matrix.words[first]])[0]


def _floors(engine: Engine, line: Line) -> Array:
    """For every guess, the least that the line can total: three a word, less the merit."""
    answers = np.array(line.answers)
    floors = 3 * len(answers) - engine.matrix.parts(answers).astype(np.int64)
    floors[answers] -= 1
    return floors
