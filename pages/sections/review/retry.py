"""Back to one turn of a reviewed game, to guess again."""

from functools import partial

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.board.tiles import show_board
from pages.shared.coach.attempt import ask_for_guess, show_attempt
from pages.shared.coach.jobs import judgement_of
from pages.shared.text import counted
from wordle_core.coach.review import Turn


def retry_button(turn: Turn, label: str) -> None:
    go = partial(set_parameter, "turn", str(turn.number))
    st.button(label, icon=":material/replay:", on_click=go)


def show_retry(turn: Turn) -> None:
    position = turn.position
    st.subheader(f"Turn {turn.number} again", anchor=False)
    show_board(position.rows, position.words)
    left = counted(len(turn.before), "word")
    st.markdown(f"{left} left. Your {turn.guess.upper()} cost {turn.cost:.2f} guesses.")
    word = ask_for_guess(position, "Another guess", "Try it")
    if word and (attempt := judgement_of(position, word)):
        is_better = attempt.cost < turn.cost and attempt.added_risk <= turn.added_risk
        show_attempt(attempt, turn.guess if is_better else None)
    back = partial(set_parameter, "turn", None)
    st.button("Back to the review", icon=":material/arrow_back:", type="tertiary", on_click=back)
