"""Simulations as tables. Numba is loaded only to run one, and pandas only for a DataFrame."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, get_type_hints

from wordle_core.analysis.turns import Games, Turn, games_of, position_names, turns_of
from wordle_core.errors import InputError
from wordle_core.human_model.parameters import MODEL_VERSION, fit_checksum
from wordle_core.results.openers import openers_table, table_key
from wordle_core.results.warmup import Kernels, warm_up
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import checksum
from wordle_core.solver.catalogue import LOADED, Setup, aim_tags
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table

if TYPE_CHECKING:
    import pandas as pd

    from wordle_core.solver.matrix import PatternMatrix


@dataclass(frozen=True)
class Simulation:
    """The games that a strategy played, one for each answer."""

    setup: Setup
    turns_table: Table  # a row for each guess: see analysis/turns.py
    seconds: float  # the search alone
    certainty: Certainty  # that no strategy does better for its aim
    lower_bound: int | None  # no strategy has a smaller total
    limit_kept: bool | None  # False if no strategy can keep the limit; None if time ran out

    @property
    def turns(self) -> "pd.DataFrame":
        return self.turns_table.frame

    def games(self) -> dict[str, list[str]]:
        """Return the guesses of each answer's game."""
        return games_of(self.turns_table)

    @cached_property
    def fingerprint(self) -> str:
        """A checksum of the games. Two searches that were cut short may differ in it."""
        return _fingerprint(self.games())

    @property
    def limit_warning(self) -> str | None:
        """A sentence that says why a game may pass the guess limit, if a search gave that up."""
        if self.limit_kept:
            return None
        conditions = self.setup.conditions
        within = conditions.aim.within
        limit = "six" if conditions.max_guesses == MAX_GUESSES else conditions.max_guesses
        if within and not conditions.limit and within != MAX_GUESSES:
            return (
                f"Playing to win within {within} guesses takes risks, so a game can need more "
                f"than {limit}."
            )
        openers = " + ".join(self.setup.openers).upper()
        opening = f" that opens with {openers}" if openers else ""
        verdict = "was found in time to" if self.limit_kept is None else "can"
        return (
            f"No strategy{opening} {verdict} always finish in {limit}, so some games go on longer."
        )

    def figures(self) -> dict[str, float]:
        """Give `won_within` and `weighted_total`, where the aim has them."""
        return self.setup.conditions.aim.figures(self.games())

    def table(self) -> Table:
        """Return it as it is stored."""
        notes = {
            "seconds": self.seconds,
            "exact": self.certainty.is_proven,
            "lower_bound": self.lower_bound,
            "limit_kept": self.limit_kept,
        }
        return Table(self.turns_table.columns, notes)


def setup_key(setup: Setup, kind: str = "games") -> TableKey:
    """Return the key of a setup's table of "games", or of its "losses"."""
    conditions = setup.conditions
    if not setup.searches:  # it plays the same games, however soon one hopes to win
        conditions = replace(conditions, aim=replace(conditions.aim, within=None))
    parts = [kind, setup.strategy, *setup.openers, _conditions_in_a_name(conditions)]
    if setup.blend:
        parts.append("-".join(map(str, setup.blend)))
    if setup.seed:
        parts.append(f"seed{setup.seed}")
    if setup.fingerprint:
        parts.append(setup.fingerprint)
    detail = ""
    if not setup.is_tree:
        detail = f"model {MODEL_VERSION}, fit {fit_checksum(conditions.difficulty)}"
    if kind == "losses":
        detail = "against best play within the limit"
    return table_key(conditions, "_".join(parts), detail)


def _conditions_in_a_name(conditions: Conditions) -> str:
    """Spell the conditions for a file's name, as in "hard-within3-everyday"."""
    parts: list[str] = [conditions.difficulty.base_mode]
    if conditions.difficulty is Difficulty.ULTRA:
        parts.append(Difficulty.ULTRA)
    parts += [tag.replace(" ", "") for tag in aim_tags(conditions)]
    if weights := conditions.aim.weights:
        parts.append(checksum(f"{word} {weight!r}" for word, weight in weights))
    return "-".join(parts)


def stored_simulation(setup: Setup) -> Simulation | None:
    """Return the setup's games from a shipped or kept table, if there is one."""
    table = read_table(setup_key(setup))
    if table is None:
        return None
    return Simulation(
        setup,
        table,
        seconds=table.notes["seconds"],
        certainty=Certainty.PROVEN if table.notes["exact"] else Certainty.ESTIMATE,
        lower_bound=table.notes["lower_bound"],
        limit_kept=table.notes["limit_kept"],
    )


def loaded_simulation(
    games: Games, conditions: Conditions, openers: Sequence[str] = ()
) -> Simulation:
    """Wrap a user's games, as if one of our strategies had played them in an unknown time.

    `openers` are the guesses that were fixed in advance. By default, that is only the first.
    """
    openers = openers or next(iter(games.values()))[:1]
    return Simulation(
        Setup(LOADED, conditions, tuple(openers), fingerprint=_fingerprint(games)),
        _table_of(turns_of(games)),
        seconds=math.nan,
        certainty=Certainty.ESTIMATE,
        lower_bound=None,
        limit_kept=True,
    )


def _table_of(turns: list[Turn]) -> Table:
    return Table.of_rows(turns, get_type_hints(Turn))


def _fingerprint(games: Games) -> str:
    return checksum(map(",".join, games.values()))


