"""Strategies > Load a file: a visitor's own strategy, checked and set beside ours."""

import streamlit as st

from pages.shared.text import plain
from wordle_core.errors import InputError
from wordle_core.readers.strategies import MAX_BYTES, read_strategy
from wordle_core.results.simulations import Simulation, loaded_simulation
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.words import WordList


def offer_strategy_file() -> None:
    with st.popover("Load a file", icon=":material/upload_file:", size="medium"):
        st.file_uploader(
            "One line of comma-separated guesses for each answer, ending in that answer",
            max_upload_size=MAX_BYTES >> 20,
            key="strategy_file",
        )
        st.checkbox("Hold it to hard mode", key="strategy_file_hard")


def loaded_strategy(words: WordList) -> Simulation | None:
    """The file's games if they are legal. Says what the check found."""
    if (upload := st.session_state.get("strategy_file")) is None:
        st.session_state.pop("strategy_checked", None)
        return None
    hard = st.session_state["strategy_file_hard"]
    key = (upload.file_id, words.fingerprint, hard)
    if st.session_state.get("strategy_checked", [None])[0] != key:
        try:
            file = read_strategy(upload.getvalue(), words, hard=hard)
        except InputError as error:
            st.error(plain(str(error)), title="That strategy cannot be used")
            return None
        late = sum(len(guesses) > MAX_GUESSES for guesses in file.games.values())
        verdict = f"Your strategy is legal{', in hard mode too' * file.keeps_hard_mode}, "
        verdict += f"but takes over six guesses for {late:,}" if late else "and within six for all"
        verdict += f" of the {len(file.games):,} answers."
        st.session_state["strategy_checked"] = key, loaded_simulation(file.games, hard), verdict
    played: Simulation = st.session_state["strategy_checked"][1]
    st.success(st.session_state["strategy_checked"][2])
    return played
