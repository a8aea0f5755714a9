"""A reader's strategy file. The server keeps it under its checksum, which the address holds."""

import re
from dataclasses import dataclass, replace

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.text import plain
from wordle_core.analysis.turns import games_of, turns_table
from wordle_core.errors import InputError, quoted
from wordle_core.readers.strategies import MAX_BYTES, read_strategy
from wordle_core.readers.text import MB
from wordle_core.results.openers import table_key
from wordle_core.results.simulations import Simulation, loaded_simulation
from wordle_core.rules.words import WordList, checksum
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table


@dataclass(frozen=True)
class SolverFile:
    name: str
    keeps_hard_mode: bool
    code: str  # in the address
    run: Simulation

    def played(self, hard: bool) -> Simulation | None:
        """Return its games under the page's mode, or None if that mode forbids them."""
        legal = self.keeps_hard_mode or not hard
        return replace(self.run, setup=replace(self.run.setup, hard=hard)) if legal else None


def loaded_file(words: WordList, hard: bool) -> SolverFile | None:
    """Return the file that the address names, or else the one that this visit last had."""
    file, code = _files().get(words.fingerprint), st.query_params.get("file", "")
    if code and not (file and file.code == code):
        if re.fullmatch("[0-9a-f]{16}", code) and (table := read_table(_key(words, code))):
            file = _remember(words, code, table)
        elif not file:
            st.info("The solver in this link is not kept here for this list. Load it again.")
    if file:
        set_parameter("file", file.code)
    if file and not file.played(hard):
        st.warning(plain(f"{quoted(file.name)} breaks the rule of hard mode, so it is left out."))
    return file


def offer_upload(words: WordList) -> None:
    def read() -> None:
        if not (upload := st.session_state["strategy_file"]):
            return
        try:
            file = read_strategy(upload.getvalue(), words)
        except InputError as error:
            st.session_state["strategy_problem"] = f"{quoted(upload.name)}: {error}"
            return
        code = checksum([f"{upload.name} {file.games}"])
        notes = {"name": upload.name, "keeps_hard_mode": file.keeps_hard_mode}
        keep_table(_key(words, code), table := Table(turns_table(file.games), notes))
        set_parameter("file", _remember(words, code, table).code)

    def forget() -> None:
        del _files()[words.fingerprint]
        set_parameter("file", None)

    st.file_uploader(
        "Load your solver: a line of guesses for each answer, or a tree exported here",
        max_upload_size=MAX_BYTES // MB,
        key="strategy_file",
        on_change=read,
    )
    if problem := st.session_state.pop("strategy_problem", None):
        st.error(plain(problem), title="That strategy cannot be used")
    if file := _files().get(words.fingerprint):
        st.button(plain(f"Forget {file.name}"), icon=":material/close:", on_click=forget)


def _files() -> dict[str, SolverFile]:
    """Return this visit's files, by the fingerprint of their lists."""
    files: dict[str, SolverFile] = st.session_state.setdefault("solver_files", {})
    return files


def _remember(words: WordList, code: str, table: Table) -> SolverFile:
    run = loaded_simulation(games_of(table.frame), hard=False)
    _files()[words.fingerprint] = SolverFile(**table.notes, code=code, run=run)
    return _files()[words.fingerprint]


def _key(words: WordList, code: str) -> TableKey:
    return table_key(words, f"file_{code}", hard=False)
