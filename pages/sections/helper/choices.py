"""What the advice aims at, and the past answers that it knows of."""

from dataclasses import replace
from functools import partial

import streamlit as st

from pages.shared.address import sticky_choice
from pages.shared.sync.player import Player, today
from pages.shared.text import plain
from wordle_core.coach.past import Day, answer_record
from wordle_core.errors import InputError
from wordle_core.readers.past_answers import MAX_BYTES, PastAnswers, read_past_answers
from wordle_core.readers.text import MB
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.words import OFFICIAL_LISTS, WordList
from wordle_core.solver.aims import PLAIN, Aim

_AIMS = {
    "fewest": ("Fewest guesses", PLAIN),
    "within-2": ("Best chance to win in 2", Aim(within=2)),
    "within-3": ("Best chance to win in 3", Aim(within=3)),
    "within-4": ("Best chance to win in 4", Aim(within=4)),
    "limit-5": ("Never more than 5 guesses", Aim(limit=5)),
    "ultra": ("Only words that fit every clue", Aim(ultra=True)),
}


def choose_aim() -> Aim:
    with st.expander("Aim"):
        labels = {name: label for name, (label, _) in _AIMS.items()}
        radio = partial(st.radio, "Aim", list(labels), 0, labels.get, label_visibility="collapsed")
        name = sticky_choice("aim", {name: name for name in labels}, "fewest", radio)
        toggle = partial(st.toggle, "Everyday words only")
        everyday = sticky_choice("everyday", {False: "false", True: "true"}, True, toggle)
    return replace(_AIMS[name][1], everyday=everyday)


def use_past_answers(words: WordList, player: Player | None) -> tuple[str, ...]:
    """Oldest first. They are the NYT's, so they serve its lists alone."""
    if words.name not in OFFICIAL_LISTS:
        return ()
    uploaded: PastAnswers = ()
    saved = []
    if player:
        with player.reading() as history:
            uploaded = history.past_answers()
            saved = [(one.game.answers[0], one.puzzle or 0) for one in history.elsewhere()]
    known = Day.of(puzzle_number(today()), answer_record([*uploaded, *saved]))
    with st.expander(f"Past answers: {known.unknown_days} days unknown", key="past-answers"):
        st.caption(
            "Used words seldom come again, so knowing them sharpens the advice. "
            "Add a list once; the games that you save then extend it."
        )
        if player:
            _ask_for_list(player)
        if player and uploaded:
            st.button("Forget my list", type="tertiary", on_click=_keep, args=(player, ()))
    return known.past


def _ask_for_list(player: Player) -> None:
    def take() -> None:
        file, text = st.session_state[f"past-file-{uploads}"], st.session_state["past-text"]
        try:
            _keep(player, read_past_answers(file.getvalue() if file else text.encode()))
        except InputError as error:
            st.session_state["past-problem"] = str(error)
        else:
            st.session_state["past-text"] = ""
            st.session_state["past-uploads"] = uploads + 1

    uploads = st.session_state.get("past-uploads", 0)
    with st.form("past", border=False):
        st.text_area("Paste them, with their dates or numbers, or oldest first", key="past-text")
        st.file_uploader(
            "Or upload them", key=f"past-file-{uploads}", max_upload_size=MAX_BYTES // MB
        )
        st.form_submit_button("Use this list", on_click=take)
    if problem := st.session_state.pop("past-problem", None):
        st.error(plain(problem))


def _keep(player: Player, entries: PastAnswers) -> None:
    with player.changing() as history:
        history.set_past_answers(entries)
