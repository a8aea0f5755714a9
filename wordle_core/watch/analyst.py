"""Ranks and prices the guesses of a position, with the solvers' own code. It loads Numba."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordle_core.results.openers import stored_openers
from wordle_core.rules.aims import NO_LIMIT
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row
from wordle_core.solver.catalogue import BLENDED, Setup
from wordle_core.solver.exact.engine import EVERY_GUESS, Branch, Engine
from wordle_core.solver.exact.ranking import ESTIMATE_BREADTH, least_costs
from wordle_core.solver.exact.search import LOOKAHEAD_BREADTH
from wordle_core.solver.heuristics import ENTROPY_UNIT, best_guesses, score_every_guess
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.state import IMPOSSIBLE
from wordle_core.solver.lines import Line
from wordle_core.solver.matrix import PatternMatrix, matrix_for
from wordle_core.solver.simulation import heuristic_of, node_of
from wordle_core.solver.stopping import Stop
from wordle_core.watch.race import SHORTLIST, Price


class Scored(NamedTuple):
    """Every guess that a heuristic considers in a position, in the units of its measure."""

    best: list[str]  # the heuristic's choice, and then its next few
    figures: dict[str, float]


class Ranked(NamedTuple):
    """The best guesses of a search, in order, each with the guesses that it needs on average."""

    figures: dict[str, float]
    certainty: Certainty


class Analyst:
    """Knows the guesses that the conditions allow, and the words in `also`.

    Each proof may take `seconds`. After that, its figures are estimates.
    """

    def __init__(
        self, conditions: Conditions, also: Iterable[str], stop: Stop, seconds: float | None
    ) -> None:
        self.conditions = conditions
        self.also = tuple(also)
        self.stop = stop
        self.seconds = seconds

    @cached_property
    def matrix(self) -> PatternMatrix:
        return matrix_for(self.conditions, self.also)

    @cached_property
    def engine(self) -> Engine:
        return Engine.under(self.conditions, self.matrix)

    def scored(self, setup: Setup, rows: tuple[Row, ...], candidates: Iterable[str]) -> Scored:
        """Score every guess with the setup's heuristic. At least two candidates must be left."""
        heuristic = heuristic_of(setup)
        position = node_of(self.matrix, setup, self._line(rows, candidates))
        scores = score_every_guess(heuristic, position)
        best = best_guesses(heuristic, position, scores, keep=SHORTLIST)
        figures = _in_units(setup, scores.costs, len(position.answers))
        spell = self.matrix.words.__getitem__
        by_word = zip(map(spell, scores.guesses.tolist()), figures.tolist(), strict=True)
        return Scored([*map(spell, best)], dict(by_word))

    def ranked(
        self,
        rows: tuple[Row, ...],
        candidates: Iterable[str],
        *,
        keep: int = SHORTLIST,
        looking_ahead: bool = False,
        keeps_limit: bool = True,
    ) -> Ranked:
        """Rank the best `keep` guesses, and all that tie with them, by perfect play's total.

        A search that is only `looking_ahead` tries as few guesses as that strategy does.
        First guesses take too long to rank, so they come from the table of openers, if any.
        """
        if not rows:
            return Ranked({}, Certainty.ESTIMATE) if looking_ahead else self._ranked_openers(keep)
        line = self._line(rows, candidates)
        breadth = LOOKAHEAD_BREADTH if looking_ahead else EVERY_GUESS
        with self.stop.within(self.seconds) as clock:
            for branch in self._branches(line, keeps_limit=keeps_limit):
                totals = least_costs(self.engine, branch, keep, clock, breadth)
                if totals:
                    break
            certainty = Certainty.of_search(finished=not clock.stopped)
        could_win = set(line.answers)
        order = sorted(totals, key=lambda guess: (totals[guess], guess not in could_win, guess))
        figures = {self.matrix.words[guess]: totals[guess] / len(could_win) for guess in order}
        return Ranked(figures, Certainty.ESTIMATE if looking_ahead else certainty)

    def price(self, rows: tuple[Row, ...], candidates: Iterable[str], word: str) -> Price:
        """Find the guesses that a word needs on average, with perfect play after it."""
        if not rows and word in self._openers.index:
            return self._opener_price(word)
        line = self._line(rows, candidates)
        # A proof for a first guess takes seconds, and is not tried.
        with self.stop.within(self.seconds if rows else 0) as clock:
            for branch in self._branches(line, keeps_limit=True):
                total, certainty = self._total(branch, self.matrix.number(word), clock)
                if total < IMPOSSIBLE:
                    break
        sure_to_finish = branch.left + len(rows) <= self.conditions.max_guesses
        return Price(total / len(line.answers), certainty, sure_to_finish)

    def _total(self, branch: Branch, guess: int, clock: Stop) -> tuple[int, Certainty]:
        """Prove a guess's total or, once the clock has stopped, estimate it."""
        estimate = self.engine.cost_after(branch, guess, ESTIMATE_BREADTH, Stop())
        limit = min(estimate + 1, IMPOSSIBLE)
        proven = self.engine.cost_after(branch, guess, EVERY_GUESS, clock, limit)
        if clock.stopped:
            return estimate, Certainty.PROVISIONAL
        return min(proven, estimate), Certainty.PROVEN

    def _branches(self, line: Line, *, keeps_limit: bool) -> list[Branch]:
        """Pose the line within the game's limit, and then with none, for where that fails."""
        unlimited = self.engine.branch_of(line, NO_LIMIT)
        limited = self.engine.branch_of(line, self.conditions.max_guesses)
        return [limited, unlimited] if keeps_limit and limited.left > 1 else [unlimited]

    def _ranked_openers(self, keep: int) -> Ranked:
        prices = {word: self._opener_price(word) for word in self._openers.index[:keep]}
        certainty = min((price.certainty for price in prices.values()), default=Certainty.PROVEN)
        return Ranked({word: price.guesses for word, price in prices.items()}, certainty)

    def _opener_price(self, word: str) -> Price:
        row = self._openers.loc[[word]].to_dict("records")[0]
        certainty = Certainty.PROVEN if row["proven"] else Certainty.ESTIMATE
        return Price(row["mean"], certainty, sure_to_finish=row["finishes"] is not False)

    @cached_property
    def _openers(self) -> pd.DataFrame:
        """The stored table of openers, by word and best first. Only textbook problems have one."""
        table = stored_openers(self.conditions) if self.conditions.is_textbook else None
        return pd.DataFrame() if table is None else table.dropna(subset="mean").set_index("word")

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.matrix.words)}

    def _line(self, rows: tuple[Row, ...], candidates: Iterable[str]) -> Line:
        played = tuple(self._numbers[row.word] for row in rows)
        answers = sorted(self._numbers[word] for word in candidates)
        pattern = self.matrix.patterns.item(answers[0], played[-1]) if played else 0
        return Line(played, pattern, answers)


def _in_units(setup: Setup, costs: Array, size: int) -> Array:
    """Turn a heuristic's costs, for a position of `size` words, into the units of its measure."""
    match setup.strategy:
        case "entropy":
            return np.asarray(np.log2(size) - costs / ENTROPY_UNIT / size)
        case "expected-size":
            return costs / size
        case "minimax":
            return costs
        case "random":
            return np.full(size, 100 / size)
        case strategy if strategy == BLENDED:
            most = sum(setup.blend or ()) or 1
            return np.asarray(-costs * 100 / most)
    return -costs
