"""Loading a visitor's strategy files, and forgetting them."""

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.lists import list_in_address
from pages.shared.solvers import forget_solver, keep_solver, loaded_solvers
from pages.shared.text import plain
from wordle_core.errors import InputError, quoted
from wordle_core.memory import MB, working_memory
from wordle_core.readers.strategies.reading import MAX_BYTES, OtherListError, read_strategy
from wordle_core.readers.tables import described
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList

_LONGEST_NAME = 60  # characters
_FORMAT = """\
The file has a line for each answer, with the guesses that find it, such as `crane,sloth,moist`.
For an example, open **Where it loses** and export the whole tree. To write one from a solver in
any language, run `wordle simulate --command ./bot --save mine.txt`.
"""


def warn_of_solvers_left_out(conditions: Conditions) -> None:
    for solver in loaded_solvers(conditions.words):
        if broken := solver.rule_broken(conditions):
            st.warning(plain(f"{quoted(solver.name)} {broken}, so it is left out."))


def show_notes_on_the_last_file() -> None:
    """Say once what was passed over in the file that has just been loaded, or what it changed."""
    notes = st.container()
    if lines := st.session_state.pop("strategy_notes", []):
        notes.info("\n\n".join(map(plain, lines)), icon=":material/info:")


def offer_upload(words: WordList) -> None:
    """Draw the box for a file, why the last one was refused, and a button to forget each solver."""
    st.file_uploader(
        "A strategy file",
        max_upload_size=MAX_BYTES // MB,
        key="strategy_file",
        on_change=_load,
        args=(words,),
    )
    if problem := st.session_state.pop("strategy_problem", None):
        st.error(plain(problem), title="That strategy cannot be used")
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
    data = upload.getvalue()
    try:
        with working_memory.reading(data):
            notes = _keep(upload.name[-_LONGEST_NAME:], data, words)
    except InputError as error:
        st.session_state["strategy_problem"] = f"{quoted(upload.name)}: {error}"
    else:
        st.session_state["strategy_notes"] = notes


def _keep(name: str, data: bytes, words: WordList) -> list[str]:
    """Keep the file's solver, and return notes on it. One for another list switches to that."""
    try:
        file = read_strategy(data, words)
    except OtherListError as other:
        notes = _keep(name, data, other.words)
        set_parameter("list", list_in_address(other.words.name))
        return [f"That solver is for the {other.words.full_label}, which is now chosen.", *notes]
    keep_solver(name, file.games, words)
    return described(file.unused)