def run_simulation(
    setup: Setup,
    *,
    threads: int | None = 1,
    seconds: float | None = None,
    stop: Stop | None = None,
) -> Simulation:
    """Simulate from nothing, and keep the result unless it was cut short."""
    from wordle_core.solver.matrix import matrix_for

    matrix = matrix_for(setup.conditions, setup.openers, threads)
    return _run_on(matrix, setup, threads=threads, seconds=seconds, stop=stop or Stop())


def run_together(setups: Sequence[Setup], stop: Stop) -> dict[Setup, Simulation]:
    """Simulate setups of the same conditions and openers, which share the work of one matrix."""
    from wordle_core.solver.matrix import matrix_for

    matrix = matrix_for(setups[0].conditions, setups[0].openers)
    played: dict[Setup, Simulation] = {}
    for setup in setups:
        stop.progress = (len(played) + 0.5) / len(setups)
        with stop.within(None) as own_stop:  # or each one's progress would start the bar again
            played[setup] = _run_on(matrix, setup, threads=1, seconds=None, stop=own_stop)
    return played


def _run_on(
    matrix: "PatternMatrix", setup: Setup, *, threads: int | None, seconds: float | None, stop: Stop
) -> Simulation:
    from wordle_core.solver.simulation import simulate

    warm_up(*kernels_for(setup))  # first, so that the time is that of the search alone
    started = time.perf_counter()
    if setup.is_tree:
        playbook = simulate(matrix, setup, threads=threads, seconds=seconds, stop=stop)
    else:
        from wordle_core.human_model.strategy import human_playbook

        playbook = human_playbook(matrix, setup, stop)
    taken = time.perf_counter() - started
    turns = turns_of(playbook.games)
    if not setup.is_tree:
        turns = _with_words_left(turns, matrix)
    simulation = Simulation(
        setup,
        _table_of(turns),
        seconds=taken,
        certainty=playbook.certainty,
        lower_bound=playbook.lower_bound,
        limit_kept=playbook.limit_kept,
    )
    # A narrow search that was stopped may have been cut short, and does not know if it was.
    cut_short = stop.stopped or (seconds is not None and taken >= seconds)
    needs_proof = setup.strategy == "optimal" or cut_short
    is_lasting = playbook.certainty.is_proven or not needs_proof
    if is_lasting and not setup.blend:  # there are too many blends to keep
        keep_table(setup_key(setup), simulation.table())
    return simulation


def simulation_of(
    setup: Setup,
    *,
    threads: int | None = 1,
    seconds: float | None = None,
    stop: Stop | None = None,
) -> Simulation:
    """Return the setup's games from a table if one has them, and otherwise play them."""
    setup = with_proven_opener(setup)
    stored = stored_simulation(setup)
    return stored or run_simulation(setup, threads=threads, seconds=seconds, stop=stop)


def kernels_for(setup: Setup) -> Kernels:
    """Say which compiled kernels a simulation of the setup needs."""
    length = setup.conditions.words.length
    if setup.searches:
        return Kernels(length, "search")
    return Kernels(length, "heuristics" if setup.is_tree else "people")


def _with_words_left(turns: list[Turn], matrix: "PatternMatrix") -> list[Turn]:
    """Count the answers that fit. Only in a tree are they those whose games began alike."""
    numbers = {word: number for number, word in enumerate(matrix.words)}
    counted = []
    for turn in turns:
        if turn.turn == 1:
            fitting = matrix.all_answers()
        before = len(fitting)
        patterns = matrix.patterns[:, numbers[turn.guess]]
        fitting = fitting[patterns[fitting] == patterns[numbers[turn.answer]]]
        counted.append(turn._replace(before=before, after=len(fitting)))
    return counted


def with_proven_opener(setup: Setup) -> Setup:
    """Spare the optimal strategy a long proof, where a sweep has already found its opener."""
    if setup.strategy != "optimal" or setup.openers or not setup.conditions.is_textbook:
        return setup
    sweep = openers_table(setup.conditions)
    if sweep is None:
        return setup
    best_word, is_proven = next(sweep.rows("word", "proven"))
    return replace(setup, openers=(best_word,)) if is_proven else setup


def stored_losses(setup: Setup) -> "pd.DataFrame | None":
    """Return what `run_losses` found for the setup, if that is shipped or was kept."""
    table = read_table(setup_key(setup, "losses"))
    return table.frame if table else None


def run_losses(simulation: Simulation, stop: Stop) -> "pd.DataFrame":
    """List the positions where this strategy's guess is not the best, costliest first."""
    import pandas as pd

    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.losses import Loss, find_losses
    from wordle_core.solver.matrix import matrix_for

    if not simulation.setup.is_tree:
        raise InputError("People do not follow one decision tree, so no position can be blamed.")
    setup = simulation.setup
    conditions = setup.conditions
    matrix = matrix_for(conditions, setup.openers)
    engine = Engine(matrix, conditions.difficulty)  # with no weights: a loss is a count of guesses
    games = simulation.games()
    found = find_losses(engine, games, setup.openers, conditions.max_guesses, stop)
    losses = pd.DataFrame(found, columns=Loss._fields)
    names = position_names(simulation.turns)
    losses.insert(0, "position", [names[loss.example, loss.turn] for loss in found])
    is_unproven = setup.strategy == "optimal" and not simulation.certainty.is_proven
    if not (setup.blend or is_unproven):  # as their games are not kept either
        keep_table(setup_key(setup, "losses"), Table(losses))
    return losses
