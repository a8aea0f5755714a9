"""Build the tables that data/tables/ lacks, or that are stale. From nothing, it takes an hour.

The opening books are extended by data/prove_openers.py.
"""

from collections.abc import Callable
from functools import partial

import pandas as pd

from wordle_core.analysis.letters import letters_table
from wordle_core.coach.past import shipped_answers
from wordle_core.coach.real_openers import rate_real_openers, real_openers_key
from wordle_core.frontends.cli.sweeping import sweep_with_progress
from wordle_core.human_model.predictions import (
    calibrated_answers,
    predict,
    predictions_key,
)
from wordle_core.paths import TABLES_DIR
from wordle_core.results.letters import letters_key
from wordle_core.results.openers import openers_key, run_survey
from wordle_core.results.pairs import pairs_key, run_pairs
from wordle_core.results.shipped import SHIPPED_SETUPS, SWEPT, shipped_setups
from wordle_core.results.simulations import (
    run_losses,
    run_simulation,
    setup_key,
    stored_simulation,
    with_proven_opener,
)
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, OFFICIAL_LISTS, WordList, load_list
from wordle_core.solver.catalogue import PROVEN_OPENERS, Setup
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, read_table, write_table


def ship(key: TableKey, make: Callable[[], pd.DataFrame]) -> None:
    if read_table(key, TABLES_DIR) is None:
        print(key.path, flush=True)
        write_table(key, Table(make()), TABLES_DIR)


def build(words: WordList) -> None:
    ship(letters_key(words), partial(letters_table, words))
    with_losses = [setup for setup in SHIPPED_SETUPS if setup.is_tree]
    for hard in (False, True):
        if (words.name, hard) not in SWEPT:
            key = openers_key(words, hard=hard, kind="survey")
            ship(key, partial(run_survey, words, hard, Stop()))
            continue
        with_losses.append(with_proven_opener(words, Setup("optimal", hard=hard)))
    for setup in dict.fromkeys([*with_losses, *shipped_setups(words)]):
        if read_table(setup_key(words, setup), TABLES_DIR) is None:
            print(setup_key(words, setup).path, flush=True)
            write_table(setup_key(words, setup), run_simulation(words, setup).table(), TABLES_DIR)
        if setup in with_losses and (played := stored_simulation(words, setup)):
            ship(setup_key(words, setup, "losses"), partial(run_losses, words, played, Stop()))


def build_pairs(words: WordList) -> None:
    for everyday in (False, True):
        make = partial(run_pairs, words, PROVEN_OPENERS, Stop(), everyday=everyday)
        ship(pairs_key(words, everyday), make)


def build_predictions(words: WordList) -> None:
    """Add the rows that the tables lack, for the lists' answers and for the real game's."""
    answers = sorted({*calibrated_answers(), *shipped_answers()})
    for hard in (False, True):
        key = predictions_key(words, hard=hard)
        if not (stored := read_table(key, TABLES_DIR)) or stored.frame["word"].tolist() != answers:
            write_table(key, Table(predict(words, answers, hard=hard)), TABLES_DIR)


if __name__ == "__main__":
    for name, hard in SWEPT:
        if read_table(openers_key(load_list(name), hard=hard), TABLES_DIR) is None:
            sweep_with_progress(load_list(name), hard, PROVEN_OPENERS, TABLES_DIR)
    build_pairs(load_list(DEFAULT_LIST))
    for name in OFFICIAL_LISTS:
        build(load_list(name))
    ship(real_openers_key(), rate_real_openers)
    build_predictions(load_list(HELPER_LIST))
