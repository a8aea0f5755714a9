"""The best few guesses in a position, each with its total under best play."""

from dataclasses import dataclass, field

import numpy as np

from wordle_core.rules.certainty import Certainty
from wordle_core.solver.exact.engine import EVERY_GUESS, NO_LIMIT, Branch, Engine, Trial
from wordle_core.solver.kernels.state import IMPOSSIBLE
from wordle_core.solver.stopping import Stop

ESTIMATE_BREADTH = 3
_SPARE_ESTIMATES = 3  # the best guess is often a little way down the order of merit


@dataclass(frozen=True)
class Ranking:
    """Best first: by `wins` where there are any, and then by `totals`. Both are weighted."""

    totals: dict[int, float]  # by guess: the best `keep`, and all that tie with them
    certainty: Certainty  # without a proof, some strategy reaches each figure, but may be beaten
    branch: Branch  # with the guess limit that the totals keep to
    # Whether these guesses are sure to finish in the guesses left. None: time ran out first.
    limit_kept: bool | None
    wins: dict[int, float] = field(default_factory=dict)  # answers found by the deadline

    @property
    def best(self) -> float:
        return next(iter(self.totals.values()))

    def game_lengths(self, engine: Engine, word: str) -> dict[str, int] | None:
        """For each answer, the guesses that the play behind this word's total needs, if known."""
        if not self.certainty.is_proven:
            return None
        paths = engine.plan(self.branch, EVERY_GUESS, Stop(), guess=engine.matrix.number(word))
        return {engine.matrix.words[path[-1]]: len(path) for path in paths}


def rank_guesses(
    engine: Engine,
    of: Branch,
    keep: int,
    stop: Stop,
    seconds: float | None = None,
    within: int | None = None,
) -> Ranking:
    """By total; or by the answers found `within` that many more guesses, and then by total.

    Where no play is sure to finish in the guesses left, those guesses are the deadline.
    """
    racing = within is not None and within > 0
    due = within if within and racing else of.left
    if engine.firm_limit and of.left > 0:
        due = min(due, of.left)
    with stop.within(seconds) as clock:
        branch = of._replace(left=due or NO_LIMIT)
        totals = least_costs(engine, branch, keep, clock)
        misses = dict.fromkeys(totals, 0) if racing else {}
        if not totals:
            branch, totals, misses = fewest_misses(engine, of, due, keep, clock)
        finished = not clock.stopped
    order = sorted(totals, key=lambda guess: (misses.get(guess), totals[guess]))
    weight = engine.scale.weight
    whole = engine.weight_of(of.answers)
    limit_kept = branch.left <= of.left
    return Ranking(
        totals={guess: weight(totals[guess]) for guess in order},
        certainty=Certainty.of_search(finished=finished),
        branch=branch,
        limit_kept=limit_kept if limit_kept or finished else None,
        wins={guess: weight(whole - misses[guess]) for guess in order if misses},
    )


def fewest_misses(
    engine: Engine, of: Branch, due: int, keep: int, clock: Stop, breadth: int = EVERY_GUESS
) -> tuple[Branch, dict[int, int], dict[int, int]]:
    """The guesses that leave fewest answers unfound after `due`: their totals, and those misses.

    The aim's limit binds them if any play can keep it. Totals are those of the branch returned,
    which has no limit unless one of the best guesses is sure to finish.
    """
    misses: dict[int, int] = {}
    if engine.firm_limit and of.left > due:
        misses = least_costs(engine, of._replace(due=due), keep, clock, breadth)
    misses = misses or least_costs(
        engine, of._replace(left=NO_LIMIT, due=due), keep, clock, breadth
    )
    fewest, whole = min(misses.values()), engine.weight_of(of.answers)
    levels = sorted({count for count in misses.values() if count < whole or count == fewest})
    totals: dict[int, int] = {}
    for level in levels:
        tied = [guess for guess, count in misses.items() if count == level]
        wanted = keep - len(totals)
        if wanted > 0 and of.left > due:
            totals |= least_costs(engine, of, wanted, clock, breadth, tied)
        if not totals or (wanted > 0 and of.left <= due):
            of = of._replace(left=NO_LIMIT)
            totals |= least_costs(engine, of, wanted, clock, breadth, tied)
    return of, totals, misses


def least_costs(
    engine: Engine,
    of: Branch,
    keep: int,
    clock: Stop,
    breadth: int = EVERY_GUESS,
    among: list[int] | None = None,
) -> dict[int, int]:
    """The best `keep` guesses that can finish, and all that tie with them.

    Under a narrow `breadth`, or once the clock has stopped, their costs are estimates.
    """
    rivals = engine.rivals(of, IMPOSSIBLE) if among is None else Trial.of(among)
    proving = breadth == EVERY_GUESS
    costs: dict[int, int] = {}
    for guess in rivals.guesses[: keep + _SPARE_ESTIMATES if proving else breadth].tolist():
        if costs and clock.stopped:  # one estimate is made however little time there is
            break
        cost = engine.cost_after(of, guess, ESTIMATE_BREADTH if proving else breadth, Stop())
        if cost < IMPOSSIBLE:
            costs[guess] = cost

    if proving:
        cut = sorted(costs.values())[keep - 1] if len(costs) >= keep else IMPOSSIBLE
        table = engine.focus(of) if among is None else 0
        engine.trial(of, rivals, np.full(keep, cut), clock, table, margin=1)
        costs |= rivals.settled()
    cut = max(sorted(costs.values())[:keep], default=0)
    return {guess: cost for guess, cost in costs.items() if cost <= cut}
