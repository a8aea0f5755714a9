"""Rebuild data/tables/. The opener tables take half an hour, so current ones are left alone."""

from rich.progress import track

from wordle_core.analysis.letters import letters_table
from wordle_core.frontends.cli.sweeping import sweep_with_progress
from wordle_core.human_model.predictions import (
    calibrated_answers,
    predictions_key,
    simulate_predictions,
)
from wordle_core.paths import TABLES_DIR
from wordle_core.results.letters import letters_key
from wordle_core.results.openers import openers_key, run_survey
from wordle_core.results.shipped import SHIPPED_SETUPS, SWEPT
from wordle_core.results.simulations import (
    run_losses,
    run_simulation,
    setup_key,
    with_proven_opener,
)
from wordle_core.rules.words import HELPER_LIST, OFFICIAL_LISTS, WordList, load_list
from wordle_core.solver.catalogue import PROVEN_OPENERS, Setup
from wordle_core.solver.stopping import Stop
from wordle_core.storage.tables import Table, read_table, write_table


def build(words: WordList) -> None:
    write_table(letters_key(words), Table(letters_table(words)), TABLES_DIR)
    setups = list(SHIPPED_SETUPS)
    for hard in (False, True):
        if (words.name, hard) not in SWEPT:
            survey = Table(run_survey(words, hard, Stop()))
            write_table(openers_key(words, hard=hard, kind="survey"), survey, TABLES_DIR)
            continue
        if read_table(openers_key(words, hard=hard), TABLES_DIR) is None:
            sweep_with_progress(words, hard, PROVEN_OPENERS, TABLES_DIR)
        setups.append(with_proven_opener(words, Setup("optimal", hard=hard)))
    for setup in track(list(dict.fromkeys(setups)), f"Simulating {words.name}"):
        # The quickest of three, since the Strategies page charts these times.
        runs = [run_simulation(words, setup, threads=1) for _ in range(3)]
        simulation = min(runs, key=lambda run: run.seconds)
        write_table(setup_key(words, setup), simulation.table(), TABLES_DIR)
        if setup.is_tree:
            losses = Table(run_losses(words, simulation, Stop()))
            write_table(setup_key(words, setup, "losses"), losses, TABLES_DIR)


def build_predictions() -> None:
    words = load_list(HELPER_LIST)
    for hard in track((False, True), "Simulating people"):
        frame = simulate_predictions(words, calibrated_answers(), hard=hard)
        write_table(predictions_key(words, hard=hard), Table(frame), TABLES_DIR)


if __name__ == "__main__":
    for name in OFFICIAL_LISTS:
        build(load_list(name))
    build_predictions()
