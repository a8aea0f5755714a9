"""A try at a position, in Train or in a review's retry."""

import streamlit as st

from pages.shared.coach.why import explain, show_why
from pages.shared.text import plain
from wordle_core.coach.habits import assessment
from wordle_core.coach.judgement import Judgement
from wordle_core.coach.position import Position
from wordle_core.coach.verdict import is_sound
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


def show_attempt(attempt: Judgement, rival: str | None) -> None:
    """Word a try. Why? sets a sound one beside a worse `rival`, and any other beside the best."""
    sound, about = is_sound(attempt), "" if attempt.certainty.is_proven else "about "
    (st.success if sound else st.error)(
        f"{'Right' if sound else 'Not this time'}. **{plain(attempt.guess.upper())}** costs "
        f"{about}{attempt.cost:.2f} guesses. {plain(assessment(attempt))}."
    )
    with st.expander("Why?", key=f"why-{attempt.guess}"):
        if sound and rival:
            show_why(attempt.position, attempt.guess, rival)
        else:
            explain(attempt)
