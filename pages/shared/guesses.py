"""Our guesses at the words behind someone's grid. Show them only to those who know the answer."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from pages.shared.board.tiles import rows_html
from pages.shared.failures import plain_failures
from pages.shared.text import plain
from wordle_core.errors import InputError
from wordle_core.human_model.decoding.favourites import Opening, favourite, personal_openers
from wordle_core.human_model.decoding.grids import DecodedRow, decode
from wordle_core.rules.feedback import Row
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, load_list


def ask_for_answer(puzzle: str) -> str:
    """Ask for the word of a puzzle that the viewer has finished. The tab remembers it."""
    known: dict[str, str] = st.session_state.setdefault("typed_answers", {})
    with (
        st.form("answer", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        typed = st.text_input(
            "What was the answer?",
            known.get(puzzle, "").upper(),
            max_chars=12,
            width=170,
            key=f"answer-{puzzle}",
        )
        submitted = st.form_submit_button("Work it out", type="primary")
    if submitted:
        known.pop(puzzle, None)
        with plain_failures():
            known[puzzle] = load_list(DEFAULT_LIST).checked(typed)
    return known.get(puzzle, "")


def show_our_guesses(
    answer: str, patterns: Sequence[str], difficulty: Difficulty, openings: Sequence[Opening] = ()
) -> None:
    """Show the three likeliest words of each row. `openings` are the person's other first rows."""
    openers = personal_openers(openings, difficulty)
    try:
        rows = decode(answer, patterns, difficulty, openers=openers)
    except InputError as error:
        st.warning(plain(f"This grid does not fit that answer. {error}"))
        return
    st.markdown("**These are our guesses,** worked out from the colours and the answer.")
    st.html(f'<div class="wl-guesses">{"".join(_row_html(row, answer) for row in rows)}</div>')
    note = "Each figure is the chance that this was the word, if they play as most people do."
    if usual := favourite(openers):
        note += f" Their earlier grids suggest that they usually open with {usual.upper()}."
    st.caption(note)


def _row_html(row: DecodedRow, answer: str) -> str:
    """Put the likeliest word on the tiles, with its chance and the runners-up beside it."""
    if not row.words:
        return rows_html([Row("", row.pattern)]) + "<p></p>"
    best, *others = row.words
    lines = ["<b>The answer</b>" if best.word == answer else f"<b>{escape(best.percentage)}</b>"]
    lines += [f"or {guess.word.upper()} {escape(guess.percentage)}" for guess in others]
    return rows_html([Row(best.word, row.pattern)]) + f'<p translate="no">{"<br>".join(lines)}</p>'
