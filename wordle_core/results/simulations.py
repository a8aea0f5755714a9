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
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.words import WordList, checksum
from wordle_core.solver.aims import PLAIN
from wordle_core.solver.catalogue import LOADED, Setup
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table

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
        openers, aim = " + ".join(self.setup.openers).upper(), self.setup.aim
        limit = "six" if aim.max_guesses == MAX_GUESSES else aim.max_guesses
        if aim.within and not aim.limit and aim.within != MAX_GUESSES:
            return f"In going for wins in {aim.within}, this strategy can need more than {limit}."
        opening = f" that opens with {openers}" if openers else ""
        verdict = "was found in time to" if self.limit_kept is None else "can"
        return f"No strategy{opening} {verdict} always finish in {limit}, so the limit is lifted."

    def figures(self) -> dict[str, float]:
        """Give `won_within` and `weighted_total`, where the aim has them."""
        return self.setup.aim.figures(games_of(self.turns))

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
    detail = "" if setup.is_tree else f"model {MODEL_VERSION}, fit {fit_checksum(setup.hard)}"
    if kind == "losses" and len(setup.openers) > 1:
        detail = "after both openers"
    return table_key(words, "_".join(parts), hard=setup.hard, detail=detail)


def stored_simulation(words: WordList, setup: Setup) -> Simulation | None:
    table = read_table(setup_key(words, setup))
    return Simulation(setup, table.frame, **table.notes) if table else None


def loaded_simulation(games: Games, hard: bool) -> Simulation:
    """Wrap games from a file, as if one of our strategies had played them in an unknown time."""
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
    from wordle_core.solver.simulation import matrix_for, simulate

    stop, matrix = stop or Stop(), matrix_for(words, setup, threads)
    # Kernels are loaded first, so that the time is that of the search alone.
    warm_up(
        words.length, "search" if setup.searches else "heuristics" if setup.is_tree else "people"
    )
    started = time.perf_counter()
    if setup.is_tree:
        playbook = simulate(matrix, setup, threads=threads, seconds=seconds, stop=stop)
    else:
        from wordle_core.human_model.strategy import human_playbook

        playbook = human_playbook(matrix, setup, stop)
    taken = time.perf_counter() - started
    proof = (playbook.exact, playbook.lower_bound, playbook.limit_kept)
    turns = turns_table(playbook.games)
    if not setup.is_tree:
        turns = _with_words_left(turns, matrix)
    simulation = Simulation(setup, turns, taken, *proof)
    # A narrow search that was stopped may have been cut short, and does not know if it was.
    cut_short = stop.stopped or (seconds is not None and taken >= seconds)
    if playbook.exact or not (setup.strategy == "optimal" or setup.blend or cut_short):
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
    if setup.strategy == "optimal" and not setup.openers and setup.aim == PLAIN:
        openers = stored_openers(words, hard=setup.hard)
        if openers is not None and openers["proven"].iloc[0]:
            return replace(setup, openers=(openers["word"].iloc[0],))
    return setup


def stored_losses(words: WordList, setup: Setup) -> pd.DataFrame | None:
    table = read_table(setup_key(words, setup, "losses"))
    return table.frame if table else None


def run_losses(words: WordList, simulation: Simulation, stop: Stop) -> pd.DataFrame:
    """List the positions where this strategy's guess is not the best, costliest first."""
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.losses import Loss, find_losses
    from wordle_core.solver.simulation import matrix_for

    if not simulation.setup.is_tree:
        raise InputError("People do not follow one decision tree, so no position can be blamed.")
    setup = simulation.setup
    aim = replace(setup.aim, weights=())  # a loss is a count of guesses
    engine = Engine(matrix_for(words, setup), hard=setup.hard, aim=aim)
    losses = pd.DataFrame(
        find_losses(engine, games_of(simulation.turns), setup.openers, stop),
        columns=Loss._fields,
    )
    names = position_names(simulation.turns)
    losses.insert(
        0, "position", [names[key] for key in zip(losses["example"], losses["turn"], strict=True)]
    )
    if not setup.blend:
        keep_table(setup_key(words, setup, "losses"), Table(losses))
    return losses
