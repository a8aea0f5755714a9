"""Simulations as tables. Numba is loaded only when one has to be run."""

import math
import time
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import pandas as pd

from wordle_core.analysis.turns import Games, games_of, position_names, turns_table
from wordle_core.errors import InputError
from wordle_core.human_model.parameters import MODEL_VERSION, fit_checksum
from wordle_core.results.openers import mode_name, stored_openers, table_key
from wordle_core.results.warmup import warm_up
from wordle_core.rules.words import WordList, checksum
from wordle_core.solver.catalogue import LOADED, Setup
from wordle_core.solver.stopping import Stop
from wordle_core.storage.tables import Table, TableKey, keep_table, read_table

if TYPE_CHECKING:
    from wordle_core.solver.matrix import PatternMatrix


@dataclass(frozen=True)
class Simulation:
    setup: Setup
    turns: pd.DataFrame
    seconds: float  # the search alone
    exact: bool
    lower_bound: int | None
    limit_kept: bool | None

    @property
    def limit_warning(self) -> str | None:
        if self.limit_kept:
            return None
        opening = f" that opens with {' + '.join(self.setup.openers).upper()}" * bool(
            self.setup.openers
        )
        verdict = "was found in time to" if self.limit_kept is None else "can"
        return f"No strategy{opening} {verdict} always finish in six, so the limit is lifted."

    def table(self) -> Table:
        notes = ("seconds", "exact", "lower_bound", "limit_kept")
        return Table(self.turns, {name: getattr(self, name) for name in notes})


def setup_key(words: WordList, setup: Setup, kind: str = "games") -> TableKey:
    parts = [kind, setup.strategy, *setup.openers, mode_name(setup.hard)]
    if setup.aim.key:
        parts[-1] += f"-{setup.aim.key}"
    if setup.blend:
        parts.append("-".join(map(str, setup.blend)))
    if setup.seed:
        parts.append(f"seed{setup.seed}")
    if setup.fingerprint:
        parts.append(setup.fingerprint)
    model = "" if setup.is_tree else f"model {MODEL_VERSION}, fit {fit_checksum(setup.hard)}"
    return table_key(words, "_".join(parts), hard=setup.hard, detail=model)


def stored_simulation(words: WordList, setup: Setup) -> Simulation | None:
    table = read_table(setup_key(words, setup))
    return Simulation(setup, table.frame, **table.notes) if table else None


def loaded_simulation(games: Games, hard: bool) -> Simulation:
    """Games from a file, as if one of our strategies had played them in an unknown time."""
    opener = next(iter(games.values()))[0]
    setup = Setup(LOADED, (opener,), hard, fingerprint=checksum(map(",".join, games.values())))
    return Simulation(setup, turns_table(games), math.nan, False, None, True)


def run_simulation(
    words: WordList,
    setup: Setup,
    *,
    threads: int | None = 1,
    seconds: float | None = None,
    stop: Stop | None = None,
) -> Simulation:
    """Simulate from nothing, and keep the result unless it was cut short."""
    from wordle_core.human_model.strategy import human_playbook
    from wordle_core.solver.heuristics import HEURISTICS
    from wordle_core.solver.matrix import PatternMatrix
    from wordle_core.solver.simulation import simulate

    warm_up(words.length, search=setup.is_tree and setup.strategy not in HEURISTICS)
    matrix = PatternMatrix(words.answers, words.guesses, threads)
    started = time.perf_counter()
    if setup.is_tree:
        playbook = simulate(matrix, setup, threads=threads, seconds=seconds, stop=stop)
    else:
        playbook = human_playbook(matrix, setup, stop or Stop())
    taken = time.perf_counter() - started
    proof = (playbook.exact, playbook.lower_bound, playbook.limit_kept)
    turns = turns_table(playbook.games)
    if not setup.is_tree:
        turns = _with_words_left(turns, matrix)
    simulation = Simulation(setup, turns, taken, *proof)
    if playbook.exact or (setup.strategy != "optimal" and playbook.limit_kept is not None):
        keep_table(setup_key(words, setup), simulation.table())
    return simulation


def _with_words_left(turns: pd.DataFrame, matrix: "PatternMatrix") -> pd.DataFrame:
    """Count the answers that fit. Only in a tree are they those whose games began alike."""
    numbers = {word: number for number, word in enumerate(matrix.words)}
    before, after = [], []
    for answer, guesses in games_of(turns).items():
        fitting = matrix.all_answers()
        for guess in guesses:
            patterns = matrix.patterns[:, numbers[guess]]
            before.append(len(fitting))
            fitting = fitting[patterns[fitting] == patterns[numbers[answer]]]
            after.append(len(fitting))
    return turns.assign(before=before, after=after)


def with_proven_opener(words: WordList, setup: Setup) -> Setup:
    """Spare the optimal strategy a long proof, where a sweep has already found its opener."""
    if setup.strategy == "optimal" and not setup.openers:
        openers = stored_openers(words, hard=setup.hard)
        if openers is not None and openers["proven"].iloc[0]:
            return replace(setup, openers=(openers["word"].iloc[0],))
    return setup


def stored_losses(words: WordList, setup: Setup) -> pd.DataFrame | None:
    table = read_table(setup_key(words, setup, "losses"))
    return table.frame if table else None


def run_losses(words: WordList, simulation: Simulation, stop: Stop) -> pd.DataFrame:
    """The positions where this strategy's guess is not the best, costliest first."""
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.losses import Loss, find_losses
    from wordle_core.solver.matrix import PatternMatrix

    if not simulation.setup.is_tree:
        raise InputError("People do not follow one decision tree, so no position can be blamed.")
    engine = Engine(PatternMatrix(words.answers, words.guesses), hard=simulation.setup.hard)
    losses = pd.DataFrame(
        find_losses(engine, games_of(simulation.turns), stop), columns=Loss._fields
    )
    names = position_names(simulation.turns)
    losses.insert(
        0, "position", [names[key] for key in zip(losses["example"], losses["turn"], strict=True)]
    )
    keep_table(setup_key(words, simulation.setup, "losses"), Table(losses))
    return losses
