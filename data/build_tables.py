"""Build the tables that data/tables/ lacks, or that are stale. From nothing, it takes an hour.

More openers are proven by data/prove_openers.py.
"""

from collections.abc import Callable
from functools import partial
from itertools import filterfalse

import pandas as pd

from wordle_core.analysis.letters import letters_table
from wordle_core.coach.real_openers import refresh_real_ranking
from wordle_core.frontends.cli.sweeping import sweep_with_progress
from wordle_core.human_model.predictions import (
    calibrated_answers,
    is_calibrated,
    predict,
    predictions_key,
    simulate_predictions,
)
from wordle_core.paths import TABLES_DIR
from wordle_core.results.board_ranking import GAMES, board_ranking_key, run_board_ranking
from wordle_core.results.letters import letters_key
from wordle_core.results.opener_sample import sample_key, solve_sample
from wordle_core.results.opener_survey import run_survey
from wordle_core.results.openers import openers_key
from wordle_core.results.pairs import pairs_key, run_pairs
from wordle_core.results.shipped import SWEPT, setups_with_losses, shipped_setups
from wordle_core.results.simulations import run_losses, run_simulation, setup_key, simulation_of
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.real_game import Day, shipped_answers
from wordle_core.rules.words import (
    DEFAULT_LIST,
    HELPER_LIST,
    LIST_NAMES,
    OFFICIAL_LISTS,
    WordList,
    load_list,
)
from wordle_core.solver.catalogue import PROVEN_OPENERS
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, read_table, write_table
from wordle_core.watch.opening import opening_race, race_key, reasons_table
from wordle_core.watch.reasoning import reason_out

MODES = (Difficulty.NORMAL, Difficulty.HARD)
SECONDS_FOR_A_SAMPLED_OPENER = 60


def is_shipped(key: TableKey) -> bool:
    return read_table(key, TABLES_DIR) is not None


def ship(key: TableKey, make: Callable[[], pd.DataFrame]) -> None:
    """Make the table and write it, unless a current one is there."""
    if not is_shipped(key):
        print(key.path, flush=True)
        write_table(key, Table(make()), TABLES_DIR)


def build_openers() -> None:
    """Sweep the lists that ship with a sweep, and survey the official lists that do not."""
    for name, hard in SWEPT:
        conditions = Conditions(load_list(name), Difficulty.of(hard=hard))
        if not is_shipped(openers_key(conditions)):
            sweep_with_progress(conditions, PROVEN_OPENERS, TABLES_DIR)
    for name in OFFICIAL_LISTS:
        for mode in MODES:
            conditions = Conditions(load_list(name), mode)
            if (name, mode.is_hard) not in SWEPT:
                key = openers_key(conditions, kind="survey")
                ship(key, partial(run_survey, conditions, Stop()))


def build_samples() -> None:
    """Solve a sample of openers for each list and mode in which some opener is not proven."""
    for name in LIST_NAMES:
        for mode in MODES:
            conditions = Conditions(load_list(name), mode)
            swept = read_table(openers_key(conditions), TABLES_DIR)
            if swept and swept.frame["proven"].all():
                (TABLES_DIR / sample_key(conditions).path).unlink(missing_ok=True)
                continue
            solve = partial(
                solve_sample, conditions, Stop(), seconds_each=SECONDS_FOR_A_SAMPLED_OPENER
            )
            ship(sample_key(conditions), solve)


def build_simulations(words: WordList) -> None:
    """Ship the list's games and losses, and delete those that no longer ship."""
    keys = []
    for setup in shipped_setups(words):
        key = setup_key(setup)
        keys.append(key)
        if not is_shipped(key):
            print(key.path, flush=True)
            write_table(key, run_simulation(setup).table(), TABLES_DIR)
    for setup in setups_with_losses(words):
        key = setup_key(setup, "losses")
        keys.append(key)
        ship(key, partial(run_losses, simulation_of(setup), Stop()))
    folder = TABLES_DIR / words.name
    present = {*folder.glob("games_*.parquet"), *folder.glob("losses_*.parquet")}
    for path in present - {TABLES_DIR / key.path for key in keys}:
        path.unlink()


def build_board_rankings(words: WordList) -> None:
    for boards in GAMES:
        conditions = Conditions(words, boards=boards)
        ship(board_ranking_key(conditions), partial(run_board_ranking, conditions, Stop()))


def build_pairs(words: WordList) -> None:
    for everyday in (False, True):
        conditions = Conditions(words, everyday=everyday)
        ship(pairs_key(conditions), partial(run_pairs, conditions, PROVEN_OPENERS, Stop()))


def build_predictions(words: WordList) -> None:
    """Add the rows that the tables lack, for the lists' answers and for the real game's."""
    answers = sorted({*calibrated_answers(), *shipped_answers()})
    for mode in MODES:
        conditions = Conditions(words, mode)
        key = predictions_key(conditions)
        stored = read_table(key, TABLES_DIR)
        if stored is None or stored.frame["word"].tolist() != answers:
            write_table(key, Table(predict(conditions, answers)), TABLES_DIR)


def build_uncalibrated_predictions() -> None:
    """Simulate people on each list that does not share the English tables."""
    for words in filterfalse(is_calibrated, map(load_list, LIST_NAMES)):
        for mode in MODES:
            conditions = Conditions(words, mode)
            simulate = partial(simulate_predictions, conditions, words.answers)
            ship(predictions_key(conditions), simulate)


def build_opening_race() -> None:
    race = opening_race()
    ship(race_key(race), lambda: reasons_table(reason_out(race, Stop())))


def main() -> None:
    build_openers()
    build_samples()
    build_pairs(load_list(DEFAULT_LIST))
    for words in map(load_list, OFFICIAL_LISTS):
        ship(letters_key(words), partial(letters_table, words))
    for words in map(load_list, LIST_NAMES):
        build_simulations(words)
        build_board_rankings(words)
    build_opening_race()
    refresh_real_ranking(Day(len(shipped_answers())), Stop(), TABLES_DIR)
    build_predictions(load_list(HELPER_LIST))
    build_uncalibrated_predictions()


if __name__ == "__main__":
    main()
