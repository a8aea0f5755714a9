"""One drill: its position, the player's guess, and the verdict."""

from collections.abc import Sequence
from datetime import UTC, datetime

import streamlit as st

from pages.sections.train.deck import Deal, deal_another
from pages.shared.board.tiles import show_board
from pages.shared.coach.why import show_why
from pages.shared.sync.player import Player
from pages.shared.text import plain
from wordle_core.coach.drills import MARGIN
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
    if any(map(situation.came_up_in, games)):
        notes.append(f"In your own game, you played {situation.tempting.upper()} here.")
    with st.container(gap=None):
        st.markdown(" ".join(notes))
        if not deal.answered:
            st.caption(", ".join(position.words.inoffensive(position.candidates)))


def ask(deal: Deal, player: Player) -> None:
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
    with player.changing() as history:
        history.add_drill_try(
            DrillTry(deal.drill.key, datetime.now(UTC), guess in deal.drill.right)
        )
    deal.answered, deal.guess = True, guess
    st.rerun()


def show_verdict(deal: Deal) -> None:
    drill, guess = deal.drill, deal.guess
    best, tempting = drill.best.upper(), drill.situation.tempting
    lesson = f"The tempting {tempting.upper()} costs {drill.tempting_cost:.2f} guesses more."
    if guess is None:
        st.info(f"**{best}** is best. {lesson}")
    elif guess not in drill.right:
        cost = f"{drill.tempting_cost:.2f}" if guess == tempting else f"over {MARGIN}"
        st.error(f"**Not this time.** {guess.upper()} costs {cost} guesses more than **{best}**.")
    elif drill.right[guess] > 0:
        st.success(
            f"**Right.** {guess.upper()} is within {drill.right[guess]:.2f} of {best}. {lesson}"
        )
    else:
        st.success(f"**Right.** No everyday word beats {guess.upper()}. {lesson}")
    st.button("Next drill", type="primary", icon=":material/arrow_forward:", on_click=deal_another)
    with st.expander("Why?"):
        if guess and guess in drill.right:
            show_why(drill.situation.position(), guess, tempting)
        else:
            show_why(drill.situation.position(), drill.best, guess or tempting)
