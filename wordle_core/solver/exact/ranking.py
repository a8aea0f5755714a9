"""The best few guesses in a position, each with its total under best play."""

from dataclasses import dataclass

import numpy as np

from wordle_core.solver.exact.engine import EVERY_GUESS, NO_LIMIT, Branch, Engine
from wordle_core.solver.kernels.state import IMPOSSIBLE
from wordle_core.solver.stopping import Stop

_ESTIMATE_BREADTH = 3
_SPARE_ESTIMATES = 3  # the best guess is often a little way down the order of merit


@dataclass(frozen=True)
class Ranking:
    totals: dict[int, int]  # by guess: the best `keep`, and all that tie with them
    exact: bool  # if not, totals are reached by some strategy but may not be the least
    branch: Branch  # without its guess limit, if no guess was found that keeps to it

    @property
    def best(self) -> int:
        return min(self.totals.values())

    def longest_game(self, engine: Engine, word: str) -> int | None:
        """The most guesses that best play can need from this word on, if that play is known."""
        if not self.exact:
            return None
        paths = engine.plan(self.branch, EVERY_GUESS, Stop(), guess=engine.matrix.number(word))
        return max(map(len, paths))


def rank_guesses(
    engine: Engine, of: Branch, keep: int, stop: Stop, seconds: float | None = None
) -> Ranking:
    with stop.within(seconds) as clock:
        totals = _best_totals(engine, of, keep, clock) if of.left > 0 else {}
        if not totals:
            of = of._replace(left=NO_LIMIT)
            totals = _best_totals(engine, of, keep, clock)
        exact = not clock.stopped
    cut = sorted(totals.values())[:keep][-1]
    return Ranking({guess: total for guess, total in totals.items() if total <= cut}, exact, of)


def _best_totals(engine: Engine, of: Branch, keep: int, clock: Stop) -> dict[int, int]:
    rivals = engine.rivals(of, IMPOSSIBLE, distinct=False)
    totals: dict[int, int] = {}
    for guess in rivals.guesses[: keep + _SPARE_ESTIMATES].tolist():
        if totals and clock.stopped:  # one estimate is made however little time there is
            break
        total = engine.total_after(of, guess, _ESTIMATE_BREADTH, Stop())
        if total < IMPOSSIBLE:
            totals[guess] = total

    cut = sorted(totals.values())[keep - 1] if len(totals) >= keep else IMPOSSIBLE
    engine.trial(of, rivals, np.full(keep, cut), clock, margin=1)
    return totals | rivals.settled()
