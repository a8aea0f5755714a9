"""Playing a hidden word against the solvers. The browser gets their colours, and no letters."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from pages.sections.watch.entries import MOST_LANES, Entries
from pages.shared.board.game import BoardHost, show_game
from pages.shared.board.tiles import show_boards
from pages.shared.components import Message
from pages.shared.failures import safe_callback
from pages.shared.links import watch_query
from wordle_core.challenge import challenge_token, read_challenge
from wordle_core.errors import InputError
from wordle_core.playing import View
from wordle_core.results.simulations import Simulation
from wordle_core.rules.feedback import Row, rows_for
from wordle_core.rules.game import Rules, Variant
from wordle_core.storage.database import open_database
from wordle_core.storage.secret import server_secret
from wordle_core.watch.choosing import random_answer
from wordle_core.watch.race import Lane


@safe_callback
def start_hidden_game(entries: Entries) -> None:
    """Put a random answer in the address, sealed as in a challenge link."""
    words = entries.conditions.words
    token = challenge_token(server_secret(open_database()), Rules(words), [random_answer(words)])
    parameters = entries.link_parameters()
    parameters["solvers"] = ",".join(entries.solvers[: MOST_LANES - 1])
    st.query_params.from_dict(parameters | {"hidden": token})


@st.fragment
def show_hidden_game(entries: Entries, solvers: Mapping[str, Simulation], token: str) -> None:
    """Draw the board, under a strip of the solvers' colours as far as the player has come."""
    words = entries.conditions.words
    list_name, variant, (answer, *_) = read_challenge(server_secret(open_database()), token)
    if list_name != words.name or variant is not Variant.CLASSIC or answer not in words.answers:
        raise InputError(
            "This hidden word is not from this word list. Open Watch, and start again."
        )
    seen: list[View] = []  # the game as the board shows it, once the player is known

    class HiddenWordHost(BoardHost):
        def find_game(self) -> str:
            self.view = self.play.challenge(token, entries.conditions.difficulty)
            return self.view.id

        def handle(self, message: Message) -> None:
            super().handle(message)
            if message.get("type") == "again" and self.view.answers:
                game = watch_query(self.view.rules, answer, self.view.guesses)
                st.query_params.from_dict(entries.link_parameters() | game)
                st.rerun()

        def data(self) -> dict[str, Any]:
            seen.append(self.view)
            return super().data()

        def caption(self) -> str:
            return "You against the solvers"

        def again_label(self) -> str:
            return "See their letters"

    strip = st.container(key="rivals")
    show_game(HiddenWordHost)
    lanes = [Lane.of(name, simulation, answer) for name, simulation in solvers.items()]
    with strip:
        _show_colours(lanes, answer, entries, seen[-1] if seen else None)


def _show_colours(lanes: list[Lane], answer: str, entries: Entries, view: View | None) -> None:
    """Show each solver's colours, for as many rows as the player has played."""
    conditions = entries.conditions
    played = len(view.guesses) if view else 0
    turns = conditions.max_guesses if view and view.answers else played
    blanks = [Row("", " " * conditions.words.length)] * conditions.max_guesses
    boards = []
    for lane in lanes:
        rows = [Row("", row.pattern) for row in rows_for(lane.guesses[:turns], answer)]
        result = f"Solved in {len(rows)}" if rows and rows[-1].solved else ""
        boards.append((lane.name, result, [*rows, *blanks][: conditions.max_guesses]))
    show_boards(boards, small=True, words=conditions.words)
