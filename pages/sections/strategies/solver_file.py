"""Loading a visitor's strategy files, and forgetting them."""

import streamlit as st

from pages.shared.solvers import forget_solver, keep_solver, loaded_solvers
from pages.shared.text import plain
from wordle_core.errors import InputError, quoted
from wordle_core.readers.strategies.reading import MAX_BYTES, read_strategy
from wordle_core.readers.tables import described
from wordle_core.readers.text import MB
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList

_LONGEST_NAME = 60  # characters
_FORMAT = (
    "One line for each answer, with the guesses that find it: `crane,sloth,moist`. "
    "`wordle simulate --command ./bot --save FILE` writes one for a solver in any language. "
    "For an example, export the whole tree from **Where it loses**."
)


def warn_of_solvers_left_out(conditions: Conditions) -> None:
    for solver in loaded_solvers(conditions.words):
        if broken := solver.rule_broken(conditions):
            st.warning(plain(f"{quoted(solver.name)} {broken}, so it is left out."))


def offer_upload(words: WordList) -> None:
    """Draw the box for a file, what became of the last one, and a button to forget each solver."""
    st.file_uploader(
        "A strategy file",
        max_upload_size=MAX_BYTES // MB,
        key="strategy_file",
        on_change=_load,
        args=(words,),
    )
    if problem := st.session_state.pop("strategy_problem", None):
        st.error(plain(problem), title="That strategy cannot be used")
    for line in st.session_state.pop("strategy_notes", []):
        st.caption(plain(line))
    st.caption(_FORMAT)
    with st.container(horizontal=True):
        for solver in loaded_solvers(words):
            st.button(
                plain(f"Forget {solver.name}"),
                key=f"forget-{solver.name}",
                icon=":material/close:",
                on_click=forget_solver,
                args=(solver.name, words),
            )


def _load(words: WordList) -> None:
    upload = st.session_state["strategy_file"]
    if not upload:
        return
    try:
        file = read_strategy(upload.getvalue(), words)
        keep_solver(upload.name[-_LONGEST_NAME:], file.games, words)
    except InputError as error:
        st.session_state["strategy_problem"] = f"{quoted(upload.name)}: {error}"
    else:
        st.session_state["strategy_notes"] = described(file.unused)
