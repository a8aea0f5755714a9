"""One drill: its position, the player's guess, and the verdict."""

from collections.abc import Sequence
from datetime import UTC, datetime

import streamlit as st

from pages.sections.train.deck import Deal, deal_another
from pages.shared.board.tiles import show_board
from pages.shared.coach.jobs import judgement_of
from pages.shared.coach.why import explain, show_why
from pages.shared.failures import plain_failures
from pages.shared.sync.player import Player
from pages.shared.text import plain
from wordle_core.coach.habits import assessment
from wordle_core.coach.verdict import is_sound
from wordle_core.errors import InputError
from wordle_core.rules.game import Game
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import DrillTry


def show_position(deal: Deal, games: Sequence[Game]) -> None:
    situation, position = deal.drill.situation, deal.drill.situation.position()
    show_board(position.rows)
    notes = [f"**{len(position.candidates)} words fit.**"]
    if situation.difficulty is not Difficulty.NORMAL:
        notes.append(f"{situation.difficulty.label} mode.")
    if situation.day:
        notes.append(f"The NYT's puzzle {situation.day.puzzle:,}.")
    if any(map(situation.came_up_in, games)):
        notes.append(f"In your own game, you played {situation.tempting.upper()} here.")
    with st.container(gap=None):
        st.markdown(" ".join(notes))
        if not deal.answered:
            st.caption(", ".join(position.words.inoffensive(position.candidates)))


def ask(deal: Deal) -> None:
    form = st.form(f"drill-{deal.drill.key}", border=False)
    with form.container(horizontal=True, vertical_alignment="bottom", gap="small"):
        text = st.text_input(
            "Your guess",
            placeholder="Your guess",
            label_visibility="collapsed",
            autocomplete="off",
            width=130,
        )
        checked = st.form_submit_button("Check", type="primary")
        gave_up = st.form_submit_button("Show me", type="tertiary")
    if not (checked or gave_up):
        return
    try:
        guess = None if gave_up else deal.drill.situation.position().checked_guess(text)
    except InputError as error:
        st.warning(plain(str(error)) if text.strip() else "Type a word first.")
        return
    deal.answered, deal.guess = True, guess
    st.rerun()


def show_verdict(deal: Deal, player: Player) -> None:
    drill, guess, position = deal.drill, deal.guess, deal.drill.situation.position()
    judged = judgement_of(position, guess) if guess else None
    if guess and not (judged and judged.settled):
        return
    right, tempting = bool(judged and is_sound(judged)), drill.situation.tempting
    if not deal.recorded:
        with plain_failures():
            with player.changing() as history:
                history.add_drill_try(DrillTry(drill.key, datetime.now(UTC), right))
            deal.recorded = True
            st.rerun()  # the page's tally was read before this try
    lesson = f"The tempting {tempting.upper()} costs {drill.tempting_cost:.2f} guesses more."
    if judged is None:
        st.info(f"**{drill.best.upper()}** is best. {lesson}")
    elif right:
        st.success(f"**Right.** {assessment(judged)}. {lesson}")
    else:
        cost = f"{judged.guess.upper()} costs {judged.cost:.2f} guesses"
        st.error(f"**Not this time.** {cost}. {plain(assessment(judged))}.")
    st.button("Next drill", type="primary", icon=":material/arrow_forward:", on_click=deal_another)
    with st.expander("Why?"):
        if judged and not right:
            explain(judged)
        else:
            show_why(position, guess or drill.best, tempting)
