"""Back to one turn of a reviewed game, to guess again."""

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.board.tiles import show_board
from pages.shared.coach.jobs import judgement_of
from pages.shared.coach.why import explain, show_why
from pages.shared.links import allow_spoilers, review_token
from pages.shared.text import counted, plain
from wordle_core.coach.habits import assessment
from wordle_core.coach.judge import Judgement
from wordle_core.coach.review import Review, Turn
from wordle_core.coach.verdict import is_sound
from wordle_core.errors import InputError
from wordle_core.rules.game import Game
from wordle_core.rules.words import WordList


def retry_button(game: Game, turn: Turn, label: str) -> None:
    def open_turn() -> None:
        token = review_token(game.rules, ",".join(game.answers), game.guesses)
        allow_spoilers(token)
        st.query_params.update(game=token, turn=str(turn.number))

    st.button(label, icon=":material/replay:", on_click=open_turn)


def turn_to_retry(review: Review) -> Turn | None:
    turns = {str(number): turn for number, turn in enumerate(review.turns, 1)}
    return turns.get(st.query_params.get("turn", ""))


def show_retry(turn: Turn, words: WordList) -> None:
    position = turn.position
    st.subheader(f"Turn {turn.number} again", anchor=False)
    if position.rows:
        show_board(position.rows, position.words)
    st.markdown(
        f"{counted(len(turn.before), 'word')} left. "
        f"Your {turn.row.word.upper()} cost {turn.cost:.2f} guesses."
    )
    if (word := _ask_for_guess(turn, words)) and (attempt := judgement_of(position, word)):
        _show_attempt(turn, attempt)
    st.button(
        "Back to the review",
        icon=":material/arrow_back:",
        type="tertiary",
        on_click=set_parameter,
        args=("turn", None),
    )


def _ask_for_guess(turn: Turn, words: WordList) -> str | None:
    """Return the latest word that was tried at this turn."""
    tried = st.session_state.setdefault("retried", {})
    with (
        st.form("retry", clear_on_submit=True, border=False, width=380),
        st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"),
    ):
        typed = st.text_input("Another guess", max_chars=30, autocomplete="off")
        submitted = st.form_submit_button("Try it", type="primary")
    if submitted:
        try:
            tried = st.session_state["retried"] = {
                turn.position: turn.position.checked_guess(words.checked(typed))
            }
        except InputError as error:
            st.error(plain(str(error)))
            return None
    word: str | None = tried.get(turn.position)
    return word


def _show_attempt(turn: Turn, attempt: Judgement) -> None:
    about = "" if attempt.exact else "about "
    (st.success if is_sound(attempt) else st.info)(
        f"**{attempt.guess.upper()}** costs {about}{attempt.cost:.2f} guesses. "
        f"{plain(assessment(attempt))}."
    )
    with st.expander("Why?", key=f"why-{attempt.guess}"):
        # A good try is set beside the guess that was played, and a poor one beside the best.
        if (
            is_sound(attempt)
            and attempt.cost < turn.cost
            and attempt.played.risk <= turn.played.risk
        ):
            show_why(turn.position, attempt.guess, turn.guess)
        else:
            explain(attempt)
