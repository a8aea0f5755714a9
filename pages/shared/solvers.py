"""The solvers that a visitor has loaded from files, for each word list.

The server's cache keeps them for the player at that browser alone, one table in each slot.
A page must first call `optional_player`, which finds out who that is.
"""

import time
from dataclasses import dataclass, replace
from functools import cached_property

import pandas as pd
import streamlit as st

from pages.shared.sync.visit import visit
from wordle_core.accounts import identity
from wordle_core.analysis.turns import Games, fixed_openers, games_of, keeps_hard_mode
from wordle_core.errors import InputError
from wordle_core.results.openers import table_key
from wordle_core.results.simulations import Simulation, loaded_simulation
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table
from wordle_core.storage.table_files import player_table_name

MOST_SOLVERS = 5


@dataclass(frozen=True)
class Solver:
    """A strategy file that has been read, and checked against its word list."""

    name: str  # of the file
    loaded_at: float  # in seconds since the epoch
    run: Simulation  # as if in normal mode, with any valid word

    @classmethod
    def of(cls, name: str, games: Games, words: WordList, loaded_at: float) -> "Solver":
        run = loaded_simulation(games, Conditions(words), fixed_openers(games, name))
        return cls(name, loaded_at, run)

    def rule_broken(self, conditions: Conditions) -> str | None:
        """Say which of the conditions its guesses do not keep, as the end of a sentence."""
        if conditions.difficulty.is_hard and not self._keeps_hard_mode:
            return "breaks the rule of hard mode"
        if conditions.everyday and not self._keeps_to_everyday_words:
            return "guesses words that are not everyday words"
        return None

    def under(self, conditions: Conditions) -> Simulation:
        """Return its games, to be judged under these conditions."""
        return replace(self.run, setup=replace(self.run.setup, conditions=conditions))

    @cached_property
    def _keeps_hard_mode(self) -> bool:
        return keeps_hard_mode(self.run.games())

    @cached_property
    def _keeps_to_everyday_words(self) -> bool:
        setup = self.run.setup
        chosen = set(self.run.turns["guess"]) - set(setup.openers)
        everyday = replace(setup.conditions, everyday=True)
        return len(everyday.allowed(chosen)) == len(chosen)


def visitor_solvers(conditions: Conditions) -> dict[str, Simulation]:
    """Return the games of each loaded solver that keeps the conditions, by name, newest first."""
    return {
        solver.name: solver.under(conditions)
        for solver in loaded_solvers(conditions.words)
        if not solver.rule_broken(conditions)
    }


def loaded_solvers(words: WordList) -> list[Solver]:
    """List the visitor's solvers for a word list, the newest first."""
    return sorted(_slots(words).values(), key=lambda solver: solver.loaded_at, reverse=True)


def keep_solver(name: str, games: Games, words: WordList) -> None:
    """Keep a solver, in place of any with the same name. Raise an error if there is no room."""
    slots = _slots(words)
    same_name = [slot for slot, solver in slots.items() if solver.name == name]
    free = [slot for slot in range(MOST_SOLVERS) if slot not in slots]
    if not same_name and not free:
        raise InputError(
            f"You have {MOST_SOLVERS} solvers for this list already. Forget one to load another."
        )
    slot = (same_name or free)[0]
    solver = Solver.of(name, games, words, loaded_at=time.time())
    slots[slot] = solver
    notes = {"name": name, "loaded_at": solver.loaded_at}
    _write(words, slot, Table(solver.run.turns_table.columns, notes))


def forget_solver(name: str, words: WordList) -> None:
    slots = _slots(words)
    for slot, solver in list(slots.items()):
        if solver.name == name:
            del slots[slot]
            _write(words, slot, Table(pd.DataFrame()))


def _slots(words: WordList) -> dict[int, Solver]:
    """Return the session's copy of the solvers, by slot. The first call reads the tables."""
    player_id = _player_id()
    copies = st.session_state.setdefault("solvers", {})
    if (player_id, words) not in copies:
        copies[player_id, words] = _read(words, player_id) if player_id else {}
    slots: dict[int, Solver] = copies[player_id, words]
    return slots


def _read(words: WordList, player_id: str) -> dict[int, Solver]:
    solvers = {}
    for slot in range(MOST_SOLVERS):
        table = read_table(_key(words, player_id, slot))
        if table and table.notes:  # a forgotten solver leaves an empty table
            loaded_at = table.notes.get("loaded_at", 0)
            solvers[slot] = Solver.of(table.notes["name"], games_of(table), words, loaded_at)
    return solvers


def _write(words: WordList, slot: int, table: Table) -> None:
    if player_id := _player_id():
        keep_table(_key(words, player_id, slot), table)


def _key(words: WordList, player_id: str, slot: int) -> TableKey:
    return table_key(Conditions(words), player_table_name(player_id, slot))


def _player_id() -> str | None:
    key = visit().key
    return identity.player_id(key) if key else None
