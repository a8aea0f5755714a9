"""One drill: its position, the player's guess, and the verdict."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial

import streamlit as st

from pages.sections.train.deck import Deal
from pages.shared.board.tiles import show_board
from pages.shared.coach.attempt import ask_for_guess, show_attempt
from pages.shared.coach.jobs import judgement_of
from pages.shared.coach.why import show_why
from pages.shared.failures import plain_failures
from pages.shared.sync.player import Player
from wordle_core.coach.position import Position
from wordle_core.coach.used import with_dates
from wordle_core.rules.game import Game
from wordle_core.rules.records import DrillTry


def show_drill(deal: Deal, player: Player, games: Sequence[Game]) -> None:
    situation = deal.drill.situation
    position = situation.position()
    show_board(position.rows)
    notes = [f"**{len(position.candidates)} words fit.**"]
    if (difficulty := situation.conditions.difficulty).is_hard:
        notes.append(f"{difficulty.label} mode.")
    if day := situation.conditions.day:
        notes.append(f"The NYT's puzzle {day.puzzle:,}.")
    if any(map(situation.came_up_in, games)):
        notes.append(f"In your own game, you played {situation.tempting.upper()} here.")
    st.markdown(" ".join(notes))
    if deal.answered:
        _show_verdict(deal, position, player)
        return
    st.caption(", ".join(with_dates(position, position.candidates)))
    deal.guess = ask_for_guess(position, "Your guess", "Check")
    if st.button("Show me") or deal.guess:
        deal.answered = True
        st.rerun()


def _show_verdict(deal: Deal, position: Position, player: Player) -> None:
    drill = deal.drill
    tempting = drill.situation.tempting
    judged = judgement_of(position, deal.guess) if deal.guess else None
    if deal.guess and not (judged and judged.certainty.is_final):
        return
    if not deal.recorded:
        with plain_failures():
            with player.changing() as history:
                right = bool(judged and judged.fair.is_sound)
                history.add_drill_try(DrillTry(drill.key, datetime.now(UTC), right))
            deal.recorded = True
            st.rerun()  # the page's tally was read before this try
    if judged:
        show_attempt(judged, beaten=tempting if judged.fair.is_sound else None)
    else:
        lesson = f"The tempting {tempting.upper()} costs {drill.tempting_cost:.2f} guesses more."
        st.info(f"**{drill.best.upper()}** is best. {lesson}")
        with st.expander("Why?"):
            show_why(position, drill.best, tempting)
    forget = partial(st.session_state.pop, "deal", None)
    st.button("Next drill", type="primary", icon=":material/arrow_forward:", on_click=forget)
