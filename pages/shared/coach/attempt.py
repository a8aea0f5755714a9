"""A try at a position, in Train or in a review's retry."""

import streamlit as st

from pages.shared.coach.why import explain, show_why
from pages.shared.text import plain
from wordle_core.coach.judgement import Judgement
from wordle_core.coach.position import Position
from wordle_core.coach.remarks import assessment
from wordle_core.errors import InputError


def ask_for_guess(position: Position, label: str, action: str) -> str | None:
    """Return the word that was last sent, if the game would take it."""
    form = st.form(f"attempt-{hash(position)}", border=False, width=380)
    with form.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        text = st.text_input(label, max_chars=30, autocomplete="off")
        sent = st.form_submit_button(action, type="primary")
    try:
        return position.checked_guess(text) if text or sent else None
    except InputError as error:
        st.warning(plain(str(error)) if text.strip() else "Type a word first.")
        return None


def show_attempt(attempt: Judgement, beaten: str | None) -> None:
    """Word a try. `beaten` is the word first played or offered here, if this one does better."""
    is_sound = attempt.fair.is_sound
    word = plain(attempt.position.words.capitals(attempt.guess))
    about = "" if attempt.certainty.is_proven else "about "
    cost = f"**{word}** costs {about}{attempt.cost:z.2f} guesses."
    if is_sound:
        st.success(f"Right. {cost} {plain(assessment(attempt))}")
    elif beaten:
        st.info(f"Better than {plain(beaten.upper())}. {cost} {plain(assessment(attempt))}")
    else:
        st.error(f"Not this time. {cost} {plain(assessment(attempt))}")
    with st.expander("Why?", key=f"why-{attempt.guess}"):
        if is_sound and beaten:
            show_why(attempt.position, attempt.guess, beaten)
        else:
            explain(attempt)
