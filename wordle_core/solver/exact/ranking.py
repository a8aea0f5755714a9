"""The best few guesses in a position, each with its total under best play."""

from dataclasses import dataclass, field

from wordle_core.rules.certainty import Certainty
from wordle_core.solver.exact.contest import settle_best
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
        return engine.game_lengths(self.branch, engine.matrix.number(word), Stop())


def rank_guesses(
    engine: Engine, branch: Branch, keep: int, stop: Stop, within: int | None = None
) -> Ranking:
    """Rank by total; or by the answers found `within` that many more guesses, and then by total.

    Where no play is sure to finish in the guesses left, those guesses are the deadline.
    """
    has_deadline = within is not None and within > 0
    due = within if within and has_deadline else branch.left
    if engine.firm_limit and branch.left > 0:
        due = min(due, branch.left)

    solved = branch._replace(left=due or NO_LIMIT)
    totals = least_costs(engine, solved, keep, stop)
    misses = dict.fromkeys(totals, 0) if has_deadline else {}
    if not totals:
        solved, totals, misses = fewest_misses(engine, branch, due, keep, stop)
    finished = not stop.stopped

    order = sorted(totals, key=lambda guess: (misses.get(guess), totals[guess]))
    weight = engine.scale.weight
    whole = engine.weight_of(branch.answers)
    limit_kept = solved.left <= branch.left
    return Ranking(
        totals={guess: weight(totals[guess]) for guess in order},
        certainty=Certainty.of_search(finished=finished),
        branch=solved,
        limit_kept=limit_kept if limit_kept or finished else None,
        wins={guess: weight(whole - misses[guess]) for guess in order if misses},
    )


def fewest_misses(
    engine: Engine, branch: Branch, due: int, keep: int, clock: Stop, breadth: int = EVERY_GUESS
) -> tuple[Branch, dict[int, int], dict[int, int]]:
    """Find the guesses that leave fewest answers unfound after `due` more guesses.

    Returns the branch that their totals hold for, those totals, and their misses. A firm limit
    binds them if any play can keep it. The branch has no limit unless one of the best guesses is
    sure to finish.
    """
    limit_follows_deadline = branch.left > due
    misses: dict[int, int] = {}
    if engine.firm_limit and limit_follows_deadline:
        misses = least_costs(engine, branch._replace(due=due), keep, clock, breadth)
    if not misses:
        misses = least_costs(engine, branch._replace(left=NO_LIMIT, due=due), keep, clock, breadth)

    # A guess that finds no answer in time is left out, unless none does better.
    fewest = min(misses.values())
    whole = engine.weight_of(branch.answers)
    levels = sorted({count for count in misses.values() if count < whole or count == fewest})
    totals: dict[int, int] = {}
    for level in levels:
        tied = [guess for guess, count in misses.items() if count == level]
        wanted = keep - len(totals)
        if wanted > 0 and branch.left > due:
            totals |= least_costs(engine, branch, wanted, clock, breadth, among=tied)
        if not totals or (wanted > 0 and branch.left <= due):
            branch = branch._replace(left=NO_LIMIT)
            totals |= least_costs(engine, branch, wanted, clock, breadth, among=tied)
    return branch, totals, misses


def least_costs(
    engine: Engine,
    branch: Branch,
    keep: int,
    clock: Stop,
    breadth: int = EVERY_GUESS,
    among: list[int] | None = None,
) -> dict[int, int]:
    """Return the costs of the best `keep` guesses that can finish, and of all that tie with them.

    Under a narrow `breadth`, or once the clock has stopped, the costs are estimates.
    """
    rivals = engine.rivals(branch, IMPOSSIBLE) if among is None else Trial.of(among)
    if breadth != EVERY_GUESS:
        costs = _estimates(engine, branch, rivals.guesses[:breadth].tolist(), breadth, clock)
    else:
        # Estimates come first: they stand if time runs out, and set the bar for the proof.
        scouts = rivals.guesses[: keep + _SPARE_ESTIMATES].tolist()
        costs = _estimates(engine, branch, scouts, ESTIMATE_BREADTH, clock)
        bar = sorted(costs.values())[keep - 1] if len(costs) >= keep else IMPOSSIBLE
        settle_best(engine, branch, rivals, clock, keep=keep, bar=bar, focus=among is None)
        costs |= rivals.settled()
    last_kept = max(sorted(costs.values())[:keep], default=0)
    return {guess: cost for guess, cost in costs.items() if cost <= last_kept}


def _estimates(
    engine: Engine, branch: Branch, guesses: list[int], breadth: int, clock: Stop
) -> dict[int, int]:
    """Cost the guesses by a narrow search. One is costed however little time there is."""
    costs: dict[int, int] = {}
    for guess in guesses:
        if costs and clock.stopped:
            break
        cost = engine.cost_after(branch, guess, breadth, Stop())
        if cost < IMPOSSIBLE:
            costs[guess] = cost
    return costs
