"""Play every answer with one strategy."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from wordle_core.solver.catalogue import CANDIDATES_ONLY, Playbook, Setup
from wordle_core.solver.exact.engine import EVERY_GUESS, Engine
from wordle_core.solver.exact.search import LOOKAHEAD_BREADTH, best_playbook
from wordle_core.solver.exact.workspace import Scale
from wordle_core.solver.heuristics import HEURISTICS, Heuristic, Node, blended, choose
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.lines import Line, play_openers, spelt
from wordle_core.solver.matrix import PatternMatrix, thread_count
from wordle_core.solver.stopping import Stop


def simulate(
    matrix: PatternMatrix,
    setup: Setup,
    *,
    threads: int | None = 1,
    seconds: float | None = None,
    stop: Stop | None = None,
) -> Playbook:
    """Play every answer. Heuristics go on past the guess limit; searches keep it if they can."""
    stop = stop or Stop()
    threads = thread_count(threads)
    if not setup.searches:
        return _walk_tree(matrix, setup, threads, stop)
    return best_playbook(
        Engine.under(setup.conditions, matrix),
        setup.openers,
        setup.conditions.max_guesses,
        breadth=EVERY_GUESS if setup.strategy == "optimal" else LOOKAHEAD_BREADTH,
        threads=threads,
        seconds=seconds,
        stop=stop,
        within=setup.conditions.aim.within,
    )


def heuristic_of(setup: Setup) -> Heuristic:
    """Return the function that scores guesses for a setup that does not search."""
    return partial(blended, setup.blend) if setup.blend else HEURISTICS[setup.strategy]


def node_of(matrix: PatternMatrix, setup: Setup, line: Line, units: Array | None = None) -> Node:
    """Pose a line to the setup's heuristic. `units` weigh every answer, unless all are alike."""
    difficulty = setup.conditions.difficulty
    # A strategy that guesses only words that fit can never break a rule.
    is_bound = difficulty.is_hard and setup.strategy not in CANDIDATES_ONLY
    legal = line.legal(matrix, difficulty) if is_bound else None
    weights = None if units is None else units[line.answers].astype(np.float64)
    return Node(matrix, np.array(line.answers), legal, setup.seed, weights)


def _walk_tree(matrix: PatternMatrix, setup: Setup, threads: int, stop: Stop) -> Playbook:
    """Play a heuristic, working out each position once for all the answers that share it."""
    aim = setup.conditions.aim
    heuristic = heuristic_of(setup)
    lines, games = play_openers(matrix, setup.openers, setup.conditions.difficulty, aim)
    units = Scale.of(matrix, aim).units
    uneven_units = units if units.max() > 1 else None
    # The others would take the first of two words anyway, so they are spared a scan.
    obvious = 1 if setup.strategy in CANDIDATES_ONLY else 2

    def step(line: Line) -> list[Line]:
        if len(line.answers) <= obvious:
            games.update(line.guessed_in_turn())
            return []
        stop.check()
        guess = choose(heuristic, node_of(matrix, setup, line, uneven_units))
        if guess in line.answers:
            games[guess] = (*line.played, guess)
        return line.after(matrix, guess)

    def play_out(line: Line) -> None:
        pending = [line]
        while pending:
            pending += step(pending.pop())
        stop.progress = len(games) / matrix.answer_count

    if not setup.openers:
        lines = step(lines[0])
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(play_out, lines))
    return Playbook(dict(sorted(spelt(matrix, games).items())))
