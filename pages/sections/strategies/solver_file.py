"""A visitor's strategy file. The server's cache keeps it for the player at that browser alone."""

from dataclasses import replace
from typing import NamedTuple

import pandas as pd
import streamlit as st

from pages.shared.sync.player import optional_player
from pages.shared.sync.visit import visit
from pages.shared.text import plain
from wordle_core.accounts.identity import player_id
from wordle_core.analysis.turns import games_of
from wordle_core.errors import InputError, quoted
from wordle_core.readers.strategies.reading import MAX_BYTES, read_strategy
from wordle_core.readers.tables import described
from wordle_core.readers.text import MB
from wordle_core.results.openers import table_key
from wordle_core.results.simulations import Simulation, loaded_simulation
from wordle_core.rules.words import WordList
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table


class SolverFile(NamedTuple):
    name: str
    keeps_hard_mode: bool
    run: Simulation


def loaded_file(words: WordList, hard: bool) -> SolverFile | None:
    """Return the visitor's file under the page's mode, unless that mode forbids its games."""
    if (player := optional_player()) and words not in _files():
        table = read_table(_key(words, player.key))
        run = loaded_simulation(games_of(table.frame), False) if table and table.notes else None
        _files()[words] = SolverFile(**table.notes, run=run) if table and run else None
    if not (file := _files().get(words)):
        return None
    if hard and not file.keeps_hard_mode:
        st.warning(plain(f"{quoted(file.name)} breaks the rule of hard mode, so it is left out."))
        return None
    return file._replace(run=replace(file.run, setup=replace(file.run.setup, hard=hard)))


def offer_upload(words: WordList) -> None:
    def keep(file: SolverFile | None) -> None:
        _files()[words] = file
        if key := visit().key:
            notes = {"name": file.name, "keeps_hard_mode": file.keeps_hard_mode} if file else {}
            keep_table(_key(words, key), Table(file.run.turns if file else pd.DataFrame(), notes))

    def read() -> None:
        if not (upload := st.session_state["strategy_file"]):
            return
        try:
            file = read_strategy(upload.getvalue(), words)
        except InputError as error:
            st.session_state["strategy_problem"] = f"{quoted(upload.name)}: {error}"
        else:
            st.session_state["strategy_unused"] = described(file.unused)
            run = loaded_simulation(file.games, hard=False)
            keep(SolverFile(upload.name, file.keeps_hard_mode, run))

    label = "A line of guesses for each answer, such as crane,sloth,moist; or a tree exported here"
    st.file_uploader(label, max_upload_size=MAX_BYTES // MB, key="strategy_file", on_change=read)
    if problem := st.session_state.pop("strategy_problem", None):
        st.error(plain(problem), title="That strategy cannot be used")
    for line in st.session_state.pop("strategy_unused", []):
        st.caption(plain(line))
    if file := _files().get(words):
        st.button(plain(f"Forget {file.name}"), icon=":material/close:", on_click=keep, args=[None])


def _files() -> dict[WordList, SolverFile | None]:
    files: dict[WordList, SolverFile | None] = st.session_state.setdefault("solver_files", {})
    return files


def _key(words: WordList, player_key: str) -> TableKey:
    return table_key(words, f"file_{player_id(player_key)}", hard=False)
