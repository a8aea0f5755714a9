"""Back to one turn of a reviewed game, to guess again."""

from functools import partial

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.board.tiles import show_board
from pages.shared.coach.attempt import ask_for_guess, show_attempt
from pages.shared.coach.jobs import judgement_of
from pages.shared.text import counted, plain
from wordle_core.coach.review import Turn


def retry_button(number: int, key: str = "retry") -> None:
    go_back = partial(set_parameter, "turn", str(number))
    st.button(f"Try turn {number} again", key=key, icon=":material/replay:", on_click=go_back)


def show_retry(turn: Turn) -> None:
    position = turn.position
    st.subheader(f"Turn {turn.number} again", anchor=False)
    show_board(position.rows, position.words)
    guess = plain(position.words.capitals(turn.guess))
    st.markdown(
        f"{counted(len(turn.before), 'word')} left. You played {guess}, which gives away "
        f"{max(turn.cost, 0):.2f} guesses on average. Can you do better?"
    )
    word = ask_for_guess(position, "Another guess", "Try it")
    if word and (attempt := judgement_of(position, word)):
        is_better = attempt.cost < turn.cost and attempt.added_risk <= turn.added_risk
        show_attempt(attempt, beaten=turn.guess if is_better else None)
    back = partial(set_parameter, "turn", None)
    st.button("Back to the review", icon=":material/arrow_back:", type="tertiary", on_click=back)
